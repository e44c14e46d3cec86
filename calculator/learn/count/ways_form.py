import re

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.draws.engine.drawing import MAX_CARDS, MAX_DIGITS
from calculator.draws.forms import HEAVY_DIGITS, too_many_digits
from calculator.learn.engine.ways import Selection, Split
from calculator.web.fields import Parameter, WholeNumber, YesNo
from calculator.web.forms import Query, QuestionForm
from calculator.web.numbers import whole

MAX_SPLIT_GROUPS = 60
BETWEEN_SIZES = re.compile(r"(?:[\s,;+/&]|\band\b|\bdan\b)+", re.IGNORECASE)
# No grouping and no leading zeros, so that 1,000 is never taken for two groups.
SIZE = re.compile(r"0|[1-9][0-9]{0,12}")
ONLY_FOR_CHOOSING = ("r", "order", "repeat")


class GroupSizes(Parameter):
    def parse(self, text: str) -> tuple[int, ...]:
        sizes = [size for size in BETWEEN_SIZES.split(text) if size]
        if not sizes or not all(SIZE.fullmatch(size) for size in sizes):
            raise ValidationError(_("Write each group’s size in plain digits, with commas between: 13, 13, 13, 13."))
        if len(sizes) > MAX_SPLIT_GROUPS:
            raise ValidationError(_("Use at most {limit} groups.").format(limit=MAX_SPLIT_GROUPS))
        return tuple(map(int, sizes))

    def spell(self, value: tuple[int, ...] | None) -> str:
        return ",".join(map(str, value or ()))


class WaysForm(QuestionForm[Selection | Split]):
    always_spelled = ("n", "r")

    n = WholeNumber(0, MAX_CARDS, initial=52, label=gettext_lazy("Different things (n)"))
    r = WholeNumber(0, MAX_CARDS, initial=5, label=gettext_lazy("Number chosen (r)"))
    order = YesNo(
        gettext_lazy("Yes: AB and BA differ"),
        gettext_lazy("No: AB and BA are the same"),
        initial=False,
        label=gettext_lazy("Does order matter?"),
    )
    repeat = YesNo(
        gettext_lazy("Yes: AA is allowed"),
        gettext_lazy("No: each at most once"),
        initial=False,
        label=gettext_lazy("Can one repeat?"),
    )
    split = GroupSizes(
        label=gettext_lazy("Sizes of the groups"),
        help_text=gettext_lazy("e.g. 13, 13, 13, 13. Empty this box to go back to choosing."),
    )

    def clean(self) -> None:
        sizes = self.cleaned_data.get("split")
        if sizes or "split" in self.errors:
            # Those fields are out of sight, so whatever they hold must not stand in the way.
            for name in ONLY_FOR_CHOOSING:
                self.errors.pop(name, None)
                self.cleaned_data.setdefault(name, self.fields[name].initial)
        if self.errors:
            return
        n = self.cleaned_data["n"]
        if sizes and sum(sizes) > n:
            message = _("These groups take {needed} in all, and there are only {n}. Make them smaller, or add things.")
            self.add_error("split", message.format(needed=whole(sum(sizes)), n=whole(n)))
        elif self.question().log10_count >= MAX_DIGITS:
            self.add_error(
                "split" if sizes else "r", " ".join([too_many_digits(MAX_DIGITS), _("Use smaller numbers.")])
            )

    def question(self) -> Selection | Split:
        asked = self.cleaned_data
        if asked["split"]:
            return Split(asked["n"], asked["split"])
        return Selection(asked["n"], asked["r"], asked["order"], asked["repeat"])

    def is_heavy(self) -> bool:
        return self.question().log10_count > HEAVY_DIGITS

    def parameters(self) -> Query:
        unused = ONLY_FOR_CHOOSING if self.cleaned_data["split"] else ()
        return [(name, text) for name, text in super().parameters() if name not in unused]
