"""Live tables: seats, commands, saving and telling everyone. They know no game by name."""
