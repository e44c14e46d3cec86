"""Rules for the part of a text that says what there is, and what is done with it."""
