"""Cards in a set order."""
