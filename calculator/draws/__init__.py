"""One kind of target in a deck."""
