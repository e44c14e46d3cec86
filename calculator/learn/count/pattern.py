"""The count of any rank pattern."""

from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.cards import Card
from calculator.learn.count import pattern_explanation as words
from calculator.learn.count.forms import PatternForm
from calculator.web import data, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.registry import Example, Menu, Tool
from calculator.web.steps import Section, steps_json

EXAMPLES = [
    Example(letters, f"pattern={letters}") for letters in ("AABCD", "AABBC", "AAABC", "AAABB", "AAAAB", "ABCDE")
]
EXAMPLE_HANDS = 3
RATIO_FIGURES = 10


class PatternAnswer(Answer):
    def __init__(self, form: PatternForm) -> None:
        self.pattern = form.question()
        self.chance = self.pattern.chance
        self.verdict = words.verdict(self.pattern)

    def summary(self) -> Summary:
        percent = numbers.percent(self.chance)
        text = _(
            "Of the {total} hands from {size} cards, {count} have the pattern {letters}, whatever their suits."
        ).format(
            total=numbers.whole(self.chance.total),
            size=self.pattern.rules.size,
            count=numbers.whole(self.chance.favourable),
            letters=self.pattern.letters,
        )
        return Summary(f"{self.pattern.letters}: {numbers.in_words(self.chance)}", text, percent)

    @cached_property
    def sections(self) -> list[Section]:
        return words.working(self.pattern)

    def ratio(self) -> str:
        return f"{self.chance.favourable}/{self.chance.total} = {numbers.decimal(self.chance, RATIO_FIGURES)}"

    def hands(self) -> list[list[Card]]:
        return [self.pattern.example(str(seed)) for seed in range(EXAMPLE_HANDS) if self.pattern.fits_the_deck]

    def json(self) -> data.Json:
        return {
            "count": str(self.chance.favourable),
            "total": str(self.chance.total),
            "probability": data.probability(self.chance),
            "steps": steps_json(self.sections),
        }

    def table(self) -> data.Table:
        yield ["pattern", "count", "total", *data.chance_headings("probability")]
        yield [
            self.pattern.letters,
            str(self.chance.favourable),
            str(self.chance.total),
            *data.chance_cells(self.chance),
        ]


TOOL = Tool(
    name="pattern",
    path="count/",
    heading=gettext_lazy("Count a pattern"),
    introduction=gettext_lazy("Write a hand as letters, and see that its formula is only counting."),
    asks=gettext_lazy("How many hands fit a pattern such as AABCD?"),
    menu=Menu.LEARN,
    tab=gettext_lazy("Patterns"),
    templates="learn/pattern",
    form=PatternForm,
    solve=PatternAnswer,
    examples=EXAMPLES,
)
