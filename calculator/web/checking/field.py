from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.answers.arithmetic import MAX_ANSWER_DIGITS, MAX_ANSWER_LENGTH, NotAFormulaError, TooLargeError
from calculator.core.answers.attempts import Attempt
from calculator.web.fields import Parameter
from calculator.web.numbers import whole

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

ANY_FORM = gettext_lazy("A fraction, decimal, percentage, count, 1 in N, or a formula such as C(4,2)/C(52,2)")


class AttemptField(Parameter):
    """A student's own answer. Its input has the id `attempt`, because `answer` is the id of the site's."""

    html_id = "attempt"

    def __init__(self, hint: "StrOrPromise" = ANY_FORM) -> None:
        super().__init__(label=gettext_lazy("Your answer"), help_text=hint)

    def parse(self, text: str) -> Attempt:
        try:
            return Attempt.read(text)
        except ZeroDivisionError:
            message = _("That divides by zero. Check what is under the line.")
        except TooLargeError:
            message = _("That is too large to check. The limits are {length} characters and {digits} digits.").format(
                length=MAX_ANSWER_LENGTH, digits=whole(MAX_ANSWER_DIGITS)
            )
        except NotAFormulaError:
            message = _(
                "Write a number such as 5/7, 0.714 or 71.4%, or a formula with + - * / ^ !, brackets and C(n,k)."
            )
        raise ValidationError(message)

    def spell(self, value: Attempt | None) -> str:
        return value.text if value else ""
