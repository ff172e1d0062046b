"""Reported harms, and review bombing."""
