"""The Tournament, and its mini-games played alone."""
