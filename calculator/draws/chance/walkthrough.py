"""The route that a teacher would take through a calculator question."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.core.chance import Chance
from calculator.core.formula import Number, Series, Sum
from calculator.draws.chance import factors, sentences, textbook
from calculator.draws.chance.card_by_card import card_by_card
from calculator.draws.chance.cases import Cases
from calculator.draws.engine.counting import Counting
from calculator.draws.engine.drawing import Run, Solution
from calculator.draws.wording import Wording
from calculator.web.numbers import whole
from calculator.web.phrases import listed
from calculator.web.steps import Section, Step, divide_and_reduce

# A bridge hand's 635,013,559,600 is the longest count that a book would print.
FIRST_UNREADABLE = 10**12
LONGEST_RUN_NAMED_IN_FULL = 3


def counts_are_readable(solution: Solution) -> bool:
    return solution.chance.total < FIRST_UNREADABLE


def walkthrough(solution: Solution, wording: Wording) -> list[Section]:
    """By counting or, where the counts are too long to read, by adding probabilities. Then perhaps card by card."""
    if counts_are_readable(solution):
        steps = by_counting(solution, wording)
    else:
        steps = textbook.by_probabilities(solution, wording)
    sections = [Section(_("How it is worked out"), steps)]
    if second_view := card_by_card(solution, wording):
        sections.append(second_view)
    return sections


def other_method(solution: Solution, wording: Wording) -> Section:
    """Whichever of the two the walkthrough did not take."""
    if counts_are_readable(solution):
        return Section(_("As a textbook writes it"), textbook.by_probabilities(solution, wording))
    return Section(_("The exact fraction, by counting"), by_counting(solution, wording))


def by_counting(solution: Solution, wording: Wording) -> list[Step]:
    counting, chance = solution.counting, solution.chance
    steps = [factors.count_everything(counting, wording)]
    if verdict := sentences.verdict(solution, wording):
        steps.append(Step(_("Count the favourable ways"), verdict, Number(chance.favourable)))
        return steps + divide_and_reduce(chance)

    if counting.possible.start > 0:
        steps.append(Step(_("See what is possible"), sentences.why_no_fewer(solution.draw, wording)))
    cases = Cases.of(solution)
    counted = _count_cases(counting, cases, wording)
    if cases.backwards:
        wanted = sentences.wanted_phrase(solution.wanted, wording)
        steps += [_turn_round(solution, wanted, cases, wording), *counted, _subtract(chance, wanted)]
    elif len(cases) > 1:
        steps += [_split(cases, wording), *counted]
    else:
        steps += counted
    return steps + divide_and_reduce(chance)


def _span(hits: range) -> str:
    return _("{low} to {high}").format(low=whole(hits[0]), high=whole(hits[-1]))


def _named(cases: Cases) -> str:
    names: list[str] = []
    for run in cases.runs:
        if len(run.hits) > LONGEST_RUN_NAMED_IN_FULL:
            names.append(_span(run.hits))
        else:
            names.extend(map(whole, run.hits))
    return listed(names)


def _split(cases: Cases, wording: Wording) -> Step:
    text = _(
        "Each number of {name} that would do is a case of its own: {cases}. No draw is in two cases, so "
        "their counts can be added."
    )
    return Step(_("Split it into cases"), text.format(name=wording.plural, cases=_named(cases)))


def _turn_round(solution: Solution, wanted: str, cases: Cases, wording: Wording) -> Step:
    text = ngettext(
        "Counting {wanted} directly takes {direct} cases. The opposite (the complement) has only one, where "
        "the number of {name} is {cases}. Count that and take it away.",
        "Counting {wanted} directly takes {direct} cases. The opposite (the complement) has fewer, where the "
        "numbers of {name} are {cases}. Count those and take them away.",
        len(cases),
    ).format(
        wanted=wanted,
        direct=whole(len(solution.cases)),
        name=wording.plural,
        cases=_named(cases),
    )
    return Step(_("Work backwards"), text)


def _count_cases(counting: Counting, cases: Cases, wording: Wording) -> list[Step]:
    if len(cases) == 1:
        return factors.factor_by_factor(counting, cases.each()[0], wording)
    if cases.are_listed:
        steps = [factors.one_case(counting, hits, wording) for hits in cases.each()]
        counts = [counting.ways(hits).count for hits in cases.each()]
    else:
        steps = [step for run in cases.runs for step in _count_run(counting, run, wording)]
        counts = [run.outcomes for run in cases.runs]
    if len(counts) > 1:
        steps.append(Step(_("Add the cases"), "", Sum(tuple(map(Number, counts)))))
    return steps


def _count_run(counting: Counting, run: Run, wording: Wording) -> list[Step]:
    first = factors.one_case(counting, run.hits[0], wording)
    if len(run.hits) == 1:
        return [first]
    title = _("Add the cases from {span}").format(span=_span(run.hits))
    text = _("Each is counted in the same way, with one more {one} than the last.").format(one=wording.singular)
    return [first, Step(title, text, Series(Sum, counting.ways, run.hits, known=run.outcomes))]


def _subtract(chance: Chance, wanted: str) -> Step:
    text = _("All that is left has {wanted}.").format(wanted=wanted)
    return Step(_("Take that from the whole count"), text, Number(chance.total) - chance.opposite.favourable)
