"""The question read back, and why an event is impossible or certain."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from calculator.draws.engine.drawing import Draw, Mode, Solution, Wanted
from calculator.draws.wording import Wording
from calculator.web.answer import Summary
from calculator.web.numbers import headline, whole


def wanted_phrase(wanted: Wanted, wording: Wording) -> str:
    if wanted.mode is Mode.BETWEEN and wanted.k != wanted.k2:
        return _("{low} to {targets}").format(low=whole(wanted.k), targets=wording.targets(wanted.k2))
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
    return pattern.format(targets=wording.targets(wanted.k))


def summary(solution: Solution, wording: Wording) -> Summary:
    draw = solution.draw
    figures = {
        "chance": headline(solution.chance),
        "wanted": wanted_phrase(solution.wanted, wording),
        "drawn": wording.things(draw.draws),
        "deck": whole(draw.deck),
        "targets": wording.targets(draw.targets),
    }
    if draw.replace:
        title = _("{chance}: {wanted} in {drawn} from {deck}, each put back")
    else:
        title = _("{chance}: {wanted} in {drawn} from {deck}")
    sentence = _situation(draw, wording) + " " + _("The chance of getting {wanted} is {chance}.")
    return Summary(title.format(**figures), sentence.format(**figures), figures["chance"])


def _situation(draw: Draw, wording: Wording) -> str:
    if wording.about_cards and draw.replace:
        return _("Draw {drawn} from a deck of {deck} that holds {targets}, putting each card back.")
    if wording.about_cards:
        return _("Draw {drawn} from a deck of {deck} that holds {targets}.")
    if draw.replace:
        return _("Draw {drawn} at random from {deck} that include {targets}, putting each one back.")
    return _("Draw {drawn} at random from {deck} that include {targets}.")


def chart_caption(wording: Wording) -> str:
    return _("The chance of each number of {name}.").format(name=wording.plural)


def table_note(solution: Solution, wording: Wording) -> str:
    meaning = _("k is the number of {name} drawn.").format(name=wording.plural)
    rows, possible = solution.rows, solution.counting.possible
    if len(rows) == len(possible):
        return meaning
    window = _("You can get from {fewest} to {most}. The table shows {first} to {last}, around the mean.").format(
        fewest=whole(possible[0]),
        most=wording.targets(possible[-1]),
        first=whole(rows[0].hits),
        last=whole(rows[-1].hits),
    )
    return f"{meaning} {window}"


def verdict(solution: Solution, wording: Wording) -> str:
    """Why the event is impossible or certain. Empty for any other."""
    if solution.chance.impossible:
        return " ".join([_("This cannot happen."), _why_impossible(solution, wording)])
    if solution.chance.certain:
        return " ".join([_("This always happens."), *_why_certain(solution, wording)])
    return ""


def _why_impossible(solution: Solution, wording: Wording) -> str:
    wanted, possible = solution.wanted, solution.counting.possible
    if wanted.mode is Mode.FEWER_THAN and wanted.k == 0:
        return _("You cannot get fewer than none.")
    too_many = range(possible.stop, max(possible.stop, wanted.k) + 2)
    if wanted.among(too_many):
        return _why_no_more(solution.draw, wording)
    return why_no_fewer(solution.draw, wording)


def _why_certain(solution: Solution, wording: Wording) -> list[str]:
    wanted, reasons = solution.wanted, []
    if not wanted.among(range(1)):
        reasons.append(why_no_fewer(solution.draw, wording))
    if wanted.mode not in (Mode.AT_LEAST, Mode.MORE_THAN):
        reasons.append(_why_no_more(solution.draw, wording))
    return reasons or [_("Even a draw with no {name} has at least 0 of them.").format(name=wording.plural)]


def none_there(wording: Wording) -> str:
    return capfirst(_("{source} holds no {name}.").format(source=wording.source, name=wording.plural))


def _why_no_more(draw: Draw, wording: Wording) -> str:
    if draw.targets == 0:
        return none_there(wording)
    if draw.draws == 0:
        return _("You draw nothing.")
    if draw.replace or draw.draws < draw.targets:
        text = _("You draw only {drawn}, so you cannot get more than {targets}.")
        return text.format(drawn=wording.things(draw.draws), targets=wording.targets(draw.draws))
    text = _("{source} holds only {targets}, so you cannot get more than that.")
    return capfirst(text.format(source=wording.source, targets=wording.targets(draw.targets)))


def why_no_fewer(draw: Draw, wording: Wording) -> str:
    if draw.others == 0:
        text = _("{source} holds nothing but {name}, so you always get {targets}.")
        return capfirst(text.format(source=wording.source, name=wording.plural, targets=wording.targets(draw.draws)))
    return _("You draw {drawn} and {source} holds only {others}, so you always get at least {targets}.").format(
        drawn=wording.things(draw.draws),
        source=wording.source,
        others=wording.others(draw.others),
        targets=wording.targets(draw.draws - draw.others),
    )
