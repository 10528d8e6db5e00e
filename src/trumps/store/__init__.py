"""Tables in SQLite or PostgreSQL. It stores bytes, and knows no game."""
