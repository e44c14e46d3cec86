"""The route that a teacher would take through a calculator question."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.core.formula import Number, Series, Sum
from calculator.draws.chance import factors, sentences
from calculator.draws.chance.card_by_card import card_by_card
from calculator.draws.engine.counting import Counting
from calculator.draws.engine.drawing import Solution
from calculator.web.numbers import whole
from calculator.web.phrases import listed
from calculator.web.steps import Section, Step, divide_and_reduce

# More cases than this are shown as one sum with its middle left out.
MAX_LISTED_CASES = 6

Runs = list[tuple[range, int]]


def walkthrough(solution: Solution) -> list[Section]:
    counting, chance = solution.counting, solution.chance
    heading = _("How it is worked out")
    steps = [factors.count_everything(counting)]
    if verdict := sentences.verdict(solution):
        steps.append(Step(_("Count the favourable ways"), verdict, Number(chance.favourable)))
        return [Section(heading, steps + divide_and_reduce(chance))]

    if counting.possible.start > 0:
        steps.append(Step(_("See what is possible"), sentences.why_no_fewer(solution.draw)))
    backwards = _case_count(solution.opposite_cases) < len(solution.cases)
    runs = solution.opposite_cases if backwards else [(solution.cases, chance.favourable)]
    if backwards:
        steps += [_turn_round(solution), *_count_cases(counting, runs), _subtract(solution)]
    else:
        if len(solution.cases) > 1:
            steps.append(_split(solution))
        steps += _count_cases(counting, runs)
    sections = [Section(heading, steps + divide_and_reduce(chance))]
    if _case_count(runs) == 1 and (second_view := card_by_card(solution, runs[0][0][0], backwards)):
        sections.append(second_view)
    return sections


def _case_count(runs: Runs) -> int:
    return sum(len(run) for run, _count in runs)


def _span(run: range) -> str:
    return _("{low} to {high}").format(low=whole(run[0]), high=whole(run[-1]))


def _named(runs: list[range]) -> str:
    return listed([name for run in runs for name in ([_span(run)] if len(run) > 3 else map(whole, run))])


def _split(solution: Solution) -> Step:
    text = _(
        "Each number of targets that would do is a case of its own: {cases}. No draw is in two cases, so "
        "their counts can be added."
    ).format(cases=_named([solution.cases]))
    return Step(_("Split it into cases"), text)


def _turn_round(solution: Solution) -> Step:
    runs = solution.opposite_cases
    text = ngettext(
        "Counting {wanted} directly takes {direct} cases. The opposite (the complement) has only one, where "
        "the number of targets is {cases}. Count that and take it away.",
        "Counting {wanted} directly takes {direct} cases. The opposite (the complement) has fewer, where the "
        "numbers of targets are {cases}. Count those and take them away.",
        _case_count(runs),
    ).format(
        wanted=sentences.wanted_phrase(solution.wanted),
        direct=whole(len(solution.cases)),
        cases=_named([run for run, _count in runs]),
    )
    return Step(_("Work backwards"), text)


def _count_cases(counting: Counting, runs: Runs) -> list[Step]:
    if _case_count(runs) == 1:
        return factors.factor_by_factor(counting, runs[0][0][0])
    if _case_count(runs) <= MAX_LISTED_CASES:
        cases = [hits for run, _count in runs for hits in run]
        steps = [factors.one_case(counting, hits) for hits in cases]
        counts = [counting.ways(hits).count for hits in cases]
    else:
        steps = [step for run, count in runs for step in _count_run(counting, run, count)]
        counts = [count for _run, count in runs]
    if len(counts) > 1:
        steps.append(Step(_("Add the cases"), "", Sum(tuple(map(Number, counts)))))
    return steps


def _count_run(counting: Counting, run: range, count: int) -> list[Step]:
    first = factors.one_case(counting, run[0])
    if len(run) == 1:
        return [first]
    title = _("Add the cases from {span}").format(span=_span(run))
    text = _("Each is counted in the same way, with one more target card than the last.")
    return [first, Step(title, text, Series(Sum, counting.ways, run, known=count))]


def _subtract(solution: Solution) -> Step:
    chance = solution.chance
    text = _("All that is left has {wanted}.").format(wanted=sentences.wanted_phrase(solution.wanted))
    return Step(_("Take that from the whole count"), text, Number(chance.total) - chance.opposite.favourable)
