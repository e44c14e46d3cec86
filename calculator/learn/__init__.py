"""The course, practice and the counting pages."""
