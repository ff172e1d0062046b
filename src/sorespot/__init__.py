"""A local assistant that tells app developers where their users are frustrated."""
