"""Reads a deal and what is asked about it, and checks that the cards can be dealt."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Self

from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.cards import JOKER, Card
from calculator.holdem.engine.deals import Range, Street
from calculator.holdem.engine.odds import is_quick
from calculator.holdem.engine.ranges import is_one_class
from calculator.holdem.examples import example_hands
from calculator.holdem.explanation.words import player
from calculator.holdem.fields import Amount, GoalMenu, HandOrRange, StreetMenu
from calculator.holdem.plus_signs import with_plus_signs
from calculator.holdem.questions import HoldemQuestion
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import Hand
from calculator.poker.engine.showdown import MAX_PLAYERS
from calculator.poker.fields import NO_CARDS, CardList, not_in_deck
from calculator.poker.rules_form import PlainDeckForm, game_menu, numbers, ranking_menu
from calculator.poker.seats import SEATS, SeatedForm
from calculator.web.cards import as_typed, symbols
from calculator.web.fields import NumberMenu, tidy
from calculator.web.forms import MAX_PERMALINK, Control, Query, query_text
from calculator.web.phrases import cards as card_count

LONGEST_PATH = len("/id/holdem/?")


class HoldemForm(SeatedForm[HoldemQuestion], PlainDeckForm[HoldemQuestion]):
    folded = (*PlainDeckForm.folded, "ranking")
    field_order = ("opponents", "board", "dead", "game", "pot", "call", "goal", "by")

    opponents = NumberMenu(numbers(0, MAX_PLAYERS - 1), initial=0, label=gettext_lazy("Unknown opponents"))
    board = CardList(label=gettext_lazy("Board"), help_text=gettext_lazy("The shared cards: none, 3, 4 or 5"))
    dead = CardList(label=gettext_lazy("Dead cards"), help_text=gettext_lazy("Folded or seen, so they cannot come"))
    game = game_menu()
    pot = Amount(label=gettext_lazy("Pot"), help_text=gettext_lazy("With the bet in it"))
    call = Amount(label=gettext_lazy("To call"), help_text=gettext_lazy("What you must put in"))
    goal = GoalMenu(label=gettext_lazy("Make at least"))
    by = StreetMenu(initial=Street.RIVER, label=gettext_lazy("By the"))
    ranking = ranking_menu()

    @classmethod
    def from_request(cls, request: HttpRequest, argument: str) -> Self:
        return cls(with_plus_signs(request.META.get("QUERY_STRING", "")))

    @classmethod
    def query_for(cls, question: HoldemQuestion) -> Query:
        hands = [("hand", HandOrRange().spell(seat or None)) for seat in question.hands]
        return hands + [(name, text) for name, text in super().query_for(question) if text != NO_CARDS]

    @cached_property
    def chosen_game(self) -> Game:
        """The seats are read differently in each game, so they need it before the form is cleaned."""
        with suppress(ValidationError):
            return Game(self.base_fields["game"].clean(self.data.get("game")))
        return Game.HOLDEM

    def seat_field(self, seat: int) -> HandOrRange:
        return HandOrRange(self.chosen_game, label=player(seat))

    def question(self) -> HoldemQuestion:
        asked, seated = self.cleaned_data, self.seated()
        last_seat = max(seated, default=0)
        return HoldemQuestion(
            hands=tuple(seated.get(seat, ()) for seat in range(1, last_seat + 1)),
            opponents=asked["opponents"],
            board=asked["board"] or (),
            dead=asked["dead"] or (),
            game=asked["game"],
            pot=asked["pot"],
            call=asked["call"],
            goal=asked["goal"],
            by=asked["by"],
            rules=self.rules(),
        )

    def is_heavy(self) -> bool:
        return not is_quick(self.question().deal)

    def field_of_seat(self, seat: int) -> str:
        """The seats after the last hand are filled by `opponents`."""
        return f"hand-{seat}" if seat in self.seated() else "opponents"

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        if all(self.cleaned_data[name] is None for name in SEATS):
            self.cleaned_data |= zip(SEATS, example_hands(self.question()), strict=False)
        if not self.seated():
            self.add_error("hand-1", _wrong_hand_size(0, self.chosen_game))
        self._give_suits_to_a_lone_hand()
        question = self.question()
        self._check_cards()
        for check in (self._check_deal, self._check_goal, self._check_bet, self._check_link):
            if not self.errors:
                check(question)

    def _give_suits_to_a_lone_hand(self) -> None:
        """With no other card in sight, every hand of a class such as 88 reaches a goal equally often."""
        question = self.question()
        if not question.goal or len(question.players) != 1 or question.board or question.dead:
            return
        for seat, hand in self.seated().items():
            if isinstance(hand, Range) and is_one_class(hand.holes):
                self.cleaned_data[f"hand-{seat}"] = min(hand.holes)

    def _check_cards(self) -> None:
        holders: dict[Card, str] = {}
        rules = self.rules()
        for name in (*SEATS, "board", "dead"):
            cards = self.cleaned_data.get(name)
            if not cards or isinstance(cards, Range):
                continue
            if JOKER in cards:
                message = _("Hold’em and Omaha are played without jokers.")
            elif twice := next((card for card in cards if card in holders), None):
                message = _("{card} is used twice: here, and under “{field}”. Change one of them.")
                message = message.format(card=symbols([twice]), field=self.fields[holders[twice]].label)
            else:
                message = not_in_deck(cards, rules) or self._wrong_size(name, len(cards))
            holders = dict.fromkeys(cards, name) | holders
            if message:
                self.add_error(name, message)

    def _wrong_size(self, name: str, size: int) -> str:
        if name in SEATS:
            return _wrong_hand_size(size, self.chosen_game)
        return _wrong_board_size(size) if name == "board" else ""

    def _check_deal(self, question: HoldemQuestion) -> None:
        deal = question.deal
        names = [self.field_of_seat(seat) for seat in question.players]
        if len(deal.seats) > MAX_PLAYERS:
            message = _("A table has at most {limit} players. Choose {room} here, or take a hand away.")
            room = question.opponents + MAX_PLAYERS - len(deal.seats)
            self.add_error("opponents", message.format(limit=MAX_PLAYERS, room=room))
        elif deal.ranges and len(deal.seats) == 1:
            self.add_error(names[0], _lone_range(deal.ranges[0]))
        elif deal.pile < deal.to_come:
            message = _("Too few cards are left to finish the board. Take away some dead cards or players.")
            self.add_error("dead" if deal.dead else names[-1], message)
        else:
            for position in deal.ranges:
                if not deal.hand_count(position):
                    message = _("This range is empty: each of its hands needs a card that is no longer in the deck.")
                    self.add_error(names[position], message)

    def _check_goal(self, question: HoldemQuestion) -> None:
        is_alone = len(question.players) == 1
        if question.goal and not is_alone:
            self.add_error("goal", _("A goal is for one hand alone. Take the opponents away, or set no goal."))
        elif question.by is not Street.RIVER and not is_alone:
            self.add_error("by", _("With opponents the hand is played to the river. Choose the river."))
        elif question.by < len(question.board):
            self.add_error("by", _("The board is already past that street. Choose a later one."))

    def _check_bet(self, question: HoldemQuestion) -> None:
        pot, call = question.pot, question.call
        if pot is None and call is None:
            return
        if pot is None:
            self.add_error("pot", _("Enter the pot too, with the bet in it."))
        elif call is None:
            self.add_error("call", _("Enter the amount to call too."))
        elif not pot:
            self.add_error("pot", _("Enter a pot of more than 0."))
        elif pot < call:
            self.add_error("pot", _("The pot includes the bet, so it is at least the amount to call. Add the bet."))
        elif len(question.players) == 1:
            self.add_error("pot", _("A call needs someone who has bet. Add an unknown opponent, or a second hand."))

    def _check_link(self, question: HoldemQuestion) -> None:
        if not question.deal.ranges:
            return
        query = self.parameters()
        if LONGEST_PATH + len(query_text(query)) >= MAX_PERMALINK:
            longest = max(self.seated(), key=lambda seat: len(query[seat - 1][1]))
            message = _("Together these ranges are too long for a link. Use runs, as in A2s+, or a percentage.")
            self.add_error(self.field_of_seat(longest), message)

    def typed(self) -> Query:
        """Without the spaces that an address would turn into plus signs at the end of a term."""
        return [(name, tidy(text).replace(" ,", ",")) for name, text in super().typed()]

    def control(self, name: str) -> Control:
        control = super().control(name)
        if name != "goal":
            return control
        # A link may ask for five of a kind, but the menu does not offer what cannot happen.
        offered = [option for option in control.options if option.selected or option.value != Hand.FIVE_OF_A_KIND]
        return replace(control, options=tuple(offered))


def _lone_range(hands: Range) -> str:
    message = _("A range needs an opponent. Add one, or write one hand with its suits, as in {cards}.")
    return message.format(cards=as_typed(max(hands.holes)))


def _wrong_hand_size(size: int, game: Game) -> str:
    if size == game.hole_cards:
        return ""
    if game is Game.HOLDEM and size == Game.OMAHA.hole_cards:
        return _(
            "A hold’em player has two cards. For four, choose Omaha as the game. "
            "For a range of two hands, put a comma between them."
        )
    rule = _("A player has two cards.") if game is Game.HOLDEM else _("An Omaha player has four cards.")
    remedy = _("Add {cards}.") if size < game.hole_cards else _("Take away {cards}.")
    return f"{rule} {remedy.format(cards=card_count(abs(size - game.hole_cards)))}"


def _wrong_board_size(size: int) -> str:
    if size < Street.FLOP:
        message = _("The flop has three cards. Add {cards}, or leave the board empty.")
        return message.format(cards=card_count(Street.FLOP - size))
    if size > Street.RIVER:
        message = _("The board has at most five cards. Take away {cards}.")
        return message.format(cards=card_count(size - Street.RIVER))
    return ""
