"""The formula that gives the same chance in Excel or LibreOffice Calc."""

from dataclasses import replace

from django.utils.translation import get_language

from calculator.core.chance import Chance
from calculator.draws.engine.drawing import Draw, Solution
from calculator.web.numbers import SWAPPED_MARKS

# A spreadsheet keeps 15 digits, so taking from 1 would leave few of a smaller chance than this.
TINY = Chance(1, 10**6)


def spreadsheet_formula(solution: Solution) -> str | None:
    """None where the event is impossible or certain, which Excel's functions may refuse.

    >>> from calculator.draws.engine.drawing import Mode, Wanted, solve
    >>> spreadsheet_formula(solve(Draw(deck=52, targets=4, draws=5), Wanted(Mode.AT_LEAST, 1)))
    '=1-HYPGEOM.DIST(0,5,4,52,TRUE)'
    """
    draw, cases, possible = solution.draw, solution.cases, solution.counting.possible
    if solution.chance.impossible or solution.chance.certain:
        return None
    fewest, most = cases[0], cases[-1]
    if fewest == most:
        return f"={_call(draw, fewest, cumulative=False)}"
    if fewest == possible[0]:
        return f"={_call(draw, most)}"
    if solution.chance < TINY and fewest > draw.mean.value:
        # Many targets are few of the other cards, and a low tail needs no taking from 1.
        others = replace(draw, targets=draw.others)
        too_few = "" if most == possible[-1] else f"-{_call(others, draw.draws - most - 1)}"
        return f"={_call(others, draw.draws - fewest)}{too_few}"
    up_to_most = "1" if most == possible[-1] else _call(draw, most)
    return f"={up_to_most}-{_call(draw, fewest - 1)}"


def for_this_language(formula: str) -> str:
    """Where the comma is the decimal mark, spreadsheets put semicolons between arguments."""
    return formula.replace(",", ";") if get_language() in SWAPPED_MARKS else formula


def _call(draw: Draw, hits: int, cumulative: bool = True) -> str:
    flag = "TRUE" if cumulative else "FALSE"
    if draw.replace:
        return f"BINOM.DIST({hits},{draw.draws},{draw.targets}/{draw.deck},{flag})"
    return f"HYPGEOM.DIST({hits},{draw.draws},{draw.targets},{draw.deck},{flag})"
