"""The routes of this subject, in the order of their tabs."""

from calculator.deals.combo.view import TOOL as COMBO
from calculator.deals.sequence.view import TOOL as SEQUENCE
from calculator.web.registry import Route

ROUTES: list[Route] = [COMBO, SEQUENCE]
