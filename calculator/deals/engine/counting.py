"""The answer to an experiment.

It takes two counts at most: the deals that meet both conditions, and those that meet the given one, by their measure.

>>> from calculator.deals.engine.decks import standard_deck
>>> from calculator.deals.engine.grammar import parse_condition
>>> count(Experiment(standard_deck(), parse_condition("red or aces"), draws=1)).chance.fraction
Fraction(7, 13)
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from calculator.core.chance import Chance
from calculator.core.work import Budget
from calculator.deals.engine.conditions import All, Shape, Total, names_in, only_counts, quantities_in
from calculator.deals.engine.decks import Group
from calculator.deals.engine.experiments import Experiment, Flaw, QuestionError
from calculator.deals.engine.plans import MAX_STEPS, Plan, Weights, plan_for

# The chart goes this far past the question, and at least to CHARTED_DRAWS.
DRAWS_AHEAD = 6
CHARTED_DRAWS = 12
MAX_STEPS_FOR_CHANGES = 800_000

CERTAIN = Chance(1, 1)
ALWAYS = All(())


@dataclass(frozen=True)
class DealSolution:
    experiment: Experiment
    both: Chance  # that what is given and what is asked both happen
    known: Chance  # that what is given happens
    distribution: dict[int, Chance]  # of the measure, among the deals that meet what is given
    by_size: dict[int, Chance]  # the answer for each size of the last part
    plans: Sequence[Plan] = field(repr=False, compare=False)  # for `both`, and for `known` if anything is given

    @property
    def one_deal(self) -> Chance:
        """The answer before any mulligan."""
        return _among(self.both, self.known)

    @property
    def chance(self) -> Chance:
        return _with_mulligans(self.one_deal, self.experiment)

    @property
    def mean(self) -> Fraction | None:
        if not self.distribution:
            return None
        weighted = sum(value * chance.favourable for value, chance in self.distribution.items())
        return Fraction(weighted, next(iter(self.distribution.values())).total)


def count(experiment: Experiment, largest: int = 0, budget: Budget | None = None) -> DealSolution:
    """Raises TooMuchWorkError past the limit, and QuestionError if what is given cannot happen.

    The experiment must have passed `check`. With `largest`, every size of the last part up to that is answered too.
    """
    budget = budget or Budget(MAX_STEPS)
    size = experiment.parts[-1].size
    if largest and not experiment.replace:
        largest = min(largest, experiment.left_for(len(experiment.parts) - 1))
    spare = int(_can_be_changed(experiment))
    conditions = [experiment.both, experiment.given] if experiment.given else [experiment.both]
    plans = [plan_for(experiment, condition, budget, largest=largest, spare=spare) for condition in conditions]
    measuring = experiment.measure and plan_for(experiment, experiment.given or ALWAYS, budget, experiment.measure)

    runs = [plan.run() for plan in plans]
    both, known = _chances(plans, runs, size)
    if known.impossible:
        raise QuestionError("given", Flaw.GIVEN_IMPOSSIBLE)
    by_size = {}
    for other_size in range(largest + 1 if largest else 0):
        if (answer := _answer(experiment, plans, runs, other_size)) is not None:
            by_size[other_size] = answer
    return DealSolution(experiment, both, known, _distribution(measuring, size) if measuring else {}, by_size, plans)


def _chances(plans: Sequence[Plan], runs: Sequence[Weights], size: int) -> tuple[Chance, Chance]:
    """That both conditions are met, and that the given one is."""
    both = plans[0].chance(runs[0], size)
    return both, plans[1].chance(runs[1], size) if len(plans) > 1 else CERTAIN


def _answer(experiment: Experiment, plans: Sequence[Plan], runs: Sequence[Weights], size: int) -> Chance | None:
    """None where what is given cannot happen."""
    if not experiment.given:
        return _with_mulligans(plans[0].chance(runs[0], size), experiment)
    both, known = _chances(plans, runs, size)
    return None if known.impossible else _with_mulligans(_among(both, known), experiment)


def _among(both: Chance, known: Chance) -> Chance:
    if both.total == known.total:
        return Chance(both.favourable, known.favourable)
    return Chance(*both.against(known))


def _with_mulligans(one_deal: Chance, experiment: Experiment) -> Chance:
    return one_deal.at_least_once_in(experiment.mulligans + 1) if experiment.mulligans else one_deal


def _distribution(plan: Plan, size: int) -> dict[int, Chance]:
    chances = plan.distribution(plan.run(), size)
    ways = {value: chance.favourable for value, chance in chances.items() if isinstance(value, int)}
    total = sum(ways.values())
    return {value: Chance(ways[value], total) for value in sorted(ways)}


def charted_size(experiment: Experiment) -> int:
    """How far a chart by the number of cards drawn goes. 0 where other sizes make no sense, or cost too much."""
    ahead = max(experiment.draws + DRAWS_AHEAD, CHARTED_DRAWS)
    if experiment.deal:
        return 0
    if not only_counts(experiment.both):
        asked = quantities_in(experiment.both)
        if any(isinstance(quantity, Shape | Total) for quantity in asked):
            return 0
        if len(asked) > 1:
            ahead = experiment.draws  # the smaller sizes cost nothing
    return ahead if experiment.replace else min(ahead, experiment.deck.size)


def by_draws(solution: DealSolution) -> dict[int, Chance]:
    """The sizes that the chart shows."""
    first = max(min(solution.experiment.draws, 1), max(solution.by_size, default=0) - 2 * CHARTED_DRAWS)
    return {draws: chance for draws, chance in solution.by_size.items() if draws >= first}


class Change(NamedTuple):
    """The chance with one card of a group more, and one fewer. None where the question then has no answer."""

    group: Group
    example: str  # the card that is copied
    shared: bool  # whether it matters which of the group's cards that is
    fewer: Chance | None
    more: Chance | None


def _can_be_changed(experiment: Experiment) -> bool:
    return only_counts(experiment.both) and not any(part.source for part in experiment.deal)


def changes(solution: DealSolution) -> list[Change] | None:
    """A copy is swapped with a card outside the question, or added if there is none. None if too much work."""
    experiment, deck = solution.experiment, solution.experiment.deck
    if not _can_be_changed(experiment):
        return []
    groups = list(dict.fromkeys(map(deck.group, names_in(experiment.both))))
    if any(group.outside or not group.members for group in groups):
        return []
    if 2 * len(groups) * sum(plan.steps for plan in solution.plans) > MAX_STEPS_FOR_CHANGES:
        return None
    piles = deck.piles(groups)
    copied = []
    for group in groups:
        own = [pile for pile in piles if group in pile.groups]
        if not own:
            return []
        pile = min(own, key=lambda pile: (len(pile.groups), -pile.size))
        copied.append((group, pile, len(own) > 1 or len(pile.groups) > 1))
    places = [pile.place for _group, pile, _shared in copied]
    fewer, more = _resized(solution, places, by=-1), _resized(solution, places, by=1)
    return [Change(group, pile.example, shared, fewer[pile.place], more[pile.place]) for group, pile, shared in copied]


def _resized(solution: DealSolution, places: list[int], by: int) -> dict[int, Chance | None]:
    """For each place in turn, the answer with `by` more copies there."""
    experiment, padding = solution.experiment, len(solution.experiment.deck.entries)
    first = solution.plans[0].table
    swapped = min(by, first.rows[first.row_of[padding]].size)
    runs_by_plan = []
    for plan in solution.plans:
        row_of, sizes = plan.table.row_of, [row.size for row in plan.table.rows]
        sizes[row_of[padding]] -= swapped
        resizings = [sizes.copy() for _place in places]
        for place, resized in zip(places, resizings, strict=True):
            resized[row_of[place]] += by
        runs_by_plan.append(plan.run_resized(resizings))
    answers: dict[int, Chance | None] = {}
    for place, *runs in zip(places, *runs_by_plan, strict=True):
        answers[place] = _answer(experiment, solution.plans, runs, experiment.parts[-1].size)
    return answers
