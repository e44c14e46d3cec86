"""What the others hold, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.core.chance import Chance, Estimate
from calculator.poker import names
from calculator.poker.compare.explanation import full_name
from calculator.poker.engine.showdown import MadeHand
from calculator.poker.questions import OpponentsQuestion, Stage
from calculator.web import estimates, numbers
from calculator.web.answer import Summary
from calculator.web.cards import symbols

RARE = Chance(1, 10_000)


def opponent_count(players: int) -> str:
    return ngettext("{number} opponent", "{number} opponents", players).format(number=players)


def summary(question: OpponentsQuestion, figure: Chance | Estimate) -> Summary:
    percent, hand = estimates.percent(figure), names.in_sentence(question.goal)
    if question.stage is Stage.DRAWN:
        title = _("{percent}: {hand} or better among {opponents}, after the draw")
    else:
        title = _("{percent}: {hand} or better among {opponents}, as dealt")
    sentence = _sentence(question).format(number=question.players, hand=hand, percent=estimates.labelled(figure))
    if question.hand:
        sentence += " " + _("Your {cards} are out of the deck.").format(cards=symbols(question.hand))
    return Summary(
        title.format(percent=percent, hand=hand, opponents=opponent_count(question.players)), sentence, percent
    )


def _sentence(question: OpponentsQuestion) -> str:
    # Not plural forms: Indonesian has only one of those, but needs both sentences.
    if question.stage is Stage.DEALT and question.players == 1:
        return _("The chance that your opponent is dealt {hand} or better is {percent}.")
    if question.stage is Stage.DEALT:
        return _("The chance that at least one of {number} opponents is dealt {hand} or better is {percent}.")
    if question.players == 1:
        return _("After the draw, the chance that your opponent has {hand} or better is {percent}.")
    return _("After the draw, the chance that at least one of {number} opponents has {hand} or better is {percent}.")


def in_the_grid(figure: Chance | Estimate, one_opponent: Chance) -> str:
    """A rare hand's row says "1 in so many", which is shorter and plainer than a percentage with many zeros."""
    if isinstance(figure, Chance):
        chance, mark = figure, ""
    else:
        chance, mark = Chance.of(figure.middle), "~"
    if chance.impossible or chance.certain:
        return estimates.percent(figure)
    if one_opponent < RARE:
        return mark + numbers.one_in(chance)
    return mark + numbers.percent(chance, figures=3)


def shortcut(independent: Chance) -> str:
    return _("The textbook shortcut 1 − (1 − p)ⁿ gives {percent}.").format(percent=estimates.percent(independent))


def own_hand(own: MadeHand, players: int, nobody_better: Chance | Estimate) -> str:
    return _("You hold {hand}. Against {opponents}, the chance that nobody is dealt better is {percent}.").format(
        hand=full_name(own), opponents=opponent_count(players), percent=estimates.labelled(nobody_better)
    )


def standard_draw() -> str:
    return _(
        "Each opponent makes the standard draw: stand on a straight or better; otherwise keep the matched cards of any "
        "pair, two pair or three of a kind. With no pair, keep four cards of one suit, or else four ranks in a row "
        "without an ace, or else the two highest cards. Discards are not reshuffled."
    )
