"""What the deck to tap needs from the server. Its script reads no cards itself: each answer says what was read."""

from dataclasses import dataclass, replace

from django.core.exceptions import ValidationError

from calculator.core.cards import DECK, JOKER, Card
from calculator.poker.engine.games import Game
from calculator.poker.fields import MAX_CARD_TEXT, NO_CARDS, CardList
from calculator.web.cards import as_typed, card_name
from calculator.web.forms import Control, Question, QuestionForm

SUIT_BY_SUIT = (*sorted(DECK, key=lambda card: (card.suit, -card.rank)), JOKER)


@dataclass(frozen=True)
class CardButton:
    card: Card
    spelling: str
    name: str


@dataclass(frozen=True)
class FieldAsRead:
    field_id: str
    cards: str  # spelled like the buttons, with spaces between
    unread: str = ""  # the words that are not cards
    is_range: bool = False


class PickerForm(QuestionForm[Question]):
    """A form whose cards can be tapped as well as typed."""

    games = tuple(Game)
    needs_a_hand = True  # without one the page would answer its example

    def shows_example(self) -> bool:
        """Whether the hands are the page's own, which the first tap replaces."""
        return self.needs_a_hand and not any(text.strip() for text in self.data.getlist("hand"))

    def card_buttons(self) -> list[CardButton]:
        return [CardButton(card, as_typed([card]), card_name(card)) for card in SUIT_BY_SUIT]

    def fields_as_read(self) -> list[FieldAsRead]:
        """Each field on its own, because the cards must show even while the question is refused."""
        card_fields = {name: field for name, field in self.fields.items() if isinstance(field, CardList)}
        return [_as_read(field, self.control(name)) for name, field in card_fields.items()]

    def control(self, name: str) -> Control:
        control = super().control(name)
        if control.name.startswith("hand") and control.value.lower() == NO_CARDS:
            return replace(control, value="")
        return control


def _as_read(field: CardList, control: Control) -> FieldAsRead:
    try:
        read = field.clean(control.value) or ()
    except ValidationError:
        return _word_by_word(control)
    if not isinstance(read, tuple):
        return FieldAsRead(control.id, "", is_range=True)
    return FieldAsRead(control.id, as_typed(read))


def _word_by_word(control: Control) -> FieldAsRead:
    if len(control.value) > MAX_CARD_TEXT:
        return FieldAsRead(control.id, "", control.value)
    field = CardList()
    cards: list[Card] = []
    unread = []
    for word in control.value.split():
        try:
            cards += field.parse(word)
        except ValidationError:
            unread.append(word)
    return FieldAsRead(control.id, as_typed(cards), " ".join(unread))
