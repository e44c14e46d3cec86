"""How many copies, or draws, a chance needs."""
