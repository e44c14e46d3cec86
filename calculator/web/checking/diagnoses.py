"""What to tell a student about each slip, in words that fit any question. A subject may have better ones."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from calculator.core.answers.slips import Mistake, Slip
from calculator.core.cards import Card
from calculator.web import numbers

Rows = Sequence[Sequence[Card]]

SENTENCES = {
    Slip.WITH_REPLACEMENT: gettext_noop(
        "That is the chance if each one is put back. Here what is drawn stays out, so fewer are left each time."
    ),
    Slip.WITHOUT_REPLACEMENT: gettext_noop(
        "That is the chance if what is drawn stays out. Here each one is put back, so every draw is the same."
    ),
    Slip.DECK_NOT_REDUCED: gettext_noop(
        "The tops of your fractions go down, but the bottoms do not. After each draw there is one fewer to draw from."
    ),
    Slip.TARGETS_NOT_REDUCED: gettext_noop(
        "The bottoms of your fractions go down, but the tops do not. After a draw there is one fewer of that kind."
    ),
    Slip.OVERLAP_COUNTED_TWICE: gettext_noop(
        "You added the chances, but both things can happen at once, and those outcomes are now counted twice. "
        "Take the chance of both away once."
    ),
    Slip.GIVEN_IGNORED: gettext_noop(
        "That is the chance before you know anything. Count only the outcomes that agree with what is given."
    ),
    Slip.GIVEN_REVERSED: gettext_noop(
        "That is the chance the other way round: P(B | A) in place of P(A | B). Divide by the chance of what is given."
    ),
    Slip.COMPLEMENT: gettext_noop(
        "That is the chance that it does not happen. The last step is missing: take it from 1."
    ),
    Slip.EXACTLY_FOR_AT_LEAST: gettext_noop(
        "That is the chance of exactly that many. The question also takes in the draws with more."
    ),
    Slip.AT_LEAST_FOR_EXACTLY: gettext_noop(
        "That is the chance of that many or more. The question leaves out the draws with more."
    ),
    Slip.DOUBLE_COUNTED: gettext_noop(
        "It looks as if you chose the ones that you want first, and let the rest be anything. A draw with more of "
        "them is then counted several times."
    ),
    Slip.BETTER_HANDS_INCLUDED: gettext_noop("Your count includes better hands. Each deal counts only as its best."),
}


@dataclass(frozen=True)
class Diagnosis:
    text: str
    case: str = ""  # introduces the cards
    cards: Rows = ()  # rows of cards that show the slip


def usual_diagnosis(mistake: Mistake) -> Diagnosis:
    if mistake.slip is Slip.ORDERED:
        return Diagnosis(_ordered(mistake))
    return Diagnosis(_(SENTENCES[mistake.slip]))


def _ordered(mistake: Mistake) -> str:
    if mistake.times > 1:
        text = _(
            "Your answer is {orders} times too large, which is a number of orders. If you chose things one after "
            "another, each selection was counted once for every order. Choose them together instead."
        )
    else:
        text = _(
            "Your answer is {orders} times too small, which is a number of orders. You may have followed just one "
            "order, or divided by the orders where they make different outcomes."
        )
    return text.format(orders=numbers.fraction(max(mistake.times, 1 / mistake.times)))
