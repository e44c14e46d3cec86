"""The fields that several of these forms have."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculator.web.fields import Parameter

MAX_NAME = 40


class Name(Parameter):
    """What the visitor calls the targets."""

    def parse(self, text: str) -> str:
        if len(text) > MAX_NAME:
            raise ValidationError(_("Use at most {limit} characters.").format(limit=MAX_NAME))
        return text
