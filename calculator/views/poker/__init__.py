"""The poker pages."""
