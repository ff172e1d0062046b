"""Readers, the import pipeline, the SQLite record and the Chroma index."""
