"""A deck as a PDF of cards to cut out."""
