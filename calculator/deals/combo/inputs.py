"""The three steps of /combo/ as the page draws them, whether or not the question can be answered."""

from dataclasses import dataclass

from markupsafe import Markup

from calculator.deals.combo import notes
from calculator.deals.combo.form import ComboForm
from calculator.deals.controls.choices import Choices
from calculator.deals.controls.drawing import POSITIONS, Drawing, Way
from calculator.deals.controls.follow_on import DRAWING, WANTS, checksum
from calculator.deals.controls.menus import Menus
from calculator.deals.controls.row_views import ConditionView, condition_view
from calculator.deals.controls.sent import rows_as_query
from calculator.deals.controls.things import Source, Things
from calculator.deals.lists.as_read import AsRead, as_read
from calculator.web.forms import Query
from calculator.web.links import address_of


@dataclass(frozen=True)
class ComboInputs:
    things: Things
    as_read: AsRead | None
    deck_page: str  # /deck/ for the same list, if there is one
    drawing: Drawing
    deal_text: str
    sources: Choices  # what a part can be drawn from
    drawing_note: str
    when: ConditionView
    given: ConditionView
    measures: Markup
    mulligan_hint: str  # empty where mulligans are not offered
    checksums: dict[str, str]  # for the steps that show an example

    @property
    def needs_text(self) -> bool:
        """Whether the question holds something that only text can say."""
        is_unread_deal = bool(self.deal_text) and not self.drawing.parts
        return self.when.rows is None or self.given.rows is None or is_unread_deal


def combo_inputs(form: ComboForm) -> ComboInputs:
    form.is_valid()
    menus, places = Menus(form.setting), form.drawing.places()
    when = condition_view("when", form.wanted["when"], form.control("when").errors, menus, places)
    given = condition_view("given", form.wanted["given"], form.control("given").errors, menus, places)
    measure = menus.measure_value(form.measure_asked) if form.measure_asked else form.control("measure").value
    deal_text = form.control("deal").value if "deal" in form.errors else form.drawing.text
    offers_mulligans = form.has_a_deck_list or form.control("mulligans").changed

    checksums = {}
    if form.shows_an_example(DRAWING, "draws", "deal", "replace", "mulligans"):
        checksums[DRAWING] = checksum(DRAWING, _drawing_as_sent(form, deal_text))
    if form.wants_an_example:
        checksums[WANTS] = checksum(WANTS, [*when.as_sent(), *given.as_sent(), ("measure", measure)])
    deck_question = form.deck_question() if form.has_a_deck_list and not form.errors else None
    return ComboInputs(
        things=form.things,
        as_read=as_read(form) if form.things.source is Source.LIST else None,
        deck_page=address_of(deck_question) if deck_question else "",
        drawing=form.drawing,
        deal_text=deal_text,
        sources=menus.sources if form.drawing.way is Way.BOXES else Choices({}),
        drawing_note=_drawing_note(form),
        when=when,
        given=given,
        measures=menus.measures(form.quantities()).showing(measure),
        mulligan_hint=notes.mulligan_hint(form.setting.drawn_in("")) if offers_mulligans else "",
        checksums=checksums,
    )


def _drawing_as_sent(form: ComboForm, deal_text: str) -> Query:
    return [
        ("draws", form.control("draws").value),
        ("replace", "yes" if form.cleaned_data.get("replace") else ""),
        ("mulligans", form.control("mulligans").value),
        ("drawn", form.drawing.way),
        ("deal", deal_text),
        ("deal-shown", deal_text),
        *rows_as_query("part", form.drawing.rows),
    ]


def _drawing_note(form: ComboForm) -> str:
    if form.things.boxes and form.drawing.way is not Way.BOXES:
        return notes.boxes_are_mixed()
    if form.drawing.way is Way.IN_TURN and form.setting.draws > len(POSITIONS):
        return notes.too_many_positions(len(POSITIONS))
    return ""
