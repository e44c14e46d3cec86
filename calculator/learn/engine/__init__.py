"""Listing, shuffling and posing problems."""
