"""What every bot and coach is, and how bots are seated at a match."""
