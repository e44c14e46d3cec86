"""The working in a statistics book's notation: name the distribution, give its formula, then put in the numbers."""

from fractions import Fraction

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from calculator.core.chance import Chance
from calculator.core.formula import Formula, Number, Series, Sum, sum_of
from calculator.draws.chance import sentences
from calculator.draws.chance.cases import Cases
from calculator.draws.engine.counting import Places
from calculator.draws.engine.drawing import Draw, Mode, Run, Solution, Wanted
from calculator.draws.notation import (
    TextbookStep,
    as_decimal,
    chance_that,
    choose,
    is_short_decimal,
    joined,
    letters,
    over,
    power,
    row,
    unbroken,
)
from calculator.draws.wording import Wording
from calculator.web import numbers
from calculator.web.numbers import whole
from calculator.web.steps import Step

SIGNS = {Mode.AT_LEAST: "≥", Mode.EXACTLY: "=", Mode.AT_MOST: "≤", Mode.MORE_THAN: ">", Mode.FEWER_THAN: "<"}

ONE = letters("1")
EXACTLY_K = [chance_that("X = k")]
HYPERGEOMETRIC = [over(row(choose("K", "k"), choose("N − K", "n − k")), choose("N", "n"))]
BY_PLACES = [over(row(choose("n", "k"), choose("N − n", "K − k")), choose("N", "K"))]
BINOMIAL = [choose("n", "k") + power("p", "k") + power("( 1 − p )", "n − k")]


def event(wanted: Wanted) -> str:
    """
    >>> event(Wanted(Mode.AT_LEAST, 1)), event(Wanted(Mode.BETWEEN, 2, 4))
    ('X ≥ 1', '2 ≤ X ≤ 4')
    """
    if wanted.mode is Mode.BETWEEN:
        return f"{whole(wanted.k)} ≤ X ≤ {whole(wanted.k2)}"
    return f"X {SIGNS[wanted.mode]} {whole(wanted.k)}"


def in_brief(solution: Solution) -> str:
    """The question in one line, to stand beside the plain words."""
    if solution.draw.replace:
        text = _("P({event}), where X is binomial with n = {n} and p = {p}.")
    else:
        text = _("P({event}), where X is hypergeometric with N = {N}, K = {K} and n = {n}.")
    return unbroken(text.format(event=event(solution.wanted), **_parameters(solution.draw)))


def by_probabilities(solution: Solution, wording: Wording) -> list[Step]:
    steps: list[Step] = [_name_the_distribution(solution, wording)]
    asked = chance_that(event(solution.wanted))
    if verdict := sentences.verdict(solution, wording):
        value = Number(solution.chance.fraction)
        return [*steps, TextbookStep(_("See what is possible"), verdict, value, sides=[[asked]])]

    cases = Cases.of(solution)
    if solution.wanted.mode is not Mode.EXACTLY or cases.backwards:
        steps.append(_write_the_question(solution, asked, cases, wording))
    runs = _shown_apart(solution, cases)
    steps += [_put_in(solution, run) for run in runs]
    if cases.backwards or len(runs) > 1:
        steps.append(_combine(solution, asked, runs, cases.backwards))
    return steps


def _parameters(draw: Draw) -> dict[str, str]:
    parameters = {"N": whole(draw.deck), "K": whole(draw.targets), "n": whole(draw.draws)}
    if draw.replace:
        parameters["p"] = numbers.fraction(Fraction(draw.targets, draw.deck))
    return parameters


def _name_the_distribution(solution: Solution, wording: Wording) -> Step:
    draw = solution.draw
    if draw.replace:
        text = _(
            "Let X be the number of {name} drawn. Each one goes back, so X has the binomial distribution, with "
            "n = {n} drawn. With K = {targets} among N = {N}, each draw has the chance p = K/N = {p}."
        )
        sides = [EXACTLY_K, BINOMIAL]
    else:
        text = _(
            "Let X be the number of {name} drawn. Nothing goes back, so X has the hypergeometric distribution, with "
            "N = {N} in all, K = {targets} and n = {n} drawn."
        )
        sides = [EXACTLY_K, HYPERGEOMETRIC]
    text = text.format(name=wording.plural, targets=wording.targets(draw.targets), **_parameters(draw))
    if isinstance(draw.textbook_counting, Places):
        text += " " + _("K and n can change places, which here keeps the numbers smaller.")
        sides.append(BY_PLACES)
    return TextbookStep(_("Name the distribution"), unbroken(text), sides=sides)


def _write_the_question(solution: Solution, asked: str, cases: Cases, wording: Wording) -> Step:
    if cases.backwards:
        text = _("“{wanted}” is {event}. Its complement has fewer cases, so take those from 1.")
    else:
        text = _("“{wanted}” is {event}. Write out each value of X that would do.")
    wanted = capfirst(sentences.wanted_phrase(solution.wanted, wording))

    terms = []
    for run in cases.runs:
        if cases.are_listed or len(run.hits) <= 2:
            terms += [_exactly(hits) for hits in run.hits]
        else:
            terms += [_exactly(run.hits[0]), "<mi>⋯</mi>", _exactly(run.hits[-1])]
    text = text.format(wanted=wanted, event=event(solution.wanted))
    return TextbookStep(_("Write the question in symbols"), text, sides=[[asked], _combined(terms, cases.backwards)])


def _shown_apart(solution: Solution, cases: Cases) -> list[Run]:
    """Each case by itself, or whole runs of them where there are too many."""
    if not cases.are_listed:
        return cases.runs
    return [Run(range(hits, hits + 1), solution.counting.ways(hits).count) for hits in cases.each()]


def _put_in(solution: Solution, run: Run) -> Step:
    draw, chance = solution.draw, Chance(run.outcomes, solution.chance.total)
    first, last = whole(run.hits[0]), whole(run.hits[-1])
    if len(run.hits) == 1:
        title, name = _("Put in k = {k}").format(k=first), _exactly(run.hits[0])
        formula = draw.chance_of(run.hits[0])
    else:
        title = _("Put in k = {first} to {last}, and add").format(first=first, last=last)
        name = chance_that(f"{first} ≤ X ≤ {last}")
        formula = Series(Sum, draw.chance_of, run.hits, known=chance.fraction)
    return TextbookStep(title, "", formula, sides=[[name]], shows_value=False, ending=as_decimal(chance))


def _combine(solution: Solution, asked: str, runs: list[Run], backwards: bool) -> Step:
    """On the page it adds the rounded figures of the steps before, and in JSON the exact ones."""
    chances = [Chance(run.outcomes, solution.chance.total) for run in runs]
    formula: Formula = sum_of(*(Number(chance.fraction) for chance in chances))
    if backwards:
        formula = Number(1) - formula
    title = _("Take that from 1") if backwards else _("Add the probabilities")
    rounded = _combined([_decimal(chance) for chance in chances], backwards)
    exact = all(is_short_decimal(chance) for chance in chances)
    ending = as_decimal(solution.chance)
    return TextbookStep(
        title,
        "",
        formula,
        sides=[[asked], rounded],
        sign="=" if exact else "≈",
        shows_formula=False,
        shows_value=False,
        ending=ending,
    )


def _exactly(hits: int) -> str:
    return chance_that(f"X = {whole(hits)}")


def _decimal(chance: Chance) -> str:
    figure = f"<mn>{numbers.decimal(chance)}</mn>"
    # A chance that is all nines is written as 1 less something.
    return row(letters("("), figure, letters(")")) if numbers.all_nines(chance) else figure


def _combined(terms: list[str], backwards: bool) -> list[str]:
    return joined("−", [ONE, *terms]) if backwards else joined("+", terms)
