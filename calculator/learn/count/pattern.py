"""The count of any rank pattern."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext_lazy

from calculator.core.cards import Card
from calculator.core.chance import Chance
from calculator.learn.count import pattern_explanation as words
from calculator.learn.count.forms import PatternForm
from calculator.learn.count.questions import PatternQuestion
from calculator.learn.engine.letter_patterns import LetterPattern
from calculator.web import data, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.registry import Example, Menu, Tool
from calculator.web.steps import Section, steps_json

EXAMPLES = [
    Example(letters, f"pattern={letters}") for letters in ("AABCD", "AABBC", "AAABC", "AAABB", "AAAAB", "ABCDE")
]
EXAMPLE_HANDS = 3
RATIO_FIGURES = 10


@dataclass(frozen=True)
class PatternAnswer(Answer):
    pattern: LetterPattern
    chance: Chance

    @property
    def verdict(self) -> str:
        return words.verdict(self.pattern)

    def summary(self) -> Summary:
        title = f"{self.pattern.letters}: {numbers.in_words(self.chance)}"
        return Summary(title, words.sentence(self.pattern), numbers.percent(self.chance))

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


def answer(form: PatternForm) -> PatternAnswer:
    pattern = form.question()
    return PatternAnswer(pattern, pattern.chance)


TOOL = Tool(
    name="pattern",
    path="count/",
    heading=gettext_lazy("Count a pattern"),
    introduction=gettext_lazy("Write a hand as letters, and see that its formula is only counting."),
    asks=gettext_lazy("How many hands fit a pattern such as AABCD?"),
    menu=Menu.LEARN,
    templates="learn/pattern",
    form=PatternForm,
    solve=answer,
    questions=[PatternQuestion],
    examples=EXAMPLES,
)
