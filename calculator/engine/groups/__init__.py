"""Questions about groups of cards, in the standard deck or a list of the visitor’s own."""
