"""What the chat model writes, and how it is checked."""
