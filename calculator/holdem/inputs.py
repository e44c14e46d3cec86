"""What the page shows about the fields themselves, whether or not the question can be answered."""

from dataclasses import dataclass
from itertools import accumulate

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculator.core.cards import spell
from calculator.holdem import plus_signs
from calculator.holdem.engine.deals import STARTING_HANDS, Range, Seat
from calculator.holdem.engine.notation import IDLE_PLUS
from calculator.holdem.engine.ranges import CLASSES, STRONGEST_FIRST, holes_of, parts_of
from calculator.holdem.examples import example_hands
from calculator.holdem.explanation import words
from calculator.holdem.form import HoldemForm
from calculator.holdem.questions import HoldemQuestion
from calculator.poker.engine.games import Game
from calculator.poker.seats import SEATS
from calculator.web.cards import as_typed, symbols


@dataclass(frozen=True)
class GridButton:
    name: str
    ranks: str
    suiting: str
    stronger_hands: int  # those in the classes before it, which lets the slider light the grid at once


def _grid_buttons() -> list[GridButton]:
    sizes = (len(holes_of(hand_class)) for hand_class in STRONGEST_FIRST)
    stronger = dict(zip(STRONGEST_FIRST, accumulate(sizes, initial=0), strict=False))
    return [GridButton(name, name[:2], name[2:], stronger[hand_class]) for name, hand_class in CLASSES.items()]


@dataclass(frozen=True)
class GameOption:
    """What the script changes in the form when this game is chosen."""

    game: Game
    example: str  # its hands, with commas between


def _game_option(game: Game) -> GameOption:
    return GameOption(game, ",".join(map(as_typed, example_hands(HoldemQuestion(hands=(), game=game)))))


@dataclass(frozen=True)
class RangeAsRead:
    """For the grid's script, so that it need not read the notation too."""

    field_id: str
    classes: str = ""
    singles: str = ""
    percent: str = ""
    is_unread: bool = False


@dataclass(frozen=True)
class HoldemInputs:
    game: Game
    ranges: list[RangeAsRead]
    notes: list[str]  # where the text may not mean what its writer thinks

    grid = _grid_buttons()
    games = tuple(map(_game_option, Game))
    starting_hands = STARTING_HANDS
    plus_marker = plus_signs


def read_inputs(form: HoldemForm) -> HoldemInputs:
    ranges, notes = [], []
    for name, number in SEATS.items():
        text = str(form.data.get(name, ""))
        try:
            seat = form.fields[name].clean(text)
        except ValidationError:
            ranges.append(RangeAsRead(name, is_unread=True))
            continue
        if isinstance(seat, Range):
            ranges.append(_as_read(name, seat))
            notes += _could_be_one_hand(number, seat)
            notes += _suits_given(seat, form.cleaned_data.get(name))
        if idle_plus := IDLE_PLUS.search(text):
            note = _(
                "The plus in {term} adds nothing, because it only raises the lower card. "
                "For a run of connected hands, write both ends, as in AKs-76s."
            )
            notes.append(note.format(term=idle_plus[0]))
    return HoldemInputs(form.chosen_game, ranges, notes)


def _as_read(name: str, hands: Range) -> RangeAsRead:
    parts = parts_of(hands.holes)
    percent = "" if hands.top_percent is None else f"{hands.top_percent:f}"
    return RangeAsRead(name, " ".join(map(str, sorted(parts.classes))), " ".join(map(spell, parts.singles)), percent)


def _suits_given(typed: Range, answered: Seat | None) -> list[str]:
    if answered is None or isinstance(answered, Range):
        return []
    note = _("Every hand of {range} has the same chances, so {cards} stands for them all.")
    return [note.format(range=words.range_name(typed), cards=symbols(answered))]


def _could_be_one_hand(seat: int, hands: Range) -> list[str]:
    """Four different cards in one seat."""
    if len(hands.holes) != 2:
        return []
    one, other = parts_of(hands.holes).singles
    if set(one) & set(other):
        return []
    note = _("{player} holds either {one} or {other}. For one hand of four cards, choose Omaha as the game.")
    return [note.format(player=words.player(seat), one=symbols(one), other=symbols(other))]
