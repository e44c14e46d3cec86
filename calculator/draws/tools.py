"""The routes of this subject, in the order of their tabs."""

from calculator.draws.chance.view import TOOL as CHANCE
from calculator.draws.needed.view import TOOL as NEEDED
from calculator.draws.wait.view import TOOL as WAIT
from calculator.web.registry import Route

ROUTES: list[Route] = [CHANCE, WAIT, NEEDED]
