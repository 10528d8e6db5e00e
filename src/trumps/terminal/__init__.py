"""Playing in a terminal. Only the modules under `games` know any game."""
