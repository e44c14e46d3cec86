"""Practice problems and worksheets."""
