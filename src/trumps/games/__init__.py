"""One folder for each game, or family of games. Its `GAMES` are its entries in the catalog."""
