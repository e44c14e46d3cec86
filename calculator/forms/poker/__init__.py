"""The forms of the poker pages."""
