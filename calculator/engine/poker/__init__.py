"""Counting poker hands."""
