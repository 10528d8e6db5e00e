"""Bots for Quartets and Quintets."""
