"""Searching for a deck of the wanted length that is fair and fun."""
