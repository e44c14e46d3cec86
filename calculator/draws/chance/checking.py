"""The answer check for a draw, with a pair of aces to show each slip."""

from dataclasses import replace

from django.utils.translation import gettext as _

from calculator.core.answers.attempts import Attempt
from calculator.core.answers.slips import Mistake, Slip
from calculator.core.cards import read_cards
from calculator.draws.engine.drawing import Solution
from calculator.draws.engine.slips import draw_mistakes, hand_totals
from calculator.draws.wording import Wording
from calculator.web.checking.diagnoses import Diagnosis, Rows, usual_diagnosis
from calculator.web.checking.feedback import Feedback, check

ONE_ACE_TWICE = [read_cards("AsAs")]
ACES_TWO_WAYS = [read_cards("AsAh"), read_cards("AhAs")]
ACE_FIRST_OR_LAST = [read_cards("As7h"), read_cards("7hAs")]


def check_draw(attempt: Attempt, solution: Solution, wording: Wording) -> Feedback:
    diagnose = _with_cards if wording.about_cards else usual_diagnosis
    return check(attempt, solution.chance, draw_mistakes(solution), diagnose, hand_totals(solution.draw))


def _with_cards(mistake: Mistake) -> Diagnosis:
    case, cards = _illustration(mistake)
    return replace(usual_diagnosis(mistake), case=case, cards=cards)


def _illustration(mistake: Mistake) -> tuple[str, Rows]:
    match mistake.slip:
        case Slip.WITH_REPLACEMENT:
            return _("Your count allows a draw like this one, with one card twice:"), ONE_ACE_TWICE
        case Slip.WITHOUT_REPLACEMENT:
            return _("Your count misses a draw like this one, with one card twice:"), ONE_ACE_TWICE
        case Slip.EXACTLY_FOR_AT_LEAST:
            return _("If you want at least one ace, your count misses a draw like this:"), ACES_TWO_WAYS[:1]
        case Slip.DOUBLE_COUNTED:
            return _("If you want an ace, this one pair is counted from each of its cards:"), ACES_TWO_WAYS
        case Slip.ORDERED if mistake.times < 1:
            return _("If you want one ace, both of these draws count:"), ACE_FIRST_OR_LAST
        case Slip.ORDERED:
            return _("These are two orders of the same cards:"), ACES_TWO_WAYS
    return "", ()
