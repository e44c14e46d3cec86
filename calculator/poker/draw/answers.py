"""What the two answers of /draw/ share: the holds, the one that is shown, and their JSON and CSV."""

from abc import abstractmethod
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from calculator.core.cards import Card
from calculator.core.chance import Chance
from calculator.poker.engine.holds import Goal, Hold
from calculator.poker.fields import CardList
from calculator.poker.questions import Cards, DrawQuestion
from calculator.poker.rules_text import rules_used
from calculator.web import data
from calculator.web.answer import Answer
from calculator.web.cards import as_typed, card_name
from calculator.web.links import address_of
from calculator.web.steps import Section, steps_json

key_of = CardList().spell


@dataclass(frozen=True)
class Toggle:
    """A card of the hand, as a link to the hold in which it changes sides."""

    card: Card
    name: str
    spelling: str
    kept: bool
    href: str


@dataclass(frozen=True)
class HoldLine:
    label: str
    cards: Cards
    figure: str
    detail: str
    href: str
    current: bool


@dataclass(frozen=True)
class DrawAnswer(Answer):
    template: ClassVar[str]

    question: DrawQuestion
    holds: list[Hold]  # from keeping all to keeping none
    ranking: list[Hold]  # best first

    @property
    def best(self) -> Hold:
        return self.ranking[0]

    @cached_property
    def hold(self) -> Hold:
        """The visitor's own, or else the best."""
        if self.question.keep is None:
            return self.best
        return next(hold for hold in self.ranking if sorted(hold.cards) == sorted(self.question.keep))

    @property
    def goal(self) -> Goal:
        return self.question.whole_goal

    @property
    def chance(self) -> Chance:
        return self.hold.chance(self.goal)

    @property
    def pile(self) -> list[Card]:
        return self.question.rules.without(self.question.hand)

    @abstractmethod
    def sections(self) -> list[Section]: ...

    def rules_used(self) -> str:
        return rules_used(self.question.rules)

    def address_keeping(self, cards: Cards) -> str:
        return address_of(replace(self.question, keep=cards))

    def toggles(self) -> list[Toggle]:
        hand = self.question.hand
        # Places and not cards, because two jokers are alike.
        unplaced, kept_places = Counter(self.hold.cards), set()
        for place, card in enumerate(hand):
            if unplaced[card]:
                unplaced[card] -= 1
                kept_places.add(place)
        toggles = []
        for place, card in enumerate(hand):
            other_hold = tuple(hand[kept] for kept in sorted(kept_places ^ {place}))
            href = self.address_keeping(other_hold)
            toggles.append(Toggle(card, card_name(card), as_typed([card]), place in kept_places, href))
        return toggles

    def hold_json(self, hold: Hold) -> data.Json:
        return {
            "total": str(hold.total),
            "counts": {str(hand): str(count) for hand, count in hold.counts.items()},
            "goal": data.probability(hold.chance(self.goal)),
        }

    def json(self) -> data.Json:
        return {
            "best": key_of(self.best.cards),
            "keep": key_of(self.hold.cards),
            "probability": data.probability(self.chance),
            "holds": {key_of(hold.cards): self.hold_json(hold) for hold in self.holds},
            "steps": steps_json(self.sections()),
        }

    def table(self) -> data.Table:
        yield ["keep", *data.chance_headings("goal"), "total", *self.question.rules.order]
        for hold in self.ranking:
            counts = map(str, (hold.total, *hold.counts.values()))
            yield [key_of(hold.cards), *data.chance_cells(hold.chance(self.goal)), *counts]
