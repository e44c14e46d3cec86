"""Why a question cannot be read, posed or counted, and what to change."""

from django.utils.translation import gettext as _

from calculator.core import lexicon
from calculator.deals.engine import grammar
from calculator.deals.engine.conditions import quoted
from calculator.deals.engine.decks import Deck
from calculator.deals.engine.experiments import Flaw, QuestionError
from calculator.deals.engine.grammar import Fault, GrammarError
from calculator.deals.engine.plans import MAX_STEPS
from calculator.draws.forms import too_many_draws
from calculator.web.numbers import whole
from calculator.web.phrases import listed
from calculator.web.text import shorten

QUOTED_CONTEXT = 24
QUOTED_LENGTH = 40
MOST_NAMES_OFFERED = 6


def too_much_work() -> str:
    message = _(
        "This takes more than {limit} steps to count, which is the limit. Draw fewer, ask about fewer parts or "
        "overlapping groups, or tag cards that play the same part and name the tag."
    )
    return message.format(limit=whole(MAX_STEPS))


def unreadable(error: GrammarError, text: str) -> str:
    if error.fault is Fault.TOO_LONG:
        message = _("This can have at most {limit} characters. Tag cards that play the same part, and name the tag.")
        return message.format(limit=whole(grammar.MAX_TEXT))
    if error.fault is Fault.TOO_DEEP:
        return _("Brackets can be nested {limit} deep. Remove some.").format(limit=grammar.MAX_NESTING)
    advice = {
        Fault.OPEN_QUOTE: _("Close the quotation marks around the name."),
        Fault.OPEN_BRACKET: _("Close the bracket."),
        Fault.WANTS_NAME: _("The name of a group has to come here."),
        Fault.WANTS_NUMBER: _("A whole number has to come here."),
        Fault.WANTS_COMPARISON: _("Compare {found}(…) with a number, as in {found}(…) >= 2."),
        Fault.WANTS_SHAPE: _("Compare a shape by = or != with its counts, as in shape(suits) = 4-4-3-2."),
        Fault.WANTS_VALUE: _("Give each group a whole value, as in total(aces = 11, faces = 10)."),
        Fault.WANTS_SIZE: _("Give each part a name and then its size, as in: hand 7, prizes 6."),
        Fault.UNEXPECTED: _(
            "“{found}” does not belong here. Join comparisons with “and” or “or”, "
            "and put a name with such marks in quotation marks."
        ),
    }[error.fault].format(found=shorten(error.found, QUOTED_CONTEXT))
    before = text[: error.place][-QUOTED_CONTEXT:].strip()
    if error.place > QUOTED_CONTEXT:
        before = f"…{before}"
    place = _("After “{before}”:").format(before=before) if before else _("At the start:")
    return f"{place} {advice}"


def refusal(error: QuestionError, deck: Deck) -> str:
    if error.fault is Flaw.UNKNOWN_GROUP:
        return unknown_name(error.name, deck)
    if error.fault is Flaw.DECK_TOO_SMALL and not deck.is_bag:
        advice = _("Name fewer.") if error.field == "order" else _("Draw fewer, or set a larger deck size.")
        return f"{too_many_draws(error.wanted, error.limit)} {advice}"
    return _message(error, deck).format(
        name=shorten(error.name, QUOTED_LENGTH),
        wanted=whole(error.wanted),
        limit=whole(error.limit),
        parts=_some_of(list(error.parts)),
    )


def _message(error: QuestionError, deck: Deck) -> str:
    if error.fault is Flaw.UNKNOWN_FAMILY and deck.standard:
        return _("There is no set of groups called “{name}”. Use suits, ranks, colours, or groups between commas.")
    if error.fault is Flaw.UNKNOWN_PART and not error.parts:
        return _("Nothing is dealt into parts here, so remove “in {name}”.")
    return {
        Flaw.UNKNOWN_FAMILY: _("This list has no “{name}”. Use names, or its own groups between commas."),
        Flaw.UNKNOWN_SCALE: _(
            "These have no values called “{name}”. Use hcp or pips for the standard deck, numbers for numbered "
            "things, or your own values, as in total(red = 2, blue = 1)."
        ),
        Flaw.UNKNOWN_PART: _("The deal has no part called “{name}”. It has {parts}."),
        Flaw.SHAPE_MEASURED: _("A shape is not a number, so it has no mean. Measure a count, kinds, most or a total."),
        Flaw.REPEATED_PART: _("Two parts are called “{name}”. Give each a name of its own."),
        Flaw.TOO_MANY_PARTS: _(
            "A deal can have {limit} parts. Join some, or leave out those that you do not ask about."
        ),
        Flaw.PAST_THE_LIMIT: _("That draws {wanted} in all, and the limit is {limit}. Draw fewer."),
        Flaw.DECK_TOO_SMALL: _("You cannot draw {wanted} from a bag of {limit}. Draw fewer, or put each one back."),
        Flaw.BOX_TOO_SMALL: _("You cannot draw {wanted} from “{name}”, which may have only {limit} left. Draw fewer."),
        Flaw.GIVEN_IMPOSSIBLE: _("No draw of this size meets that, so it cannot be given. Change it."),
    }[error.fault]


def unknown_name(name: str, deck: Deck) -> str:
    if deck.is_bag:
        message = _("There is nothing here called “{name}”.")
    else:
        message = _("This deck has no card or group called “{name}”.")
    return f"{message.format(name=shorten(name, QUOTED_LENGTH))} {_advice(name, deck)}"


def _advice(name: str, deck: Deck) -> str:
    first_word, _space, rest = name.partition(" ")
    if lexicon.starts_with_a_count(name) and deck.find(rest):
        number = first_word if first_word.isdecimal() else lexicon.NUMBER_WORDS.get(first_word.casefold(), 1)
        text = _("For how many, write {group} = {number} or {group} >= {number}.")
        return text.format(group=shorten(quoted(rest), QUOTED_LENGTH), number=shorten(str(number), QUOTED_LENGTH))
    if " in " in name and deck.find(name.rpartition(" in ")[0]):
        return _("“in” works only where the cards are dealt into named parts.")
    if nearest := deck.nearest(name):
        return _("Did you mean {name}?").format(name=quoted(nearest))
    if deck.standard:
        return _("Name a rank, a suit or a colour, such as kings, hearts or red.")
    if deck.numbered:
        return _("Name one of its numbers, or odd, even, prime, “multiples of 3” or “5 to 10”.")
    if deck.is_bag:
        return _("It has {names}.").format(names=_some_of([group.name for group in deck.groups.values()]))
    return _("Use a card’s whole name, or make a group of that name.")


def _some_of(names: list[str]) -> str:
    shown = [shorten(name, QUOTED_LENGTH) for name in names[:MOST_NAMES_OFFERED]]
    if len(names) > len(shown):
        return ", ".join([*shown, "…"])
    return listed(shown) if shown else ""
