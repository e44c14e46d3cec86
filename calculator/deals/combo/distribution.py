"""The chart and the table of a quantity's distribution."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

from django.utils.text import capfirst

from calculator.core.chance import Chance
from calculator.deals.combo import notes
from calculator.deals.engine.conditions import Condition, Quantity, comparisons_in, holds
from calculator.deals.engine.counting import DealSolution
from calculator.deals.working.words import quantity_words
from calculator.web.charts import ColumnChart, column_chart

# With more values than this, each column covers several, and the table is left to the download.
MOST_COLUMNS = 120
LABELS_ON_WIDE_COLUMNS = 5


@dataclass(frozen=True)
class Distribution:
    quantity: str  # in words
    chances: dict[int, Chance]
    mean: Fraction
    wanted: range  # the values that the question asks for, if it asks about nothing else
    is_given: bool  # only the deals that meet `given` count

    @classmethod
    def of(cls, solution: DealSolution) -> "Distribution | None":
        experiment = solution.experiment
        if experiment.measure is None or solution.mean is None:
            return None
        words = capfirst(quantity_words(experiment.measure, experiment.deck, experiment.parts))
        wanted = _wanted(experiment.when, experiment.measure, sorted(solution.distribution))
        return cls(words, solution.distribution, solution.mean, wanted, experiment.given is not None)

    @property
    def values(self) -> range:
        return range(min(self.chances), max(self.chances) + 1)

    @property
    def values_in_a_column(self) -> int:
        return ceil(len(self.values) / MOST_COLUMNS)

    @property
    def fits_in_a_table(self) -> bool:
        return len(self.chances) <= MOST_COLUMNS

    @property
    def mean_sentence(self) -> str:
        return notes.mean_sentence(self.mean)

    @property
    def caption(self) -> str:
        return notes.distribution_caption(self.is_given, self.values_in_a_column)

    def chart(self) -> ColumnChart:
        width = self.values_in_a_column
        shares = dict.fromkeys(self.values[::width], Fraction(0))
        for value, chance in self.chances.items():
            shares[value - (value - self.values.start) % width] += chance.fraction
        columns = {value: Chance(share.numerator, share.denominator) for value, share in shares.items()}
        chart = column_chart(columns, self.wanted or self.values)
        return chart if width == 1 else _with_few_labels(chart)


def _with_few_labels(chart: ColumnChart) -> ColumnChart:
    every = ceil(len(chart.columns) / LABELS_ON_WIDE_COLUMNS)
    columns = []
    for place, column in enumerate(chart.columns):
        first_value = column.tooltip.partition(":")[0]
        columns.append(column._replace(label=first_value if place % every == every // 2 else ""))
    return replace(chart, columns=columns)


def _wanted(when: Condition, measure: Quantity, values: list[int]) -> range:
    """Empty unless `when` is about the measure alone, and the values that meet it are in one run."""
    if not all(each.quantity == measure and isinstance(each.other, int) for each in comparisons_in(when)):
        return range(0)
    meeting = [value for value in values if _meets(when, value)]
    if not meeting:
        return range(0)
    run = range(meeting[0], meeting[-1] + 1)
    has_a_gap = meeting != [value for value in values if value in run]
    return range(0) if has_a_gap else run


def _meets(when: Condition, value: int) -> bool:
    return holds(when, lambda _quantity: value)
