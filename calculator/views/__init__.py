"""One module for each tool. `tool` holds what they share."""
