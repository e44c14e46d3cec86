"""Simulated figures against exact ones: no bias, and intervals that cover as often as they claim."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

from calculator.core.cards import read_cards
from calculator.core.chance import Estimate
from calculator.holdem.engine import match_ups, simulation
from calculator.holdem.engine.deals import Deal, card_sets
from calculator.holdem.engine.notation import read_range
from calculator.holdem.engine.odds import solve
from calculator.holdem.engine.ranges import EVERY_HAND
from calculator.holdem.engine.sampling import draw_match_ups
from calculator.holdem.engine.simulation import TRIALS, equity_by_opponents, simulated_tally
from calculator.holdem.engine.tallies import TIERS, records
from calculator.poker.engine.games import Game

DEALS = {
    "two ranges": Deal((read_range("TT+,AQs+"), read_range("KQ,A5s")), dead=read_cards("AhKsKd")),
    "two random hands": Deal((read_cards("Ah5h"), EVERY_HAND, EVERY_HAND), read_cards("Kh9h2c3s")),
    "a range and a random hand": Deal((read_range("AA,72o"), EVERY_HAND, read_cards("8d8c")), read_cards("Kh9h2c3s")),
    "clashing ranges": Deal(tuple(map(read_range, ["AA,KK,65s", "AK,AQ", "QQ+", "AQ,KQ"])), read_cards("Js9h2c3s7d")),
    "Omaha": Deal((read_cards("AsKsQdJd"), EVERY_HAND), read_cards("Ts9d2c3h8c"), game=Game.OMAHA),
}


@pytest.mark.sampled
@pytest.mark.parametrize("deal", DEALS.values(), ids=DEALS)
def test_every_figure_comes_near_the_count(deal):
    exact, dealt = solve(deal), simulated_tally(deal)
    assert not exact.simulated
    assert dealt[0, TIERS:].sum() == TRIALS
    assert np.abs(dealt / TRIALS - exact.tally / exact.total).max() < 0.005


@pytest.mark.slow
@pytest.mark.parametrize(("name", "listed"), [*((name, None) for name in DEALS), ("clashing ranges", 20)])
def test_intervals_cover_the_exact_values_95_times_in_100(name, listed, monkeypatch):
    """With `listed`, the limit on listing is so low that the later seats have to draw and swap."""
    deal, runs, trials = DEALS[name], 300, 1_000
    exact = solve(deal).records[0]
    if listed:
        monkeypatch.setattr(match_ups, "MAX_MATCH_UPS_TRIED", listed)
    seeds = iter(range(runs))
    monkeypatch.setattr(simulation, "_seed", lambda *_: [next(seeds)])
    covered = Counter()
    for _ in range(runs):
        record = records(simulated_tally(deal, trials))[0]
        for figure in ("win", "equity"):
            estimate = Estimate.of(getattr(record, figure).fraction * trials, trials)
            covered[figure] += estimate.low <= getattr(exact, figure).fraction <= estimate.high
    # 285 are expected, with a standard deviation of 3.8. Split pots make the equity's interval a little cautious.
    assert 274 <= covered["win"] <= 296
    assert covered["equity"] >= 274


@pytest.mark.parametrize("listed", [20, 2_000_000])
def test_every_match_up_is_equally_likely(listed, monkeypatch):
    monkeypatch.setattr(match_ups, "MAX_MATCH_UPS_TRIED", listed)
    seats = [card_sets(read_range(text).numbers) for text in ("AA,72s", "AKs,KK", "AsKh,AhKs,QQ")]
    possible = [hands for hands in product(*(seat.tolist() for seat in seats)) if sum(hands).bit_count() == 6]
    choices = draw_match_ups(seats, 200 * len(possible), np.random.PCG64(7))
    drawn = Counter(zip(*(seat[chosen].tolist() for seat, chosen in zip(seats, choices, strict=True)), strict=True))
    assert set(drawn) == set(possible)
    chi_squared = sum((count - 200) ** 2 / 200 for count in drawn.values())
    assert chi_squared < len(possible) + 4 * (2 * len(possible)) ** 0.5


@pytest.mark.slow
def test_nine_narrow_ranges_get_no_advantage_from_their_seats():
    dealt = records(simulated_tally(Deal((read_range("8%"),) * 9)))
    assert all(abs(record.equity.fraction - 1 / 9) < 0.004 for record in dealt)


def test_the_chart_agrees_with_the_counts():
    hole, board = read_cards("Ah5h"), read_cards("Kh9h2c3s")
    equities = equity_by_opponents(Deal((hole, EVERY_HAND), board))
    assert list(equities) == list(range(1, 9))
    for opponents in (1, 2):
        exact = solve(Deal((hole, *[EVERY_HAND] * opponents), board)).records[0].equity
        assert abs(equities[opponents].middle - exact.fraction) < 0.005
