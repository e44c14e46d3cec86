"""The routes of this subject."""

from calculator.ask.view import TOOL
from calculator.web.registry import Route

ROUTES: list[Route] = [TOOL]
