"""The last resort, where the cases are too many to list: a table of them, gathered by the value of one quantity."""

from dataclasses import replace
from fractions import Fraction

from django.utils.translation import gettext as _

from calculator.core.chance import Chance
from calculator.core.formula import Formula, Number
from calculator.core.work import Budget, TooMuchWorkError
from calculator.deals.engine.cases import CaseSearch
from calculator.deals.engine.conditions import Comparison, Condition, Quantity, Shape, Total, quantities_in
from calculator.deals.engine.plans import plan_for
from calculator.deals.working.by_cases import MOST_CASES_SHOWN, CaseWriter
from calculator.deals.working.derivations import Derivation, SampleSpace, added
from calculator.deals.working.words import Phrasing
from calculator.web import numbers

STEPS_FOR_A_TABLE = 6_000


def by_values(space: SampleSpace, condition: Condition, chance: Chance, search: CaseSearch) -> Derivation:
    """`chance` is the condition's, and `search` is the one that found too many cases."""
    writer = CaseWriter(space, search)
    steps = writer.inventory()
    if search.found:
        example = writer.step(search.found[0])
        steps.append(replace(example, title=_("One case of many: {case}").format(case=writer.title(search.found[0]))))
    value = chance.fraction * space.whole
    quantity = _gathered_by(condition)
    shares = _shares(space, condition, quantity) if quantity else {}
    text = _(
        "The cases are added up one kind at a time: taking c of a kind that has s multiplies the ways by C(s,c), "
        "and cases that agree so far are kept as one sum."
    )
    if space.experiment.replace:
        text = _(
            "The cases are added up one kind at a time: c draws of a kind that has s multiply the ways by s^c and "
            "by the choice of those draws, and cases that agree so far are kept as one sum."
        )
    if not quantity or len(shares) < 2:
        steps.append(space.step(_("Add up the cases"), text, Number(value)))
        return Derivation(steps, value, length=len(search.found))
    phrasing = Phrasing(space.experiment.deck, space.experiment.parts)
    text += " " + _("Here they are by {quantity}.").format(quantity=phrasing.quantity(quantity))
    terms: list[Formula] = [Number(share * space.whole) for share in shares.values()]
    items = []
    for number, term in list(zip(shares, terms, strict=True))[:MOST_CASES_SHOWN]:
        title = phrasing.condition(Comparison(quantity, "=", number))
        items.append(space.item(title, term, with_formula=False))
    if len(shares) > len(items):
        items.append(_("… and so on: {number} values in all").format(number=numbers.whole(len(shares))))
    step = space.step(_("Add up the cases"), text, added(terms))
    return Derivation([*steps, replace(step, items=items, via=step.formula)], value, length=len(search.found))


def _gathered_by(condition: Condition) -> Quantity | None:
    quantities = [quantity for quantity in quantities_in(condition) if not isinstance(quantity, Shape)]
    totals = [quantity for quantity in quantities if isinstance(quantity, Total)]
    return next(iter(totals or quantities), None)


def _shares(space: SampleSpace, condition: Condition, quantity: Quantity) -> dict[int, Fraction]:
    """For each value, the chance that it comes up and the condition is met. Empty if that is too much work."""
    try:
        plan = plan_for(space.experiment, condition, Budget(STEPS_FOR_A_TABLE), measure=quantity)
    except TooMuchWorkError:
        return {}
    chances = plan.distribution(plan.run(), space.experiment.parts[-1].size)
    return dict(sorted((value, chance.fraction) for value, chance in chances.items() if isinstance(value, int)))
