"""A simulation or a balancing as one HTML file."""
