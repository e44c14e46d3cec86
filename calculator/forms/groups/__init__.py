"""The forms of the pages that take a deck list."""
