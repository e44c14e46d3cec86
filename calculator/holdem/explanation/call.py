"""Should I call? The equity needed beside the equity held, and what a call gains on average."""

from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from calculator.core.chance import Chance, Estimate
from calculator.core.formula import Number
from calculator.holdem.engine.deals import Deal
from calculator.holdem.engine.odds import ChanceOrEstimate, Odds
from calculator.holdem.engine.pot_odds import Bet, Decision
from calculator.holdem.explanation import words
from calculator.holdem.explanation.showdown import bar_length
from calculator.web import charts, estimates, mathml, numbers
from calculator.web.answer import Summary
from calculator.web.rounding import significant
from calculator.web.steps import Section, Step, as_percent

GAIN_FIGURES = 3

OUTCOMES = {
    Decision.CALL: gettext_noop("So a call gains {amount} on average."),
    Decision.FOLD: gettext_noop("So a call loses {amount} on average."),
    Decision.EVEN: gettext_noop("So calling and folding are worth the same."),
    Decision.TOO_CLOSE: gettext_noop("That is too close for the simulation to tell, so it hardly matters."),
}


@dataclass(frozen=True)
class CallExplanation:
    decision: Decision
    verdict: str
    sentence: str
    needed: Chance
    needed_detail: str
    needed_length: str
    held: ChanceOrEstimate
    held_length: str
    gain: str
    gain_detail: str  # the exact fraction, or the interval
    assumptions: list[str]
    working: Section


def explain_call(bet: Bet, odds: Odds) -> CallExplanation:
    equity = odds.records[0].equity
    held, gain = odds.figure(equity), bet.gain(equity.fraction)
    decision = bet.decision(held)
    about = "~" if odds.simulated else ""
    comparison = _("To call {call} for a pot of {pot}, you need {needed} equity, and you have {held}.").format(
        call=words.in_full(bet.call),
        pot=words.in_full(bet.pot),
        needed=numbers.percent(bet.needed),
        held=estimates.labelled(held),
    )
    outcome = _(OUTCOMES[decision]).format(amount=about + numbers.approximate(abs(gain), GAIN_FIGURES))
    return CallExplanation(
        decision=decision,
        verdict=_verdict(decision),
        sentence=f"{comparison} {outcome}",
        needed=bet.needed,
        needed_detail=f"{words.in_full(bet.call)} / {words.in_full(bet.final_pot)}",
        needed_length=charts.length(bet.needed),
        held=held,
        held_length=bar_length(held),
        gain=f"≈ {_signed(gain)}" if odds.simulated else _signed(gain),
        gain_detail=_gain_detail(bet, held),
        assumptions=_assumptions(odds.deal),
        working=Section(_("How the call is worked out"), [_needed_step(bet), _gain_step(bet, held)]),
    )


def call_summary(shown: CallExplanation, deal: Deal) -> Summary:
    match_up = words.match_up(deal)
    title = f"{shown.verdict}: {match_up}"
    sentence = _("With {match_up}: {advice}").format(match_up=match_up, advice=shown.sentence)
    glance = _("{verdict}: {held}, need {needed}").format(
        verdict=shown.verdict, held=estimates.brief(shown.held), needed=estimates.brief(shown.needed)
    )
    return Summary(title, sentence, glance)


def _verdict(decision: Decision) -> str:
    match decision:
        case Decision.CALL:
            return pgettext("poker advice", "Call")
        case Decision.FOLD:
            return pgettext("poker advice", "Fold")
    return pgettext("poker advice", "Toss-up")


def _plus(value: Fraction) -> str:
    return "+" if value > 0 else ""


def _signed(value: Fraction) -> str:
    return _plus(value) + numbers.approximate(value, GAIN_FIGURES)


def _gain_detail(bet: Bet, held: ChanceOrEstimate) -> str:
    if isinstance(held, Estimate):
        return _("{low} to {high}").format(low=_signed(bet.gain(held.low)), high=_signed(bet.gain(held.high)))
    gain = bet.gain(held.fraction)
    return "" if gain.denominator == 1 else _plus(gain) + numbers.fraction(gain)


def _assumptions(deal: Deal) -> list[str]:
    if deal.to_come:
        said = [_("This assumes no more betting: the call pays for every card to come, as when someone is all in.")]
    else:
        said = [_("This assumes no more betting after the call.")]
    if len(deal.seats) > 2:
        said.append(_("Every opponent stays to the showdown, and the pot already holds all that they put in."))
    if any(seat.is_random for seat in deal.ranges.values()):
        said.append(_("An unknown opponent may hold any cards here. Someone who bets usually holds better ones."))
    return said


def _needed_step(bet: Bet) -> Step:
    text = _("Your call joins the pot. To get it back on average, you must take at least its share of that final pot.")
    share = Number(bet.call) / (Number(bet.pot) + Number(bet.call))
    return Step(_("The equity needed"), text, share, ending=as_percent(bet.needed))


def _gain_step(bet: Bet, held: ChanceOrEstimate) -> Step:
    title = _("The average gain")
    text = _("Take your equity’s share of the final pot, less the call. Folding gains 0.")
    if isinstance(held, Estimate):
        product = f"{estimates.percent(held)} × {words.in_full(bet.final_pot)}"
        return Step(title, text, items=[f"{product} − {words.in_full(bet.call)} ≈ {_signed(bet.gain(held.middle))}"])
    gain = bet.gain(held.fraction)
    formula = Number(held.fraction) * Number(bet.final_pot) - Number(bet.call)
    is_exact = significant(abs(gain.numerator), gain.denominator, GAIN_FIGURES).exact
    ending = "" if gain.denominator == 1 else mathml.rounded_to(_signed(gain), is_exact)
    return Step(title, text, formula, ending=ending)
