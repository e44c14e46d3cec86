"""The rows of a condition as the form shows them."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.deals.controls.rows import Join, Sign
from calculator.deals.engine.conditions import quoted, text_of
from calculator.deals.working.words import label
from calculator.decks.engine.goals import CHARTED_TURNS, HAND, PRIZES, turn_part
from calculator.decks.form import DeckForm
from calculator.decks.rows import DeckRow, deck_rows
from calculator.decks.words import part_words
from calculator.web.forms import MenuOption

# Every row repeats the menu of cards, so a longer question is edited as text.
MOST_ROWS = 8
LARGEST_NUMBER = 10

MenuEntries = list[tuple[str, str]]


@dataclass(frozen=True)
class RowMenus:
    is_empty: bool
    joins: list[MenuOption]
    signs: list[MenuOption]
    numbers: list[MenuOption]
    upper_numbers: list[MenuOption]
    other_group: str  # what the row counts, where that is not on the menu: "a + b", or a name that has gone
    groups: list[MenuOption]
    cards: list[MenuOption]  # empty where no card is chosen: all such rows share one menu
    parts: list[MenuOption]


@dataclass(frozen=True)
class ConditionRows:
    name: str
    text: str
    rows: list[RowMenus]  # with an empty one last; none where only text can say it
    adding: str  # the label of the empty row


def condition_rows(form: DeckForm, name: str, choices: "RowChoices") -> ConditionRows:
    text = form.control(name).value
    if form.rows[name] and name in form.conditions:
        text = text_of(form.conditions[name])
    adding = _("+ Add a card or group") if name == "when" else _("+ Add a rule")

    rows = _rows_to_show(form, name, text)
    if rows is None or len(rows) > MOST_ROWS:
        return ConditionRows(name, text, [], adding)
    menus = choices if name == "when" else replace(choices, parts=[])
    return ConditionRows(name, text, [menus.for_row(row) for row in (*rows, DeckRow())], adding)


def _rows_to_show(form: DeckForm, name: str, text: str) -> list[DeckRow] | None:
    """Those that were sent, or else those of the text. None where only text can say it."""
    if sent := form.rows[name]:
        return sent
    if name in form.conditions:
        return deck_rows(form.conditions[name], form.listed)
    return None if text else []


@dataclass(frozen=True)
class RowChoices:
    groups: list[MenuOption]  # with none selected
    cards: list[MenuOption]
    parts: MenuEntries

    @classmethod
    def of(cls, form: DeckForm) -> "RowChoices":
        deck = form.listed
        groups: list[MenuOption] = []
        cards: list[MenuOption] = []
        for group in deck.groups.values():
            menu = groups if group.is_tag else cards
            menu.append(MenuOption(quoted(group.name), label(group, deck), selected=False))
        return cls(groups, cards, _parts(form))

    def for_row(self, row: DeckRow) -> RowMenus:
        joins: MenuEntries = [(Join.AND, _("and")), (Join.OR, _("or (this row or the one above)"))]
        signs: MenuEntries = [
            (Sign.AT_LEAST, pgettext("in a narrow menu", "at least")),
            (Sign.EXACTLY, _("exactly")),
            (Sign.AT_MOST, pgettext("in a narrow menu", "at most")),
            (Sign.BETWEEN, pgettext("from 2 to 5", "from")),
        ]
        numbers = [(str(number), str(number)) for number in range(LARGEST_NUMBER + 1)]
        is_a_card = any(option.value == row.group for option in self.cards)
        is_on_the_menu = is_a_card or any(option.value == row.group for option in self.groups)
        return RowMenus(
            is_empty=not row.group,
            joins=_with_its_own(joins, row.join),
            signs=_with_its_own(signs, row.sign),
            numbers=_with_its_own(numbers, row.number),
            upper_numbers=_with_its_own(numbers, row.most),
            other_group="" if is_on_the_menu else row.group,
            groups=_selecting(self.groups, row.group),
            cards=_selecting(self.cards, row.group) if is_a_card else [],
            parts=_with_its_own(self.parts, row.part) if self.parts else [],
        )


def _parts(form: DeckForm) -> MenuEntries:
    parts = [HAND, PRIZES] if form.drawing.prizes else [HAND]
    parts += map(turn_part, range(1, CHARTED_TURNS + 1))
    own_turn = part_words(turn_part(form.cleaned_data.get("turn") or 0))
    as_above = ("", _("{when} (as above)").format(when=own_turn))
    return [as_above, *((part, part_words(part)) for part in parts)]


def _selecting(options: list[MenuOption], chosen: str) -> list[MenuOption]:
    return [option._replace(selected=True) if option.value == chosen else option for option in options]


def _with_its_own(choices: MenuEntries, chosen: str) -> list[MenuOption]:
    """A value that is not on the menu is added to it, so that nothing typed is lost."""
    extra = [] if chosen in dict(choices) else [(chosen, chosen)]
    return [MenuOption(value, text, value == chosen) for value, text in choices + extra]
