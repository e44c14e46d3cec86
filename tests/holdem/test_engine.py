import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import comb

import numpy as np
import pytest
from phevaluator._pheval import evaluate_7cards

from calculator.core.cards import read_cards, spell
from calculator.holdem.engine import matchups, preflop
from calculator.holdem.engine.deals import Deal, Range, in_order
from calculator.holdem.engine.evaluator import evaluator
from calculator.holdem.engine.odds import solve, streets
from calculator.holdem.engine.outs import draws, leaders, main_draw
from calculator.holdem.engine.ranges import EVERY_HAND, read_range
from calculator.holdem.engine.simulation import simulated_tally
from calculator.holdem.engine.tallies import TIERS
from calculator.poker.engine.rules import Hand, Ranking, Rules
from calculator.poker.engine.table import ranking_table
from tests.holdem.oracle import as_counted, dealt_out, peer_number
from tests.poker import oracle as poker_oracle

SHORT_DECK = Rules(ranks=9, ranking=Ranking.SHORT_DECK)
OTHER_RULES = [SHORT_DECK, Rules(ranks=5), Rules(ranks=8, ace_low=False, ranking=Ranking.TWO_PAIR_OVER_TRIPS)]


def random_deal(seed, players, board, pile=None, rules=Rules()):  # noqa: B008
    """Dead cards cut the pile down to a size that can be dealt out."""
    deck = random.Random(seed).sample(rules.cards, rules.size)
    holes, rest = tuple(tuple(deck[2 * seat : 2 * seat + 2]) for seat in range(players)), deck[2 * players :]
    return Deal(holes, tuple(rest[:board]), tuple(rest[board + pile :] if pile else ()), rules)


def random_range(seed, cards, size):
    return Range(frozenset(random.Random(seed).sample([in_order(*hole) for hole in combinations(cards, 2)], size)))


def test_strengths_are_in_the_order_of_phevaluator():
    shuffler = random.Random(1)
    # Every other hand leans to two suits, to bring up flushes and straight flushes.
    decks = [range(52), [card for card in range(52) if card % 4 < 2]]
    hands = np.array([shuffler.sample(decks[trial % 2], 7) for trial in range(60_000)])
    ours = evaluator(Rules(), 5).strength(hands[:, :2], hands[:, 2:]).tolist()
    pairs = sorted(set(zip(ours, (-evaluate_7cards(*hand) for hand in hands.tolist()), strict=True)))
    assert len(pairs) > 4000
    for column in zip(*pairs, strict=True):
        assert list(column) == sorted(set(column))


@pytest.mark.parametrize("board", [0, 3, 4, 5])
@pytest.mark.parametrize("players", range(1, 10))
def test_known_hands_agree_with_phevaluator(players, board):
    for seed in range(3):
        deal = random_deal(f"{players} {board} {seed}", players, board, pile=None if board else 16)
        assert as_counted(solve(deal)) == dealt_out(deal)


@pytest.mark.parametrize("hands", ["AhKh 7h2h", "QsJd 5s5d"])
def test_every_board_of_a_whole_deck_agrees_with_phevaluator(hands):
    deal = Deal(tuple(map(read_cards, hands.split())))
    first, second = ([peer_number(card) for card in hole] for hole in deal.seats)
    boards = combinations(map(peer_number, deal.unseen), 5)
    gaps = Counter(evaluate_7cards(*first, *board) - evaluate_7cards(*second, *board) for board in boards)
    record = solve(deal).records[0]
    assert (record.wins, record.ties) == (sum(count for gap, count in gaps.items() if gap < 0), gaps[0])
    assert np.array_equal(sum(preflop.parts(deal)), solve(deal).tally)


@pytest.mark.parametrize("board", [0, 3, 4])
@pytest.mark.parametrize("rules", OTHER_RULES)
def test_other_decks_agree_with_brute_force(rules, board):
    for players in (2, 4):
        deal = random_deal(f"{players} {board}", players, board, pile=10, rules=rules)
        assert as_counted(solve(deal)) == dealt_out(deal)


@pytest.mark.parametrize("board", [0, 3, 4, 5])
@pytest.mark.parametrize("seed", range(4))
def test_ranges_agree_with_phevaluator(seed, board):
    known = random_deal(seed, 1, board, pile=12)
    # These include hands that the board, the known hand or the other range blocks.
    one, other = (random_range(f"{seed} {side}", [*known.unseen, *known.board, *known.seats[0]], 14) for side in "ab")
    shared = Range(one.holes | other.holes)
    for seats in [(known.seats[0], one), (other, known.seats[0]), (one, shared)]:
        deal = replace(known, seats=seats)
        assert as_counted(solve(deal)) == dealt_out(deal)


@pytest.mark.parametrize("rules", matchups.STORED)
def test_stored_entries_are_the_live_counts(rules):
    entries = random.Random(6).sample(matchups.table_entries(rules), 500)
    counted, stored = matchups.counted_table(rules, entries), matchups.stored_table(rules)
    for suit, one, other in entries:
        cells = [one, other], [other, one]
        assert np.array_equal(stored.seen_from(suit)[cells], counted.seen_from(suit)[cells])


@pytest.mark.parametrize("rules", matchups.STORED)
def test_a_whole_table_adds_up_to_the_seven_card_ranking_table(rules):
    odds = solve(Deal((EVERY_HAND, EVERY_HAND), rules=rules))
    seven = ranking_table(replace(rules, dealt=7))
    assert odds.total == comb(rules.size, 2) * comb(rules.size - 2, 2) * comb(rules.size - 4, 5)
    assert odds.records[0] == odds.records[1]
    for hand, count in odds.endings[0].items():
        assert Fraction(count, odds.total) == seven[hand].chance.fraction


@pytest.mark.parametrize("rules", matchups.STORED)
def test_stored_and_live_ranges_agree(rules):
    deal = Deal((read_range("JJ+,AKs,Ah9h"), read_range("KQo,T9s,AA")), rules=rules)
    assert np.array_equal(sum(matchups.stored_parts(deal)), sum(matchups.live_parts(deal)))


def test_a_known_hand_is_never_simulated():
    odds = solve(Deal((read_cards("AsKd"), EVERY_HAND), dead=read_cards("2h3c")))
    assert not odds.simulated
    assert odds.total == comb(48, 2) * comb(46, 5)


def test_wide_ranges_with_dead_cards_are_simulated():
    assert solve(Deal((EVERY_HAND, EVERY_HAND), dead=read_cards("2h"))).simulated


def test_the_simulation_comes_near_the_count():
    deal = Deal((read_range("TT+,AQs+"), read_range("KQ,A5s")), dead=read_cards("AhKsKd"))
    exact, dealt = solve(deal), simulated_tally(deal)
    assert not exact.simulated
    assert np.abs(dealt / dealt[0, TIERS:].sum() - exact.tally / exact.total).max() < 0.005
    assert np.array_equal(dealt, simulated_tally(deal))


@pytest.mark.parametrize("board", [0, 3, 4])
def test_a_lone_hand_street_by_street(board):
    deal = random_deal(board, 1, board, pile=11, rules=SHORT_DECK)
    for size, counts in streets(solve(deal)).items():
        hands = (deal.seats[0] + deal.board + more for more in combinations(deal.unseen, size - board))
        assert +Counter(counts) == Counter(poker_oracle.kind_of(cards, deal.rules) for cards in hands)


@pytest.mark.parametrize(
    ("hole", "board", "outs", "twice"),
    [
        ("8h9h", "3hJsQh", 12, "Th"),
        ("AhKh", "2h7h9c", 9, ""),
        ("8s9d", "6c7hKd", 8, ""),
        ("9h8h", "7h6h2c", 15, "Th5h"),
        ("7s7d", "7cKh2d", 7, ""),
        ("7s7d", "7cKh2d9s", 10, ""),
        ("AsKd", "AhKc2d", 4, ""),
        # A ten puts a straight on the board, and gives a higher one. A five gives only the board's.
        ("QhJd", "9s8d7c6h", 4, ""),
        ("JhJd", "9s8d7c6h", 4, ""),
    ],
)
def test_the_outs_of_familiar_draws(hole, board, outs, twice):
    deal = Deal((read_cards(hole),), read_cards(board))
    draw = main_draw(draws(deal.seats[0], deal), deal.rules)
    assert (len(set(draw.outs.cards)), len(draw.outs.cards)) == (outs, outs)
    assert spell(draw.twice) == twice
    assert sum(map(len, draw.ways.values())) - len(draw.twice) == outs


def test_what_only_improves_the_board_is_no_out():
    deal = Deal((read_cards("AsKd"),), read_cards("2h7h9hJh"))
    [draw] = draws(deal.seats[0], deal)
    assert (draw.goal, spell(draw.outs.cards)) == (Hand.ONE_PAIR, "AdAcKsKc")


@pytest.mark.parametrize("seed", range(12))
def test_the_next_card_agrees_with_brute_force(seed):
    deal = random_deal(seed, 3, 3 + seed % 2)
    for draw in draws(deal.seats[0], deal):
        for hand, cards in draw.makes.items():
            assert {poker_oracle.kind_of((*deal.seats[0], *deal.board, card), deal.rules) for card in cards} == {hand}
        hits = [bool(set(rest) & set(draw.outs.cards)) for rest in combinations(deal.unseen, deal.to_come)]
        assert draw.outs.within(deal.to_come) == (sum(hits), len(hits))
    for (card,), ahead in leaders(deal, 1).items():
        values = [poker_oracle.value_of((*hole, *deal.board, card), deal.rules) for hole in deal.seats]
        assert ahead == tuple(seat for seat, value in enumerate(values) if value == max(values))
    card = deal.unseen[seed]
    assert solve(deal).after_each_card[card] == solve(replace(deal, board=(*deal.board, card))).records
