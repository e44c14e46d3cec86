"""The second view of a question with a single case: 4/52, then 3/51."""

from dataclasses import replace

from django.utils.translation import gettext as _

from calculator.core.formula import Choose, Formula, Number, Product, Series, product_of
from calculator.draws.chance.cases import Cases
from calculator.draws.chance.sentences import wanted_phrase
from calculator.draws.engine.drawing import MOST_CARD_BY_CARD, Draw, Solution
from calculator.draws.wording import Wording
from calculator.web.numbers import whole
from calculator.web.steps import Section, Step, as_percent


def card_by_card(solution: Solution, wording: Wording) -> Section | None:
    draw, cases = solution.draw, Cases.of(solution)
    if len(cases) != 1 or not 2 <= draw.draws <= MOST_CARD_BY_CARD:
        return None
    [hits] = cases.each()

    so_far = _one_order(draw, hits)
    text = f"{_order_words(draw, hits, wording)} {_fraction_words(draw)}"
    steps = [Step(_("Follow the draws"), text, so_far, via=so_far)]
    if 0 < hits < draw.draws:
        so_far = Choose(draw.draws, hits) * Number(so_far.value)
        text = _(
            "The {targets} could be any {hits} of the {draws} drawn, and each of those orders has the same chance."
        )
        text = text.format(targets=wording.targets(hits), hits=whole(hits), draws=whole(draw.draws))
        steps.append(Step(_("Allow for every order"), text, so_far, via=so_far))
    if cases.backwards:
        so_far = Number(1) - Number(so_far.value)
        text = _("All that is left has {wanted}.").format(wanted=wanted_phrase(solution.wanted, wording))
        steps.append(Step(_("Take that from 1"), text, so_far, via=so_far))
    steps[-1] = replace(steps[-1], ending=as_percent(solution.chance))

    heading = _("The same answer, card by card") if wording.about_cards else _("The same answer, one at a time")
    return Section(heading, steps)


def _one_order(draw: Draw, hits: int) -> Formula:
    """The chance that the targets come first and the other cards after them."""
    misses = draw.draws - hits
    if draw.replace:
        piles = [(draw.targets, hits), (draw.others, misses)]
        return product_of(*((Number(size) / draw.deck) ** times for size, times in piles if times))

    def target(taken: int) -> Formula:
        return Number(draw.targets - taken) / (draw.deck - taken)

    def other(taken: int) -> Formula:
        return Number(draw.others - taken) / (draw.deck - hits - taken)

    runs = [(target, hits), (other, misses)]
    return product_of(*(Series(Product, card, range(times)) for card, times in runs if times))


def _order_words(draw: Draw, hits: int, wording: Wording) -> str:
    if hits == 0:
        return _("Suppose that you get no {name}.").format(name=wording.plural)
    if hits == draw.draws:
        return _("You need nothing but {name}.").format(name=wording.plural)
    text = _("Take one order: first {targets}, then {others}.")
    return text.format(targets=wording.targets(hits), others=wording.others(draw.draws - hits))


def _fraction_words(draw: Draw) -> str:
    if draw.replace:
        return _("Each one goes back, so the chances stay the same for every draw. Multiply them.")
    return _(
        "Each draw has a fraction: on top, how many are left of the kind that you need; underneath, how many are "
        "left in all. Multiply them."
    )
