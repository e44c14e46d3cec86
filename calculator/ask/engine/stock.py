"""The things that are drawn from: a list of lots, each a number of things that the question cannot tell apart.

In the standard deck each card is a lot, with the labels that fit it.

>>> STANDARD_DECK.lots[-1]
Lot(count=1, labels=('kings', 'clubs', 'black', 'faces'), number=None)
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

RANKS = ("twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens")
FACES = ("jacks", "queens", "kings")
ALL_RANKS = ("aces", *RANKS, *FACES)
SUITS = {"spades": "black", "hearts": "red", "diamonds": "red", "clubs": "black"}
RANK_OF_NUMBER = dict(enumerate(RANKS, start=2))
PACK_SIZE = 52
MAX_NUMBERS = 1_000


@dataclass(frozen=True)
class Lot:
    count: int
    labels: tuple[str, ...] = ()  # none for things that the question only counts in its total
    number: int | None = None  # written on each of them


@dataclass(frozen=True)
class Stock:
    lots: tuple[Lot, ...]
    playing_cards: bool = False
    own_deck: bool = False
    aces: str | None = None  # "high" or "low", where the text ranks the cards
    noun: str = ""  # what they all are, as typed
    naming: str = "{}"  # puts that noun beside a lot's adjective, where it can be: "{} marbles"
    others: str = "other"  # the name for things that the story only counts in its total
    spellings: Mapping[str, str] = field(default_factory=dict)  # each label as typed
    features: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the labels that are colours or suits
    unknown: frozenset[str] = frozenset()  # labels that some lot may or may not have: the suits of "two more jacks"
    boxes: tuple[int, ...] = ()  # where there are several; each lot then has its box's label

    @property
    def size(self) -> int:
        return sum(lot.count for lot in self.lots)

    @cached_property
    def every_lot(self) -> frozenset[int]:
        return frozenset(range(len(self.lots)))

    @property
    def is_standard(self) -> bool:
        return self.lots == STANDARD_DECK.lots

    @property
    def is_cards(self) -> bool:
        """Playing cards, or a player's own deck."""
        return self.playing_cards or self.own_deck

    @property
    def is_numbered(self) -> bool:
        return any(lot.number is not None for lot in self.lots)

    @property
    def rank_of_number(self) -> dict[int, str]:
        """Aces and face cards have numbers only where the text says whether aces are high or low."""
        if self.aces is None:
            return RANK_OF_NUMBER
        return dict(
            enumerate(ALL_RANKS, start=1) if self.aces == "low" else enumerate((*RANKS, *FACES, "aces"), start=2)
        )

    def labelled(self, label: str) -> frozenset[int]:
        """The positions of the lots that have a label."""
        return frozenset(place for place, lot in enumerate(self.lots) if label in lot.labels)

    def description(self, lot: Lot) -> str:
        """A lot in the story's words, without its box, and without what goes without saying of a letter."""
        unsaid = {"vowel", "consonant"} if len(lot.labels) > 1 else set()
        unsaid.update(map(box_label, self.boxes))
        return " ".join(self.spelling(label) for label in lot.labels if label not in unsaid)

    def spelling(self, label: str) -> str:
        return self.spellings.get(label, label)


def box_label(box: int) -> str:
    return f"box {box}"


def _playing_card(rank: str, suit: str) -> Lot:
    face = ("faces",) if rank in FACES else ()
    number = RANKS.index(rank) + 2 if rank in RANKS else None
    return Lot(1, (rank, suit, SUITS[suit], *face), number)


# The ranks that a game leaves out, and how many packs it uses.
SHORT_DECKS = {"euchre": (RANKS[:7], 1), "piquet": (RANKS[:5], 1), "short": (RANKS[:4], 1), "pinochle": (RANKS[:7], 2)}

STANDARD_DECK = Stock(
    tuple(_playing_card(rank, suit) for suit in SUITS for rank in ALL_RANKS),
    playing_cards=True,
    features={
        "colour": ("red", "black"),
        "suit": tuple(SUITS),
        "rank": ALL_RANKS,
        "kind": ALL_RANKS,
        "type": tuple(SUITS),
    },
)
