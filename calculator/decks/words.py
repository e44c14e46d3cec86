"""A question about a deck, read back in a player's words."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.core.chance import Chance
from calculator.deals.engine.conditions import (
    Condition,
    Quantity,
    with_quantities,
    without_not,
)
from calculator.deals.engine.decks import Deck
from calculator.deals.working.words import Phrasing
from calculator.decks.engine.edits import Edit
from calculator.decks.engine.games import DeckGame
from calculator.decks.engine.goals import PRIZES, TurnGoal, turn_named, turn_part
from calculator.decks.names import GAME_NAMES
from calculator.web import numbers
from calculator.web.numbers import whole
from calculator.web.phrases import cards, listed

MINUS = "−"


def part_words(part: str) -> str:
    if part == PRIZES:
        return _("in the prizes")
    if turn := turn_named(part):
        return _("by turn {turn}").format(turn=whole(turn))
    return _("in my opening hand")


def wanted(goal: TurnGoal) -> str:
    """As in: at least 3 lands by turn 3."""
    if not goal.named_parts:
        return f"{_words(goal.when, goal.deck)} {part_words(turn_part(goal.turn))}"

    def timed(quantity: Quantity) -> Quantity:
        return replace(quantity, parts=quantity.parts or (turn_part(goal.turn),))

    return _words(with_quantities(goal.when, timed), goal.deck)


def kept_hand(goal: TurnGoal, keep: Condition) -> str:
    return _words(with_quantities(keep, _anywhere), goal.deck)


def sentence(goal: TurnGoal, chance: Chance) -> str:
    text = _("{chance} is the chance of {wanted}.").format(chance=numbers.headline(chance), wanted=wanted(goal))
    return " ".join([text, setting(goal), mulligan_rule(goal)])


def verdict(chance: Chance) -> str:
    if chance.impossible:
        return _("This cannot happen: the deck has too few of those cards, or too few cards are seen by then.")
    if chance.certain:
        return _("This happens in every game, however the deck is shuffled.")
    return ""


def after_edits(edits: str, chance: str) -> str:
    return _("With {edits} it is {chance}.").format(edits=edits, chance=chance)


def setting(goal: TurnGoal) -> str:
    drawing = goal.drawing
    facts = [cards(goal.deck.size)]
    if drawing.game is DeckGame.OTHER:
        facts.append(_("an opening hand of {number}").format(number=whole(drawing.hand)))
    else:
        facts.insert(0, str(GAME_NAMES[drawing.game]))
    if drawing.order_matters and max([goal.turn, *goal.named_turns]):
        facts.append(_("going first") if drawing.going_first else _("going second"))
    return ", ".join(facts) + "."


def mulligan_rule(goal: TurnGoal) -> str:
    if not goal.keep or not goal.redraws:
        return _("No mulligans.")
    if goal.drawing.redraws_until_kept:
        return _("I redraw until my hand has {rule}.").format(rule=kept_hand(goal, goal.keep))
    text = ngettext(
        "I keep a hand with {rule}, and take {number} mulligan at most.",
        "I keep a hand with {rule}, and take {number} mulligans at most.",
        goal.mulligans,
    )
    return text.format(rule=kept_hand(goal, goal.keep), number=whole(goal.mulligans))


def edits_words(edits: tuple[Edit, ...]) -> str:
    return listed([f"{signed(edit.by)}\u00a0{edit.name}" for edit in edits])


def signed(number: int) -> str:
    return f"+{whole(number)}" if number > 0 else f"{MINUS}{whole(-number)}"


def _anywhere(quantity: Quantity) -> Quantity:
    return replace(quantity, parts=())


def _words(condition: Condition, deck: Deck) -> str:
    return Phrasing(deck, where=_where).condition(without_not(condition))


def _where(parts: tuple[str, ...]) -> str:
    places = [part_words(part) for part in parts]
    return places[0] if len(places) == 1 else _("{groups} together").format(groups=listed(places))
