"""The fields for a seat, a street, a goal and an amount of chips."""

import re
from decimal import Decimal
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.cards import CARD
from calculator.holdem.engine.deals import Hole, Range, Seat, Street
from calculator.holdem.engine.notation import MAX_RANGE_TEXT, NotARangeError, read_range
from calculator.holdem.engine.ranges import MAX_SINGLE_HANDS, parts_of, spell_range
from calculator.holdem.explanation.words import STREETS, range_name
from calculator.poker import names
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import Hand
from calculator.poker.fields import QUOTED_LENGTH, CardList, check_length
from calculator.web.fields import Option, Parameter
from calculator.web.numbers import whole
from calculator.web.text import shorten

MAX_AMOUNT = 10**12
MAX_AMOUNT_DECIMALS = 6

UNITS = re.compile(r"^(?:[$€£]|rp\.?) ?| ?(?:[$€£]|bb|chips?)$", re.IGNORECASE)
MULTIPLES = {"k": 1_000, "rb": 1_000, "ribu": 1_000, "jt": 1_000_000, "juta": 1_000_000}
MULTIPLE = re.compile(rf"(?P<digits>.*\d) ?(?P<word>{'|'.join(MULTIPLES)})", re.IGNORECASE | re.ASCII)
# Groups of three digits with one mark between them, and decimals after a different mark.
GROUPED_AMOUNT = re.compile(
    r"(?P<whole>(?!0)\d{1,3}(?P<mark>[ ,.'’])\d{3}(?:(?P=mark)\d{3})*)(?:(?!(?P=mark))[.,](?P<decimals>\d+))?"
)
PLAIN_AMOUNT = re.compile(r"(?=.*\d)(?P<whole>\d*)(?:[.,](?P<decimals>\d*))?")


class HandOrRange(CardList):
    """A seat. It belongs to one form, and reads each text once however many parts of the page ask."""

    def __init__(self, game: Game = Game.HOLDEM, **options: Any) -> None:
        super().__init__(**options)
        self.game = game
        self._already_read: dict[str, Seat] = {}

    def parse(self, text: str) -> Seat:  # type: ignore[override]
        if text not in self._already_read:
            self._already_read[text] = self._read(text)
        return self._already_read[text]

    def _read(self, text: str) -> Seat:
        check_length(text, MAX_RANGE_TEXT)
        try:
            cards = super().parse(text)
        except ValidationError as not_cards:
            return self._range(text, not_cards)
        if self.game is not Game.HOLDEM or _is_plainly_one_hand(text, cards):
            return cards
        try:
            return _checked(read_range(text))
        except NotARangeError:
            return cards

    def _range(self, text: str, not_cards: ValidationError) -> Seat:
        try:
            hands = read_range(text)
        except NotARangeError as error:
            [word] = error.args
            # In "As K" the fault is the K, though a range would stumble on the As.
            if CARD.fullmatch(word) or self.game is not Game.HOLDEM:
                raise not_cards from None
            raise ValidationError(_not_a_range(word)) from None
        if self.game is not Game.HOLDEM and not hands.is_random:
            raise ValidationError(_("Ranges are for hold’em. In Omaha, write four cards or “random”."))
        return _checked(hands)

    def spell(self, value: Seat | None) -> str:
        return spell_range(value) if isinstance(value, Range) else super().spell(value)

    def show(self, value: Seat | None) -> str:
        if not isinstance(value, Range):
            return super().show(value)
        name = range_name(value)
        self._already_read[name] = value
        return name


def _is_plainly_one_hand(text: str, cards: Hole) -> bool:
    """Cards can also be read as a range: Ah9h+ and KcQc-KcTc are, but As Ks Qd Jd is one hand with too many."""
    if not cards:
        return any(map(str.isalpha, text))  # a word for none, and not bare commas
    if len(cards) <= Game.HOLDEM.hole_cards:
        return not text.endswith("+")
    return len(text.split()) == len(cards) and not re.search("[,;+-]", text)


def _not_a_range(word: str) -> str:
    if "%" in word:
        message = _("“{text}” is not a range. Write one percentage up to 100, as in top 15%.")
    else:
        message = _(
            "“{text}” is not a card or a range. Write two cards, as in As Kh, or a range, as in QQ+, AKs, T9s-76s."
        )
    return message.format(text=shorten(word, QUOTED_LENGTH))


def _checked(hands: Range) -> Seat:
    """A range of one hand is that hand."""
    if not hands.holes:
        raise ValidationError(_("This range is empty. Add a hand to it, such as AKs."))
    if len(parts_of(hands.holes).singles) > MAX_SINGLE_HANDS:
        message = _("Name at most {limit} hands card by card. Write the rest by their ranks, as in AKs.")
        raise ValidationError(message.format(limit=MAX_SINGLE_HANDS))
    return hands if len(hands.holes) > 1 else min(hands.holes)


class StreetMenu(Option):
    def __init__(self, **options: Any) -> None:
        super().__init__([(street, gettext_lazy(STREETS[street])) for street in Street], **options)

    def spell(self, value: Street) -> str:
        return value.name.lower()


class GoalMenu(Option):
    def __init__(self, **options: Any) -> None:
        hands = [(hand, lazy(names.name, str)(hand)) for hand in reversed(Hand)]
        super().__init__([(None, gettext_lazy("Not set")), *hands], **options)


class Amount(Parameter):
    """Chips or money. A mark before exactly three digits groups thousands, unless it follows a leading 0."""

    def parse(self, text: str) -> Decimal:
        bare = UNITS.sub("", text).removeprefix("+").strip()
        multiple = 1
        if shortened := MULTIPLE.fullmatch(bare):
            bare, multiple = shortened["digits"], MULTIPLES[shortened["word"].lower()]
        found = GROUPED_AMOUNT.fullmatch(bare) or PLAIN_AMOUNT.fullmatch(bare)
        if not found:
            raise ValidationError(_("Enter an amount of 0 or more in digits, such as 150 or 2.5."))
        digits = re.sub(r"\D", "", found["whole"])
        decimals = (found["decimals"] or "").rstrip("0")
        if len(decimals) > MAX_AMOUNT_DECIMALS:
            raise ValidationError(_("Enter at most {limit} decimals.").format(limit=MAX_AMOUNT_DECIMALS))
        amount = Decimal(f"0{digits}.{decimals}")
        if amount > MAX_AMOUNT // multiple:
            raise ValidationError(_("Enter {maximum} or less.").format(maximum=whole(MAX_AMOUNT)))
        return (amount * multiple).normalize()

    def spell(self, value: Decimal | None) -> str:
        if value is None:
            return ""
        text = f"{value:f}"
        # 1.125 would be read back as 1,125.
        return f"{text}0" if GROUPED_AMOUNT.fullmatch(text) else text
