"""The network that reads a question, and what it may write."""
