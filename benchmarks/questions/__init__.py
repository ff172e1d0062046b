"""Model-written questions about five real apps, with expected figures computed from the files."""
