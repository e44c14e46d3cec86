"""One reader for each family of deck list. Each gives None for a text that does not look like its own."""
