"""The second view of a question with a single case: 4/52, then 3/51."""

from django.utils.translation import gettext as _

from calculator.core.formula import Choose, Formula, Number, Product, Series, product_of
from calculator.draws.chance.sentences import wanted_phrase
from calculator.draws.engine.drawing import Draw, Solution
from calculator.web.numbers import whole
from calculator.web.phrases import other_cards, target_cards
from calculator.web.steps import Section, Step, as_percent

# Past this, nobody would multiply it out card by card.
MAX_DRAWS = 20


def card_by_card(solution: Solution, hits: int, backwards: bool) -> Section | None:
    """The chance of exactly `hits` targets, and of its opposite if the question is worked `backwards`."""
    draw = solution.draw
    if not 2 <= draw.draws <= MAX_DRAWS:
        return None
    one_order = _one_order(draw, hits)
    lines = [(_("Follow the cards"), f"{_order_words(draw, hits)} {_deck_words(draw)}", one_order)]
    if 0 < hits < draw.draws:
        text = _(
            "The targets could be any {hits} of the {draws} cards drawn, and each of those orders has the same chance."
        ).format(hits=whole(hits), draws=whole(draw.draws))
        lines.append((_("Allow for every order"), text, Choose(draw.draws, hits) * Number(one_order.value)))
    if backwards:
        text = _("All that is left has {wanted}.").format(wanted=wanted_phrase(solution.wanted))
        lines.append((_("Take that from 1"), text, Number(1) - Number(lines[-1][2].value)))
    steps = [Step(*line, via=line[2]) for line in lines[:-1]]
    steps.append(Step(*lines[-1], via=lines[-1][2], ending=as_percent(solution.chance)))
    return Section(_("The same answer, card by card"), steps)


def _one_order(draw: Draw, hits: int) -> Formula:
    """The chance that the targets come first and the other cards after them."""
    others, misses = draw.deck - draw.targets, draw.draws - hits
    if draw.replace:
        piles = [(draw.targets, hits), (others, misses)]
        return product_of(*((Number(size) / draw.deck) ** times for size, times in piles if times))

    def target(taken: int) -> Formula:
        return Number(draw.targets - taken) / (draw.deck - taken)

    def other(taken: int) -> Formula:
        return Number(others - taken) / (draw.deck - hits - taken)

    runs = [(target, hits), (other, misses)]
    return product_of(*(Series(Product, card, range(times)) for card, times in runs if times))


def _order_words(draw: Draw, hits: int) -> str:
    if hits == 0:
        return _("Suppose that every card misses.")
    if hits == draw.draws:
        return _("Every card has to be a target.")
    return _("Take one order: first {targets}, then {others}.").format(
        targets=target_cards(hits), others=other_cards(draw.draws - hits)
    )


def _deck_words(draw: Draw) -> str:
    if draw.replace:
        return _("The deck is whole again for each draw, so the chances stay the same. Multiply them.")
    return _(
        "Each card has a fraction: on top, the cards left of the kind that you need; underneath, all the cards left. "
        "Multiply them."
    )
