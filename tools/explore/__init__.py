"""Counting, finding and summarising the reviews about something."""
