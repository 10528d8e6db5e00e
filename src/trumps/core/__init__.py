"""What every game shares: the rules protocol, the match, chance, decks and comparison."""
