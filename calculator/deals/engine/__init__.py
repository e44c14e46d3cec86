"""Counting the deals that meet a condition."""
