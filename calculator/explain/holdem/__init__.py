"""Hold’em in words."""
