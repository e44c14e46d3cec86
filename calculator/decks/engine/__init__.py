"""The mathematics of a player's deck: turns, mulligans and changes to the list."""
