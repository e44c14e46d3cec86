"""The routes of this subject, in the order of their tabs."""

from calculator.holdem.view import TOOL as HOLDEM
from calculator.web.registry import Route

ROUTES: list[Route] = [HOLDEM]
