"""Whole conversations, judged by their outcome."""
