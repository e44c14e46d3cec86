"""Cards and bags."""
