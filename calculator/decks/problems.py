"""Why a question about a deck cannot be asked, and what to change."""

import re
from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _

from calculator.deals.engine.decks import MAX_DECK, Deck
from calculator.deals.lists.messages import QUOTED_LENGTH
from calculator.decks.engine.edits import Edit, places_of
from calculator.decks.engine.games import DrawRules
from calculator.decks.engine.goals import HAND, MAX_NAMED_TURNS, MAX_TURN, PRIZES, TurnGoal, turn_named
from calculator.decks.names import GAME_NAMES, part_named
from calculator.web.numbers import whole
from calculator.web.phrases import cards
from calculator.web.text import shorten

# As players say it: "lands >= 3 by turn 3", "3+ lands", "2 to 5 lands".
SPOKEN_ORDER = re.compile(
    r"[<>=] ?\d+ (in|by|on) (hand|prizes|turn)|\b(by|on) turn ?\d|^(\d+\+|\d+( to |-)\d+|at (least|most) \d+) [^\W\d]",
    re.IGNORECASE,
)


def hand_is_fixed(drawing: DrawRules) -> str:
    message = _("In {game} the opening hand has {cards}. Leave this empty, or choose “Another game”.")
    return message.format(game=GAME_NAMES[drawing.game], cards=cards(drawing.hand))


def two_sizes(in_the_list: int) -> str:
    return _("The list says that the deck has {cards}. Enter that, or leave this empty.").format(
        cards=cards(in_the_list)
    )


def with_the_word_order(text: str) -> str:
    """For a condition that is refused, where the grammar's own message would point at the wrong word."""
    if not SPOKEN_ORDER.search(text):
        return ""
    message = _("Write the card, then any turn, then the number, as in {example}. Or empty this box and use the rows.")
    return message.format(example="“lands in turn3 >= 3”, “lands >= 2 and lands <= 5”")


def with_the_parts(field: str, parts: Sequence[str], drawing: DrawRules) -> str:
    for part in parts:
        if not part_named(part):
            message = _("There is no “{name}” to look in. Use hand, prizes, or a turn such as turn3.")
            return message.format(name=shorten(part, QUOTED_LENGTH))
        if field == "keep" and part != HAND:
            return _("A hand is kept or not before any other card is seen, so remove “in {name}”.").format(name=part)
        if part == PRIZES and not drawing.prizes:
            return _("Only Pokémon has prize cards. Choose that game, or ask about the hand or a turn.")
        if (turn_named(part) or 0) > MAX_TURN:
            return _("The last turn that can be asked about is turn {limit}.").format(limit=MAX_TURN)
    if len({part for part in parts if turn_named(part)}) > MAX_NAMED_TURNS:
        return _("A question can name up to {limit} different turns.").format(limit=MAX_NAMED_TURNS)
    return ""


def with_the_deal(goal: TurnGoal) -> tuple[str, str] | None:
    """The field and the message, if the deck has too few cards."""
    drawing, size = goal.drawing, cards(goal.deck.size)
    last = drawing.last_turn(goal.deck.size)
    if last < 0:
        message = _("The deck has only {cards}, and the game starts by dealing {dealt}. Enter the deck’s full size.")
        return "deck", message.format(cards=size, dealt=whole(drawing.hand + drawing.prizes))
    message = _(
        "A deck of {cards} runs out after turn {last}. Ask about an earlier turn, or enter the deck’s full size."
    )
    if goal.turn > last:
        return "turn", message.format(cards=size, last=whole(last))
    if max(goal.named_turns, default=0) > last:
        return "when", message.format(cards=size, last=whole(last))
    return None


def with_the_edits(edits: Iterable[Edit], deck: Deck) -> str:
    for edit in edits:
        name = shorten(edit.name, QUOTED_LENGTH)
        places = places_of(edit.name, deck)
        if not places:
            return _no_such_card(name, deck)
        copies = sum(deck.sizes[place] for place in places)
        if copies + edit.by < 0:
            message = _("The deck has only {copies} of “{name}”, so {number} cannot be taken out.")
            return message.format(copies=whole(copies), name=name, number=whole(-edit.by))
    return ""


def _no_such_card(name: str, deck: Deck) -> str:
    group = deck.find(name)
    members = group.members if group else ()
    if places := [place for place in members if place < len(deck.entries)]:
        example = deck.entries[max(places, key=lambda place: deck.sizes[place])].name
        return _("“{name}” is a group. Name one of its cards, such as {card}.").format(name=name, card=example)
    message = _("The list has no card called “{name}”.").format(name=name)
    if nearest := deck.nearest(name):
        return message + " " + _("Did you mean {name}?").format(name=nearest)
    return message + " " + _("To try a new card, add it to the list first.")


def size_after_edits(size: int) -> str:
    if size > MAX_DECK:
        return _("That makes {cards}, and the limit is {limit}.").format(cards=cards(size), limit=whole(MAX_DECK))
    return _("That leaves {cards}, too few to reach this turn. Take fewer out.").format(cards=cards(size))


def never_kept() -> str:
    return _("No hand meets this rule, and in Pokémon a player redraws until one does. Change the rule.")


def never_kept_after_edits() -> str:
    return _("With these changes no hand meets the keep rule. Take fewer out.")
