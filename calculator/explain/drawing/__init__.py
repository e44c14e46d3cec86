"""The calculator in words."""
