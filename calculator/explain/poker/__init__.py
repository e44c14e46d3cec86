"""Poker hands in words."""
