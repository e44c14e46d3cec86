"""Numbers as the current language writes them. Nothing reads 0% or 100% unless it is exactly that."""

from collections.abc import Iterable

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from calculator.core.chance import Chance
from calculator.core.formula import Value
from calculator.web.rounding import Rounded, magnitude, significant

# A longer number is shortened: this is what fits one line of a formula on a phone.
MAX_SHOWN_DIGITS = 21
FIRST_LONG: int = 10**MAX_SHOWN_DIGITS
KEPT_DIGITS = 6
GROUP_SIZE = 3
FIRST_GROUPED: int = 10**GROUP_SIZE
# Outside these powers of ten a figure takes an exponent.
POSITIONAL = range(-6, 13)
RAREST_WRITTEN_OUT: int = 10**-POSITIONAL.start
# Nearer to 1 than this many nines, a chance is described by what it lacks.
MOST_NINES = 7

NBSP = "\N{NO-BREAK SPACE}"
SWAPPED_MARKS = {"id": str.maketrans(",.", ".,")}
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def _local(english: str) -> str:
    """A figure that is written with English marks, with those of the current language."""
    has_marks = "." in english or "," in english
    if has_marks and (marks := SWAPPED_MARKS.get(get_language() or "")):
        return english.translate(marks)
    return english


def _all_local(english: Iterable[str]) -> list[str]:
    """Looking up the language takes as long as rounding, so a table does it once."""
    marks = SWAPPED_MARKS.get(get_language() or "")
    return [figure.translate(marks) if marks else figure for figure in english]


def _scientific(number: Rounded) -> str:
    return f"{number.mantissa}{NBSP}×{NBSP}10{str(number.exponent).translate(SUPERSCRIPTS)}"


def _written(number: Rounded) -> str:
    """With English marks."""
    if number.exponent not in POSITIONAL:
        return _scientific(number)
    if number.exponent < GROUP_SIZE:
        return number.positional
    units, point, decimals = number.positional.partition(".")
    return f"{int(units):,}{point}{decimals}"


def is_long(number: int) -> bool:
    return number >= FIRST_LONG


def shortened(number: int) -> tuple[str, str]:
    """The two ends of a long number, and its length."""
    length = magnitude(number) + 1
    ends = f"{number // 10 ** (length - KEPT_DIGITS)}…{number % 10**KEPT_DIGITS:0{KEPT_DIGITS}}"
    return ends, _("{number} digits").format(number=whole(length))


def whole(number: int) -> str:
    """
    >>> whole(2598960), whole(-1769189), whole(7**99)
    ('2,598,960', '−1,769,189', '462068…437143 (84 digits)')
    """
    if 0 <= number < FIRST_GROUPED:
        return str(number)
    if number < 0:
        return f"−{whole(-number)}"
    if is_long(number):
        ends, length = shortened(number)
        return f"{ends} ({length})"
    return _local(f"{number:,}")


def fraction(value: Value) -> str:
    if value.denominator == 1:
        return whole(value.numerator)
    slash = " / " if is_long(abs(value.numerator) * value.denominator) else "/"
    return f"{whole(value.numerator)}{slash}{whole(value.denominator)}"


def approximate(value: Value, figures: int = 4) -> str:
    """A quantity such as a mean. Digits before the point are never rounded away.

    >>> from fractions import Fraction
    >>> approximate(Fraction(5, 13)), approximate(Fraction(-123456, 10))
    ('0.3846', '−12,346')
    """
    if value < 0:
        return f"−{approximate(-value, figures)}"
    return _quantity(value.numerator, value.denominator, figures)


def _quantity(top: int, bottom: int, figures: int) -> str:
    has_more_whole_digits = top >= bottom * 10**figures
    if has_more_whole_digits and (power := magnitude(top, bottom)) in POSITIONAL:
        figures = power + 1
    return _local(_written(significant(top, bottom, figures)))


def _nines(chance: Chance) -> int:
    """How many nines follow the point."""
    lacking = chance.total - chance.favourable
    if lacking == 0 or 10 * lacking > chance.total:
        return 0
    return magnitude(chance.total, lacking)


def _tiny(chance: Chance) -> bool:
    return 0 < chance.favourable * RAREST_WRITTEN_OUT < chance.total


def all_nines(chance: Chance) -> bool:
    return _nines(chance) >= MOST_NINES


def rounded_percent(chance: Chance, figures: int = 4) -> Rounded:
    if _tiny(chance):
        figures = min(3, figures)
    else:
        figures = max(figures, _nines(chance) + 2)  # enough to tell it from 100%
    return significant(100 * chance.favourable, chance.total, figures)


def percent(chance: Chance, figures: int = 4) -> str:
    """
    >>> percent(Chance(1, 3)), percent(Chance(299999, 300000)), percent(Chance(10**30 - 1, 10**30))
    ('33.33%', '99.99967%', '>99.99999%')
    """
    return _local(_percent(chance, figures))


def percents(chances: Iterable[Chance]) -> list[str]:
    return _all_local(map(_percent, chances))


def _percent(chance: Chance, figures: int = 4) -> str:
    if all_nines(chance):
        return f">99.{'9' * (MOST_NINES - 2)}%"
    write = _scientific if _tiny(chance) else _written
    return write(rounded_percent(chance, figures)) + "%"


def brief_percent(chance: Chance) -> str:
    """A percentage short enough to stand over a column of a chart."""
    return _local(_brief_percent(chance))


def brief_percents(chances: Iterable[Chance]) -> list[str]:
    return _all_local(map(_brief_percent, chances))


def _brief_percent(chance: Chance) -> str:
    if not chance.impossible and 1000 * chance.favourable < chance.total:
        return "<0.1%"
    if _nines(chance) >= 3:
        return ">99.9%"
    reaches_one_percent = 100 * chance.favourable >= chance.total
    reaches_ten_percent = 10 * chance.favourable >= chance.total
    figures = 1 + reaches_one_percent + reaches_ten_percent  # always one decimal
    return _written(significant(100 * chance.favourable, chance.total, figures)) + "%"


def decimal(chance: Chance, figures: int = 6) -> str:
    nines = _nines(chance)
    if nines >= MOST_NINES:
        lacking = significant(chance.opposite.favourable, chance.total, 3)
        return _local(f"1{NBSP}−{NBSP}{_written(lacking)}")
    return _local(_written(significant(chance.favourable, chance.total, max(figures, nines + 2))))


def one_in(chance: Chance) -> str:
    """
    >>> one_in(Chance(6, 1326)), one_in(Chance(5, 13)), one_in(Chance(999, 1000))
    ('1 in 221', '1 in 2.6', 'all but 1 in 1,000')
    """
    if chance.impossible:
        return _("never")
    if chance.certain:
        return _("always")
    if _nines(chance) >= 2:
        return _("all but 1 in {number}").format(number=_quantity(chance.total, chance.opposite.favourable, 3))
    return _("1 in {number}").format(number=_quantity(chance.total, chance.favourable, 3))


def one_in_is_useful(chance: Chance) -> bool:
    """Above a half, "1 in 1.03" says nothing that the percentage has not said better."""
    return 2 * chance.favourable <= chance.total or chance.certain or _nines(chance) >= 2


def _one_in_is_rounded(chance: Chance) -> bool:
    if chance.impossible or _nines(chance) >= 2 or chance.total % chance.favourable == 0:
        return False
    return not significant(chance.total, chance.favourable, 3).exact


def marked_one_in(chance: Chance) -> str:
    """`one_in` for a table, where a rounded figure is marked as rounded."""
    if not one_in_is_useful(chance):
        return "–"
    return f"≈{NBSP}{one_in(chance)}" if _one_in_is_rounded(chance) else one_in(chance)


def about_one_in(chance: Chance) -> str:
    """`one_in` for a sentence, where a rounded figure says that it is rounded."""
    return _("about {one_in}").format(one_in=one_in(chance)) if _one_in_is_rounded(chance) else one_in(chance)


def beside_headline(chance: Chance) -> str:
    """A figure such as "1 in 21", where that adds to the headline."""
    return about_one_in(chance) if one_in_is_useful(chance) and not all_nines(chance) else ""


def roughly_one_in(chance: Chance) -> str:
    """As people say it: a whole number, where one is within 5%."""
    top, bottom = chance.favourable, chance.total
    nearest = (2 * bottom + top) // (2 * top)
    if nearest > 1 and 0 < 20 * abs(nearest * top - bottom) < bottom:
        return _("about {one_in}").format(one_in=one_in(Chance(1, nearest)))
    return about_one_in(chance)


def in_words(chance: Chance) -> str:
    """For the end of a sentence: the percentage, and "1 in N" where that adds to it."""
    if chance.impossible or 2 * chance.favourable > chance.total:
        return percent(chance)
    return f"{percent(chance)} ({roughly_one_in(chance)})"


def headline(chance: Chance) -> str:
    """The percentage, or words where that would be all nines."""
    return one_in(chance) if all_nines(chance) else percent(chance)


def odds(chance: Chance) -> str:
    wins, losses = chance.favourable, chance.opposite.favourable
    if not wins:
        return _("no chance")
    if not losses:
        return _("a sure thing")
    if wins == losses:
        return _("even (1 to 1)")
    pattern = _("{number} to 1 in favour") if wins > losses else _("{number} to 1 against")
    return pattern.format(number=factor(max(wins, losses), min(wins, losses)))


def factor(more: int, fewer: int) -> str:
    """How many times one count is a smaller one, with digits enough to tell it from 1."""
    closeness = min(_nines(Chance(fewer, more)), MOST_NINES)
    return _quantity(more, fewer, figures=max(3, closeness + 2))
