"""A question read back in words. It is written from what is computed, never from what was typed."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.deals.engine.bags import numbered_lines
from calculator.deals.engine.conditions import Part
from calculator.deals.engine.decks import Deck, Group
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.sequences import Order
from calculator.deals.working import nouns, places
from calculator.deals.working.words import Phrasing
from calculator.web.numbers import whole
from calculator.web.phrases import listed

MOST_LISTED = 6


class ReadBack(NamedTuple):
    """Short lines without full stops. The last two can follow “given” and “the chance of”."""

    there: str
    drawn: str
    known: str  # empty where nothing is given
    asked: str


def read_back(question: Experiment | Order) -> ReadBack:
    deck = question.deck
    if isinstance(question, Order):
        drawn = _one_by_one(len(question.names), deck, question.replace)
        return ReadBack(_what_is_there(deck), drawn, "", order_words(question))
    phrasing = Phrasing(deck, question.parts)
    known = phrasing.condition(question.given) if question.given else ""
    there = _boxes(question) or _what_is_there(deck)
    return ReadBack(there, _how_drawn(question), known, phrasing.condition(question.when))


def order_words(order: Order) -> str:
    return _(", then ").join(turn_words(group, order.deck) for group in order.groups)


def turn_words(group: Group | None, deck: Deck) -> str:
    if group:
        return nouns.one_of(group, deck)
    return _("anything") if deck.is_bag else _("any card")


def _what_is_there(deck: Deck) -> str:
    if deck.standard and not deck.padding:
        return _("A standard deck of 52 cards")
    if deck.standard:
        return _("The standard deck and {others}").format(others=_padding(deck))
    contents = _contents(range(len(deck.sizes)), deck)
    if deck.is_bag:
        text = _("A bag of {size}: {contents}") if contents else _("A bag of {size}")
    else:
        text = _("A deck of {size}: {contents}") if contents else _("A deck of {size}")
    return text.format(size=nouns.things(deck.size, deck), contents=contents)


def _padding(deck: Deck) -> str:
    return f"{whole(deck.padding)} {nouns.others(deck.padding, deck)}"


def _contents(members: Iterable[int], deck: Deck) -> str:
    """Empty where there are too many kinds to list."""
    members = sorted(members)
    numbered = [deck.entries[place] for place in members if deck.is_bag and place in deck.numbers]
    copies: Counter[str] = Counter()
    for place in members:
        if place < len(deck.entries) and not (deck.is_bag and place in deck.numbers):
            copies[deck.entries[place].name] += deck.sizes[place]
    items = [_run_words(line) for line in numbered_lines(numbered)]
    items += [f"{whole(number)} {nouns.own_name(name)}" for name, number in copies.items()]
    if deck.padding and len(deck.entries) in members:
        items.append(_padding(deck))
    return listed(items) if 0 < len(items) <= MOST_LISTED else ""


def _run_words(line: str) -> str:
    run, *tags = line.split(" #")
    if " " in run:
        copies, number = run.split()
        text = _("{copies} numbered {number}").format(copies=copies, number=number)
    else:
        first, last = run.split("-")
        text = _("the numbers {first} to {last}").format(first=first, last=last)
    return f"{text} ({', '.join(tags)})" if tags else text


def _boxes(experiment: Experiment) -> str:
    """Each box with what it holds, where everything is drawn from boxes of a list."""
    deck = experiment.deck
    if deck.standard or not all(part.source for part in experiment.parts):
        return ""
    lines = []
    for box in dict.fromkeys(deck.group(part.source) for part in experiment.parts):
        contents = _contents(box.members, deck) or nouns.things(deck.copies(box), deck)
        lines.append(_("in {box}: {contents}").format(box=nouns.noun(box, deck), contents=contents))
    text = "; ".join(lines)
    return text[:1].upper() + text[1:]


def _how_drawn(experiment: Experiment) -> str:
    deck, parts, size = experiment.deck, experiment.parts, experiment.size
    whole_deck = not any(part.source for part in parts)
    if not experiment.deal and not experiment.replace and size != 1:
        return _("Draw {things} at once").format(things=nouns.things(size, deck))
    if not experiment.deal or (whole_deck and places.in_turn(parts) and all(part.size == 1 for part in parts)):
        return _one_by_one(size, deck, experiment.replace)
    are_hands = whole_deck and not places.are_draws(parts)
    if are_hands and len(parts) > 2 and len({part.size for part in parts}) == 1:
        hands = listed([places.part_name(part.name) for part in parts])
        text = _("Deal {things} each to {parts}").format(things=nouns.things(parts[0].size, deck), parts=hands)
    elif are_hands:
        shares = [
            _("{things} to {part}").format(things=nouns.things(part.size, deck), part=places.part_name(part.name))
            for part in parts
        ]
        text = _("Deal {shares}").format(shares=listed(shares))
    else:
        text = _("Draw {shares}").format(shares=_(", then ").join(_share(part, experiment) for part in parts))
    return _("{draw}, putting each one back").format(draw=text) if experiment.replace else text


def _share(part: Part, experiment: Experiment) -> str:
    deck = experiment.deck
    text = nouns.things(part.size, deck)
    if part.source:
        text = _("{things} from {box}").format(things=text, box=nouns.noun(deck.group(part.source), deck))
    if places.are_draws(experiment.parts) or places.has_own_box(part, experiment.parts):
        return text
    return f"{text} ({part.name})"


def _one_by_one(size: int, deck: Deck, put_back: bool) -> str:
    if size == 1:
        text = _("Draw {things} at random")
    elif put_back:
        text = _("Draw {things} one by one, putting each one back")
    else:
        text = _("Draw {things} one by one, without putting any back")
    return text.format(things=nouns.things(size, deck))


def counts_hands_together(experiment: Experiment) -> bool:
    """Whether a count is over several hands, which a reader might take to be about each of them."""
    parts = experiment.parts
    has_hands = len(parts) > 1 and not places.in_turn(parts) and not any(part.source for part in parts)
    return has_hands and not all(quantity.parts for quantity in experiment.quantities)


def mulligans_words(experiment: Experiment) -> str:
    text = ngettext(
        "If it fails, you may draw a whole new hand once.",
        "If it fails, you may draw a whole new hand up to {number} times.",
        experiment.mulligans,
    ).format(number=experiment.mulligans)
    if experiment.given:
        text += " " + _("What you know is taken to hold for each new hand too.")
    return text
