"""What every subject counts with: chances, formulas, cards and budgets. No Django."""
