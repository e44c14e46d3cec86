"""What /sequence/ says beside its answer."""

from django.utils.translation import gettext as _

from calculator.core.chance import Chance
from calculator.web import numbers


def beside_any_order(in_order: Chance, any_order: Chance | None) -> str:
    if any_order is None:
        return _("These groups overlap in too many ways to count the same cards in any order.")
    text = _("In any order, the chance would be {chance}.").format(chance=numbers.in_words(any_order))
    here, there = in_order.against(any_order)
    if 0 < here < there:
        text += " " + _("That is {number} times as likely.").format(number=numbers.factor(there, here))
    return text
