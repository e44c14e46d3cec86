"""The calculator on the home page."""
