"""Playing many games, to measure and improve decks and bots."""
