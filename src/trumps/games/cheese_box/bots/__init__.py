"""Bots for Cheese Box."""
