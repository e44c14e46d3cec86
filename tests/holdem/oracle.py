"""Hold'em and Omaha by dealing every match-up and every board, with phevaluator or a slow evaluator."""

import random
from collections import Counter
from itertools import combinations, product

from phevaluator._pheval import evaluate_7cards, evaluate_omaha_cards

from calculator.holdem.engine.deals import Deal, Range, in_order
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import Rules
from tests.poker import oracle as poker_oracle

# phevaluator numbers hands from 1, the royal flush. These are the last of each kind.
LAST = [1, 10, 166, 322, 1599, 1609, 2467, 3325, 6185, 7462]
KINDS = poker_oracle.ORDERS["traditional"][1:]
KIND_BY_NUMBER = {number: KINDS[sum(number > last for last in LAST)] for number in range(1, LAST[-1] + 1)}


def peer_number(card):
    return 4 * (card.rank - 2) + card.suit


def judged(hole, board, rules):
    """The value, where the higher wins, and the kind."""
    if rules == Rules() and len(board) == 5:
        evaluate = evaluate_7cards if len(hole) == 2 else evaluate_omaha_cards
        number = evaluate(*map(peer_number, (*board, *hole)))
        return -number, KIND_BY_NUMBER[number]
    if len(hole) == 2:
        value = poker_oracle.value_of((*hole, *board), rules)
    else:
        fives = (two + three for two in combinations(hole, 2) for three in combinations(board, 3))
        value = max(poker_oracle.value_of(five, rules) for five in fives)
    return value, poker_oracle.ORDERS[rules.ranking][-value[0]]


def hands_of(seat, deal):
    if not isinstance(seat, Range):
        return [seat]
    if deal.game is Game.OMAHA:
        return list(combinations(deal.unseen, 4))
    return list(filter(set(deal.unseen).issuperset, seat.holes))


def dealt_out(deal):
    """For each player: the showdowns by the number of winners that the player is among, and by hand."""
    shares, hands = [Counter() for _ in deal.seats], [Counter() for _ in deal.seats]
    deck = set(poker_oracle.deck_of(deal.rules))
    for holes in product(*(hands_of(seat, deal) for seat in deal.seats)):
        out = [*deal.board, *deal.dead, *(card for hole in holes for card in hole)]
        if len(set(out)) < len(out):
            continue
        for rest in combinations(deck.difference(out), deal.last_street - len(deal.board)):
            values, kinds = zip(*(judged(hole, deal.board + rest, deal.rules) for hole in holes), strict=True)
            best = max(values)
            for player, value in enumerate(values):
                shares[player][values.count(best) if value == best else 0] += 1
                hands[player][kinds[player]] += 1
    return shares, hands


def as_counted(odds):
    """The engine's answer in the same form."""
    assert not odds.simulated
    shares = [+Counter(dict(enumerate(record.shares))) for record in odds.records]
    hands = [+Counter({hand: chance.favourable for hand, chance in ending.items()}) for ending in odds.endings]
    return shares, hands


def random_deal(seed, players, board, pile=None, rules=Rules(), game=Game.HOLDEM, suits=4):  # noqa: B008
    """Dead cards cut the pile down to a size that can be dealt out. Cards of few suits come first, for flushes."""
    deck = random.Random(seed).sample(rules.cards, rules.size)
    deck.sort(key=lambda card: card.suit >= suits)
    size = game.hole_cards
    holes, rest = tuple(tuple(deck[size * seat : size * (seat + 1)]) for seat in range(players)), deck[size * players :]
    return Deal(holes, tuple(rest[:board]), tuple(rest[board + pile :] if pile else ()), rules, game)


def random_range(seed, cards, size):
    return Range(frozenset(random.Random(seed).sample([in_order(*hole) for hole in combinations(cards, 2)], size)))
