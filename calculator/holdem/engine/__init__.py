"""Counting boards, equities and outs."""
