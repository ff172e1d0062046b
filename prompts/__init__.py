"""Prompts, hypotheses, seed words and example questions, as data files."""

from pathlib import Path

PROMPTS = Path(__file__).parent
