"""For students: checking an answer, and seeing that the formulas are only counting."""
