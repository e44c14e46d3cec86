"""Telling a student whether an answer is right and, if it is not, which slip it looks like."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _

from calculator.core.answers.attempts import Attempt
from calculator.core.answers.slips import Mistake, Slip, Verdict, check_draw, check_hand
from calculator.core.cards import Card, read_cards
from calculator.core.chance import Chance
from calculator.draws.chance.sentences import wanted_phrase
from calculator.draws.engine.drawing import Solution
from calculator.poker import names
from calculator.poker.engine.examples import example_of
from calculator.poker.engine.rules import Hand, Rules
from calculator.web import numbers
from calculator.web.data import Json
from calculator.web.phrases import listed
from calculator.web.steps import Step, as_percent

Rows = Sequence[Sequence[Card]]

ACES_TWO_WAYS = (read_cards("AsAh"), read_cards("AhAs"))
SAME_RANKS = {
    Hand.FOUR_OF_A_KIND: (read_cards("KsKhKdKcTs"), read_cards("TsThTdTcKs")),
    Hand.FULL_HOUSE: (read_cards("KsKhKdTsTh"), read_cards("TsThTdKsKh")),
}


@dataclass(frozen=True)
class Feedback:
    verdict: Verdict
    heading: str
    text: str
    case: str = ""  # introduces the cards
    cards: Rows = ()

    @property
    def in_full(self) -> str:
        return f"{self.heading}. {self.text}"

    @property
    def steps(self) -> list[Step]:
        if not (mistake := self.verdict.mistake):
            return []
        value = mistake.formula.value
        ending = as_percent(Chance(value.numerator, value.denominator)) if value <= 1 else ""
        return [Step(_("What that slip gives"), "", mistake.formula, ending=ending)]

    def json(self) -> Json:
        slip = self.verdict.mistake.slip if self.verdict.mistake else None
        return {"correct": self.verdict.correct, "slip": slip, "text": self.in_full}


def on_a_draw(attempt: Attempt, solution: Solution) -> Feedback:
    verdict = check_draw(attempt, solution)
    if not (mistake := verdict.mistake):
        return _without_a_slip(verdict, attempt, solution.chance)
    wanted, case = wanted_phrase(solution.wanted), ""
    cards: Rows = ()
    match mistake.slip:
        case Slip.WITH_REPLACEMENT:
            text = _("That is the chance if each card goes back. Here a drawn card stays out, so the deck shrinks.")
            case, cards = _("Your count allows a draw like this one, with one card twice:"), (read_cards("AsAs"),)
        case Slip.EXACTLY_FOR_AT_LEAST:
            text = _("That is the chance of exactly that many. But {wanted} also takes in the draws with more.")
            case, cards = _("If you want at least one ace, your count misses a draw like this:"), ACES_TWO_WAYS[:1]
        case Slip.DOUBLE_COUNTED:
            text = _(
                "It looks as if you chose the targets first and let the other cards be anything. A draw with more "
                "targets is then counted once for each way to call some of them the chosen ones."
            )
            case, cards = _("With aces as targets, this one pair is counted from each of its cards:"), ACES_TWO_WAYS
        case Slip.WITHOUT_REPLACEMENT:
            text = _("That is the chance if drawn cards stay out. Here each goes back, so the deck never shrinks.")
            case, cards = _("Your count misses a draw like this one, with one card twice:"), (read_cards("AsAs"),)
        case Slip.AT_LEAST_FOR_EXACTLY:
            text = _("That is the chance of that many or more. For {wanted}, leave out the draws with more.")
        case Slip.ORDERED if mistake.times < 1:
            text, case = _ordered(mistake), _("With aces as targets, both of these draws count:")
            cards = read_cards("As7h"), read_cards("7hAs")
        case Slip.ORDERED:
            text, case, cards = _ordered(mistake), _("These are two orders of the same cards:"), ACES_TWO_WAYS
        case _:
            text = _complement()
    return Feedback(verdict, _("Not quite"), text.format(wanted=wanted), case, cards)


def on_a_hand(attempt: Attempt, hand: Hand, rules: Rules, chance: Chance) -> Feedback:
    verdict = check_hand(attempt, hand, rules)
    if not (mistake := verdict.mistake):
        return _without_a_slip(verdict, attempt, chance)
    case = ""
    cards: Rows = ()
    match mistake.slip:
        case Slip.BETTER_HANDS_INCLUDED:
            text = _("Your count includes better hands: {hands}. Each deal counts only as its best hand.")
            text = text.format(hands=listed([names.in_sentence(better) for better in mistake.better]))
            case, cards = _("This one, for example, has to come out:"), [example_of(mistake.better[-1], rules)]
        case Slip.DOUBLE_COUNTED:
            text = _(
                "It looks as if you chose the matched cards and let the others be anything. That lets in better "
                "hands, and counts some of them several times."
            )
            case, cards = _("This one, for example, has to come out:"), [example_of(Hand.FOUR_OF_A_KIND, rules)]
        case Slip.ORDERED if mistake.times < 1:
            text, case = _ordered(mistake), _("These are different hands, though they use the same ranks:")
            cards = SAME_RANKS.get(hand, ())
        case Slip.ORDERED:
            text, case = _ordered(mistake), _("These are two orders of the same cards:")
            cards = _two_orders(hand, example_of(hand, rules))
        case _:
            text = _complement()
    return Feedback(verdict, _("Not quite"), text, case, [row for row in cards if row])


def _two_orders(hand: Hand, five: Sequence[Card]) -> list[Sequence[Card]]:
    """Swap the parts that students most often choose one after the other."""
    if hand is Hand.TWO_PAIR:
        return [five, [*five[2:4], *five[:2], *five[4:]]]
    return [five, [*five[:3], *reversed(five[3:])]]


def _complement() -> str:
    return _("That is the chance that it does not happen. The last step is missing: take it from 1.")


def _ordered(mistake: Mistake) -> str:
    if mistake.times > 1:
        text = _(
            "Your answer is {orders} times too large, which is a number of orders. If you chose things one after "
            "another, each hand was counted once for every order. Choose them together instead."
        )
    else:
        text = _(
            "Your answer is {orders} times too small, which is a number of orders. You may have followed just one "
            "order, or divided by the orders where they make different hands."
        )
    return text.format(orders=numbers.fraction(max(mistake.times, 1 / mistake.times)))


def _without_a_slip(verdict: Verdict, attempt: Attempt, chance: Chance) -> Feedback:
    if verdict.correct:
        text = _("That agrees with the exact answer, {fraction}.").format(fraction=numbers.fraction(chance.fraction))
        if verdict.too_rough:
            text += " " + _("A usual slip rounds to the same figure, so give more digits to be sure.")
        return Feedback(verdict, _("Right"), text)
    exact = chance.fraction
    values = [1 / reading.value if reading.one_in and reading.value else reading.value for reading in attempt.readings]
    if attempt.rounded and any(abs(value - exact) <= exact * Fraction(1, 20) for value in values):
        text = _("It is close. Check your rounding: give two digits or more, and round only at the end.")
    elif any(abs(value / 100 - exact) <= exact * Fraction(1, 100) for value in values):
        text = _("If you meant a percentage, add the % sign.")
    else:
        text = _("It matches none of the usual slips. Go through the working from its first step, and compare.")
    return Feedback(verdict, _("Not quite"), text)
