"""Training for the planner, which reads a question as tool calls."""
