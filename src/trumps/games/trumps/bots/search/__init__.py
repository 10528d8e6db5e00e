"""The `search` bot, which plays games forward from guesses at the hidden cards."""
