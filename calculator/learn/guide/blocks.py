"""What the guide's pages are made of, and the questions that they draw their figures from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse

from calculator.core.cards import Card
from calculator.core.chance import Chance
from calculator.draws.engine.drawing import Draw, Mode, Solution, Wanted, solve
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.engine.table import ranking_table
from calculator.web import numbers
from calculator.web.steps import Step


class Opens(NamedTuple):
    label: str
    href: str


@dataclass(frozen=True)
class Block:
    heading: str
    text: str
    steps: Sequence[Step] = ()
    links: Sequence[Opens] = ()
    cards: Sequence[Card] = ()


class Page(NamedTuple):
    title: str  # marked with gettext_noop
    blocks: Callable[[], list[Block]]


def opens(label: str, route: str, hand: Hand | None = None, /, **query: object) -> Opens:
    path = reverse(route) + (f"{hand}/" if hand else "")
    return Opens(label, f"{path}?{urlencode(query)}".removesuffix("?"))


@dataclass(frozen=True)
class Asked:
    """A calculator question. By default it is at least one ace in five cards."""

    mode: Mode = Mode.AT_LEAST
    k: int = 1
    draws: int = 5
    targets: int = 4
    deck: int = 52
    replace: bool = False

    @property
    def solution(self) -> Solution:
        return solve(Draw(self.deck, self.targets, self.draws, self.replace), Wanted(self.mode, self.k))

    @property
    def chance(self) -> Chance:
        return self.solution.chance

    @property
    def percent(self) -> str:
        return numbers.percent(self.chance)

    def link(self, label: str, **more: object) -> Opens:
        query = {"deck": self.deck, "targets": self.targets, "draws": self.draws, "mode": self.mode, "k": self.k}
        return opens(label, "calculator", **query, **({"replace": "yes"} if self.replace else {}), **more)


AN_ACE = Asked()
ONE_ACE = Asked(Mode.EXACTLY)
POCKET_ACES = Asked(Mode.EXACTLY, k=2, draws=2)
A_FOUR_OF = Asked(draws=7, deck=60)


def poker_chance(hand: Hand, rules: Rules | None = None) -> Chance:
    return ranking_table(rules or Rules())[hand].chance


def poker_count(hand: Hand, rules: Rules | None = None) -> str:
    return numbers.whole(poker_chance(hand, rules).favourable)
