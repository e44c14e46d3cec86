"""The routes of this subject, in the order of their tabs."""

from calculator.poker.compare.view import TOOL as COMPARE
from calculator.poker.draw.view import TOOL as DRAW
from calculator.poker.hands.hand_view import TOOL as HAND
from calculator.poker.hands.table_view import TOOL as HANDS
from calculator.poker.opponents.view import TOOL as OPPONENTS
from calculator.web.registry import Route

ROUTES: list[Route] = [HANDS, HAND, COMPARE, DRAW, OPPONENTS]
