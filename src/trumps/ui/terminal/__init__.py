"""The parts that games share to draw in a terminal."""
