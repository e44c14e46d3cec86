"""The routes of this subject, in the order of their tabs."""

from calculator.web.registry import Route

ROUTES: list[Route] = []
