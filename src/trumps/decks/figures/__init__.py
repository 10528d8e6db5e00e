"""Writing a column's figures so that they can be compared at a glance."""
