"""The ranking table of a deck.

>>> table = ranking_table(Rules(ranks=8))
>>> table[Hand.FLUSH].chance.favourable, [str(hand) for hand in table[Hand.FLUSH].rarer_than]
(204, ['four-of-a-kind', 'full-house'])
"""

from dataclasses import dataclass

from calculator.engine.chance import Chance
from calculator.engine.formula import Formula
from calculator.engine.poker import textbook
from calculator.engine.poker.rules import Hand, Rules


@dataclass(frozen=True)
class HandRow:
    hand: Hand
    chance: Chance
    at_least: Chance
    rarer_than: tuple[Hand, ...]  # hands that beat this one, yet are more common


@dataclass(frozen=True)
class LeadRow:
    lead: int
    formula: Formula
    chance: Chance
    at_least: Chance


def ranking_table(rules: Rules) -> dict[Hand, HandRow]:
    """A row for each hand, best first."""
    total = textbook.all_hands(rules).count
    table: dict[Hand, HandRow] = {}
    so_far = 0
    for hand in rules.order:
        count = textbook.multiplied(textbook.factors_of(hand, rules)).count
        so_far += count
        commoner = tuple(better for better, row in table.items() if 0 < count < row.chance.favourable)
        table[hand] = HandRow(hand, Chance(count, total), Chance(so_far, total), commoner)
    return table


def rows_by_lead(row: HandRow, rules: Rules) -> dict[int, LeadRow]:
    """A hand's row split by the rank that leads it, highest first."""
    total = row.chance.total
    so_far = row.at_least.favourable - row.chance.favourable
    rows = {}
    for lead, formula in textbook.counts_by_lead(row.hand, rules).items():
        so_far += formula.count
        rows[lead] = LeadRow(lead, formula, Chance(formula.count, total), Chance(so_far, total))
    return rows
