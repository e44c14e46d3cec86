"""The mathematics: integers and fractions, with no Django and no prose."""
