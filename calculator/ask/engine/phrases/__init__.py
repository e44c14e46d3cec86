"""Rules for phrases that mean the same wherever they stand in a text."""
