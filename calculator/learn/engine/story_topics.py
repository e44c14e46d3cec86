"""The story problems of each lesson, at three levels.

The numbers are kept small enough to work by hand, and are chosen so that no event is impossible or certain. A released
seed keeps its problem, so none of these choices may be edited.

>>> complement(Picker(level=2, seed="1")).event.mode
<Mode.AT_LEAST: 'at-least'>
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from math import comb

from calculator.draws.engine.drawing import Mode
from calculator.learn.engine.picking import Picker
from calculator.learn.engine.stories import (
    Average,
    Bulbs,
    ColouredThings,
    InOrder,
    Manner,
    Mixture,
    NoneOf,
    Nth,
    NumberDrawn,
    OneOf,
    SameColour,
    SelectionStory,
    StandardDeck,
    Story,
    StoryEvent,
    Thing,
    Tickets,
)

PALETTES = (
    ("red", "blue", "green"),
    ("red", "white", "yellow"),
    ("black", "white", "red"),
    ("green", "yellow", "blue"),
)
RANKS = ("aces", "kings", "queens")
SUITS = ("spades", "hearts", "diamonds", "clubs")
COLOURS = ("red", "black")
NUMBERS = ("even", "odd", "prime", "multiples of 3", "multiples of 4", "multiples of 5")
# Pairs that share some tickets, where neither holds all of the other.
OVERLAPPING_NUMBERS = (
    ("even", "multiples of 3"),
    ("even", "multiples of 5"),
    ("odd", "multiples of 3"),
    ("odd", "prime"),
    ("prime", "even"),
    ("multiples of 3", "multiples of 4"),
    ("multiples of 3", "multiples of 5"),
)


def _bag(picker: Picker, colours: int, least: int = 3, most: int = 8) -> ColouredThings:
    counts = [picker.between(f"colour {place}", least, most) for place in range(colours)]
    # The look follows from the numbers, so that two different problems never differ in their look alone.
    palette = PALETTES[sum(counts) % len(PALETTES)]
    thing = Thing.BALL if counts[0] % 3 == 0 else Thing.MARBLE
    return ColouredThings(thing, tuple(zip(palette, counts, strict=False)))


def _bulbs(picker: Picker) -> Bulbs:
    return Bulbs(picker.pick("bulbs", (10, 12, 15, 16, 20)), picker.between("defective", 3, 5))


def _tickets(picker: Picker) -> Tickets:
    return Tickets(picker.pick("tickets", (15, 18, 20, 24, 25, 30, 36, 40, 50)))


def _two_kinds(picker: Picker) -> ColouredThings | Bulbs:
    return _bulbs(picker) if picker.either("bulbs or bag") else _bag(picker, 2, least=4)


def _two_groups(picker: Picker, things: ColouredThings | Bulbs) -> tuple[str, ...]:
    return picker.pick("two groups", list(permutations(things.groups, 2)))


def _overlapping_cards(picker: Picker) -> tuple[str, str]:
    return picker.pick("by suit", SUITS + COLOURS), picker.pick("by rank", (*RANKS, "faces"))


def _one_draw(picker: Picker, event: type[OneOf] | type[NoneOf], things: tuple[Thing, ...]) -> Story:
    match picker.pick("thing", things):
        case Thing.CARD:
            return Story(StandardDeck(), event((picker.pick("group", (*RANKS, *SUITS, *COLOURS, "faces")),)))
        case Thing.TICKET:
            return Story(_tickets(picker), event((picker.pick("group", NUMBERS),)))
    bag = _bag(picker, 3, least=2)
    return Story(bag, event((picker.pick("group", bag.groups),)))


def sample_space(picker: Picker) -> Story:
    if picker.level == 1:
        return _one_draw(picker, OneOf, (Thing.MARBLE, Thing.MARBLE, Thing.CARD))
    if picker.level == 2:
        return _one_draw(picker, OneOf, (Thing.TICKET,))
    small = _bag(picker, 2, least=2, most=4)
    first, second = small.groups
    events: list[StoryEvent] = [NumberDrawn(first, Mode.EXACTLY, 2), Mixture(((first, 1), (second, 1))), SameColour()]
    return Story(small, picker.pick("event", events), draws=2)


def counting(picker: Picker) -> Story | SelectionStory:
    if picker.level < 3:
        most_things = 11 if picker.level == 1 else 15
        n = picker.between("n", 5, most_things)
        r = picker.between("r", 2, 4)
        thing = (Thing.MARBLE, Thing.CARD, Thing.TICKET)[(n + r) % 3]
        return SelectionStory(thing, n, r, ordered=picker.level == 2 and picker.either("ordered"))
    counts = picker.pick("counts", ((2, 1), (1, 2), (2, 2), (3, 1), (1, 1, 1), (2, 1, 1)))
    bag = _bag(picker, len(counts), most=7)
    return Story(bag, Mixture(tuple(zip(bag.groups, counts, strict=True))), draws=sum(counts))


def complement(picker: Picker) -> Story:
    if picker.level == 1:
        return _one_draw(picker, NoneOf, (Thing.MARBLE, Thing.TICKET, Thing.CARD))
    things = _two_kinds(picker)
    group = things.groups[0]
    if picker.level == 2:
        return Story(things, NumberDrawn(group, Mode.AT_LEAST, 1), picker.between("draws", 2, 3))
    event = picker.pick("event", (NumberDrawn(group, Mode.AT_LEAST, 1), NumberDrawn(group, Mode.AT_MOST, 2)))
    return Story(things, event, 3, picker.pick("manner", (Manner.IN_TURN, Manner.PUT_BACK)))


def addition_rule(picker: Picker) -> Story:
    if picker.level == 1:
        bag = _bag(picker, 3, least=2)
        return Story(bag, OneOf(_two_groups(picker, bag)))
    if picker.level == 2:
        return Story(StandardDeck(), OneOf(_overlapping_cards(picker)))
    groups = picker.pick("groups", OVERLAPPING_NUMBERS)
    events: list[StoryEvent] = [OneOf(groups), OneOf(groups), NoneOf(groups)]
    return Story(_tickets(picker), picker.pick("event", events))


def _in_turn(picker: Picker, manner: Manner) -> Story:
    if picker.level == 1:
        things = _two_kinds(picker)
        order = (picker.pick("first", things.groups), picker.pick("second", things.groups))
        return Story(things, InOrder(order), 2, manner)
    if picker.level == 2:
        bag = _bag(picker, 2)
        one_of_each = Mixture(tuple((colour, 1) for colour in bag.groups))
        return Story(bag, SameColour() if picker.either("event") else one_of_each, 2, manner)
    bag = _bag(picker, 3, most=6)
    if picker.either("things"):
        return Story(bag, _three_in_order(picker, bag.groups), 3, manner)
    return Story(StandardDeck(), _three_in_order(picker, SUITS), 3, manner)


def _three_in_order(picker: Picker, groups: Sequence[str]) -> InOrder:
    return InOrder(tuple(picker.pick(f"draw {place}", groups) for place in range(3)))


def independent(picker: Picker) -> Story:
    return _in_turn(picker, Manner.PUT_BACK)


def dependent(picker: Picker) -> Story:
    return _in_turn(picker, Manner.IN_TURN)


def conditional(picker: Picker) -> Story:
    if picker.level == 1:
        known, wanted = picker.pick("which is known", list(permutations(_overlapping_cards(picker))))
        return Story(StandardDeck(), OneOf((wanted,)), given=OneOf((known,)))
    if picker.level == 2:
        pair = picker.pick("groups", OVERLAPPING_NUMBERS)
        known, wanted = picker.pick("which is known", list(permutations(pair)))
        return Story(_tickets(picker), OneOf((wanted,)), given=OneOf((known,)))
    things = _two_kinds(picker)
    group = things.groups[0]
    draws = picker.between("draws", 2, 3)
    return Story(things, NumberDrawn(group, Mode.EXACTLY, 2), draws, given=NumberDrawn(group, Mode.AT_LEAST, 1))


def bayes(picker: Picker) -> Story:
    things = _bag(picker, 3) if picker.level == 3 else _two_kinds(picker)
    second = Nth(2, picker.pick("second", things.groups))
    if picker.level == 1:
        return Story(things, second, 2, Manner.IN_TURN)
    return Story(things, Nth(1, picker.pick("first", things.groups)), 2, Manner.IN_TURN, given=second)


def _number_drawn(picker: Picker, manner: Manner) -> Story:
    things = _two_kinds(picker)
    group = things.groups[0]
    if picker.level == 1:
        return Story(things, NumberDrawn(group, Mode.EXACTLY, 1), picker.between("draws", 2, 3), manner)
    if picker.level == 2:
        return Story(things, NumberDrawn(group, Mode.EXACTLY, picker.between("k", 2, 3)), 4, manner)
    event = picker.pick("event", (NumberDrawn(group, Mode.AT_LEAST, 2), NumberDrawn(group, Mode.AT_MOST, 1)))
    return Story(things, event, picker.between("draws", 4, 5), manner)


def hypergeometric(picker: Picker) -> Story:
    return _number_drawn(picker, Manner.TOGETHER)


def binomial(picker: Picker) -> Story:
    return _number_drawn(picker, Manner.PUT_BACK)


def expected_frequency(picker: Picker) -> Story:
    if picker.level == 1:
        story = _one_draw(picker, OneOf, (Thing.MARBLE, Thing.TICKET, Thing.CARD))
    elif picker.level == 2:
        story = addition_rule(picker)
    else:
        bag = _bag(picker, 2, most=6)
        story = Story(bag, NumberDrawn(bag.groups[0], Mode.EXACTLY, picker.between("k", 1, 2)), draws=2)
    # A multiple of the number of outcomes makes the answer a whole number, as in the schoolbooks.
    outcomes = comb(story.things.size, story.draws)
    return replace(story, repeats=outcomes * picker.pick("rounds", (5, 10, 20)))


def expected_value(picker: Picker) -> Average:
    if picker.level == 3:
        group = picker.pick("group", ("aces", "hearts", "faces", "red"))
        return Average(StandardDeck(), group, picker.between("draws", 3, 8), Manner.TOGETHER)
    things = _two_kinds(picker)
    manner = Manner.PUT_BACK if picker.level == 1 else Manner.TOGETHER
    return Average(things, things.groups[0], picker.between("draws", 2, 4), manner)
