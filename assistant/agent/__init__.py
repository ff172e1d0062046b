"""The loop, the planner and the chat model."""
