"""The guide. Its figures all come from the engine, as each page is built."""
