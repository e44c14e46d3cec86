"""The routes of this subject, in the order of their tabs."""

from calculator.decks.view import TOOL
from calculator.web.registry import Route

ROUTES: list[Route] = [TOOL]
