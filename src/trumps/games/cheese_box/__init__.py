"""Cheese Box, also known as dots and boxes."""
