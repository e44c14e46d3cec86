"""Rules for the part of a text that says what is known and what is asked."""
