"""Text to paste elsewhere: replies and tickets."""
