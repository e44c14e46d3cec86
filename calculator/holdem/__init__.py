"""Poker with a shared board."""
