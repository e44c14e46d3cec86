"""Words for each way of counting: its outcomes, and the factors of one case."""

from django.utils.translation import gettext as _

from calculator.core.formula import Number
from calculator.draws.engine.counting import Counting, Hands, Places, Sequences
from calculator.web.numbers import whole
from calculator.web.phrases import cards, other_cards, target_cards
from calculator.web.steps import Step, count_all_hands, expanded


def count_everything(counting: Counting) -> Step:
    if counting.draws == 1:
        return Step(_("Count all the cards"), _("Each is equally likely to be the one drawn."), counting.total)
    if isinstance(counting, Hands):
        return count_all_hands(counting.total, counting.deck, counting.draws)
    if isinstance(counting, Places):
        title = _("Count all the places for the targets")
        text = _(
            "The hands are too many to write down, so ask where the targets lie instead. Shuffle the deck and "
            "draw the top {drawn}. The {targets} can take any of the {deck} places, and each choice of places "
            "is equally likely."
        )
    else:
        title = _("Count all the sequences")
        text = _(
            "Each card goes back, so every draw has the same {deck} possibilities. Multiply them for "
            "{drawn}. Each sequence is equally likely."
        )
    text = text.format(drawn=cards(counting.draws), targets=target_cards(counting.targets), deck=whole(counting.deck))
    return Step(title, text, counting.total, via=expanded(counting.total))


def _factor_words(counting: Counting) -> list[tuple[str, str]]:
    """A title and a sentence for each factor of `counting.ways`."""
    if isinstance(counting, Hands):
        return [
            (_("Choose the target cards"), _("Take {hits} from the {targets}.")),
            (_("Choose the other cards"), _("Take {misses} from the {others}.")),
        ]
    if isinstance(counting, Places):
        return [
            (_("Place the targets that you draw"), _("Choose {hits} of the {draws} places at the top.")),
            (_("Place the targets that you miss"), _("Choose {left} of the {rest} places further down.")),
        ]
    return [
        (_("Choose when the targets come"), _("Pick {hits} of the {draws} draws.")),
        (_("Fill the target draws"), _("For each one ({hits} in all) the deck offers {targets}.")),
        (_("Fill the other draws"), _("For each one ({misses} in all) the deck offers {others}.")),
    ]


def _figures(counting: Counting, hits: int) -> dict[str, str]:
    return {
        "hits": whole(hits),
        "misses": whole(counting.draws - hits),
        "draws": whole(counting.draws),
        "left": whole(counting.targets - hits),
        "rest": whole(counting.deck - counting.draws),
        "targets": target_cards(counting.targets),
        "others": other_cards(counting.others),
    }


def _case_title(hits: int) -> str:
    if hits == 0:
        return _("Count the ways to get no target cards")
    return _("Count the ways to get exactly {targets}").format(targets=target_cards(hits))


def one_case(counting: Counting, hits: int) -> Step:
    """The ways to get `hits` targets, in a single step."""
    sentences = [text for _title, text in _factor_words(counting)]
    if len(sentences) > 2:
        sentences = [
            sentences[0],
            _("For each of those the deck offers {targets}, and for each of the rest {others}."),
        ]
    return Step(_case_title(hits), " ".join(sentences).format(**_figures(counting, hits)), counting.ways(hits))


def factor_by_factor(counting: Counting, hits: int) -> list[Step]:
    """The ways to get `hits` targets, with a step for each factor that matters."""
    ways, figures = counting.ways(hits), _figures(counting, hits)
    if counting.draws == 1:
        text = _("The deck offers {pile}.").format(pile=figures["targets" if hits else "others"])
        return [Step(_case_title(hits), text, Number(ways.value))]
    if isinstance(counting, Hands) and hits in (0, counting.draws):
        factor = ways.factors[hits == 0]
        text = _("The whole hand comes from the {pile}.").format(pile=figures["targets" if hits else "others"])
        return [Step(_case_title(hits), text, factor, via=expanded(factor))]
    if isinstance(counting, Sequences) and hits in (0, counting.draws):
        text = _("For every draw the deck offers {pile}.").format(pile=figures["targets" if hits else "others"])
        return [Step(_case_title(hits), text, ways.factors[1 if hits else 2])]
    steps = [
        Step(title, text.format(**figures), factor, via=expanded(factor))
        for (title, text), factor in zip(_factor_words(counting), ways.factors, strict=True)
    ]
    text = _("Each choice goes with each of the others, so multiply them.")
    return [*steps, Step(_case_title(hits), text, ways)]
