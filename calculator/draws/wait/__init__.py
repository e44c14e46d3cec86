"""When the first target comes."""
