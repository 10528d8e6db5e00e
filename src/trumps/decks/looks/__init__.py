"""A look of one's own: its files, their checks, and putting it on another deck."""
