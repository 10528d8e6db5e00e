"""Decks that are being edited, and so may not be playable yet."""
