"""The Data tab: what is loaded, how to add more, and each app's settings."""
