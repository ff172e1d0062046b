"""The only tools that change the workspace."""
