"""Quartets and Quintets: ask for cards, and collect whole families."""
