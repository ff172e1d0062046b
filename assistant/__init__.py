"""The agent, and what helps a small model drive it."""
