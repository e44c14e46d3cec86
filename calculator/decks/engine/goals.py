"""What is wanted by a turn, and the deal that one shuffle comes down to.

The deck is cut only where the question looks: after the opening hand, and at each turn that it names. "A key by turn 2
and two by turn 4", going second, is a hand of 7, then 2 draws, then 2 more:

>>> from calculator.deals.engine.decks import Entry
>>> from calculator.deals.engine.grammar import parse_condition
>>> from calculator.decks.engine.games import DeckGame
>>> deck = Deck.of([Entry("key", 4)]).padded(60)
>>> when = parse_condition("key in turn2 and key >= 2", deck, parts=[HAND])
>>> goal = TurnGoal(deck, DrawRules.of(DeckGame.MAGIC, going_first=False), when, turn=4)
>>> [(part.name, part.size) for part in experiment_for(goal, 4, keep=None).deal]
[('hand', 7), ('turn2', 2), ('turn4', 2)]
"""

from dataclasses import dataclass, replace
from functools import cached_property

from calculator.deals.engine.conditions import (
    All,
    Condition,
    Part,
    Quantity,
    joined,
    names_in,
    only_counts,
    quantities_in,
    with_quantities,
)
from calculator.deals.engine.decks import Deck
from calculator.deals.engine.experiments import Experiment
from calculator.decks.engine.games import DrawRules
from calculator.decks.engine.merging import merged_for

MAX_TURN = 60
MAX_NAMED_TURNS = 10
CHARTED_TURNS = 10
TURNS_AHEAD = 2
HAND, PRIZES, LATER, TURN = "hand", "prizes", "later", "turn"


def turn_part(turn: int) -> str:
    return f"{TURN}{turn}"


def turn_named(part: str) -> int | None:
    return int(part.removeprefix(TURN)) if part.startswith(TURN) else None


@dataclass(frozen=True)
class TurnGoal:
    """A quantity in `when` looks at all the cards seen by `turn`, unless it names hand, prizes or turn1, turn2..."""

    deck: Deck
    drawing: DrawRules
    when: Condition
    turn: int = 0
    keep: Condition | None = None
    mulligans: int = 0

    @cached_property
    def named_parts(self) -> set[str]:
        return {part for quantity in quantities_in(self.when) for part in quantity.parts}

    @property
    def named_turns(self) -> list[int]:
        return sorted(turn for turn in map(turn_named, self.named_parts) if turn is not None)

    @property
    def depends_on_the_turn(self) -> bool:
        return any(not quantity.parts for quantity in quantities_in(self.when))

    @property
    def redraws(self) -> bool:
        return self.keep is not None and (self.mulligans > 0 or self.drawing.redraws_until_kept)

    @property
    def names(self) -> list[str]:
        return [*names_in(self.when), *(names_in(self.keep) if self.keep else ())]

    @cached_property
    def on_merged_lines(self) -> "TurnGoal":
        """The same chances for less work, where no working is shown. Shapes and totals need every card's own name."""
        if not only_counts(self.when) or (self.keep and not only_counts(self.keep)):
            return self
        return replace(self, deck=merged_for(self.deck, self.names))

    @property
    def last_charted_turn(self) -> int:
        wanted = max(CHARTED_TURNS, self.turn + TURNS_AHEAD)
        return min(wanted, MAX_TURN, self.drawing.last_turn(self.deck.size))


def experiment_for(goal: TurnGoal, turn: int, keep: Condition | None) -> Experiment:
    """One shuffle as a deal in parts, cut at each turn that matters.

    Prizes that the goal does not name are left out: cards set aside unseen change no chance.
    """
    drawing = goal.drawing
    if keep is None and not goal.named_parts:
        return Experiment(goal.deck, goal.when, draws=drawing.seen_by(turn))

    parts = [Part(HAND, drawing.hand)]
    if PRIZES in goal.named_parts:
        parts.append(Part(PRIZES, drawing.prizes))
    turns = [*goal.named_turns, turn] if goal.depends_on_the_turn else goal.named_turns
    # Each part is named for the turn that ends it.
    seen_by = {0: [HAND]}
    before = 0
    for cut in sorted(set(turns) - {0}):
        part = Part(turn_part(cut) if goal.named_turns else LATER, drawing.drawn_by(cut) - drawing.drawn_by(before))
        parts.append(part)
        seen_by[cut] = [*seen_by[before], part.name]
        before = cut

    def placed(quantity: Quantity) -> Quantity:
        names: list[str] = []
        for name in quantity.parts or (turn_part(turn),):
            named_turn = turn_named(name)
            names += [name] if named_turn is None else seen_by[named_turn]
        return replace(quantity, parts=tuple(dict.fromkeys(names)))

    conditions = [with_quantities(goal.when, placed)]
    if keep:
        conditions.insert(0, with_quantities(keep, lambda quantity: replace(quantity, parts=(HAND,))))
    return Experiment(goal.deck, joined(All, conditions), deal=tuple(parts))
