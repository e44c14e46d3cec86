"""The answer to a deal or an order in words, and its working."""

from dataclasses import replace
from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.core.chance import Chance
from calculator.core.formula import Choose, Formula, Number, sum_of
from calculator.deals.engine.conditions import All, Kinds, joined
from calculator.deals.engine.counting import DealSolution
from calculator.deals.engine.names import RANK_GROUPS, SUIT_GROUPS
from calculator.deals.engine.quantities import NAMES
from calculator.deals.engine.sequences import OrderSolution
from calculator.deals.engine.tables import rows_for
from calculator.deals.working.derivations import SampleSpace, symbol
from calculator.deals.working.kinds import KindNames
from calculator.deals.working.means import mean_steps
from calculator.deals.working.methods import derive
from calculator.deals.working.orders import order_steps, order_verdict
from calculator.deals.working.reading import ReadBack, counts_hands_together, mulligans_words
from calculator.deals.working.verdicts import deal_verdict
from calculator.web import mathml, numbers
from calculator.web.phrases import listed
from calculator.web.steps import Section, Step, as_percent, count_all_hands, divide_and_reduce, expanded

MOST_KINDS_ADDED = 8


def sentence(solution: DealSolution | OrderSolution, reading: ReadBack) -> str:
    """The whole question, and its answer."""
    sentences = [f"{reading.there}.", f"{reading.drawn}."]
    if isinstance(solution, DealSolution) and solution.experiment.mulligans:
        sentences.append(mulligans_words(solution.experiment))
    if isinstance(solution, DealSolution) and counts_hands_together(solution.experiment):
        sentences.append(_("Where no hand is named, all the hands count together."))
    if reading.known:
        text = _("Given {known}, the chance of {wanted} is {chance}.")
    else:
        text = pgettext("of any event", "The chance of {wanted} is {chance}.")
    sentences.append(text.format(known=reading.known, wanted=reading.asked, chance=numbers.headline(solution.chance)))
    return " ".join(sentences)


def verdict(solution: DealSolution | OrderSolution) -> str:
    """Why the chance is 0 or 1. Otherwise empty."""
    return order_verdict(solution) if isinstance(solution, OrderSolution) else deal_verdict(solution)


def working(solution: DealSolution | OrderSolution) -> list[Section]:
    heading = _("How it is worked out")
    if isinstance(solution, OrderSolution):
        return [Section(heading, order_steps(solution))]
    space = SampleSpace(replace(solution.experiment, measure=None))
    steps = _unseen_parts(space)
    if space.all_hands:
        steps.append(_all_outcomes(space, space.all_hands))
    steps += _conditional(space, solution) if solution.experiment.given else _unconditional(space, solution)
    if solution.experiment.mulligans:
        steps.append(_mulligans(solution))
    sections = [Section(heading, steps)]
    if solution.experiment.measure:
        sections.append(Section(_("The mean"), mean_steps(solution)))
    return sections


def _unseen_parts(space: SampleSpace) -> list[Step]:
    experiment = space.experiment
    if space.is_drawn_in_order or sum(column.size for column in space.table.columns) == experiment.size:
        return []
    text = _("Whatever is drawn and never looked at changes no chance, so treat it as if it had not been drawn.")
    return [Step(_("Leave out what is not asked about"), text)]


def _all_outcomes(space: SampleSpace, hands: Choose) -> Step:
    deck = space.experiment.deck
    if hands.k == 1:
        stock, formula = _all_things(space)
        text = _("There are {things}, and each is as likely to be drawn as any other. This is the sample space, n(S).")
        return Step(_("Count all the outcomes"), text.format(things=stock), formula, opening=symbol("n(S)"))
    if not deck.is_bag:
        return count_all_hands(hands, hands.n, hands.k)
    text = _(
        "Every set of {drawn} is equally likely, and their order does not matter. So count the ways to choose "
        "{drawn} from {size}. This is the sample space, n(S)."
    ).format(drawn=numbers.whole(hands.k), size=numbers.whole(hands.n))
    return Step(_("Count all the outcomes"), text, hands, via=expanded(hands))


def _all_things(space: SampleSpace) -> tuple[str, Formula]:
    """What one draw is made from, added up without combinations, which a beginner has not met."""
    experiment, deck, box = space.experiment, space.experiment.deck, space.table.columns[0].box
    if deck.standard and not deck.padding and len(box) == len(deck.sizes):
        return _("4 suits of 13 cards"), Number(len(SUIT_GROUPS)) * len(RANK_GROUPS)
    in_all = pgettext("things to draw from", "{number} in all").format(number=numbers.whole(space.whole))
    if deck.numbered:
        return in_all, Number(space.whole)
    few_names = len(deck.entries) <= MOST_KINDS_ADDED
    sorted_by = [Kinds((NAMES,))] if few_names else experiment.quantities[:1]
    names = KindNames(deck, sorted_by)
    sizes = {}
    for row in rows_for(experiment, sorted_by, []):
        kind = box.intersection(row.places)
        if size := sum(deck.sizes[place] for place in kind):
            sizes[kind] = size
    if len(sizes) > MOST_KINDS_ADDED:
        return in_all, Number(space.whole)
    words = listed([f"{numbers.whole(size)} {names.name(kind, size)}" for kind, size in sizes.items()])
    return words, sum_of(*map(Number, sizes.values()))


def _unconditional(space: SampleSpace, solution: DealSolution) -> list[Step]:
    derivation = derive(space, space.experiment.when, solution.both)
    if space.all_hands:
        return [*derivation.steps, *divide_and_reduce(Chance(int(derivation.value), space.whole))]
    if sum(step.formula is not None for step in derivation.steps) > 1:
        return derivation.steps
    *steps, last = derivation.steps
    answer = Step(_("The answer"), "", Number(derivation.value), ending=last.ending)
    return [*steps, replace(last, unreduced=True), answer]


def _conditional(space: SampleSpace, solution: DealSolution) -> list[Step]:
    experiment = space.experiment
    assert experiment.given
    together = joined(All, [experiment.given, experiment.when])
    known, both = derive(space, experiment.given, solution.known), derive(space, together, solution.both)
    text = _("Let B be {known}. Only the outcomes in B are still possible.")
    steps = [Step(_("Start with what is given"), text.format(known=space.words(experiment.given))), *known.steps]
    text = _("Let A be {wanted}. These outcomes have to be in both A and B.")
    steps.append(Step(_("Then find what you want among those"), text.format(wanted=space.words(experiment.when))))
    steps += [step for step in both.steps if step.formula or step not in known.steps]

    ratio = Number(both.value) / Number(known.value)
    letter = "n" if space.all_hands else "P"
    opening = mathml.word_ratio("P(A | B)", f"{letter}(A ∩ B)", f"{letter}(B)")
    text = _("The conditional chance is the share of B that is also in A.")
    ending = as_percent(Chance.of(ratio.value))
    via = ratio if space.all_hands else Number(both.value) * Number(1 / Fraction(known.value))
    return [*steps, Step(_("Divide"), text, ratio, via=via, opening=opening, ending=ending)]


def _mulligans(solution: DealSolution) -> Step:
    hands = solution.experiment.mulligans + 1
    text = _(
        "Each new hand is full size and comes from the whole deck, so you fail only if each of the {hands} "
        "hands does. Take that from 1."
    ).format(hands=hands)
    formula = Number(1) - Number(solution.one_deal.opposite.fraction) ** hands
    return Step(_("Allow for the mulligans"), text, formula, via=formula, ending=as_percent(solution.chance))
