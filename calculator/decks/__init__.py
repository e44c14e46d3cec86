"""A player's own deck, turn by turn."""
