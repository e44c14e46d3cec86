"""The chance of having some cards by a turn, when a bad opening hand is shuffled back for a new one.

Every hand is dealt from the whole deck, so only two deals need counting: one that is kept and then meets the goal,
and one that meets the goal whatever its opening hand. With m mulligans, and q the chance that a hand is not kept,

    P = (1 + q + ... + q^(m-1)) × P(kept, and the goal) + q^m × P(the goal)

and with no limit on mulligans, P = P(kept, and the goal) / P(kept).

Of 4 cards one is the key, and a hand of 1 without it is redrawn once: 1/4 + 3/4 × 1/4 = 7/16.

>>> from calculator.deals.engine.decks import Deck, Entry
>>> from calculator.deals.engine.grammar import parse_condition
>>> from calculator.decks.engine.games import DeckGame, DrawRules
>>> deck, key = Deck.of([Entry("key", 1)]).padded(4), parse_condition("key")
>>> play(TurnGoal(deck, DrawRules(DeckGame.OTHER, 1, True), when=key, keep=key, mulligans=1)).chance.fraction
Fraction(7, 16)
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from math import comb
from operator import attrgetter

from calculator.core.chance import Chance
from calculator.core.work import Budget, TooMuchWorkError
from calculator.deals.engine.conditions import (
    Condition,
    with_quantities,
)
from calculator.deals.engine.counting import DealSolution, count
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.plans import MAX_STEPS
from calculator.decks.engine.goals import (
    TurnGoal,
    experiment_for,
)

CERTAIN = Chance(1, 1)


class NeverKeptError(Exception):
    """No hand meets the rule, in a game that redraws until one does."""


@dataclass(frozen=True)
class TurnCounts:
    """The deals that a goal needs counted, for one turn. Those that it does not need are None."""

    goal: TurnGoal
    kept: DealSolution | None  # a fresh hand meets the keep rule
    kept_and_met: DealSolution | None
    met: DealSolution | None  # whatever the opening hand

    def chance(self, read: Callable[[DealSolution], Chance] = attrgetter("chance")) -> Chance:
        """Allowing for the mulligans. `read` takes a chance from each count."""
        if not (self.kept and self.kept_and_met):
            assert self.met is not None
            return read(self.met)
        kept, kept_and_met = read(self.kept), read(self.kept_and_met)
        if not self.met:
            if kept.impossible:
                raise NeverKeptError
            return Chance(*kept_and_met.against(kept))
        # From the last hand backwards: a hand is kept and succeeds, or else the next one is tried.
        chance = read(self.met)
        for _mulligan in range(self.goal.mulligans):
            chance = kept_and_met + kept.opposite * chance
        return Chance.of(chance.fraction)

    def chance_with_fewer_draws(self, fewer: int) -> Chance:
        """For the counts of the last charted turn, which hold every smaller size of the last part."""

        def read(solution: DealSolution) -> Chance:
            if solution is self.kept or not fewer:
                return solution.chance
            return solution.by_size[solution.experiment.parts[-1].size - fewer]

        return self.chance(read)


@dataclass(frozen=True)
class TurnOdds:
    counts: TurnCounts  # for the goal's own turn
    by_turn: dict[int, Chance]

    @property
    def goal(self) -> TurnGoal:
        return self.counts.goal

    @property
    def chance(self) -> Chance:
        return self.by_turn[self.goal.turn]

    @property
    def kept(self) -> Chance:
        return self.counts.kept.chance if self.counts.kept else CERTAIN

    def mulligans_taken(self, most: int) -> list[Chance]:
        """The chance of no mulligan, of one, and so on; and last, of `most` or more."""
        chances, reached = [], CERTAIN
        for _mulligan in range(most):
            chances.append(reached * self.kept)
            reached *= self.kept.opposite
        return [*chances, reached]


def play(goal: TurnGoal) -> TurnOdds:
    """The chance for the goal's turn and for the chart. Raises TooMuchWorkError and NeverKeptError."""
    counts = count_goal(goal, Budget(MAX_STEPS))
    by_turn = {goal.turn: counts.chance()}
    # The chart is an extra, so where it is too much work the question is still answered.
    with suppress(TooMuchWorkError):
        _add_other_turns(by_turn, counts)
    return TurnOdds(counts, dict(sorted(by_turn.items())))


def count_goal(goal: TurnGoal, budget: Budget) -> TurnCounts:
    kept = count(_opening_hand(goal, goal.keep), budget=budget) if goal.keep else None
    return _count_turn(goal, kept, goal.turn, budget)


def _add_other_turns(by_turn: dict[int, Chance], own: TurnCounts) -> None:
    goal, budget = own.goal.on_merged_lines, Budget(MAX_STEPS)
    last, drawn_by = goal.last_charted_turn, goal.drawing.drawn_by
    if not goal.depends_on_the_turn:
        by_turn |= dict.fromkeys(range(last + 1), by_turn[goal.turn])
        return
    last_named = min(max(goal.named_turns, default=0), last)
    for turn in range(last_named):
        if turn not in by_turn:
            by_turn[turn] = _count_turn(goal, own.kept, turn, budget).chance()
    # From the last turn that the goal names, only the last part of the deal grows, so one count gives every turn.
    longest = own if goal.turn == last else _count_turn(goal, own.kept, last, budget)
    for turn in range(last_named, last + 1):
        by_turn[turn] = longest.chance_with_fewer_draws(drawn_by(last) - drawn_by(turn))


def _count_turn(goal: TurnGoal, kept: DealSolution | None, turn: int, budget: Budget) -> TurnCounts:
    def counted(keep: Condition | None) -> DealSolution:
        experiment = experiment_for(goal, turn, keep)
        every_size = experiment.parts[-1].size if turn == goal.last_charted_turn else 0
        return count(experiment, every_size, budget)

    if not goal.redraws:
        return TurnCounts(goal, kept, None, counted(None))
    met = None if goal.drawing.redraws_until_kept else counted(None)
    return TurnCounts(goal, kept, counted(goal.keep), met)


def _opening_hand(goal: TurnGoal, condition: Condition) -> Experiment:
    anywhere = with_quantities(condition, lambda quantity: replace(quantity, parts=()))
    return Experiment(goal.deck, anywhere, draws=goal.drawing.hand)


def at_least_one(deck_size: int, copies: int, seen: int) -> Chance:
    """Of some copies among the cards seen, with no mulligan."""
    hands = comb(deck_size, seen)
    return Chance(comb(deck_size - copies, seen), hands).opposite
