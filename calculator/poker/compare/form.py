from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.cards import read_cards, spell
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import HAND_SIZE
from calculator.poker.engine.showdown import MAX_CARDS_TO_CHOOSE_FROM, MIN_PLAYERS
from calculator.poker.fields import CardList, not_in_deck
from calculator.poker.picker import FieldAsRead
from calculator.poker.questions import Cards, CompareQuestion, Ties
from calculator.poker.rules_form import HouseRulesForm
from calculator.poker.seats import SEATS, SeatedForm
from calculator.web.cards import as_typed
from calculator.web.fields import Option
from calculator.web.forms import Query
from calculator.web.phrases import cards as card_count

EXAMPLES = {
    Game.HOLDEM: {"hand-1": read_cards("KsKhAdQcTs"), "hand-2": read_cards("KdKcAhJsTh")},
    Game.OMAHA: {"hand-1": read_cards("AhAsKdQc"), "hand-2": read_cards("9h8hJcJd"), "board": read_cards("KhQh6h3h7s")},
}


class CompareForm(SeatedForm[CompareQuestion], HouseRulesForm[CompareQuestion]):
    folded = (*HouseRulesForm.folded, "ties")
    field_order = ("board", "game", "ties")

    board = CardList(label=gettext_lazy("Board"), help_text=gettext_lazy("The shared cards, if the game has any"))
    game = Option(
        [
            (Game.HOLDEM, gettext_lazy("Hold’em, draw or stud")),
            (Game.OMAHA, gettext_lazy("Omaha: exactly two of four play")),
        ],
        initial=Game.HOLDEM,
        label=gettext_lazy("Game"),
    )
    ties = Option(
        [(Ties.SPLIT, gettext_lazy("Split the pot")), (Ties.SUIT, gettext_lazy("Go by suit: ♠ ♥ ♦ ♣"))],
        initial=Ties.SPLIT,
        label=gettext_lazy("Equal hands"),
    )

    @classmethod
    def query_for(cls, question: CompareQuestion) -> Query:
        hands = [("hand", spell(hand)) for hand in question.hands]
        board = [("board", spell(question.board))] if question.board else []
        others = [(name, text) for name, text in super().query_for(question) if name != "board"]
        return hands + board + others

    def seat_field(self, seat: int) -> CardList:
        return CardList(label=_("Hand {seat}").format(seat=seat))

    def examples(self) -> dict[Game, list[FieldAsRead]]:
        """For the picker, which swaps an untouched example when the game changes."""
        return {
            game: [FieldAsRead(name, as_typed(cards)) for name, cards in example.items()]
            for game, example in EXAMPLES.items()
        }

    def shows_example(self) -> bool:
        return super().shows_example() and not self.data.get("board", "").strip()

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        if all(self.cleaned_data[name] is None for name in SEATS) and not self.cleaned_data["board"]:
            self.cleaned_data |= EXAMPLES[self.cleaned_data["game"]]
        question = self.question()
        if message := _wrong_board(question):
            self.add_error("board", message)
        self._check_hands(question)

    def _check_hands(self, question: CompareQuestion) -> None:
        seated = question.seated
        for seat, hand in seated.items():
            message = not_in_deck(hand, question.rules) or _held_twice(seat, question)
            if message := message or _wrong_size(hand, question):
                self.add_error(f"hand-{seat}", message)
        if len(seated) < MIN_PLAYERS:
            first_empty = next(name for name, seat in SEATS.items() if seat not in seated)
            self.add_error(first_empty, _("Enter at least two hands to compare."))

    def is_heavy(self) -> bool:
        """An Omaha hand has 60 ways to play."""
        question = self.question()
        return question.game is Game.OMAHA and len(question.seated) > HAND_SIZE

    def question(self) -> CompareQuestion:
        asked = self.cleaned_data
        hands = tuple(asked[name] or () for name in SEATS)
        board = asked["board"] or ()
        return CompareQuestion(hands=hands, board=board, game=asked["game"], ties=asked["ties"], rules=self.rules())


def _board_is_unfinished(question: CompareQuestion) -> bool:
    """Hands of two cards are hold'em hands, so it is the board that falls short."""
    hole_cards = Game.HOLDEM.hole_cards
    sizes = {len(hand) for hand in question.seated.values()}
    return sizes == {hole_cards} and hole_cards + len(question.board) < HAND_SIZE


def _wrong_board(question: CompareQuestion) -> str:
    size, must_play = len(question.board), question.game.must_play
    if not must_play and size and _board_is_unfinished(question):
        lacking = HAND_SIZE - question.game.hole_cards - size
        return _("With two cards each, the board needs three. Add {cards} or more.").format(cards=card_count(lacking))
    if size > HAND_SIZE:
        return _("Share at most {limit} cards.").format(limit=HAND_SIZE)
    if must_play and size + must_play < HAND_SIZE:
        message = _("In Omaha three cards of the board must play. Add {cards} or more.")
        return message.format(cards=card_count(HAND_SIZE - must_play - size))
    return not_in_deck(question.board, question.rules)


def _held_twice(seat: int, question: CompareQuestion) -> str:
    """Names the board or the earlier hand that already has one of this hand's cards."""
    hand, rules = question.seated[seat], question.rules
    holders = [(_("See the shared cards."), question.board)]
    holders += [(_("See hand {seat}.").format(seat=other), question.hands[other - 1]) for other in range(1, seat)]
    taken = list(hand)
    for where, cards in holders:
        taken += [card for card in cards if card in hand]
        if message := not_in_deck(taken, rules):
            return f"{message} {where}"
    return ""


def _wrong_size(hand: Cards, question: CompareQuestion) -> str:
    game, shared = question.game, len(question.board)
    if game is Game.OMAHA:
        message = _("This hand has {cards}. An Omaha hand has four.")
        return "" if len(hand) == game.hole_cards else message.format(cards=card_count(len(hand)))
    fewest, most = max(1, HAND_SIZE - shared), MAX_CARDS_TO_CHOOSE_FROM - shared
    if shared > HAND_SIZE or fewest <= len(hand) <= most:
        return ""
    if shared and _board_is_unfinished(question):
        return ""
    if len(hand) == game.hole_cards and not shared:
        return _("Add the shared cards below. For the odds before they are dealt, use the Hold’em page.")
    message = _("This hand has {cards}. Give it {fewest} to {most}.")
    message = message.format(cards=card_count(len(hand)), fewest=fewest, most=most)
    if len(hand) == Game.OMAHA.hole_cards and shared:
        message += " " + _("For Omaha, choose that game.")
    return message
