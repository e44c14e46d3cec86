"""The answer check for a kind of poker hand, with a hand that shows each slip."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from calculator.core.answers.attempts import Attempt
from calculator.core.answers.slips import Mistake, Slip
from calculator.core.cards import Card, read_cards
from calculator.core.chance import Chance
from calculator.poker import names
from calculator.poker.engine.examples import example_of
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.engine.slips import BetterHandsIncluded, hand_mistakes
from calculator.web.checking.diagnoses import Diagnosis, usual_diagnosis
from calculator.web.checking.feedback import Feedback, check

SAME_RANKS = {
    Hand.FOUR_OF_A_KIND: (read_cards("KsKhKdKcTs"), read_cards("TsThTdTcKs")),
    Hand.FULL_HOUSE: (read_cards("KsKhKdTsTh"), read_cards("TsThTdKsKh")),
}


def check_hand(attempt: Attempt, hand: Hand, rules: Rules, chance: Chance) -> Feedback:
    return check(attempt, chance, hand_mistakes(hand, rules), lambda mistake: _diagnosis(mistake, hand, rules))


def _diagnosis(mistake: Mistake, hand: Hand, rules: Rules) -> Diagnosis:
    comes_out = _("This one, for example, has to come out:")
    if isinstance(mistake, BetterHandsIncluded):
        text = _("Your count includes better hands: {hands}. Each deal counts only as its best hand.")
        hands = names.all_in_sentence(mistake.better)
        return Diagnosis(text.format(hands=hands), comes_out, [example_of(mistake.better[-1], rules)])
    usual = usual_diagnosis(mistake)
    match mistake.slip:
        case Slip.DOUBLE_COUNTED:
            text = _(
                "It looks as if you chose the matched cards and let the others be anything. That lets in better "
                "hands, and counts some of them several times."
            )
            return Diagnosis(text, comes_out, [example_of(Hand.FOUR_OF_A_KIND, rules)])
        case Slip.ORDERED if mistake.times < 1:
            case = _("These are different hands, though they use the same ranks:")
            return replace(usual, case=case, cards=SAME_RANKS.get(hand, ()))
        case Slip.ORDERED:
            case = _("These are two orders of the same cards:")
            return replace(usual, case=case, cards=_two_orders(hand, example_of(hand, rules)))
    return usual


def _two_orders(hand: Hand, five: Sequence[Card]) -> list[Sequence[Card]]:
    """Swap the parts that students most often choose one after the other."""
    if hand is Hand.TWO_PAIR:
        return [five, [*five[2:4], *five[:2], *five[4:]]]
    return [five, [*five[:3], *reversed(five[3:])]]
