"""One file for each thing the agent can do: typed arguments in, a finding out."""
