"""Omaha's rule in words: exactly two hole cards play, with three of the board."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from calculator.core.cards import Card
from calculator.poker import names
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import Rules
from calculator.poker.engine.showdown import SUITED, MadeHand, best_five, best_hand
from calculator.poker.questions import CompareQuestion
from calculator.web.cards import suit_name, symbols


def could_be_meant(question: CompareQuestion) -> str:
    """Four cards each and a board look like Omaha, where another hand might win. Empty otherwise."""
    sizes = {len(hand) for hand in question.seated.values()}
    if question.game is Game.OMAHA or sizes != {Game.OMAHA.hole_cards}:
        return ""
    return _("Any five cards play here. If this is Omaha, where exactly two of the four must play, choose that game.")


def which_played(hole: Sequence[Card], made: MadeHand) -> str:
    own, shared = made.split(hole)
    return _("Plays {own} from the hand, with {shared} from the board.").format(
        own=symbols(own), shared=symbols(shared)
    )


def why_less_than_it_looks(hole: Sequence[Card], board: Sequence[Card], rules: Rules) -> str:
    """Why the player lacks the better kind of hand that the same cards would make in hold'em. Empty if none."""
    made = best_hand(hole, board, Game.OMAHA, rules)
    apparent = best_five([*hole, *board], rules)
    if apparent.hand is made.hand:
        return ""
    own, _shared = apparent.split(hole)
    if apparent.hand in SUITED and made.hand not in SUITED and not rules.wilds:
        return _why_no_flush(apparent.cards[0].suit, hole, board)
    if len(own) < len(made.split(hole)[0]):
        text = _("It looks like {hand} ({cards}), but that takes more than three cards from the board.")
    else:
        text = _("It looks like {hand} ({cards}), but that takes more than two cards from the hand.")
    return text.format(hand=names.in_sentence(apparent.hand), cards=symbols(apparent.cards))


def _why_no_flush(suit: int, hole: Sequence[Card], board: Sequence[Card]) -> str:
    text = _(
        "No flush: that needs two {suit} in the hand and three on the board. "
        "Here the hand has {in_hand} and the board has {on_board}."
    )
    return text.format(
        suit=suit_name(suit),
        in_hand=sum(card.suit == suit for card in hole),
        on_board=sum(card.suit == suit for card in board),
    )
