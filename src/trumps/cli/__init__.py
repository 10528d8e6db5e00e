"""The commands: parsing and printing only. Heavy imports wait until a command runs."""
