"""What the forms of /, /wait/ and /needed/ share."""

from dataclasses import replace
from typing import ClassVar, Self

from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.functional import cached_property
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.draws.engine.drawing import MAX_CARDS
from calculator.draws.wording import Wording, as_linked, as_shown
from calculator.web.fields import Parameter, WholeNumber, YesNo
from calculator.web.forms import Control, Question, QuestionForm
from calculator.web.numbers import whole

MAX_TARGETS_NAME = 40
# Counts of more digits than this can take a tenth of a second.
HEAVY_DIGITS = 5_000


class TargetsName(Parameter):
    """What the visitor calls the targets."""

    placeholder = gettext_lazy("e.g. hearts")

    def parse(self, text: str) -> str:
        if len(text) > MAX_TARGETS_NAME:
            raise ValidationError(_("Use at most {limit} characters.").format(limit=MAX_TARGETS_NAME))
        return as_linked(text)

    def show(self, value: str) -> str:
        return as_shown(value)


class TargetsForm(QuestionForm[Question]):
    """A deck with one kind of target."""

    # For the page that opens on no question at all. It is no default: `targets=13` alone does not mean 13 aces.
    opening_name: ClassVar[str] = ""
    is_opening_page = False

    deck = WholeNumber(
        1, MAX_CARDS, initial=52, label=gettext_lazy("Deck size"), help_text=gettext_lazy("e.g. 52 cards")
    )
    targets = WholeNumber(
        0, MAX_CARDS, initial=4, label=gettext_lazy("Target cards"), help_text=gettext_lazy("e.g. 4 aces")
    )

    @classmethod
    def from_request(cls, request: HttpRequest, argument: str) -> Self:
        if any(request.GET.get(name, "").strip() for name in request.GET if name in cls.base_fields):
            return cls(request.GET)
        query = request.GET.copy()
        query["name"] = cls.opening_name
        form = cls(query)
        form.is_opening_page = True
        return form

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.cleaned_data.get("name", ""))

    def check_targets(self) -> None:
        deck, targets = self.cleaned("deck", "targets") or (0, 0)
        if targets <= deck:
            return
        if self.wording.about_cards:
            message = _("A deck of {deck} cannot hold {targets}. Enter {deck} or less, or make the deck larger.")
        else:
            message = _("There are only {deck} in all, so there cannot be {targets}. Enter {deck} or less.")
        self.add_error("targets", message.format(deck=whole(deck), targets=self.wording.targets(targets)))

    def controls(self) -> dict[str, Control]:
        """The labels take up the visitor's name for the targets."""
        controls, wording = super().controls(), self.wording
        if wording.name:
            label = capfirst(wording.plural)
            controls["targets"] = replace(controls["targets"], label=label, hint=_("how many there are"))
        if not wording.about_cards:
            for name, (label, hint) in _labels_without_cards().items():
                if name in controls:
                    controls[name] = replace(controls[name], label=label, hint=hint)
        return controls


def _labels_without_cards() -> dict[str, tuple[str, str]]:
    return {
        "deck": (_("Number in all"), _("of every kind")),
        "draws": (_("Number drawn"), _("at random")),
        "at": (_("Draw number"), _("1 is the first")),
    }


def name_field() -> TargetsName:
    return TargetsName(initial="", label=gettext_lazy("Their name"))


def draws_field() -> WholeNumber:
    return WholeNumber(
        0, MAX_CARDS, initial=5, label=gettext_lazy("Cards drawn"), help_text=gettext_lazy("e.g. 5 for poker")
    )


def replace_field() -> YesNo:
    return YesNo(initial=False, label=gettext_lazy("Put each one back after drawing it"))


def too_many_draws(draws: int, deck: int, wording: Wording | None = None) -> str:
    wording = wording or Wording()
    if wording.about_cards:
        message = _("You cannot draw {drawn} from a deck of {deck}.")
    else:
        message = _("You cannot draw {drawn} from only {deck}.")
    return message.format(drawn=wording.things(draws), deck=whole(deck))


def too_many_digits(limit: int) -> str:
    message = _("The count of outcomes would have more than {limit} digits, which is the limit for an exact answer.")
    return message.format(limit=whole(limit))


def at_most(maximum: int) -> str:
    return _("Enter {maximum} or less.").format(maximum=whole(maximum))
