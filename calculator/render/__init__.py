"""Values made ready to show: numbers, formulas, cards, charts, JSON and CSV."""
