"""What a page's figures.jinja can use. docs/learning.md describes it for whoever edits a lesson."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from django.utils.translation import pgettext

from calculator.core.cards import read_cards, spell
from calculator.core.chance import Chance
from calculator.core.formula import Choose, Number, sum_of
from calculator.deals.questions import ComboQuestion, SequenceQuestion
from calculator.draws.engine.drawing import Mode
from calculator.draws.engine.needed import Search
from calculator.draws.questions import ChanceQuestion, NeededQuestion
from calculator.holdem.questions import HoldemQuestion
from calculator.learn.count.questions import CombinationsQuestion, PatternQuestion, WaysQuestion
from calculator.learn.guide.figures import Figure, Probability, WrongAnswer, counting_down, fraction
from calculator.learn.guide.givens import GivenBag, GivenTickets
from calculator.learn.practice.vocabulary import adjectives, position_word
from calculator.poker import names
from calculator.poker.engine.examples import example_of
from calculator.poker.engine.rules import Hand, Ranking, Rules
from calculator.poker.engine.table import ranking_table
from calculator.poker.questions import DrawQuestion, HandQuestion, RankingQuestion
from calculator.web.links import address_of


def _words() -> dict[str, str]:
    """A question writes `{red}`, so that its link opens in the reader's own words."""
    return adjectives() | {
        "first": position_word(1),
        "second": position_word(2),
        "aces": pgettext("story", "aces"),
        "hearts": pgettext("story", "hearts"),
        "red_marbles": pgettext("story", "red marbles"),
        "defective_bulbs": pgettext("story", "defective bulbs"),
        "winning_tickets": pgettext("story", "winning tickets"),
        "copies": pgettext("story", "copies"),
        "lands": pgettext("story", "lands"),
        "outs": pgettext("story", "outs"),
    }


def _translated(parameters: Mapping[str, Any]) -> dict[str, Any]:
    words = _words()
    return {name: value.format(**words) if isinstance(value, str) else value for name, value in parameters.items()}


def draw(deck: int, targets: int, draws: int, mode: str, k: int, **more: Any) -> ChanceQuestion:
    return ChanceQuestion(deck=deck, targets=targets, draws=draws, mode=Mode(mode), k=k, **_translated(more))


def combo(**parameters: Any) -> ComboQuestion:
    return ComboQuestion(**_translated(parameters))


def sequence(**parameters: Any) -> SequenceQuestion:
    return SequenceQuestion(**_translated(parameters))


def multiples_of(factor: int) -> str:
    """The group's name in a condition."""
    return f'"multiples of {factor}"'


def fewest(deck: int, draws: int, k: int, percent: int) -> Figure:
    """The fewest targets that give at least k of them with this chance."""
    targets = Search(deck, draws, k, Fraction(percent, 100)).fewest()
    if targets is None:
        raise ValueError(f"No number of targets gives {k} in {draws} cards")
    return Figure(Number(targets), NeededQuestion(deck=deck, draws=draws, k=k, chance=Decimal(percent)))


def combinations(cards: str, choose: int) -> CombinationsQuestion:
    return CombinationsQuestion(cards=read_cards(cards), choose=choose)


def pattern(letters: str) -> PatternQuestion:
    return PatternQuestion(pattern=letters)


def hand(kind: str, ranking: str = Ranking.TRADITIONAL, **rules: Any) -> HandQuestion:
    return HandQuestion(hand=Hand(kind), rules=Rules(ranking=Ranking(ranking), **rules))


def ranking(**rules: Any) -> RankingQuestion:
    return RankingQuestion(rules=Rules(**rules))


def hold(dealt: str, keep: str, goal_rank: int | None = None) -> DrawQuestion:
    return DrawQuestion(hand=read_cards(dealt), keep=read_cards(keep), goal_rank=goal_rank)


def holdem(hole: str, board: str) -> HoldemQuestion:
    return HoldemQuestion(hands=(read_cards(hole),), board=read_cards(board))


@dataclass(frozen=True)
class RankedHand:
    name: str
    meaning: str
    example: str
    chance: Chance
    href: str


def ranked_hands() -> list[RankedHand]:
    """The hands of the standard deck, best first."""
    rules = Rules()
    table = ranking_table(rules)
    ranked = []
    for kind in rules.order:
        chance = table[kind].chance
        if not chance.impossible:
            example, href = spell(example_of(kind, rules)), address_of(HandQuestion(hand=kind))
            ranked.append(RankedHand(names.name(kind), names.meaning(kind), example, chance, href))
    return ranked


FORMULAS = {"N": Number, "F": fraction, "C": Choose, "down": counting_down, "add": sum_of}
GIVENS = {"bag": GivenBag, "numbered": GivenTickets}
FIGURES = {"chance": Probability, "amount": Figure, "slip": WrongAnswer}
FUNCTIONS = (
    draw,
    combo,
    sequence,
    multiples_of,
    fewest,
    combinations,
    pattern,
    hand,
    ranking,
    hold,
    holdem,
    ranked_hands,
    address_of,
)
TOOLKIT = {
    **FORMULAS,
    **GIVENS,
    **FIGURES,
    "ways": WaysQuestion,
    **{function.__name__: function for function in FUNCTIONS},
}
