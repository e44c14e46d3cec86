"""The pages that take a deck list."""
