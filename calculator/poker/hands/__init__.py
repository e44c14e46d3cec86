"""The ranking table, and how each hand is counted."""
