"""Trumps: call a category, and the best card takes the trick."""
