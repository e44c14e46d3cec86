"""The ranking table of a deck: each hand's count, and the running total from the best hand down.

A hand can be rarer than some that beat it. With 32 cards, the flush is:

>>> table = ranking_table(Rules(ranks=8))
>>> table[Hand.FLUSH].chance.favourable, [str(hand) for hand in table[Hand.FLUSH].rarer_than]
(204, ['four-of-a-kind', 'full-house'])
"""

from dataclasses import dataclass

from calculator.core.chance import Chance
from calculator.core.formula import Formula, Number
from calculator.poker.engine import census, textbook
from calculator.poker.engine.completions import completions
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.poker.engine.strengths import tier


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
    counts = textbook.hand_counts(rules) if rules.is_textbook else census.hand_counts(rules)
    table: dict[Hand, HandRow] = {}
    so_far = 0
    for hand in rules.order:
        count = counts[hand]
        so_far += count
        commoner = tuple(better for better, row in table.items() if 0 < count < row.chance.favourable)
        table[hand] = HandRow(hand, Chance(count, total), Chance(so_far, total), commoner)
    return table


def has_leads(rules: Rules) -> bool:
    return rules.dealt == HAND_SIZE and not rules.wilds


def rows_by_lead(row: HandRow, rules: Rules) -> dict[int, LeadRow]:
    """A hand's row split by the rank that leads it, highest first, under rules that `has_leads`."""
    total = row.chance.total
    so_far = row.at_least.favourable - row.chance.favourable
    if rules.is_textbook:
        counts = textbook.counts_by_lead(row.hand, rules)
    else:
        counts = _tallied_by_lead(row.hand, rules)
    rows = {}
    for lead, formula in counts.items():
        so_far += formula.count
        rows[lead] = LeadRow(lead, formula, Chance(formula.count, total), Chance(so_far, total))
    return rows


def _tallied_by_lead(hand: Hand, rules: Rules) -> dict[int, Formula]:
    (from_nothing,) = completions([()], rules.cards, rules)
    counts = from_nothing[tier(hand, rules)].tolist()
    return {lead: Number(counts[lead]) for lead in reversed(rules.all_ranks) if counts[lead]}
