from dataclasses import dataclass
from itertools import groupby
from typing import Self

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.cards import JOKER, Card
from calculator.holdem.engine.deals import BOARD_SIZES, FLOP, HOLE_SIZE, RIVER, Deal, Hole, Range, Street
from calculator.holdem.engine.matchups import possible
from calculator.holdem.engine.ranges import EVERY_HAND
from calculator.holdem.explanation.words import player
from calculator.holdem.fields import HandOrRange, StreetMenu, with_plus_signs
from calculator.holdem.questions import HoldemQuestion
from calculator.poker.fields import CardList, HandKind, not_in_deck
from calculator.poker.rules_form import PlainDeckForm, ranking_menu
from calculator.poker.seats import SEATS, SeatedForm
from calculator.web.cards import symbols
from calculator.web.fields import tidy
from calculator.web.forms import Query
from calculator.web.phrases import cards as card_count


@dataclass(frozen=True)
class SeatedDeal:
    deal: Deal
    seats: list[int]  # the number of each of the deal's seats


class HoldemForm(SeatedForm[SeatedDeal], PlainDeckForm[SeatedDeal]):
    folded = (*PlainDeckForm.folded, "ranking")
    field_order = ("board", "dead")

    board = CardList(label=gettext_lazy("Board"), help_text=gettext_lazy("The shared cards: none, 3, 4 or 5"))
    dead = CardList(label=gettext_lazy("Dead cards"), help_text=gettext_lazy("Folded or seen, so they cannot come"))
    goal = HandKind(label=gettext_lazy("Goal"))
    by = StreetMenu(initial=Street.RIVER, label=gettext_lazy("By the"))
    ranking = ranking_menu()

    @classmethod
    def query_for(cls, question: HoldemQuestion) -> Query:
        seats = (*question.hands, *[EVERY_HAND] * question.opponents)
        values = {"board": question.board or None, "dead": question.dead or None}
        values |= {"goal": question.goal, "by": question.by}
        values |= {name: getattr(question.rules, name) for name in cls.folded}
        return [("hand", HandOrRange().spell(seat)) for seat in seats] + cls.spelled(values)

    @classmethod
    def from_request(cls, request: HttpRequest, argument: str) -> Self:
        return cls(with_plus_signs(request.META.get("QUERY_STRING", "")))

    def seat_field(self, seat: int) -> HandOrRange:
        return HandOrRange(label=player(seat))

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        if all(self.cleaned_data[name] is None for name in SEATS):
            self.cleaned_data |= zip(SEATS, self._best_pairs(), strict=False)
        if not self.seated():
            self.add_error("hand-1", _("A player has two cards. Add {cards}.").format(cards=card_count(HOLE_SIZE)))
        question = self.question()
        self._check_cards()
        if not self.errors:
            self._check_deal(question)

    def _best_pairs(self) -> list[Hole]:
        """The example: aces against kings, or the best pairs that the other cards leave."""
        ranks = (tuple(cards) for _rank, cards in groupby(self.question().deal.unseen, key=lambda card: card.rank))
        return [cards[:HOLE_SIZE] for cards in ranks if len(cards) >= HOLE_SIZE][:2]

    def _check_cards(self) -> None:
        holders: dict[Card, str] = {}
        rules = self.rules()
        for name in (*SEATS, "board", "dead"):
            cards = self.cleaned_data.get(name)
            if not cards or isinstance(cards, Range):
                continue
            if JOKER in cards:
                message = _("Hold’em is played without jokers.")
            elif twice := next((card for card in cards if card in holders), None):
                message = _("{card} is used twice: here, and under “{field}”. Change one of them.")
                message = message.format(card=symbols([twice]), field=self.fields[holders[twice]].label)
            else:
                message = not_in_deck(cards, rules) or _wrong_size(name, len(cards))
            holders = dict.fromkeys(cards, name) | holders
            if message:
                self.add_error(name, message)

    def _check_deal(self, question: SeatedDeal) -> None:
        deal, names = question.deal, [f"hand-{seat}" for seat in question.seats]
        for name, seat, holes in zip(names, deal.seats, deal.holes, strict=True):
            if isinstance(seat, Range) and len(deal.seats) == 1:
                self.add_error(name, _("A range needs an opponent, such as “random”. Or write two cards, as in As Kh."))
            elif isinstance(seat, Range) and len(deal.seats) > 2:
                message = _("A range needs exactly two players. Take the others away, or write two cards here.")
                self.add_error(name, message)
            elif not holes:
                self.add_error(
                    name, _("This range is empty: each of its hands needs a card that is no longer in the deck.")
                )
        if self.cleaned_data["by"] < len(deal.board):
            self.add_error("by", _("The board is already past that street. Choose a later one."))
        if self.errors:
            return
        if deal.has_range and not possible(*deal.holes).any():
            self.add_error(names[-1], _("These ranges cannot meet: every two of their hands share a card."))
        elif deal.pile < deal.to_come:
            message = _("Too few cards are left to finish the board. Take away some dead cards or players.")
            self.add_error("dead" if deal.dead else names[-1], message)

    def typed(self) -> Query:
        """Without the spaces that an address would turn into plus signs at the end of a term."""
        return [(name, tidy(text).replace(" ,", ",")) for name, text in super().typed()]

    def question(self) -> SeatedDeal:
        seated, asked = self.seated(), self.cleaned_data
        deal = Deal(tuple(seated.values()), asked["board"] or (), asked["dead"] or (), self.rules())
        return SeatedDeal(deal, list(seated))


def _wrong_size(name: str, size: int) -> str:
    if name in SEATS and size < HOLE_SIZE:
        return _("A player has two cards. Add {cards}.").format(cards=card_count(HOLE_SIZE - size))
    if name in SEATS and size > HOLE_SIZE:
        return _("A player has two cards. Take away {cards}.").format(cards=card_count(size - HOLE_SIZE))
    if name != "board" or size in BOARD_SIZES:
        return ""
    if size < FLOP:
        return _("The flop has three cards. Add {cards}, or leave the board empty.").format(
            cards=card_count(FLOP - size)
        )
    return _("The board has at most five cards. Take away {cards}.").format(cards=card_count(size - RIVER))
