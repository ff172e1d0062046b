"""Which imported rows are one review.

Two rows are one review if they say the same, or if they have the same id and the id can be believed. `likeness`
compares two rows, `ids` decides what to believe, and `resolving` applies the rule to an app's imports in order.
"""
