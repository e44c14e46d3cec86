"""What /combo/ says beside its controls and its answer."""

from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.web import numbers
from calculator.web.phrases import cards


def boxes_are_mixed() -> str:
    return _("Drawn like this, the boxes are first poured together.")


def too_many_positions(limit: int) -> str:
    text = _("Past {limit} draws, the rows count them all together. To ask about some of them, deal into hands.")
    return text.format(limit=limit)


def mulligan_hint(drawn: int) -> str:
    text = _("Each mulligan draws all {cards} again, and no card is put on the bottom.")
    return text.format(cards=cards(drawn))


def mulligan_warning(kept: int, mulligans: int) -> str:
    text = ngettext(
        "After {number} mulligan a player keeps only {kept}, and what you want takes more. "
        "The answer counts that hand as a success all the same.",
        "After {number} mulligans a player keeps only {kept}, and what you want takes more. "
        "The answer counts that hand as a success all the same.",
        mulligans,
    )
    return text.format(number=mulligans, kept=cards(kept))


def mean_sentence(mean: Fraction) -> str:
    rounded, exact = numbers.approximate(mean), numbers.fraction(mean)
    if rounded == exact:
        return _("The mean is {mean}.").format(mean=exact)
    return _("The mean is {mean}, or exactly {fraction}.").format(mean=rounded, fraction=exact)


def distribution_caption(is_given: bool, values_in_a_column: int) -> str:
    caption = _("The chance of each value, given what you know.") if is_given else _("The chance of each value.")
    if values_in_a_column == 1:
        return caption
    grouped = _("Each column adds up {number} values. The download has them all.")
    return caption + " " + grouped.format(number=numbers.whole(values_in_a_column))
