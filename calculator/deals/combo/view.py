"""Combos: any condition over groups of cards."""

from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.deals.combo.form import CONDITIONS, ComboForm
from calculator.deals.engine.conditions import counts_in, without_not
from calculator.deals.engine.rows import Join, Row, rows_of
from calculator.deals.lists.as_read import STYLES, GroupMenu, deck_context, left_out_lines
from calculator.deals.questions import ComboQuestion
from calculator.deals.working import combo as words
from calculator.deals.working.words import in_sentence, read_back
from calculator.web import charts, data, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, link_to_route
from calculator.web.registry import Example, Menu, Tool
from calculator.web.steps import Section, steps_json

# Every row repeats the menu of groups, so a longer question is edited as text.
MAX_ROWS = 12
MAX_LINKS = 4


EXAMPLES = [
    Example.of(gettext_noop("Two red cards, one king"), draws=5, when="red = 2 and kings = 1"),
    Example.of(gettext_noop("An ace or a heart"), draws=1, when="aces or hearts"),
    Example.of(gettext_noop("Every suit"), draws=5, when="spades and hearts and diamonds and clubs"),
    Example.of(gettext_noop("Two or more, given an ace"), draws=5, when="aces >= 2", given="aces"),
    Example.of(
        gettext_noop("Magic: lands and a spell"),
        cards="24 Mountain #lands\n4 Lightning Bolt\n4 Goblin Guide",
        deck=60,
        draws=7,
        when='lands >= 2 and ("Lightning Bolt" or "Goblin Guide")',
        mulligans=1,
    ),
    Example.of(
        gettext_noop("Yu-Gi-Oh!: starter, no brick"),
        cards="9 starter\n6 extender\n2 brick",
        deck=40,
        draws=5,
        when="starter and brick = 0",
    ),
    Example.of(
        gettext_noop("Pokémon: a Supporter to start"),
        cards="10 Basic\n12 Supporter",
        deck=60,
        draws=7,
        when="Supporter",
        given="Basic",
    ),
]


class Builder(NamedTuple):
    """The rows for one condition, with an empty one last. There are none where only text can say it."""

    name: str
    shown: str
    rows: list[tuple[Row, str]]  # each with its menu of groups


def _builder(form: ComboForm, name: str, menu: GroupMenu) -> Builder:
    def as_in_the_menu(typed: str) -> str:
        return group.name if (group := form.listed.find(typed)) else typed

    shown, rows = form.control(name).value, None
    with suppress(ValidationError):
        condition = form.cleaned_data.get(name) or form.fields[name].clean(shown)
        rows = rows_of(condition, as_in_the_menu) if condition else []
    if rows is None or len(rows) > MAX_ROWS:
        return Builder(name, shown, [])
    return Builder(name, shown, [(row, menu.options(row.group)) for row in (*rows, Row(Join.AND, "", ">=", "1"))])


def _extras(form: ComboForm) -> dict[str, object]:
    menu = GroupMenu(form.listed)
    builders = {name: _builder(form, name, menu) for name in CONDITIONS}
    return deck_context(form) | {"builders": builders}


class ComboAnswer(Answer):
    def __init__(self, form: ComboForm) -> None:
        self.combo = form.question()
        self.chance = self.combo.chance
        self.verdict = words.verdict(self.combo)
        self.by_draws = self.combo.by_draws()
        self.left_out = left_out_lines(form)

    def summary(self) -> Summary:
        headline = numbers.headline(self.chance)
        title = f"{headline}: {read_back(self.combo.when, self.combo.deck)}"
        return Summary(title, words.sentence(self.combo), headline)

    @cached_property
    def sections(self) -> list[Section]:
        return words.working(self.combo)

    def chart(self) -> charts.ColumnChart:
        return charts.column_chart(self.by_draws, range(self.combo.draws, self.combo.draws + 1))

    def changes(self) -> list[tuple[str, str, int, list[str]]] | None:
        """For each group: its name, the card that is copied, its copies, and the chances with one fewer and more."""
        if (changes := self.combo.changes()) is None:
            return None
        return [
            (
                group.name,
                pile.example
                if len(pile.groups) > 1 or sum(group in other.groups for other in self.combo.piles) > 1
                else "",
                self.combo.deck.copies(group),
                [numbers.percent(chance) if chance else "–" for chance in (fewer, more)],
            )
            for group, pile, fewer, more in changes
        ]

    def onward(self) -> list[Link]:
        """For each "at least" of the question, the copies that would meet it on its own."""
        combo, links = self.combo, {}
        for count in counts_in(without_not(combo.when)):
            if count.sign == ">=" and count.number > 0 and len(count.names) == 1 and not combo.deck.standard:
                group = in_sentence(combo.group_of[count.names[0]], combo.deck)
                label = _("{group} alone: how many copies for 90%?").format(group=group)
                links[label] = link_to_route(label, "needed", deck=combo.deck.size, draws=combo.draws, k=count.number)
        return list(links.values())[:MAX_LINKS]

    def json(self) -> data.Json:
        return {
            "probability": data.probability(self.chance),
            "deck": self.combo.deck.size,
            "left_out": self.left_out,
            "by_draws": {str(draws): data.probability(chance) for draws, chance in self.by_draws.items()},
            "steps": steps_json(self.sections),
        }

    def table(self) -> data.Table:
        yield ["draws", *data.chance_headings("probability")]
        for draws, chance in self.by_draws.items():
            yield [str(draws), *data.chance_cells(chance)]


TOOL = Tool(
    name="combo",
    path="combo/",
    heading=gettext_lazy("Combo calculator"),
    introduction=gettext_lazy("Several kinds of card at once, in the standard deck or your own list."),
    asks=gettext_lazy("What is the chance of two marbles of one colour, or an ace or a heart?"),
    menu=Menu.DEALS,
    tab=gettext_lazy("Cards and bags"),
    templates="deals/combo",
    form=ComboForm,
    solve=ComboAnswer,
    questions=[ComboQuestion],
    examples=EXAMPLES,
    inputs=_extras,
    styles=STYLES,
    scripts=["deals/builder.js", "deals/deck-list.js"],
)
