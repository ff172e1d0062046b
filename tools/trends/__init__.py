"""What changed over time."""
