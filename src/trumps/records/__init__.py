"""Game records: writing them, reading them and replaying them."""
