"""Bots for Trumps."""
