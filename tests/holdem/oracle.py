"""Hold'em by dealing every match-up and every board, with phevaluator or the slow evaluator of poker_oracle."""

from collections import Counter
from itertools import combinations, product

from phevaluator._pheval import evaluate_7cards

from calculator.holdem.engine.deals import Range
from calculator.poker.engine.rules import Rules
from tests.poker import oracle as poker_oracle

# phevaluator numbers hands from 1, the royal flush. These are the last of each kind.
LAST = [1, 10, 166, 322, 1599, 1609, 2467, 3325, 6185, 7462]
KINDS = poker_oracle.ORDERS["traditional"][1:]
KIND_BY_NUMBER = {number: KINDS[sum(number > last for last in LAST)] for number in range(1, LAST[-1] + 1)}


def peer_number(card):
    return 4 * (card.rank - 2) + card.suit


def judged(cards, rules):
    """The value, where the higher wins, and the kind."""
    if rules == Rules():
        number = evaluate_7cards(*map(peer_number, cards))
        return -number, KIND_BY_NUMBER[number]
    value = poker_oracle.value_of(cards, rules)
    return value, poker_oracle.ORDERS[rules.ranking][-value[0]]


def dealt_out(deal):
    """For each player: the showdowns by the number of winners that the player is among, and by hand."""
    shares, hands = [Counter() for _ in deal.seats], [Counter() for _ in deal.seats]
    deck = set(poker_oracle.deck_of(deal.rules))
    for holes in product(*(seat.holes if isinstance(seat, Range) else [seat] for seat in deal.seats)):
        out = [*deal.board, *deal.dead, *(card for hole in holes for card in hole)]
        if len(set(out)) < len(out) or not deck.issuperset(out):
            continue
        for rest in combinations(deck.difference(out), 5 - len(deal.board)):
            values, kinds = zip(*(judged((*hole, *deal.board, *rest), deal.rules) for hole in holes), strict=True)
            best = max(values)
            for player, value in enumerate(values):
                shares[player][values.count(best) if value == best else 0] += 1
                hands[player][kinds[player]] += 1
    return shares, hands


def as_counted(odds):
    """The engine's answer in the same form."""
    shares = [+Counter(dict(enumerate(record.shares))) for record in odds.records]
    return shares, [+Counter(ending) for ending in odds.endings]
