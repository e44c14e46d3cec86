"""Whole requests for /deck/, beside a bare page; and a long list beside one a tenth as long."""

from urllib.parse import urlencode

from benchmarks.pages import fetching, page
from benchmarks.timing import Case

ROLES = ("lands", "lands", "ramp", "draw", "removal")
QUESTION = {"game": "commander", "turn": 10, "when": "lands >= 3", "keep": "lands >= 2 and lands <= 5", "mulligans": 2}


def _address(lines: int, **changes: object) -> str:
    """An export with every card on a line of its own, with its printing and its category."""
    cards = [f"1x Card {line:x} of the Deck (c21) {line} [{ROLES[line % len(ROLES)]}]" for line in range(lines)]
    return "/deck/?" + urlencode({**QUESTION, **changes, "cards": "\n".join(cards)})


GROWTH = {"My deck, a list of 45 lines": [_address(45), _address(450)]}

CASES = [
    page("Page: 100 cards, a keep rule, two mulligans, ten turns", _address(100)),
    page(
        "The same with three groups, two turns and a change",
        _address(100, when="lands >= 4 and ramp in turn2 and draw", change="+2 Card 0 of the Deck"),
    ),
    Case("Page: a list of 450 lines", fetching(_address(450)), "a list of 45 lines", fetching(_address(45))),
]
