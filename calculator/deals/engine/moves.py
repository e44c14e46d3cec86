"""The moves that one cell allows, from each state before it to a state after it.

Once a condition cannot tell more cards from enough, one move stands for that number or more. For “at least 2 aces”, the
aces' cell has a single move that does not fail: 2 cards or more.

>>> from calculator.core.work import Budget
>>> from calculator.deals.engine.decks import standard_deck
>>> from calculator.deals.engine.experiments import Experiment
>>> from calculator.deals.engine.grammar import parse_condition
>>> from calculator.deals.engine.plans import plan_for
>>> experiment = Experiment(standard_deck(), parse_condition("aces >= 2"))
>>> aces = plan_for(experiment, experiment.when, Budget(100)).layers[0]
>>> [(cards, or_more) for _source, _target, cards, or_more, _earlier, _choices in aces.moves]
[(2, True)]
"""

from collections.abc import Hashable, Sequence

from calculator.deals.engine.polynomials import Polynomials
from calculator.deals.engine.remainders import Filling, Remainder
from calculator.deals.engine.routes import Margins, Stop
from calculator.deals.engine.tallies import NO_END, Tally

STEPS_TO_KEEP_MARGINS = 2

State = tuple[Remainder, tuple[Hashable, ...], Margins]
# Each state has its number, and the fewest cards in the free column that reach it.
States = dict[State, tuple[int, int]]
# From one state to another, by so many cards or more, after so many earlier ones, in so many choices of alike rows.
Move = tuple[int, int, int, bool, int, int]


def moves_from(
    states: States,
    stop: Stop,
    filling: Filling,
    stopping: Filling,
    tallies: list[Tally],
    polynomials: Polynomials,
    spare: int,
) -> tuple[list[Move], States]:
    """Every way to fill one cell, and the states that follow.

    An alike row that gets no cards leaves the later ones empty too, and `stopping` settles all of those at once.
    """
    moves: list[Move] = []
    following: States = {}
    budget = filling.budget
    is_measured = any(tally.cells & filling.cells for tally in tallies)
    steps_for_a_move = polynomials.steps(1) + is_measured + (0 if stop.keeps_margins else STEPS_TO_KEEP_MARGINS)
    for state, (source, fewest) in states.items():
        remainder, tallied, margins = state
        allowed = stop.allowed(margins, polynomials.degree - fewest, spare)
        enough = _enough(state, stop, filling, tallies if is_measured else ())
        numbers_of_cards = allowed[: enough + 1]
        steps_for_more = polynomials.steps(len(allowed) - enough) - 1 if enough in allowed else 0
        budget.spend(steps_for_a_move * len(numbers_of_cards) + steps_for_more)
        earlier = stop.earlier(margins)
        for cards in numbers_of_cards:
            row_is_empty = not cards and not margins.taken[stop.slot]
            left = (stopping if row_is_empty else filling).after(remainder, cards)
            if left is False:
                continue
            margins_after, choices = (margins, 1) if stop.keeps_margins else stop.after(margins, cards, budget)
            tallied_after = filling.all_tallied(tallies, tallied, cards) if is_measured else tallied
            state_after = (left, tallied_after, margins_after)
            free_cards = fewest + cards if stop.is_free else fewest
            target, fewest_so_far = following.setdefault(state_after, (len(following), free_cards))
            if free_cards < fewest_so_far:
                following[state_after] = (target, free_cards)
            moves.append((source, target, cards, cards == enough, earlier, choices))
    return moves, following


def _enough(state: State, stop: Stop, filling: Filling, tallies: Sequence[Tally]) -> int:
    """So many cards that one move can stand for that number or more. A fixed column needs the exact number."""
    remainder, tallied, margins = state
    if not stop.is_free or margins.stopped:
        return NO_END
    # Alike rows have to tell no cards from some.
    enough = filling.enough(remainder) or int(stop.cell.alike > 1)
    for number, tally in enumerate(tallies):
        if tally.cells & filling.cells:
            enough = max(enough, tally.enough(tallied[number], filling.cell, bound=None))
    return enough
