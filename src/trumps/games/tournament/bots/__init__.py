"""Bots for the Tournament and its mini-games."""
