"""The parts that games share to draw with."""
