"""The games for one: Sort, and Trumps against an imaginary opponent."""
