"""What every tool shares: fields, numbers, charts, steps and the four renderings."""
