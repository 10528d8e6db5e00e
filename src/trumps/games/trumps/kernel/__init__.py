"""A second, compiled implementation of Trumps for the `random` and `odds` bots."""
