"""One module for each `drawing` in the catalog. Each sets `DRAWING` to its `Drawing` class."""
