"""Questions in words: from a sentence to the address of the tool that answers it."""
