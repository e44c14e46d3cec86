"""Words for each way of counting: its outcomes, and the factors of one case."""

from django.utils.translation import gettext as _

from calculator.core.formula import Number
from calculator.draws.engine.counting import Counting, Hands, Places, Sequences
from calculator.draws.wording import Wording
from calculator.web.numbers import whole
from calculator.web.steps import Step, count_all_hands, expanded


def count_everything(counting: Counting, wording: Wording) -> Step:
    if counting.draws == 1:
        title = _("Count all the cards") if wording.about_cards else _("Count them all")
        return Step(title, _("Each is equally likely to be the one drawn."), counting.total)
    if isinstance(counting, Hands) and wording.about_cards:
        return count_all_hands(counting.total, counting.deck, counting.draws)

    if isinstance(counting, Hands):
        title = _("Count all the selections")
        text = _(
            "Every selection is equally likely, and its order does not matter. So count the ways to choose "
            "{draws} from {deck}: “{deck}\u00a0choose\u00a0{draws}”."
        )
    elif isinstance(counting, Places):
        title = _("Count all the places for them")
        text = _(
            "The possible draws are too many to write down, so lay all {deck} in a row at random and draw the "
            "first {draws}. Every choice of places for the {targets} is equally likely."
        )
    else:
        title = _("Count all the sequences")
        text = _(
            "Each one goes back, so all {draws} draws have the same {deck} possibilities. Multiply them. Each "
            "sequence is equally likely."
        )
    text = text.format(
        draws=whole(counting.draws), targets=wording.targets(counting.targets), deck=whole(counting.deck)
    )
    return Step(title, text, counting.total, via=expanded(counting.total))


def one_case(counting: Counting, hits: int, wording: Wording) -> Step:
    """The ways to get `hits` targets, in a single step."""
    sentences = [text for _title, text in _factor_words(counting, hits, wording)]
    if isinstance(counting, Sequences):
        rest = _("For each of those you have a choice of {targets}, and for each of the rest {others}.")
        targets, others = wording.targets(counting.targets), wording.others(counting.others)
        sentences[1:] = [rest.format(targets=targets, others=others)]
    return Step(_case_title(hits, wording), " ".join(sentences), counting.ways(hits))


def factor_by_factor(counting: Counting, hits: int, wording: Wording) -> list[Step]:
    """The ways to get `hits` targets, with a step for each factor that matters."""
    if hits in (0, counting.draws) and (counting.draws == 1 or not isinstance(counting, Places)):
        return [_all_of_one_kind(counting, hits, wording)]
    ways = counting.ways(hits)
    steps = []
    for (title, text), factor in zip(_factor_words(counting, hits, wording), ways.factors, strict=True):
        steps.append(Step(title, text, factor, via=expanded(factor)))
    multiply = _("Each choice goes with each of the others, so multiply them.")
    return [*steps, Step(_case_title(hits, wording), multiply, ways)]


def _all_of_one_kind(counting: Counting, hits: int, wording: Wording) -> Step:
    title, ways = _case_title(hits, wording), counting.ways(hits)
    pile = wording.targets(counting.targets) if hits else wording.others(counting.others)
    if counting.draws == 1:
        return Step(title, _("You have a choice of {pile}.").format(pile=pile), Number(ways.value))
    *_orders, of_targets, of_others = ways.factors
    factor = of_targets if hits else of_others
    if isinstance(counting, Hands):
        text = _("The whole draw comes from the {pile}.").format(pile=pile)
        return Step(title, text, factor, via=expanded(factor))
    return Step(title, _("For every draw you have a choice of {pile}.").format(pile=pile), factor)


def _case_title(hits: int, wording: Wording) -> str:
    if hits == 0:
        return _("Count the ways to get no {name}").format(name=wording.plural)
    return _("Count the ways to get exactly {targets}").format(targets=wording.targets(hits))


def _factor_words(counting: Counting, hits: int, wording: Wording) -> list[tuple[str, str]]:
    """A title and a sentence for each factor of `counting.ways`."""
    if isinstance(counting, Hands):
        patterns = [
            (_("Choose the {name}"), _("Take {hits} from the {targets}.")),
            (_("Choose the rest"), _("Take {misses} from the {others}.")),
        ]
    elif isinstance(counting, Places):
        patterns = [
            (_("Place the {name} that you draw"), _("Choose {hits} of the first {draws} places.")),
            (_("Place the {name} that you miss"), _("Choose {left} of the other {rest} places.")),
        ]
    else:
        patterns = [
            (_("Choose when the {name} come"), _("Pick {hits} of the {draws} draws.")),
            (_("Fill those draws"), _("For each one ({hits} in all) you have a choice of {targets}.")),
            (_("Fill the other draws"), _("For each one ({misses} in all) you have a choice of {others}.")),
        ]
    figures = {
        "name": wording.plural,
        "hits": whole(hits),
        "misses": whole(counting.draws - hits),
        "draws": whole(counting.draws),
        "left": whole(max(0, counting.targets - hits)),
        "rest": whole(max(0, counting.deck - counting.draws)),
        "targets": wording.targets(counting.targets),
        "others": wording.others(counting.others),
    }
    return [(title.format(**figures), text.format(**figures)) for title, text in patterns]
