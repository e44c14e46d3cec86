"""Groups, conditions and orders in words."""
