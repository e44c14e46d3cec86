"""The geometry of charts, as finished SVG attribute values.

Lengths are percentages and there is no viewBox, so a chart fits any width while its text keeps its size.
Floats only place the marks; every figure shown comes from exact counts.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, inf, log10

from calculator.core.chance import Chance
from calculator.web import numbers

# A column chart, in percent of its height.
BASELINE = 86.0
TALLEST = 74.0
THINNEST = 0.6
# With more columns than this, those at the ends that are too low to see are left out.
MAX_COLUMNS_KEPT = 16
TOO_LOW = 0.001
MAX_COLUMNS_WITH_VALUES = 14
MAX_COLUMNS_WITH_VALUES_ON_PHONES = 6
LABEL_CHARACTERS = 34  # what fits along the axis on a phone


def _percent(length: float) -> str:
    return f"{length:.2f}%"


def _log10(chance: Chance) -> float:
    """Of the two counts apart, because a tiny chance would be 0 as a float."""
    return -inf if chance.impossible else log10(chance.favourable) - log10(chance.total)


def length(chance: Chance) -> str:
    """Of a bar that a certainty fills."""
    return _percent(100 * chance.favourable / chance.total)


@dataclass(frozen=True)
class Column:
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


def column_chart(chances: dict[int, Chance], picked: range) -> ColumnChart:
    """A column for each of some rising numbers."""
    logs = {number: _log10(chance) for number, chance in chances.items()}
    peak = max(logs.values())
    heights = {number: 10 ** (log - peak) if log > -inf else 0.0 for number, log in logs.items()}
    shown = list(chances)
    if len(shown) > MAX_COLUMNS_KEPT and (visible := [number for number in shown if heights[number] >= TOO_LOW]):
        shown = [number for number in shown if visible[0] - 1 <= number <= visible[-1] + 1]
    slot = min(100 / len(shown), 20)
    margin = (100 - slot * len(shown)) / 2
    label_room = ceil((len(numbers.whole(shown[-1])) + 1) * len(shown) / LABEL_CHARACTERS)
    every = next((step for step in (1, 2, 5, 10, 20, 50) if step >= label_room), 100)
    anchor = picked[0] if len(picked) == 1 and every == 2 else 0
    columns = []
    for place, number in enumerate(shown):
        chance, label = chances[number], numbers.whole(number)
        height = 0 if chance.impossible else max(TALLEST * heights[number], THINNEST)
        centre = margin + slot * (place + 0.5)
        fits = every == 1 or ((number - anchor) % every == 0 and len(label) < min(centre, 100 - centre))
        columns.append(
            Column(
                x=_percent(centre - slot * 0.4),
                centre=_percent(centre),
                y=_percent(BASELINE - height),
                height=_percent(height),
                picked=number in picked,
                tooltip=f"{label}: {numbers.percent(chance)}",
                label=label if fits else "",
                value=numbers.brief_percent(chance) if len(shown) <= MAX_COLUMNS_WITH_VALUES else "",
            )
        )
    return ColumnChart(columns, _percent(slot * 0.8), len(shown) > MAX_COLUMNS_WITH_VALUES_ON_PHONES)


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
