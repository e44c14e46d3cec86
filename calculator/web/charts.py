"""The geometry of charts, as finished SVG attribute values.

Lengths are percentages and there is no viewBox, so a chart fits any width while its text keeps its size.
Floats only place the marks; every figure shown comes from exact counts.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, inf, log10
from typing import NamedTuple

from calculator.core.chance import Chance
from calculator.web import numbers

# A column chart, in percent of its height.
BASELINE = 86.0
TALLEST = 74.0
THINNEST = 0.6
# Across it, in percent of its width.
WIDEST_SLOT = 20
FILLED = 0.8  # of each slot
# With more columns than this, those at the ends that are too low to see are left out.
MOST_COLUMNS_KEPT = 16
TOO_LOW = 0.001
MOST_COLUMNS_WITH_VALUES = 14
MOST_COLUMNS_WITH_VALUES_ON_PHONES = 6
LABEL_CHARACTERS = 34  # what fits along the axis on a phone


def _percent(length: float) -> str:
    return f"{length:.2f}%"


def _log10(chance: Chance) -> float:
    """Of the two counts apart, because a tiny chance would be 0 as a float."""
    return -inf if chance.impossible else log10(chance.favourable) - log10(chance.total)


def length(chance: Chance) -> str:
    """Of a bar that a certainty fills."""
    return _percent(100 * chance.favourable / chance.total)


class Column(NamedTuple):
    x: str
    centre: str
    y: str
    height: str
    picked: bool
    tooltip: str
    label: str
    value: str


@dataclass(frozen=True)
class ColumnChart:
    columns: list[Column]
    width: str
    crowded: bool
    baseline = _percent(BASELINE)


def _relative_heights(chances: dict[int, Chance]) -> dict[int, float]:
    """Each chance over the largest."""
    logs = {number: _log10(chance) for number, chance in chances.items()}
    peak = max(logs.values())
    if peak == -inf:
        return dict.fromkeys(chances, 0.0)
    return {number: 10 ** (log - peak) for number, log in logs.items()}


def _worth_showing(heights: dict[int, float]) -> list[int]:
    visible = [number for number, height in heights.items() if height >= TOO_LOW]
    if len(heights) <= MOST_COLUMNS_KEPT or not visible:
        return list(heights)
    return [number for number in heights if visible[0] - 1 <= number <= visible[-1] + 1]


def _label_spacing(shown: list[int]) -> int:
    """Every how many columns a label fits."""
    characters = (len(numbers.whole(shown[-1])) + 1) * len(shown)
    columns_needed = ceil(characters / LABEL_CHARACTERS)
    return next((step for step in (1, 2, 5, 10, 20, 50) if step >= columns_needed), 100)


def column_chart(
    chances: dict[int, Chance], picked: Collection[int], percents: dict[int, str] | None = None
) -> ColumnChart:
    """A column for each of some rising numbers. `percents` are their chances, where a table writes them too."""
    heights = _relative_heights(chances)
    shown = _worth_showing(heights)
    slot = min(100 / len(shown), WIDEST_SLOT)
    margin = (100 - slot * len(shown)) / 2
    spacing = _label_spacing(shown)
    # Where every other column has a label, a lone picked column is one of them.
    labelled_from = min(picked) if len(picked) == 1 and spacing == 2 else 0
    charted = [chances[number] for number in shown]
    percents = percents or dict(zip(shown, numbers.percents(charted), strict=True))
    values = numbers.brief_percents(charted) if len(shown) <= MOST_COLUMNS_WITH_VALUES else [""] * len(shown)

    columns = []
    for place, number in enumerate(shown):
        chance, label = chances[number], numbers.whole(number)
        height = 0 if chance.impossible else max(TALLEST * heights[number], THINNEST)
        centre = margin + slot * (place + 0.5)
        clears_the_edges = len(label) < min(centre, 100 - centre)
        has_label = spacing == 1 or ((number - labelled_from) % spacing == 0 and clears_the_edges)
        column = Column(
            x=_percent(centre - slot * FILLED / 2),
            centre=_percent(centre),
            y=_percent(BASELINE - height),
            height=_percent(height),
            picked=number in picked,
            tooltip=f"{label}: {percents[number]}",
            label=label if has_label else "",
            value=values[place],
        )
        columns.append(column)
    return ColumnChart(columns, _percent(slot * FILLED), crowded=len(shown) > MOST_COLUMNS_WITH_VALUES_ON_PHONES)


@dataclass(frozen=True)
class LogScale:
    """Bars that grow by one step each time a chance is ten times larger. A certainty fills the width."""

    decades: int

    @classmethod
    def covering(cls, chances: Sequence[Chance]) -> "LogScale":
        rarest = max(-_log10(chance) for chance in chances if not chance.impossible)
        return cls(ceil(rarest + 0.15))

    def length(self, chance: Chance) -> str:
        if chance.impossible:
            return _percent(0)
        return _percent(100 * (1 + _log10(chance) / self.decades))

    @property
    def ticks(self) -> list[tuple[str, str]]:
        """The place and the label of each power of ten inside the scale."""
        tenths = (Chance(1, 10**power) for power in range(1, self.decades))
        return [(self.length(chance), numbers.percent(chance)) for chance in tenths]


@dataclass(frozen=True)
class FrequencyChart:
    """The share of successes so far, against a logarithmic number of deals."""

    segments: list[tuple[str, str, str, str]]
    ticks: list[tuple[str, str]]
    exact: str
    top: tuple[str, str]  # the height and the label of the highest share
    baseline = _percent(BASELINE)

    @classmethod
    def of(cls, successes: dict[int, int], chance: Chance) -> "FrequencyChart":
        exact, decades = chance.favourable / chance.total, log10(max(successes))
        top = max(exact, *(hits / deals for deals, hits in successes.items())) or 1

        def x(deals: int) -> str:
            return _percent(2 + 90 * log10(deals) / decades)

        def y(share: float) -> str:
            return _percent(BASELINE - TALLEST * share / top)

        points = [(x(deals), y(hits / deals)) for deals, hits in successes.items()]
        ticks = [(x(10**power), numbers.whole(10**power)) for power in range(int(decades) + 1)]
        return cls(
            [(*start, *end) for start, end in pairwise(points)],
            ticks,
            y(exact),
            (y(top), numbers.brief_percent(Chance(*top.as_integer_ratio()))),
        )
