"""The questions about poker hands. Each field is the parameter of that name, and `rules` stands for several."""

from dataclasses import dataclass
from enum import StrEnum

from calculator.core.cards import Card
from calculator.poker.engine.games import Game
from calculator.poker.engine.holds import Goal
from calculator.poker.engine.opponents import Opposition
from calculator.poker.engine.rules import Hand, Rules

Cards = tuple[Card, ...]

STANDARD_RULES = Rules()


class Stage(StrEnum):
    DEALT = "dealt"
    DRAWN = "drawn"


class Ties(StrEnum):
    SPLIT = "split"
    SUIT = "suit"


@dataclass(frozen=True, kw_only=True)
class RankingQuestion:
    """/hands/"""

    rules: Rules = STANDARD_RULES
    versus: int | None = None  # the ranks of a plain deck to compare with


@dataclass(frozen=True, kw_only=True)
class HandQuestion:
    """/hands/<hand>/"""

    hand: Hand
    rules: Rules = STANDARD_RULES
    better: bool = False  # any better hand counts too
    lead: int | None = None


@dataclass(frozen=True, kw_only=True)
class DrawQuestion:
    """/draw/"""

    hand: Cards
    keep: Cards | None = None  # None asks for the best hold
    goal: Hand = Hand.TWO_PAIR
    goal_rank: int | None = None
    pays: tuple[int, ...] | None = None  # video poker: the nine prizes, from the royal flush down
    rules: Rules = STANDARD_RULES

    @property
    def whole_goal(self) -> Goal:
        """The goal with its rank, unless every such hand is led by a higher one."""
        lead = self.goal_rank or 0
        if self.goal in (Hand.STRAIGHT, Hand.STRAIGHT_FLUSH) and lead < min(self.rules.straights):
            return Goal(self.goal)
        return Goal(self.goal, lead)


@dataclass(frozen=True, kw_only=True)
class OpponentsQuestion:
    """/opponents/"""

    players: int = 1
    goal: Hand = Hand.ONE_PAIR
    stage: Stage = Stage.DEALT
    hand: Cards | None = None
    rules: Rules = STANDARD_RULES

    @property
    def opposition(self) -> Opposition:
        return Opposition(self.rules, self.stage is Stage.DRAWN, frozenset(self.hand or ()))


@dataclass(frozen=True, kw_only=True)
class CompareQuestion:
    """/compare/"""

    hands: tuple[Cards, ...]  # by seat; an empty seat has no cards
    board: Cards = ()
    game: Game = Game.HOLDEM
    ties: Ties = Ties.SPLIT
    rules: Rules = STANDARD_RULES

    @property
    def seated(self) -> dict[int, Cards]:
        """The hands, by seat from 1."""
        return {seat: hand for seat, hand in enumerate(self.hands, start=1) if hand}
