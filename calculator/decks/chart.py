"""The chance by turn, as columns against a scale from 0 to 100%. Lengths are percentages, as in web/charts.py."""

from dataclasses import dataclass

from calculator.core.chance import Chance
from calculator.web import numbers

BASELINE, FULL_HEIGHT = 86.0, 76.0
LEFT = 13.0  # room for the scale's labels on a phone
MOST_COLUMNS = 11
SCALE_STEPS = 4


@dataclass(frozen=True)
class TurnColumn:
    label: str
    x: str
    centre: str
    y: str
    height: str
    value: str
    picked: bool
    changed_y: str  # empty without edits


@dataclass(frozen=True)
class ScaleLine:
    y: str
    label: str


@dataclass(frozen=True)
class TurnChart:
    columns: list[TurnColumn]
    width: str
    scale: list[ScaleLine]
    left = f"{LEFT}%"
    baseline = f"{BASELINE}%"


def turn_chart(by_turn: dict[int, Chance], changed: dict[int, Chance], picked: int) -> TurnChart:
    turns = list(by_turn)[-MOST_COLUMNS:]
    slot = (100 - LEFT) / MOST_COLUMNS
    columns = []
    for place, turn in enumerate(turns):
        centre, chance = LEFT + slot * (place + 0.5), by_turn[turn]
        columns.append(
            TurnColumn(
                label=numbers.whole(turn),
                x=_length(centre - 0.4 * slot),
                centre=_length(centre),
                y=_y(chance),
                height=_length(_height(chance)),
                value=numbers.brief_percent(chance),
                picked=turn == picked,
                changed_y=_y(changed[turn]) if turn in changed else "",
            )
        )
    marks = [Chance(step, SCALE_STEPS) for step in range(SCALE_STEPS + 1)]
    return TurnChart(columns, _length(0.8 * slot), [ScaleLine(_y(mark), numbers.percent(mark)) for mark in marks])


def _height(chance: Chance) -> float:
    return FULL_HEIGHT * (chance.favourable / chance.total)


def _y(chance: Chance) -> str:
    return _length(BASELINE - _height(chance))


def _length(percent: float) -> str:
    return f"{percent:.2f}%"
