"""Counting and ranking poker hands."""
