"""Answers put into words: translated sentences around formulas."""
