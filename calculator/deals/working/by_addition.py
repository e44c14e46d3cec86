"""The addition rule, and inclusion-exclusion for more than two events."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from django.utils.translation import gettext as _

from calculator.core.formula import Choose, Formula, Number, product_of, sum_of
from calculator.deals.engine.cases import CaseSearch
from calculator.deals.engine.conditions import All, Condition, joined
from calculator.deals.engine.symmetry import alternatives, are_alike
from calculator.deals.working.by_cases import CaseWriter
from calculator.deals.working.derivations import Derivation, SampleSpace, added, symbol
from calculator.web.numbers import whole
from calculator.web.steps import Step

MOST_UNLIKE_EVENTS = 4
MOST_EVENTS_AT_ONCE = 8
MOST_CASES_IN_A_TERM = 4


class Term(NamedTuple):
    """Some of the events, all happening at once."""

    events: int
    words: str
    formula: Formula
    cases: int
    members: str  # the set of numbers that fit, for one draw of numbered things


class TooLongError(Exception):
    pass


def by_addition(space: SampleSpace, condition: Condition) -> Derivation | None:
    """None unless the condition is a few events joined by “or”, each of which is short to count."""
    events = alternatives(space.experiment, condition)
    if len(events) < 2:
        return None
    try:
        if len(events) > 2 and are_alike(space.experiment, events):
            return _alike(space, events)
        return _unlike(space, events) if len(events) <= MOST_UNLIKE_EVENTS else None
    except TooLongError:
        return None


def _term(space: SampleSpace, events: Sequence[Condition]) -> Term:
    together = joined(All, events)
    search = CaseSearch(space.experiment, together)
    cases = search.all_within(MOST_CASES_IN_A_TERM)
    if cases is None:
        raise TooLongError
    writer = CaseWriter(space, search)
    formula = added([writer.formula(case) for case in cases])
    members = ""
    if space.experiment.size == 1:
        members = writer.names.members(search.places_in(cases))
    return Term(len(events), space.words(together), formula, len(cases), members and f"{{{members}}}")


def _alike_terms(space: SampleSpace, events: Sequence[Condition]) -> Iterator[Term]:
    for number in range(1, len(events) + 1):
        term = _term(space, events[:number])
        if not term.cases:
            return
        if number > MOST_EVENTS_AT_ONCE:
            raise TooLongError
        yield term


def _alike(space: SampleSpace, events: Sequence[Condition]) -> Derivation | None:
    terms = list(_alike_terms(space, events))
    if not terms:
        return None
    steps = []
    for term in terms:
        if term.events == 1:
            title = _("One at a time")
            text = _("One of the events is: {example}. There are {events} such events, all equally likely.")
        else:
            title = _("{number} at once").format(number=term.events)
            text = _("For example: {example}. Multiply by the ways to choose {number} of the {events} events.")
        text = text.format(example=term.words, number=term.events, events=whole(len(events)))
        steps.append(space.step(title, text, product_of(Choose(len(events), term.events), term.formula)))
    sums = [Number(step.formula.value) for step in steps if step.formula]
    if len(steps) == 1:
        steps[0] = replace(steps[0], text=f"{steps[0].text} " + _("No two of them can happen together."))
    else:
        steps.append(_combined(space, sums, len(events)))
    return Derivation(steps, _alternating(sums).value, sum(term.cases for term in terms) + 0.5)


def _unlike(space: SampleSpace, events: Sequence[Condition]) -> Derivation | None:
    levels = []
    for number in range(1, len(events) + 1):
        terms = [term for chosen in combinations(events, number) if (term := _term(space, chosen)).cases]
        if not terms:
            break
        levels.append(terms)
    if not levels:
        return None
    if len(events) == len(levels[0]) == 2:
        return _two_events(space, levels)
    steps = []
    for terms in levels:
        if len(terms) == 1:
            steps += [space.step(term.words, term.members, term.formula) for term in terms]
            continue
        number = terms[0].events
        title = _("One at a time") if number == 1 else _("{number} at once").format(number=number)
        step = space.step(title, "", sum_of(*(Number(term.formula.value) for term in terms)))
        steps.append(replace(step, items=[space.item(term.words, term.formula) for term in terms]))
    sums = [Number(sum(term.formula.value for term in terms)) for terms in levels]
    steps.append(_combined(space, sums, len(events)))
    return Derivation(steps, _alternating(sums).value, sum(term.cases for terms in levels for term in terms) + 0.5)


def _two_events(space: SampleSpace, levels: Sequence[Sequence[Term]]) -> Derivation:
    """They are called E and F, because A is the whole event and B is what is given."""
    letter = "n" if space.all_hands else "P"
    terms = [term for level in levels for term in level]
    steps = []
    for name, term in zip(("E", "F", "E ∩ F"), terms, strict=False):
        step = space.step(term.words, term.members and f"{name} = {term.members}", term.formula)
        steps.append(replace(step, opening=symbol(f"{letter}({name})")))
    sums = [sum_of(*(Number(term.formula.value) for term in level)) for level in levels]
    steps.append(replace(_combined(space, sums, events=2), opening=symbol(f"{letter}(E \N{UNION} F)")))
    return Derivation(steps, _alternating(sums).value, sum(term.cases for term in terms) + 0.5)


def _alternating(sums: Sequence[Formula]) -> Formula:
    formula = sums[0]
    for number, level in enumerate(sums[1:]):
        formula = formula + level if number % 2 else formula - level
    return formula


def _combined(space: SampleSpace, sums: Sequence[Formula], events: int) -> Step:
    if len(sums) == 1:
        title, text = _("Add"), _("No two of them can happen together.")
    elif events == 2:
        title = _("Use the addition rule")
        text = _("Adding the two counts twice what meets both, so take that away once: {rule}.")
        text = text.format(rule="n(E) + n(F) − n(E ∩ F)" if space.all_hands else "P(E) + P(F) − P(E ∩ F)")
    else:
        title = _("Add and take away in turn")
        text = _(
            "Adding the single ones counts their overlaps twice. Taking away the pairs removes too much where three "
            "happen at once, and so on. This is inclusion-exclusion."
        )
    formula = _alternating(sums)
    return replace(space.step(title, text, formula), via=formula)
