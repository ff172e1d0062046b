class SorespotError(Exception):
    """A failure that the user can act on: its message names the cause and the remedy."""
