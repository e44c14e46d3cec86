"""A Venn diagram of one draw over two or three groups that overlap, as SVG attribute values and as lines of text.

The regions are painted from the outside in, each over the last: the frame, the circles, their overlaps, the middle.
"""

from dataclasses import dataclass
from itertools import combinations
from math import hypot, sqrt
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext as _

from calculator.deals.engine.conditions import Drawn, Quantity, holds, names_in
from calculator.deals.engine.decks import Group
from calculator.deals.engine.experiments import Experiment, ingredients
from calculator.deals.working import nouns
from calculator.deals.working.derivations import capitalised
from calculator.deals.working.kinds import KindNames
from calculator.deals.working.trees import POSSIBLE, RULED_OUT, WANTED, with_state
from calculator.web.numbers import whole
from calculator.web.phrases import listed
from calculator.web.text import shorten

Point = tuple[float, float]
Inside = tuple[int, ...]  # the circles that a region lies in

WIDTH, RADIUS = 340, 76
HEIGHTS = {2: 212, 3: 300}
CENTRES: dict[int, list[Point]] = {2: [(128, 116), (212, 116)], 3: [(128, 114), (212, 114), (170, 186)]}
NAMES_AT: list[Point] = [(90, 26), (250, 26), (170, 284)]
COUNTS_AT: dict[int, dict[Inside, Point]] = {
    2: {(): (312, 194), (0,): (94, 116), (1,): (246, 116), (0, 1): (170, 116)},
    3: {
        (): (312, 282),
        (0,): (96, 96),
        (1,): (244, 96),
        (2,): (170, 222),
        (0, 1): (170, 86),
        (0, 2): (124, 164),
        (1, 2): (216, 164),
        (0, 1, 2): (170, 138),
    },
}
LONGEST_NAME = 22


class Region(NamedTuple):
    outline: str  # an SVG path
    state: str
    x: float
    y: float
    cards: str


class Circle(NamedTuple):
    outline: str
    x: float
    y: float
    name: str


@dataclass(frozen=True)
class Venn:
    kind: ClassVar[str] = "venn"

    caption: str
    width: int
    height: int
    regions: list[Region]
    circles: list[Circle]
    lines: list[str]  # the same in words


def venn_of(experiment: Experiment) -> Venn | None:
    deck = experiment.deck
    if experiment.size != 1 or len(experiment.parts) != 1:
        return None
    if not all(isinstance(quantity, Drawn) for quantity in experiment.quantities):
        return None
    named = (deck.group(name) for name in names_in(experiment.both))
    groups = list(dict.fromkeys(group for whole_name in named for group in ingredients(whole_name)))
    if len(groups) not in CENTRES or not any(one.members & other.members for one, other in combinations(groups, 2)):
        return None

    centres, names = CENTRES[len(groups)], KindNames(deck, [])
    regions, lines, cards_by_state = [], [], dict.fromkeys((WANTED, POSSIBLE, RULED_OUT), 0)
    for inside, point in COUNTS_AT[len(groups)].items():
        places = _places(experiment, groups, inside)
        cards = sum(deck.sizes[place] for place in places)
        state = _region_state(experiment, [groups[circle] for circle in inside])
        cards_by_state[state] += cards
        outline = _outline([centres[circle] for circle in inside], HEIGHTS[len(groups)])
        regions.append(Region(outline, state, *point, whole(cards)))
        line = f"{_region_words(experiment, groups, inside)}: {whole(cards)}"
        if members := names.members(places):
            line += f" ({members})"
        lines.append(with_state(line, state))
    circles = [
        Circle(_outline([centre], 0), *point, shorten(nouns.noun(group, deck), LONGEST_NAME))
        for group, centre, point in zip(groups, centres, NAMES_AT, strict=False)
    ]
    return Venn(_caption(cards_by_state), WIDTH, HEIGHTS[len(groups)], regions, circles, [*lines[1:], lines[0]])


def _places(experiment: Experiment, groups: list[Group], inside: Inside) -> frozenset[int]:
    places = experiment.box(experiment.parts[0])
    for circle, group in enumerate(groups):
        places = places & group.members if circle in inside else places - group.members
    return frozenset(place for place in places if experiment.deck.sizes[place])


def _region_state(experiment: Experiment, circles: list[Group]) -> str:
    """By the circles that it lies in, so that an empty region is shaded like any other."""

    def is_in(group: Group) -> bool:
        if group.outside:
            return not is_in(group.outside)
        return all(map(is_in, group.all_of)) if group.all_of else group in circles

    def cards_drawn(count: Quantity) -> int:
        return int(any(is_in(experiment.deck.group(name)) for name in count.names))

    if experiment.given and not holds(experiment.given, cards_drawn):
        return RULED_OUT
    return WANTED if holds(experiment.when, cards_drawn) else POSSIBLE


def _region_words(experiment: Experiment, groups: list[Group], inside: Inside) -> str:
    names = [nouns.noun(groups[circle], experiment.deck) for circle in inside]
    if not names:
        return _("Outside the circles")
    text = listed(names) if len(names) == len(groups) else _("only {groups}").format(groups=listed(names))
    return capitalised(text)


def _caption(cards: dict[str, int]) -> str:
    wanted, possible = whole(cards[WANTED]), whole(cards[WANTED] + cards[POSSIBLE])
    text = _("Each region shows how many it holds. The shaded ones are wanted: {wanted} of {possible}.")
    text = text.format(wanted=wanted, possible=possible)
    return text + " " + _("What is given rules out the numbers that are struck out.") if cards[RULED_OUT] else text


def _outline(centres: list[Point], height: int) -> str:
    """Of the area that is in all these circles."""
    if not centres:
        return f"M1 1H{WIDTH - 1}V{height - 1}H1Z"
    if len(centres) == 1:
        ((x, y),) = centres
        corners = [(x - RADIUS, y), (x + RADIUS, y)]
    elif len(centres) == 2:
        corners = _crossings(*centres)
    else:
        # Each corner of the middle is where two circles cross inside the third. They come in clockwise order.
        corners = []
        for turn, third in enumerate(centres):
            crossings = _crossings(centres[turn - 1], centres[turn - 2])
            corners += [(x, y) for x, y in crossings if hypot(x - third[0], y - third[1]) < RADIUS]
    arcs = [f"A{RADIUS} {RADIUS} 0 0 1 {x:.1f} {y:.1f}" for x, y in (*corners[1:], corners[0])]
    return f"M{corners[0][0]:.1f} {corners[0][1]:.1f}{''.join(arcs)}Z"


def _crossings(one: Point, other: Point) -> list[Point]:
    across, down = other[0] - one[0], other[1] - one[1]
    apart = hypot(across, down)
    reach = sqrt(RADIUS**2 - (apart / 2) ** 2) / apart
    x, y = one[0] + across / 2, one[1] + down / 2
    return [(x + down * reach, y - across * reach), (x - down * reach, y + across * reach)]
