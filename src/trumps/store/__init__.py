"""Tables, players and classes in SQLite or PostgreSQL. It knows no game."""
