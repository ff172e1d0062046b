"""The command line, the page and reports. They render findings and compute nothing."""
