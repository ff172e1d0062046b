"""Training for the tagger that finds a question's subjects."""
