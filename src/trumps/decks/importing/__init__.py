"""Turning a file that someone saved into a deck."""
