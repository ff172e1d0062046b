"""Accuracy and speed beside the baselines. Each module runs as `python -m benchmarks.NAME DATA`."""
