"""A deck list on a page and in a link."""
