"""Lessons: a class makes a deck, plays it in groups and is quizzed on it."""
