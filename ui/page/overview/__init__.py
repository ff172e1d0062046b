"""The Overview tab: every topic at a glance, or one topic in depth."""
