"""A sentence for every factor of a textbook count."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.poker import names
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.poker.engine.textbook import SET_SIZES, FactorRole, Factors
from calculator.web.cards import rank_name
from calculator.web.steps import Step, expanded


def factor_steps(factors: Factors, hand: Hand, rules: Rules, lead: int | None = None) -> list[Step]:
    """A step for each factor. With `lead`, the factors are those of the hands led by that rank."""
    steps = []
    for role, formula in factors.items():
        words = None if lead is None else _words_with_lead(role, hand, rules, lead)
        title, text = words or _words(role, hand, rules)
        steps.append(Step(title, text, formula, via=expanded(formula)))
    return steps


def _words(role: FactorRole, hand: Hand, rules: Rules) -> tuple[str, str]:
    ranks, suits, runs = rules.ranks, rules.suits, list(rules.straights.values())
    size = SET_SIZES.get(hand, 0)
    kickers = 1 if hand is Hand.TWO_PAIR else HAND_SIZE - size
    match role:
        case FactorRole.SET_RANK:
            title = _("Choose the rank of the {size} matched cards")
            text = _("Any of the {ranks} ranks will do.")
        case FactorRole.SET_SUITS:
            title, text = _("Choose their suits"), _("Take {size} of the {suits} cards of that rank.")
        case FactorRole.PAIR_RANK:
            title = _("Choose the rank of the pair")
            text = _(
                "Any of the other {spare} ranks. The two ranks have different jobs: three kings with two 10s "
                "is not the same hand as three 10s with two kings. So the ranks give {ranks} × {spare}, and "
                "not C({ranks},2) as they do in two pair."
            )
        case FactorRole.PAIR_SUITS:
            title, text = _("Choose the suits of the pair"), _("Take 2 of the {suits} cards of that rank.")
        case FactorRole.TWO_PAIR_RANKS:
            title = _("Choose the ranks of the two pairs")
            text = _(
                "Choose both at once, because they do the same job: kings and 10s is the same hand as 10s and "
                "kings. Taking {ranks} × {spare}, as a full house does, would count every hand twice."
            )
        case FactorRole.TWO_PAIR_SUITS:
            title = _("Choose the suits of each pair")
            text = _("Take 2 of the {suits} cards of the rank, once for each pair.")
        case FactorRole.KICKER_RANKS:
            title = ngettext(
                "Choose the rank of the unmatched card", "Choose the ranks of the unmatched cards", kickers
            )
            text = _("It must match nothing, which leaves {unused} ranks.")
            if kickers > 1:
                text = _(
                    "They must match nothing, not even each other, and their order does not matter. Choose "
                    "{kickers} of the {unused} ranks that are left."
                )
        case FactorRole.KICKER_SUITS:
            title = ngettext(
                "Choose the suit of the unmatched card", "Choose the suits of the unmatched cards", kickers
            )
            text = ngettext("Any of the {suits} suits will do.", "Each can be any of the {suits} suits.", kickers)
        case FactorRole.RUN:
            title = _("Choose the five ranks in a row")
            text = ngettext(
                "This deck has only one such run, {highest}.",
                "This deck has {runs} such runs, from {lowest} up to {highest}.",
                len(runs),
            )
            if hand is Hand.STRAIGHT_FLUSH:
                text += " " + _("Leave out {highest}, which makes a royal flush.")
        case FactorRole.BROKEN_RANKS:
            title = _("Choose five different ranks, not in a row")
            text = ngettext(
                "Choose 5 of the {ranks} ranks, then take away the one run, which would make a straight.",
                "Choose 5 of the {ranks} ranks, then take away the {runs} runs, which would make straights.",
                len(runs),
            )
        case FactorRole.ONE_SUIT:
            title, text = _("Choose the suit"), _("All five cards share one of the {suits} suits.")
            if hand is Hand.ROYAL_FLUSH:
                text += " " + _("The ranks are fixed, so nothing else is left to choose.")
        case FactorRole.MIXED_SUITS:
            title = _("Choose the suits, not all alike")
            text = _(
                "Each of the five cards can be any of the {suits} suits. Take away the ways in which all five "
                "share a suit, because those are flushes."
            )
    figures = {
        "size": size,
        "ranks": ranks,
        "suits": suits,
        "spare": ranks - 1,
        "unused": ranks - (2 if hand is Hand.TWO_PAIR else 1),
        "kickers": kickers,
        "runs": len(runs),
        "lowest": names.run_name(runs[0]),
        "highest": names.run_name(runs[-1]),
    }
    return title.format(**figures), text.format(**figures)


def _words_with_lead(role: FactorRole, hand: Hand, rules: Rules, lead: int) -> tuple[str, str] | None:
    """Words for the factors that read differently once the leading rank is fixed."""
    runs = [names.run_name(run) for run in rules.straights.values() if max(run) == lead]
    match role:
        case FactorRole.SET_SUITS:
            title = _("Choose the suits of the {leads}")
            text = _("The rank is fixed. Take {size} of its {suits} cards.")
        case FactorRole.PAIR_RANK if hand is Hand.TWO_PAIR:
            title = _("Choose the rank of the lower pair")
            text = _("The higher pair is {leads}. The other can be of any rank below it: {lower} in all.")
        case FactorRole.PAIR_RANK:
            title, text = _("Choose the rank of the pair"), _("Any rank but that of the {leads}.")
        case FactorRole.BROKEN_RANKS:
            title = _("Choose the four lower ranks")
            text = _("The top card is the {lead}. Choose 4 of the {lower} ranks below it.")
            if runs:
                text += " " + _("Take away what would make a straight: {runs}.")
        case _:
            return None
    figures = {
        "lead": rank_name(lead),
        "leads": names.plural_rank(lead),
        "lower": lead - rules.lowest,
        "size": SET_SIZES.get(hand, 0),
        "suits": rules.suits,
        "runs": ", ".join(runs),
    }
    return title.format(**figures), text.format(**figures)
