"""What is wrong with a deck, and what to do about it."""
