"""From the words that the planner copied to exact values: arithmetic and look-ups, with no guessing at phrasing."""
