"""Decks on disk: built-in ones, the library, importing and exporting."""
