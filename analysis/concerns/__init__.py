"""Ethical concerns: a screen sees every review, NLI the doubtful ones, and a language model what is still in doubt."""
