"""The chance that at least one of n opponents has a good hand: exact terms first, and only the rest simulated.

Let p be one opponent's chance and q = 1 - p. With independent hands the answer would be 1 - qⁿ. Hands from one deck
are not quite independent, and expanding the chance around that formula gives

    1 - qⁿ  -  C(n,2) qⁿ⁻² (both - p²)  +  the effect of three or more hands on each other,

where `both` is the chance that two given opponents are both good. The last term is tiny and so is its noise.

Where p = 1/2 and both = 1/5, three opponents have 7/8 + 3/40 before the last term:

>>> exact_part(ExactTerms(Chance(1, 2), Chance(1, 5), next_at_most=1), 3)
Fraction(19, 20)
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb, sqrt

from calculator.core.chance import Chance, Estimate

# So many standard errors either side make a 95% interval.
Z = 1.96


@dataclass(frozen=True)
class ExactTerms:
    """What is known exactly about one goal."""

    one: Chance
    both: Chance | None  # None after the draw, where it is too much to count
    next_at_most: float  # no hands already dealt can raise the next opponent's chance above this


def pair_correction(terms: ExactTerms, players: int) -> Fraction:
    """What the opponents' effect on each other, two at a time, adds to the formula for independent hands."""
    if terms.both is None or players < 2:
        return Fraction(0)
    p = terms.one.fraction
    return comb(players, 2) * (1 - p) ** (players - 2) * (p**2 - terms.both.fraction)


def exact_part(terms: ExactTerms, players: int) -> Fraction:
    return terms.one.at_least_once_in(players).fraction + pair_correction(terms, players)


def exactly(terms: ExactTerms, players: int) -> Chance | None:
    """The whole chance, where the exact terms settle it."""
    if players == 1 or terms.one.impossible or terms.one.certain:
        return terms.one
    if terms.both is None:
        return None
    both = terms.both
    one_of_all_pairs = Chance(terms.one.favourable * (both.total // terms.one.total), both.total)
    either = one_of_all_pairs + one_of_all_pairs - both
    if players == 2 or either.certain:
        return either
    if both.impossible:  # no two can have it, so the chances simply add
        return Chance(players * terms.one.favourable, terms.one.total)
    return None


def estimate(terms: ExactTerms, players: int, deals_by_good_hands: Sequence[int]) -> Estimate:
    """`deals_by_good_hands[k]` is the number of simulated deals in which k of all the seats were good.

    The simulated term is in floats: its noise is far greater than their rounding.
    """
    seats, deals = len(deals_by_good_hands) - 1, sum(deals_by_good_hands)
    p = float(terms.one.fraction)
    mean = seen_variance = expected_variance = 0.0
    for good, count in enumerate(deals_by_good_hands):
        last_term = _last_term(p, players, seats, good, pairs_are_exact=terms.both is not None)
        mean += last_term * count / deals
        seen_variance += last_term**2 * count / deals
        expected_variance += last_term**2 * comb(seats, good) * p**good * (1 - p) ** (seats - good)
    # A run that never saw two rare hands together would claim no error at all, so the binomial's variance is a floor.
    radius = Z * sqrt(max(seen_variance, expected_variance) / deals)

    middle = float(exact_part(terms, players)) + mean
    least, most = _bounds(terms, players)
    middle = min(max(middle, least), most)
    low = max(middle - radius, least)
    high = min(middle + radius, most)
    return Estimate(Fraction(middle), Fraction(low), Fraction(high), deals)


def _last_term(p: float, players: int, seats: int, good: int, pairs_are_exact: bool) -> float:
    """For a deal with so many good seats: how often some `players` of the seats hold one, less the exact terms."""
    q = 1 - p
    share = good / seats
    someone = 1 - comb(seats - good, players) / comb(seats, players)
    last_term = someone - (1 - q**players) - players * q ** (players - 1) * (share - p)
    if pairs_are_exact:
        share_of_pairs = comb(good, 2) / comb(seats, 2)
        last_term += comb(players, 2) * q ** (players - 2) * (share_of_pairs - 2 * p * share + p**2)
    return last_term


def _bounds(terms: ExactTerms, players: int) -> tuple[float, float]:
    """Bonferroni's inequalities. They hold for certain, and pin a rare hand more tightly than any simulation."""
    p = float(terms.one.fraction)
    if terms.both is None:
        most = players * p
        least = most - comb(players, 2) * p * terms.next_at_most
    else:
        both = float(terms.both.fraction)
        least = players * p - comb(players, 2) * both
        most = least + comb(players, 3) * both * terms.next_at_most
    return max(least, p), min(most, 1)
