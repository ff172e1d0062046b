"""Where reviews come from: files, the stores and the sample."""
