"""The working of a deal, as a teacher would write it."""
