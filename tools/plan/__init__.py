"""What to work on, weighed in stars."""
