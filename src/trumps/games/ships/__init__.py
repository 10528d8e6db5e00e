"""Sinking Ships."""
