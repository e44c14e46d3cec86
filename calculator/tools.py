"""Every route of the site, in the order of the navigation. Each subject lists its own."""

from calculator.ask import tools as ask
from calculator.deals import tools as deals
from calculator.decks import tools as decks
from calculator.draws import tools as draws
from calculator.holdem import tools as holdem
from calculator.learn import tools as learn
from calculator.poker import tools as poker
from calculator.web.directory import DIRECTORY
from calculator.web.registry import Route

ROUTES: list[Route] = [
    *draws.ROUTES,
    *deals.ROUTES,
    *decks.ROUTES,
    *poker.ROUTES,
    *holdem.ROUTES,
    *learn.ROUTES,
    *ask.ROUTES,
    DIRECTORY,
]
