"""Games played forward from guesses at the hidden cards, in compiled code."""
