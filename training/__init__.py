"""Rebuilds the shipped weights: `python -m training.rebuild DATA`."""
