"""The counting pages. The first has a tab, and links to the next two."""

from calculator.learn.count.combinations import TOOL as COMBINATIONS
from calculator.learn.count.every_hand import TOOL as EVERY_HAND
from calculator.learn.count.pattern import TOOL as PATTERN
from calculator.learn.count.shuffle import FRESH
from calculator.learn.count.shuffle import TOOL as SHUFFLE
from calculator.learn.count.ways import TOOL as WAYS
from calculator.web.registry import Route

ROUTES: list[Route] = [WAYS, PATTERN, COMBINATIONS, SHUFFLE, FRESH, EVERY_HAND]
