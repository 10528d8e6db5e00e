"""The coach for Trumps."""
