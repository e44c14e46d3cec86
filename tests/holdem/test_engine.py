import random
from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import comb

import numpy as np
import pytest
from phevaluator._pheval import evaluate_7cards

from calculator.core.cards import read_cards, spell
from calculator.core.chance import Chance
from calculator.holdem.engine import heads_up, match_ups, preflop, range_preflop
from calculator.holdem.engine.deals import Deal, Range, Street
from calculator.holdem.engine.development import develop
from calculator.holdem.engine.evaluator import evaluator
from calculator.holdem.engine.notation import read_range
from calculator.holdem.engine.odds import solve
from calculator.holdem.engine.outs import draws, leaders_after_each_card, main_draw
from calculator.holdem.engine.ranges import EVERY_HAND
from calculator.holdem.engine.runouts import every_match_up
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import Hand, Ranking, Rules
from calculator.poker.engine.table import ranking_table
from tests.holdem.oracle import as_counted, dealt_out, hands_of, peer_number, random_deal, random_range
from tests.poker import oracle as poker_oracle

SHORT_DECK = Rules(ranks=9, ranking=Ranking.SHORT_DECK)
OTHER_RULES = [SHORT_DECK, Rules(ranks=5), Rules(ranks=8, ace_low=False, ranking=Ranking.TWO_PAIR_OVER_TRIPS)]


@pytest.mark.slow
def test_strengths_are_in_the_order_of_phevaluator():
    shuffler = random.Random(1)
    # Every other hand leans to two suits, to bring up flushes and straight flushes.
    decks = [range(52), [card for card in range(52) if card % 4 < 2]]
    hands = np.array([shuffler.sample(decks[trial % 2], 7) for trial in range(60_000)])
    judge = evaluator(Game.HOLDEM, Rules(), Street.RIVER)
    ours = judge.levels(hands[:, :2], judge.boards(hands[:, 2:].T)).tolist()
    pairs = sorted(set(zip(ours, (-evaluate_7cards(*hand) for hand in hands.tolist()), strict=True)))
    assert len(pairs) > 4000
    for column in zip(*pairs, strict=True):
        assert list(column) == sorted(set(column))


@pytest.mark.slow
@pytest.mark.parametrize("board", [0, 3, 4, 5])
@pytest.mark.parametrize("players", range(1, 10))
def test_known_hands_agree_with_phevaluator(players, board):
    for seed in range(3):
        deal = random_deal(f"{players} {board} {seed}", players, board, pile=None if board else 16)
        assert as_counted(solve(deal)) == dealt_out(deal)


@pytest.mark.slow
@pytest.mark.parametrize("hands", ["AhKh 7h2h", "QsJd 5s5d"])
def test_every_board_of_a_whole_deck_agrees_with_phevaluator(hands):
    deal = Deal(tuple(map(read_cards, hands.split())))
    first, second = ([peer_number(card) for card in hole] for hole in deal.seats)
    boards = combinations(map(peer_number, deal.unseen), 5)
    gaps = Counter(evaluate_7cards(*first, *board) - evaluate_7cards(*second, *board) for board in boards)
    record = solve(deal).records[0]
    assert (record.wins, record.ties) == (sum(count for gap, count in gaps.items() if gap < 0), gaps[0])
    assert np.array_equal(sum(preflop.parts(deal)), solve(deal).tally)


@pytest.mark.sampled
@pytest.mark.parametrize("board", [0, 3, 4])
@pytest.mark.parametrize("rules", OTHER_RULES)
def test_other_decks_agree_with_brute_force(rules, board):
    for players in (2, 4):
        deal = random_deal(f"{players} {board}", players, board, pile=10, rules=rules)
        assert as_counted(solve(deal)) == dealt_out(deal)


@pytest.mark.sampled
@pytest.mark.parametrize("board", [pytest.param(0, marks=pytest.mark.slow), 3, 4, 5])
@pytest.mark.parametrize("seed", range(4))
def test_ranges_agree_with_phevaluator(seed, board):
    known = random_deal(seed, 1, board, pile=12, suits=1 + seed)
    # These include hands that the board, the known hand or the other range blocks.
    one, other = (random_range(f"{seed} {side}", [*known.unseen, *known.board, *known.seats[0]], 14) for side in "ab")
    shared = Range(one.holes | other.holes)
    for seats in [(known.seats[0], one), (other, known.seats[0]), (one, shared)]:
        deal = replace(known, seats=seats)
        assert as_counted(solve(deal)) == dealt_out(deal)


@pytest.mark.sampled
@pytest.mark.parametrize("board", [0, 3, 4, 5])
@pytest.mark.parametrize("seats", ["KRK", "RKR", "RRR", "KKRR", "RKRR", "KA", "AKR"])
def test_ranges_at_a_table_agree_with_phevaluator(seats, board):
    """K is a known hand, R a range and A any hand."""
    pile = 2 * len(seats.replace("K", "")) + (6 if "A" in seats else 8) - board // 2
    known = random_deal(f"{seats} {board}", seats.count("K"), board, pile=pile, suits=2 + len(seats) % 3)
    hands = iter(known.seats)
    chosen = {
        "K": lambda place: next(hands),
        "R": lambda place: random_range(place, known.unseen, 7),
        "A": lambda place: EVERY_HAND,
    }
    deal = replace(known, seats=tuple(chosen[letter](place) for place, letter in enumerate(seats)))
    assert as_counted(solve(deal)) == dealt_out(deal)


@pytest.mark.sampled
@pytest.mark.parametrize("board", ["AsKsQsJs", "2h2d2c2s", "9h8h7h", "AsKdQhJcTs"])
@pytest.mark.parametrize("ranges", [["15%"], ["10%", "AT+, 66-33, 65s"]])
def test_ties_on_strong_boards_are_shared_as_when_every_match_up_is_played(board, ranges):
    deal = Deal((read_cards("Th4c"), *map(read_range, ranges), read_cards("Td4d")), read_cards(board))
    odds, played = solve(deal), every_match_up(deal)
    assert np.array_equal(odds.tally, played.tally)
    assert odds.after_each_card == played.after_each_card()


@pytest.mark.sampled
@pytest.mark.parametrize("rules", [Rules(), Rules(ranking=Ranking.ROYAL_TOP), *OTHER_RULES])
def test_one_range_before_the_flop_adds_up_its_hands(rules):
    deal = Deal((read_cards("AsKs"), read_range("QQ, AJs, KQo, QhTd"), read_cards("JhJd")), (), read_cards("Ts"), rules)
    each_hand = [replace(deal, seats=(deal.seats[0], hole, deal.seats[2])) for hole in hands_of(deal.seats[1], deal)]
    by_ranks, *corrections = sum(np.array(preflop.parts(one)) for one in each_hand)
    assert np.array_equal(range_preflop.parts(deal), [by_ranks, sum(corrections)])


@pytest.mark.sampled
@pytest.mark.parametrize("hole", ["AsKs", "7d2c", "9h9c"])
def test_a_hand_against_any_agrees_with_the_stored_table(hole):
    deal = Deal((read_cards(hole), EVERY_HAND))
    assert np.array_equal(sum(range_preflop.parts(deal)), sum(heads_up.parts(deal)))


@pytest.mark.sampled
@pytest.mark.parametrize("board", [0, 3, 4, 5])
@pytest.mark.parametrize("players", [1, 2, 3, 6, 9])
def test_omaha_agrees_with_phevaluator(players, board):
    for suits in (2, 3, 4):
        pile = None if board else 14
        deal = random_deal(f"{players} {board} {suits}", players, board, pile, game=Game.OMAHA, suits=suits)
        assert as_counted(solve(deal)) == dealt_out(deal)


@pytest.mark.parametrize("board", [0, 3, 4])
@pytest.mark.parametrize("rules", OTHER_RULES)
def test_omaha_with_other_decks_agrees_with_brute_force(rules, board):
    deal = random_deal(board, 2, board, pile=7, rules=rules, game=Game.OMAHA, suits=2)
    assert as_counted(solve(deal)) == dealt_out(deal)


@pytest.mark.sampled
@pytest.mark.parametrize("board", [3, 4, 5])
def test_omaha_against_a_random_hand_agrees_with_phevaluator(board):
    known = random_deal(board, 1, board, pile=12, game=Game.OMAHA, suits=2)
    deal = replace(known, seats=(*known.seats, EVERY_HAND))
    assert as_counted(solve(deal)) == dealt_out(deal)


@pytest.mark.sampled
@pytest.mark.parametrize("rules", heads_up.STORED)
def test_stored_entries_are_the_live_counts(rules):
    entries = random.Random(6).sample(heads_up.table_entries(rules), 500)
    counted, stored = heads_up.counted_table(rules, entries), heads_up.stored_table(rules)
    for suit, one, other in entries:
        cells = slice(None), [one, other], [other, one]
        assert np.array_equal(stored.seen_from(suit)[cells], counted.seen_from(suit)[cells])


@pytest.mark.sampled
@pytest.mark.parametrize("rules", heads_up.STORED)
def test_a_whole_table_adds_up_to_the_seven_card_ranking_table(rules):
    odds = solve(Deal((EVERY_HAND, EVERY_HAND), rules=rules))
    seven = ranking_table(replace(rules, dealt=7))
    assert odds.total == comb(rules.size, 2) * comb(rules.size - 2, 2) * comb(rules.size - 4, 5)
    assert odds.records[0] == odds.records[1]
    for hand, chance in odds.endings[0].items():
        assert chance == seven[hand].chance


@pytest.mark.parametrize("rules", heads_up.STORED)
def test_stored_and_live_ranges_agree(rules):
    deal = Deal((read_range("JJ+,AKs,Ah9h"), read_range("KQo,T9s,AA")), rules=rules)
    assert np.array_equal(sum(heads_up.parts(deal)), sum(match_ups.before_the_flop(deal)))


def test_a_known_hand_is_never_simulated():
    odds = solve(Deal((read_cards("AsKd"), EVERY_HAND), dead=read_cards("2h3c")))
    assert not odds.simulated
    assert odds.total == comb(48, 2) * comb(46, 5)


def test_wide_ranges_with_dead_cards_are_simulated():
    assert solve(Deal((EVERY_HAND, EVERY_HAND), dead=read_cards("2h"))).simulated


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("board", [0, 3, 4])
def test_a_lone_hand_street_by_street(board, game):
    deal = random_deal(board, 1, board, pile=8, rules=SHORT_DECK, game=game, suits=2)
    found = develop(deal, Hand.STRAIGHT, Street.TURN)
    assert list(found.streets) == [street for street in Street if street >= board]
    for street, odds in found.streets.items():
        assert as_counted(odds) == dealt_out(replace(deal, last_street=street))
    _, [hands] = dealt_out(replace(deal, last_street=Street.TURN))
    worse = sum(hands[hand] for hand in ("three-of-a-kind", "two-pair", "one-pair", "high-card"))
    assert found.chance == Chance(worse, hands.total()).opposite


def test_omaha_outs_need_two_hole_cards():
    deal = Deal((read_cards("AhKsQd3c"),), read_cards("2h7h9h"), game=Game.OMAHA)
    assert main_draw(draws(deal.seats[0], deal), deal.rules) is None
    wrap = Deal((read_cards("QsJd8c7h"),), read_cards("Th9c2d"), game=Game.OMAHA)
    assert len(main_draw(draws(wrap.seats[0], wrap), wrap.rules).outs.cards) == 20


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


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(12))
def test_the_next_card_agrees_with_brute_force(seed):
    deal = random_deal(seed, 3, 3 + seed % 2)
    for draw in draws(deal.seats[0], deal):
        for hand, cards in draw.makes.items():
            assert {poker_oracle.kind_of((*deal.seats[0], *deal.board, card), deal.rules) for card in cards} == {hand}
        hits = [bool(set(rest) & set(draw.outs.cards)) for rest in combinations(deal.unseen, deal.to_come)]
        assert draw.outs.within(deal.to_come) == Chance(sum(hits), len(hits))
    for card, ahead in leaders_after_each_card(deal).items():
        values = [poker_oracle.value_of((*hole, *deal.board, card), deal.rules) for hole in deal.seats]
        assert ahead == tuple(seat for seat, value in enumerate(values) if value == max(values))
    card = deal.unseen[seed]
    assert solve(deal).after_each_card[card] == solve(replace(deal, board=(*deal.board, card))).records
