"""The question read back, and why an event is impossible or certain."""

from django.utils.translation import gettext as _

from calculator.draws.engine.drawing import Draw, Mode, Solution, Wanted
from calculator.web.numbers import headline, whole
from calculator.web.phrases import cards, other_cards, target_cards


def wanted_phrase(wanted: Wanted) -> str:
    if wanted.mode is Mode.BETWEEN and wanted.k != wanted.k2:
        return _("{low} to {targets}").format(low=whole(wanted.k), targets=target_cards(wanted.k2))
    match wanted.mode:
        case Mode.AT_LEAST:
            pattern = _("at least {targets}")
        case Mode.AT_MOST:
            pattern = _("at most {targets}")
        case Mode.MORE_THAN:
            pattern = _("more than {targets}")
        case Mode.FEWER_THAN:
            pattern = _("fewer than {targets}")
        case _:
            pattern = _("exactly {targets}")
    return pattern.format(targets=target_cards(wanted.k))


def _parts(solution: Solution) -> dict[str, str]:
    draw = solution.draw
    return {
        "chance": headline(solution.chance),
        "wanted": wanted_phrase(solution.wanted),
        "drawn": cards(draw.draws),
        "deck": whole(draw.deck),
        "targets": target_cards(draw.targets),
    }


def sentence(solution: Solution) -> str:
    if solution.draw.replace:
        pattern = _(
            "Draw {drawn} from a deck of {deck} that holds {targets}, putting each card back. "
            "The chance of {wanted} is {chance}."
        )
    else:
        pattern = _("Draw {drawn} from a deck of {deck} that holds {targets}. The chance of {wanted} is {chance}.")
    return pattern.format(**_parts(solution))


def title(solution: Solution) -> str:
    if solution.draw.replace:
        return _("{chance}: {wanted} in {drawn} from {deck}, each put back").format(**_parts(solution))
    return _("{chance}: {wanted} in {drawn} from {deck}").format(**_parts(solution))


def verdict(solution: Solution) -> str:
    """Why the event is impossible or certain. Empty for any other."""
    draw, wanted, possible = solution.draw, solution.wanted, solution.counting.possible
    if solution.chance.impossible:
        opening = _("This cannot happen.")
        if wanted.mode is Mode.FEWER_THAN and wanted.k == 0:
            return " ".join([opening, _("You cannot get fewer than none.")])
        too_many = bool(wanted.among(range(possible.stop, max(possible.stop, wanted.k) + 2)))
        return f"{opening} {_why_no_more(draw) if too_many else why_no_fewer(draw)}"
    if solution.chance.certain:
        reasons = [_("This always happens.")]
        if not wanted.among(range(1)):
            reasons.append(why_no_fewer(draw))
        if wanted.mode not in (Mode.AT_LEAST, Mode.MORE_THAN):
            reasons.append(_why_no_more(draw))
        if len(reasons) == 1:
            reasons.append(_("Even a draw without a target card has at least 0 of them."))
        return " ".join(reasons)
    return ""


def _why_no_more(draw: Draw) -> str:
    if draw.targets == 0:
        return _("The deck holds no target cards.")
    if draw.draws == 0:
        return _("You draw no cards.")
    if draw.replace or draw.draws < draw.targets:
        return _("You draw only {drawn}, so you cannot get more than {targets}.").format(
            drawn=cards(draw.draws), targets=target_cards(draw.draws)
        )
    return _("The deck holds only {targets}, so you cannot get more than that.").format(
        targets=target_cards(draw.targets)
    )


def why_no_fewer(draw: Draw) -> str:
    others = draw.deck - draw.targets
    if others == 0:
        return _("Every card in the deck is a target card, so you always get {targets}.").format(
            targets=target_cards(draw.draws)
        )
    return _("You draw {drawn} and the deck holds only {others}, so you always get at least {targets}.").format(
        drawn=cards(draw.draws), others=other_cards(others), targets=target_cards(draw.draws - others)
    )
