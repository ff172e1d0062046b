"""Reads a request in code, against what the workspace holds, so that no filter depends on a model."""
