"""Choosing the shortest school method for one condition."""

from collections.abc import Iterator

from calculator.core.chance import Chance
from calculator.deals.engine.cases import Case, CaseSearch
from calculator.deals.engine.conditions import AnyOf, Condition, Not
from calculator.deals.engine.paths import Judge, paths_through
from calculator.deals.working.by_addition import by_addition
from calculator.deals.working.by_cases import CaseWriter
from calculator.deals.working.by_listing import by_listing
from calculator.deals.working.by_paths import PathWriter
from calculator.deals.working.by_values import by_values
from calculator.deals.working.derivations import Derivation, SampleSpace, by_complement

MOST_PATHS_LOOKED_AT = 64
MOST_PATHS = 6
FEW_CASES = 3  # no other method beats so few
MOST_CASES = 60
MOST_KINDS_NAMED = 4  # a bag with so few colours has its cases listed by name, even if some colours are alike


def derive(space: SampleSpace, condition: Condition, chance: Chance) -> Derivation:
    """`chance` is the condition's. Only the last resort relies on it: the other methods count it afresh."""
    if space.is_drawn_in_order and (along_paths := _by_paths(space, condition)):
        return along_paths
    if space.experiment.size == 1 and isinstance(condition, AnyOf) and (added := by_addition(space, condition)):
        return added
    if space.experiment.size == 1 and (numbers := by_listing(space, condition)):
        return numbers

    table = space.table_of(condition)
    by_name = not space.experiment.deck.standard and len(table.rows) <= MOST_KINDS_NAMED
    meeting = CaseSearch(space.experiment, condition, swapping=not by_name, table=table)
    failing = CaseSearch(space.experiment, Not(condition), swapping=not by_name, table=table)
    if few := _by_cases(space, condition, meeting, failing, FEW_CASES):
        return few
    shortest = min(_by_inclusion_exclusion(space, condition), key=lambda each: each.length, default=None)
    listed = _by_cases(space, condition, meeting, failing, int(shortest.length) if shortest else MOST_CASES)
    return listed or shortest or by_values(space, condition, chance, meeting)


def _by_paths(space: SampleSpace, condition: Condition) -> Derivation | None:
    paths = paths_through(space.experiment, MOST_PATHS_LOOKED_AT)
    if not paths:
        return None
    judge = Judge(space.experiment)
    wanted = [path for path in paths if judge.meets(condition, path)]
    unwanted = [path for path in paths if path not in wanted]
    if 0 < len(unwanted) <= MOST_PATHS and len(unwanted) + 1 < len(wanted):
        return by_complement(space, PathWriter(space).derivation(unwanted), space.words(Not(condition)))
    return PathWriter(space).derivation(wanted) if 0 < len(wanted) <= MOST_PATHS else None


def _by_cases(
    space: SampleSpace, condition: Condition, meeting: CaseSearch, failing: CaseSearch, limit: int
) -> Derivation | None:
    """The cases that meet the condition or, if they are fewer, those that fail it."""
    cases = meeting.all_within(limit)
    if cases is None or len(cases) > 1:
        opposite = failing.all_within(limit if cases is None else len(cases) - 1)
        # For two cases in place of one, the complement saves nothing unless it is "none at all".
        if opposite is not None and (cases is None or len(cases) > 2 or _has_one_kind(opposite)):
            return by_complement(space, CaseWriter(space, failing).derivation(opposite), space.words(Not(condition)))
    return None if cases is None else CaseWriter(space, meeting).derivation(cases)


def _has_one_kind(cases: list[Case]) -> bool:
    return all(len(case) == 1 for case in cases)


def _by_inclusion_exclusion(space: SampleSpace, condition: Condition) -> Iterator[Derivation]:
    if direct := by_addition(space, condition):
        yield direct
    if opposite := by_addition(space, Not(condition)):
        yield by_complement(space, opposite, space.words(Not(condition)))
