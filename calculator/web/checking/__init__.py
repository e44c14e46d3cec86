"""The answer check, as a field and as feedback."""
