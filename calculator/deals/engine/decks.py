"""A deck as kinds of card, and the groups that a question can name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from calculator.core.cards import ACE, DIAMONDS, HEARTS, JACK, NotACardError, read_cards, spell
from calculator.poker.engine.rules import Rules

MAX_DECK = 1_000

RANK_WORDS = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces"
RANK_GROUPS = dict(enumerate(RANK_WORDS.split(), start=2))
SUIT_GROUPS = ("spades", "hearts", "diamonds", "clubs")
RED, BLACK, FACES = "red", "black", "faces"
# Each may follow "kartu". Without that, "As" is the ace of spades.
INDONESIAN = {
    **dict(zip(("sekop", "hati", "wajik", "keriting"), SUIT_GROUPS, strict=True)),
    **{str(rank): name for rank, name in RANK_GROUPS.items() if rank < JACK},
    "as": "aces",
    "raja": "kings",
    "ratu": "queens",
    "merah": RED,
    "hitam": BLACK,
    **dict.fromkeys(("gambar", "bergambar", "wajah"), FACES),
}

LIKE_MARKS = str.maketrans("’`\u2018\u00b4\u02bc", "'''''", '"“”')
LONGEST_REMEMBERED = 60  # a cache of visitors' text is bounded only if the text is
LATIN_ACCENTS = re.compile("[\u0300-\u036f]")


def key_of(name: str) -> str:
    """Names match whatever their letter case, accents, apostrophes and spacing.

    >>> key_of("Lim-Dûl’s  Vault") == key_of("LIM-DUL'S VAULT"), key_of("Fire/Ice") == key_of("Fire // Ice")
    (True, True)
    """
    return _remembered_key(name) if len(name) <= LONGEST_REMEMBERED else _key(name)


def _key(name: str) -> str:
    plain = LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", name.translate(LIKE_MARKS))).casefold()
    return re.sub(" ?/+ ?", "/", " ".join(plain.split()))


_remembered_key = lru_cache(maxsize=4096)(_key)


class Entry(NamedTuple):
    name: str
    copies: int
    tags: tuple[str, ...] = ()


class Group(NamedTuple):
    name: str
    members: frozenset[int]  # places in the deck's entries
    is_tag: bool


class Pile(NamedTuple):
    """Cards that belong to just the same groups of a question."""

    groups: frozenset[Group]
    size: int
    example: str


@dataclass(frozen=True)
class Deck:
    entries: tuple[Entry, ...]
    size: int  # any cards past the entries belong to no group
    groups: dict[str, Group] = field(compare=False)  # by key, tags first
    standard: bool = False

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Deck":
        entries = tuple(entries)
        groups: dict[str, Group] = {}
        tagged = [(tag, place, True) for place, entry in enumerate(entries) for tag in entry.tags]
        for name, place, is_tag in (*tagged, *((entry.name, place, False) for place, entry in enumerate(entries))):
            group = groups.get(key := key_of(name), Group(name, frozenset(), is_tag))
            groups[key] = group._replace(members=group.members | {place})
        return cls(entries, sum(entry.copies for entry in entries), groups)

    def padded(self, size: int) -> "Deck":
        return replace(self, size=size)

    def find(self, name: str) -> Group | None:
        key = key_of(name)
        found = self.groups.get(key) or self.groups.get(key.lstrip("#!"))
        if found or not self.standard:
            return found
        try:
            return self.groups.get(key_of(spell(read_cards(name))))
        except NotACardError:
            key = key.removeprefix("kartu ")
            return self.groups.get(INDONESIAN.get(key, f"{key}s")) or self.groups.get(f"{key}es")

    def nearest(self, name: str) -> str | None:
        key = key_of(name)
        close = [known for known in self.groups if len(key) > 2 and key in known] or get_close_matches(
            key, list(self.groups)[:MAX_DECK]
        )
        return self.groups[close[0]].name if close else None

    def copies(self, group: Group) -> int:
        return sum(self.entries[place].copies for place in group.members)

    def piles(self, groups: Sequence[Group]) -> list[Pile]:
        """The groups split so that no card is in two piles. Cards outside them all are left out."""
        sizes: Counter[frozenset[Group]] = Counter()
        examples: dict[frozenset[Group], str] = {}
        for place in dict.fromkeys(place for group in groups for place in sorted(group.members)):
            belongs = frozenset(group for group in groups if place in group.members)
            sizes[belongs] += self.entries[place].copies
            examples.setdefault(belongs, self.entries[place].name)
        return [Pile(belongs, size, examples[belongs]) for belongs, size in sizes.items()]


@cache
def standard_deck() -> Deck:
    entries = []
    for card in Rules().cards:
        tags = [RANK_GROUPS[card.rank], SUIT_GROUPS[card.suit], RED if card.suit in (HEARTS, DIAMONDS) else BLACK]
        entries.append(Entry(spell([card]), 1, (*tags, *[FACES] * (JACK <= card.rank < ACE))))
    deck = Deck.of(entries)
    order = [*reversed(RANK_GROUPS.values()), *SUIT_GROUPS, RED, BLACK, FACES, *deck.groups]
    return replace(deck, groups={key: deck.groups[key] for key in order}, standard=True)
