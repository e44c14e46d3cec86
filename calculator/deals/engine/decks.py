"""A deck as kinds of card, and the groups that a question can name.

A group is a set of places in the deck's entries. The place just past the last entry stands for the padding.
A deck's own names come first; only a name that it lacks is read as a complement, or as words side by side.

>>> deck = standard_deck()
>>> [deck.copies(deck.find(name)) for name in ("aces", "black aces", "non-red", "non-red faces")]
[4, 2, 26, 6]
"""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from calculator.core import lexicon
from calculator.core.cards import ACE, DIAMONDS, HEARTS, JACK, Card, spell
from calculator.core.lexicon import BLACK, FACES, RED
from calculator.deals.engine.names import RANK_GROUPS, SUIT_GROUPS, number_group, standard_name

MAX_DECK = 1_000
MOST_SIDE_BY_SIDE = 12  # words

LIKE_MARKS = str.maketrans("’`\u2018\u00b4\u02bc", "'''''", '"“”')
LONGEST_REMEMBERED = 60  # a cache of visitors' text is bounded only if the text is
LATIN_ACCENTS = re.compile("[\u0300-\u036f]")
SLASHES = re.compile(" ?/+ ?")
COMPLEMENT = re.compile(r"(?:non[- ]|bukan-) ?(.+)", re.IGNORECASE)
WORD_OR_QUOTED = re.compile(r'[^\s"]*"[^"]+"|\S+')
NUMBER = re.compile("[0-9]{1,6}")
LIKENESS_OF_A_MISSPELLING = 0.8


def key_of(name: str) -> str:
    """Names match whatever their letter case, accents, apostrophes and spacing.

    >>> key_of("Lim-Dûl’s  Vault") == key_of("LIM-DUL'S VAULT"), key_of("Fire/Ice") == key_of("Fire // Ice")
    (True, True)
    """
    return _remembered_key(name) if len(name) <= LONGEST_REMEMBERED else _key(name)


def _key(name: str) -> str:
    if name.isascii() and name.isalnum():
        return name.lower()
    plain = LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", name.translate(LIKE_MARKS))).casefold()
    return SLASHES.sub("/", " ".join(plain.split()))


_remembered_key = lru_cache(maxsize=4096)(_key)


class Entry(NamedTuple):
    name: str
    copies: int
    tags: tuple[str, ...] = ()


class Group(NamedTuple):
    name: str
    members: frozenset[int]  # places in the deck's entries
    is_tag: bool
    all_of: tuple[Group, ...] = ()  # for words side by side
    outside: Group | None = None  # for a complement


class Pile(NamedTuple):
    """Cards that belong to just the same groups of a question."""

    groups: frozenset[Group]
    size: int
    example: str  # the name of one of them
    place: int  # where that one is


@dataclass(frozen=True)
class Deck:
    entries: tuple[Entry, ...]
    size: int  # any cards past the entries are padding
    groups: dict[str, Group] = field(compare=False)  # by key, tags first
    standard: bool = False
    written_as_a_bag: bool = field(default=False, compare=False)

    @classmethod
    def of(cls, entries: Iterable[Entry], bag: bool = False) -> Deck:
        entries = tuple(entries)
        tags = [(tag, place, True) for place, entry in enumerate(entries) for tag in entry.tags]
        names = [(entry.name, place, False) for place, entry in enumerate(entries)]
        first_seen: dict[str, tuple[str, bool]] = {}
        members: dict[str, list[int]] = defaultdict(list)
        for name, place, is_tag in tags + names:
            key = key_of(name)
            first_seen.setdefault(key, (name, is_tag))
            members[key].append(place)
        groups = {key: Group(name, frozenset(members[key]), is_tag) for key, (name, is_tag) in first_seen.items()}
        return cls(entries, sum(entry.copies for entry in entries), groups, written_as_a_bag=bag)

    def padded(self, size: int) -> Deck:
        return self if size == self.size else replace(self, size=size)

    @cached_property
    def sizes(self) -> list[int]:
        """The copies at each place, with the padding last."""
        listed = [entry.copies for entry in self.entries]
        return [*listed, self.size - sum(listed)]

    @cached_property
    def places(self) -> frozenset[int]:
        return frozenset(range(len(self.sizes)))

    @property
    def padding(self) -> int:
        return self.sizes[-1]

    @cached_property
    def numbers(self) -> dict[int, int]:
        """By place, the number of each thing that is named by one."""
        return {place: int(entry.name) for place, entry in enumerate(self.entries) if NUMBER.fullmatch(entry.name)}

    @property
    def numbered(self) -> bool:
        return bool(self.numbers)

    @cached_property
    def is_bag(self) -> bool:
        """Whether it holds things that are not cards, as a list of numbers or of colours does."""
        if self.standard or self.written_as_a_bag:
            return self.written_as_a_bag
        return all(place in self.numbers or _has_a_colour(entry) for place, entry in enumerate(self.entries))

    def copies(self, group: Group) -> int:
        return sum(self.sizes[place] for place in group.members)

    def group(self, name: str) -> Group:
        """For a name that has been checked."""
        if not (group := self.find(name)):
            raise KeyError(name)
        return group

    def find(self, name: str) -> Group | None:
        return self._one_group(name) or self._side_by_side(name)

    def _one_group(self, name: str) -> Group | None:
        key = key_of(name)
        if own := self.groups.get(key) or self.groups.get(key.lstrip("#!")):
            return own
        if found := COMPLEMENT.fullmatch(name):
            return self._complement(found[1])
        if self.standard:
            return self.groups.get(key_of(standard_name(key) or ""))
        if self.numbered and (numbers := number_group(key)):
            members = [place for place, number in self.numbers.items() if numbers.includes(number)]
            return Group(numbers.name, frozenset(members), is_tag=True)
        return self._described_as(key) if self.is_bag else None

    def _complement(self, name: str) -> Group | None:
        if COMPLEMENT.fullmatch(name) and key_of(name) not in self.groups:
            return None
        group = self.find(name[1:-1]) if re.fullmatch('"[^"]+"', name) else self._one_group(name)
        if not group:
            return None
        inner = f'"{group.name}"' if group.all_of else group.name
        return Group(f"non-{inner}", self.places - group.members, is_tag=True, outside=group)

    def _described_as(self, word: str) -> Group | None:
        """In a bag of “red balls” and “red cubes”, “red” is both."""
        if word.isdecimal() or (not word.isalpha() and word not in lexicon.COLOUR_WORDS):
            return None
        members = [place for place, entry in enumerate(self.entries) if word in key_of(entry.name).split()]
        return Group(word, frozenset(members), is_tag=True) if members else None

    def _side_by_side(self, name: str) -> Group | None:
        words = WORD_OR_QUOTED.findall(name)
        if not 1 < len(words) <= MOST_SIDE_BY_SIDE:
            return None
        if self.standard and words[0].lower() == "as" and words[1].lower() in lexicon.INDONESIAN_KINDS:
            words[0] = "aces"
        groups: list[Group] = []
        while words:
            group, length = self._longest_name(words)
            # "2 red" asks for two cards, and must not pass as the red twos.
            if not group or (length == 1 and lexicon.starts_with_a_count(" ".join(words))):
                return None
            groups.append(group)
            words = words[length:]
        members = frozenset.intersection(*(group.members for group in groups))
        return Group(" ".join(group.name for group in groups), members, is_tag=True, all_of=tuple(groups))

    def _longest_name(self, words: list[str]) -> tuple[Group | None, int]:
        """The group that the most words at the start name, and how many words that is."""
        if words[0].startswith('"') and words[0].count('"') == 2:
            return self.find(words[0][1:-1]), 1
        for length in range(len(words), 0, -1):
            if group := self._one_group(" ".join(words[:length])):
                return group, length
        return None, 0

    def nearest(self, name: str) -> str | None:
        """The one name that this misspells, or ends: “Bolt” is Lightning Bolt, but “Basic” is no Basic Energy."""
        key = key_of(name)
        containing = [known for known in self.groups if f" {key} " in f" {known} "]
        if len(containing) == 1 and containing[0].endswith(key):
            return self.groups[containing[0]].name

        def outline(text: str) -> tuple[str, int, list[str]]:
            return text[:1], len(text.split()), re.findall(r"\d+", text)

        alike = [known for known in list(self.groups)[:MAX_DECK] if outline(known) == outline(key)]
        close = get_close_matches(key, alike, n=2, cutoff=LIKENESS_OF_A_MISSPELLING)
        return self.groups[close[0]].name if len(close) == 1 else None

    def piles(self, groups: Sequence[Group]) -> list[Pile]:
        """The groups split so that no card is in two piles. Cards outside them all are left out."""
        groups_at: dict[int, list[Group]] = defaultdict(list)
        for group in groups:
            for place in sorted(group.members):
                groups_at[place].append(group)
        places_in: dict[frozenset[Group], list[int]] = defaultdict(list)
        for place, its_groups in groups_at.items():
            places_in[frozenset(its_groups)].append(place)
        piles = []
        for belongs, places in places_in.items():
            first = places[0]
            example = self.entries[first].name if first < len(self.entries) else ""
            piles.append(Pile(belongs, sum([self.sizes[place] for place in places]), example, first))
        return [pile for pile in piles if pile.size]


def _has_a_colour(entry: Entry) -> bool:
    """The colour has to be a whole name or tag, or “Black Lotus” would be a marble."""
    return any(key_of(name) in lexicon.COLOUR_WORDS for name in (entry.name, *entry.tags))


@cache
def standard_deck() -> Deck:
    entries = []
    for rank, rank_name in reversed(RANK_GROUPS.items()):
        for suit, suit_name in enumerate(SUIT_GROUPS):
            tags = [rank_name, suit_name, RED if suit in (HEARTS, DIAMONDS) else BLACK]
            if JACK <= rank < ACE:
                tags.append(FACES)
            entries.append(Entry(spell([Card(rank, suit)]), 1, tuple(tags)))
    deck = Deck.of(entries)
    order = [*reversed(RANK_GROUPS.values()), *SUIT_GROUPS, RED, BLACK, FACES, *deck.groups]
    return replace(deck, groups={key: deck.groups[key] for key in order}, standard=True)
