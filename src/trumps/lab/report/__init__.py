"""A simulation as one HTML file."""
