"""Players that the computer runs."""
