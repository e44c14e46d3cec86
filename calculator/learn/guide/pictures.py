"""The pictures and general formulas that a page's prose can ask for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

from django.template.loader import render_to_string
from markupsafe import Markup

from calculator.core.cards import ACE, Card, read_cards
from calculator.draws.engine.drawing import solve
from calculator.draws.questions import ChanceQuestion
from calculator.learn.engine.listing import IN_ORDER
from calculator.learn.engine.stories import CARD_GROUPS
from calculator.learn.guide import typesetting
from calculator.learn.guide.figures import Figure
from calculator.learn.practice.vocabulary import adjectives
from calculator.learn.solving import answer_to
from calculator.web import mathml
from calculator.web.charts import ColumnChart, column_chart

# Suit by suit, with the ace first, as schoolbooks lay the deck out.
LAID_OUT = sorted(IN_ORDER, key=lambda card: (card.suit, card.rank != ACE, card.rank))


def _block(name: str, **context: object) -> Markup:
    """On one line, because Markdown ends a block of HTML at an empty line."""
    html = render_to_string(f"learn/guide/pictures/{name}.html", context)
    return Markup(re.sub(r"\s*\n\s*", " ", html).strip())


@dataclass(frozen=True)
class LaidOutCard:
    card: Card
    events: int  # how many of the picked groups it is in
    possible: bool


def deck_picture(caption: str, picked: Sequence[str], among: str = "") -> Markup:
    """The 52 cards with some groups picked out. Those outside the group `among` lie face down."""
    cards = []
    for card in LAID_OUT:
        events = sum(card in CARD_GROUPS[group] for group in picked)
        cards.append(LaidOutCard(card, events, possible=not among or card in CARD_GROUPS[among]))
    return _block("deck", caption=caption, cards=cards)


def bag_picture(caption: str, **counts: int) -> Markup:
    return _block("bag", caption=caption, counts=counts, names=adjectives())


def cards_picture(caption: str, *rows: str) -> Markup:
    return _block("cards", caption=caption, rows=[read_cards(row) for row in rows])


def orders_picture(caption: str, cards: str, choose: int) -> Markup:
    """Each combination of the cards, in all its orders."""
    boxes = [list(permutations(chosen)) for chosen in combinations(read_cards(cards), choose)]
    return _block("orders", caption=caption, boxes=boxes)


def chart(caption: str, *figures: Figure) -> Markup:
    """The distribution behind each figure, whose question must be a `draw`."""
    return _block("charts", caption=caption, charts=[_columns(figure.question) for figure in figures])


def _columns(question: object) -> ColumnChart:
    assert isinstance(question, ChanceQuestion)
    solution = solve(question.draw, question.wanted)
    return column_chart({row.hits: row.exactly for row in solution.rows}, solution.cases)


def diagram(figure: Figure) -> Markup:
    """The tree or the Venn diagram that the figure's own page shows."""
    return _block("diagram", drawings=answer_to(figure.question).pictures)


def working(figure: Figure) -> Markup:
    """The steps that the figure's own page shows."""
    return _block("working", sections=answer_to(figure.question).sections)


def rule(*formulas: str) -> Markup:
    """General formulas, in letters."""
    return _block("rule", lines=[Markup(mathml.line(typesetting.pieces(formula))) for formula in formulas])


_PICTURES = (deck_picture, bag_picture, cards_picture, orders_picture, chart, diagram, working, rule)
PICTURES = {function.__name__: function for function in _PICTURES}
