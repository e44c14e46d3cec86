"""What was understood, in short lines. It is written from the tool's own question, so it shows what was counted."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import get_language, gettext_noop, ngettext
from django.utils.translation import gettext as _

from calculator.ask.routing import ToolQuestion
from calculator.deals.engine.decks import Deck
from calculator.deals.lists.questions import DeckQuestion
from calculator.deals.working import reading
from calculator.deals.working.reading import ReadBack
from calculator.decks import words as deck_words
from calculator.draws.engine.drawing import Mode
from calculator.draws.plurals import singular
from calculator.draws.questions import ChanceQuestion, NeededQuestion, WaitQuestion
from calculator.holdem.engine.deals import Street
from calculator.holdem.questions import HoldemQuestion
from calculator.learn.count.questions import WaysQuestion
from calculator.poker import names
from calculator.poker.engine.rules import Hand
from calculator.poker.questions import HandQuestion
from calculator.web import phrases
from calculator.web.cards import symbols
from calculator.web.forms import QuestionForm
from calculator.web.numbers import whole

WANTED = {
    Mode.AT_LEAST: gettext_noop("at least {k} of the {things}"),
    Mode.EXACTLY: gettext_noop("exactly {k} of the {things}"),
    Mode.AT_MOST: gettext_noop("at most {k} of the {things}"),
    Mode.MORE_THAN: gettext_noop("more than {k} of the {things}"),
    Mode.FEWER_THAN: gettext_noop("fewer than {k} of the {things}"),
    Mode.BETWEEN: gettext_noop("from {k} to {k2} of the {things}"),
}
STREETS = {
    Street.FLOP: gettext_noop("the three cards of the flop"),
    Street.TURN: gettext_noop("four cards of the board"),
    Street.RIVER: gettext_noop("all five cards of the board"),
}


@dataclass(frozen=True)
class ReadBackLine:
    topic: str  # a field of ReadBack
    heading: str
    text: str


def lines_of(read_back: ReadBack) -> list[ReadBackLine]:
    lines = [
        ReadBackLine("there", _("What is there"), read_back.there),
        ReadBackLine("drawn", _("What is drawn"), read_back.drawn),
        ReadBackLine("known", _("What is known"), read_back.known),
        ReadBackLine("asked", _("What is asked"), read_back.asked),
    ]
    return [
        ReadBackLine(line.topic, line.heading, line.text[:1].upper() + line.text[1:]) for line in lines if line.text
    ]


def in_one_line(lines: list[ReadBackLine]) -> str:
    return " ".join(f"{line.heading}: {line.text.rstrip('.')}." for line in lines)


def read_back_of(question: ToolQuestion, form: QuestionForm[Any]) -> ReadBack:
    """`form` is the tool's own, filled in with the question and valid."""
    match question:
        case ChanceQuestion():
            wanted = _(WANTED[question.mode]).format(k=question.k, k2=question.k2, things=_things(question.name))
            if (question.mode, question.k) == (Mode.EXACTLY, 0):
                wanted = _("none of the {things}").format(things=_things(question.name))
            there = _targets(question.deck, question.targets, question.name)
            return ReadBack(there, drawn(question.draws, question.replace), "", wanted)
        case WaitQuestion():
            asked = _("the first of the {things} comes at draw {at}").format(
                things=_things(question.name), at=question.at
            )
            there = _targets(question.deck, question.targets, question.name)
            return ReadBack(there, _("one by one, not put back"), "", asked)
        case NeededQuestion():
            return _needed(question)
        case HandQuestion():
            hand = names.in_sentence(question.hand)
            asked = _("{hand} or better") if question.better else _("{hand}, and nothing better")
            if question.hand is Hand.ROYAL_FLUSH and not question.better:
                asked = "{hand}"
            dealt = phrases.cards(question.rules.dealt)
            if question.rules.dealt > 5:
                dealt = _("{cards}, of which the best five count").format(cards=dealt)
            return ReadBack(_("a standard deck of 52 cards"), dealt, "", asked.format(hand=hand))
        case HoldemQuestion():
            assert question.goal
            known = _("you hold {cards}").format(cards=symbols(question.hands[0]))  # type: ignore[arg-type]
            asked = _("{hand} or better").format(hand=names.in_sentence(question.goal))
            return ReadBack(_("a standard deck of 52 cards"), _(STREETS[question.by]), known, asked)
        case WaysQuestion():
            return _ways(question)
        case DeckQuestion():
            return _by_turn(form)
    return reading.read_back(form.question())


def _things(name: str) -> str:
    return name or _("target cards")


def _targets(deck: int, targets: int, name: str) -> str:
    things = singular(_things(name)) if targets == 1 and get_language() == "en" else _things(name)
    return _("{deck} in all, including {targets} {things}").format(
        deck=whole(deck), targets=whole(targets), things=things
    )


def drawn(draws: int, replace: bool | None) -> str:
    if draws == 1 or replace is None:
        return _("{count} at random").format(count=whole(draws))
    text = _("{count}, each put back before the next") if replace else _("{count}, not put back")
    return text.format(count=whole(draws))


def _needed(question: NeededQuestion) -> ReadBack:
    words = {"chance": f"{question.chance:f}", "k": question.k, "things": _things(question.name)}
    if question.targets is None:
        asked = _("how many {things} give a {chance}% chance of at least {k}").format(**words)
        return ReadBack(phrases.cards(question.deck), drawn(question.draws or 0, replace=False), "", asked)
    asked = _("how many draws give a {chance}% chance of at least {k} of the {things}").format(**words)
    return ReadBack(_targets(question.deck, question.targets, question.name), _("one by one, not put back"), "", asked)


def _ways(question: WaysQuestion) -> ReadBack:
    there = ngettext("{count} thing", "{count} different things", question.n).format(count=whole(question.n))
    chosen = _("{count}, and each may be chosen again") if question.repeat else _("{count}, none of them twice")
    asked = (
        _("the number of ways, where order matters")
        if question.order
        else _("the number of ways, where order does not matter")
    )
    return ReadBack(there, chosen.format(count=whole(question.r or 0)), "", asked)


def _by_turn(form: QuestionForm[Any]) -> ReadBack:
    goal = form.question().goal
    there = _("{cards}, including {list}").format(cards=phrases.cards(goal.deck.size), list=_named_cards(goal.deck))
    seen = _("{cards} by turn {turn} ({setting})").format(
        turn=whole(goal.turn),
        cards=phrases.cards(goal.drawing.seen_by(goal.turn)),
        setting=deck_words.setting(goal).removesuffix("."),
    )
    return ReadBack(there, seen, "", deck_words.wanted(goal))


def _named_cards(deck: Deck) -> str:
    return phrases.listed([f"{whole(entry.copies)} {entry.name}" for entry in deck.entries])
