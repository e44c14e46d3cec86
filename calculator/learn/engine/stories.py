"""What a story problem is about, in no language.

A story has some things, a way of drawing from them, and an event. "A bag has 5 red and 3 blue marbles. Two are drawn
at once. What is the chance that both are red?" is:

>>> bag = ColouredThings(Thing.MARBLE, (("red", 5), ("blue", 3)))
>>> story = Story(bag, draws=2, event=NumberDrawn("red", Mode.EXACTLY, 2))
>>> story.things.size, story.things.count("red")
(8, 5)
"""

from dataclasses import dataclass
from enum import Enum, auto

from calculator.core.cards import ACE, CLUBS, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES, Card
from calculator.draws.engine.drawing import Mode
from calculator.learn.engine.listing import IN_ORDER


def _cards_of_rank(*ranks: int) -> frozenset[Card]:
    return frozenset(card for card in IN_ORDER if card.rank in ranks)


def _cards_of_suit(*suits: int) -> frozenset[Card]:
    return frozenset(card for card in IN_ORDER if card.suit in suits)


# Under the names that /combo/ knows them by.
CARD_GROUPS = {
    "aces": _cards_of_rank(ACE),
    "kings": _cards_of_rank(KING),
    "queens": _cards_of_rank(QUEEN),
    "sevens": _cards_of_rank(7),
    "faces": _cards_of_rank(JACK, QUEEN, KING),
    "spades": _cards_of_suit(SPADES),
    "hearts": _cards_of_suit(HEARTS),
    "diamonds": _cards_of_suit(DIAMONDS),
    "clubs": _cards_of_suit(CLUBS),
    "red": _cards_of_suit(HEARTS, DIAMONDS),
    "black": _cards_of_suit(SPADES, CLUBS),
}


class Thing(Enum):
    MARBLE = auto()
    BALL = auto()
    BULB = auto()
    TICKET = auto()
    CARD = auto()


@dataclass(frozen=True)
class ColouredThings:
    """So many things of each colour."""

    thing: Thing
    colours: tuple[tuple[str, int], ...]

    @property
    def size(self) -> int:
        return sum(count for _colour, count in self.colours)

    @property
    def groups(self) -> list[str]:
        return [colour for colour, _count in self.colours]

    def count(self, group: str) -> int:
        return dict(self.colours)[group]


@dataclass(frozen=True)
class Bulbs:
    """Its groups are "defective" and "good"."""

    size: int
    defective: int
    thing = Thing.BULB

    @property
    def groups(self) -> list[str]:
        return ["defective", "good"]

    def count(self, group: str) -> int:
        return self.defective if group == "defective" else self.size - self.defective


@dataclass(frozen=True)
class Tickets:
    """Numbered from 1. Its groups are "even", "odd", "prime" and "multiples of 3" for any number."""

    size: int
    thing = Thing.TICKET


@dataclass(frozen=True)
class StandardDeck:
    size = len(IN_ORDER)
    thing = Thing.CARD

    def count(self, group: str) -> int:
        return len(CARD_GROUPS[group])


StoryThings = ColouredThings | Bulbs | Tickets | StandardDeck


@dataclass(frozen=True)
class OneOf:
    """The only thing drawn is in one of the groups."""

    groups: tuple[str, ...]


@dataclass(frozen=True)
class NoneOf:
    """The only thing drawn is in none of the groups."""

    groups: tuple[str, ...]


@dataclass(frozen=True)
class NumberDrawn:
    group: str
    mode: Mode
    k: int


@dataclass(frozen=True)
class Mixture:
    """So many of each group, which together are all that is drawn."""

    counts: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class InOrder:
    groups: tuple[str, ...]


@dataclass(frozen=True)
class Nth:
    position: int  # the first is 1
    group: str


@dataclass(frozen=True)
class SameColour:
    """Of two things drawn."""


StoryEvent = OneOf | NoneOf | NumberDrawn | Mixture | InOrder | Nth | SameColour


class Manner(Enum):
    TOGETHER = auto()
    IN_TURN = auto()
    PUT_BACK = auto()


@dataclass(frozen=True)
class Story:
    """Asks for the probability of the event or, with `repeats`, for its expected frequency."""

    things: StoryThings
    event: StoryEvent
    draws: int = 1
    manner: Manner = Manner.TOGETHER
    given: StoryEvent | None = None
    repeats: int | None = None


@dataclass(frozen=True)
class Average:
    """Asks for the expected number of a group among the things drawn."""

    things: ColouredThings | Bulbs | StandardDeck
    group: str
    draws: int
    manner: Manner


@dataclass(frozen=True)
class SelectionStory:
    """Asks for the number of ways to choose r of n different things, or to arrange r of them."""

    thing: Thing
    n: int
    r: int
    ordered: bool


StoryProblem = Story | Average | SelectionStory
