"""The one-line counts of five cards from a single pack without wild cards, as named factors.

Each factor is one choice, so that the page can say what it chooses. Two pair is the ranks of the pairs, their suits,
the rank of the fifth card and its suit:

>>> factors = factors_of(Hand.TWO_PAIR, Rules())
>>> str(multiplied(factors)), multiplied(factors).value
('C(13,2)*C(4,2)^2*C(11,1)*C(4,1)', 123552)
"""

from enum import Enum, auto

from calculator.core.cards import ACE
from calculator.core.formula import Choose, Formula, Number, product_of
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules


class FactorRole(Enum):
    """What one factor chooses."""

    SET_RANK = auto()  # of the largest set of matched cards
    SET_SUITS = auto()
    PAIR_RANK = auto()  # of the lesser pair in a full house or two pair
    PAIR_SUITS = auto()
    TWO_PAIR_RANKS = auto()
    TWO_PAIR_SUITS = auto()
    KICKER_RANKS = auto()
    KICKER_SUITS = auto()
    RUN = auto()
    BROKEN_RANKS = auto()  # five different ranks that are no straight
    ONE_SUIT = auto()
    MIXED_SUITS = auto()


Factors = dict[FactorRole, Formula]

SET_SIZES = {
    Hand.FIVE_OF_A_KIND: 5,
    Hand.FOUR_OF_A_KIND: 4,
    Hand.FULL_HOUSE: 3,
    Hand.THREE_OF_A_KIND: 3,
    Hand.ONE_PAIR: 2,
}


def multiplied(factors: Factors) -> Formula:
    return product_of(*factors.values())


def all_hands(rules: Rules) -> Formula:
    return Choose(rules.size, rules.dealt)


def hand_counts(rules: Rules) -> dict[Hand, int]:
    return {hand: multiplied(factors_of(hand, rules)).count for hand in Hand}


def factors_of(hand: Hand, rules: Rules) -> Factors:
    ranks, suits, runs = rules.ranks, rules.suits, len(rules.straights)
    match hand:
        case Hand.ROYAL_FLUSH:
            return _one_suit(suits)
        case Hand.STRAIGHT_FLUSH:
            return {FactorRole.RUN: Number(runs) - 1} | _one_suit(suits)
        case Hand.STRAIGHT:
            return {FactorRole.RUN: Choose(runs, 1)} | _mixed_suits(suits)
        case Hand.FLUSH:
            return _broken_ranks(ranks, runs) | _one_suit(suits)
        case Hand.HIGH_CARD:
            return _broken_ranks(ranks, runs) | _mixed_suits(suits)
        case Hand.TWO_PAIR:
            return {
                FactorRole.TWO_PAIR_RANKS: Choose(ranks, 2),
                FactorRole.TWO_PAIR_SUITS: Choose(suits, 2) ** 2,
            } | _kickers(1, ranks - 2, suits)
        case Hand.FULL_HOUSE:
            pair: Factors = {FactorRole.PAIR_RANK: Choose(ranks - 1, 1), FactorRole.PAIR_SUITS: Choose(suits, 2)}
            return _matched_set(3, rules) | pair
        case _:
            size = SET_SIZES[hand]
            return _matched_set(size, rules) | _kickers(HAND_SIZE - size, ranks - 1, suits)


def factors_led_by(lead: int, hand: Hand, rules: Rules) -> Factors:
    """The same count once the rank that leads the hand is fixed."""
    factors = factors_of(hand, rules)
    lower = lead - rules.lowest
    if hand is Hand.TWO_PAIR:
        del factors[FactorRole.TWO_PAIR_RANKS]
        return {FactorRole.PAIR_RANK: Choose(lower, 1)} | factors
    if FactorRole.BROKEN_RANKS in factors:
        runs = sum(max(run) == lead for run in rules.straights.values())
        return factors | {FactorRole.BROKEN_RANKS: Choose(lower, HAND_SIZE - 1) - runs}
    return {role: factor for role, factor in factors.items() if role not in (FactorRole.SET_RANK, FactorRole.RUN)}


def counts_by_lead(hand: Hand, rules: Rules) -> dict[int, Formula]:
    """The count for each rank that can lead the hand, highest first."""
    counts = {lead: multiplied(factors_led_by(lead, hand, rules)) for lead in reversed(_leads(hand, rules))}
    return {lead: count for lead, count in counts.items() if count.value}


def _leads(hand: Hand, rules: Rules) -> list[int]:
    match hand:
        case Hand.ROYAL_FLUSH:
            return [ACE]
        case Hand.STRAIGHT_FLUSH:
            return [top for top in rules.straights if top != ACE]
        case Hand.STRAIGHT:
            return list(rules.straights)
    return list(rules.all_ranks)


def three_with_any_two(rules: Rules) -> Formula:
    """Three matched cards and any two of other ranks: three of a kind, with the full houses still in."""
    return multiplied(_matched_set(3, rules)) * Choose(rules.size - rules.suits, 2)


def suited_run_and_anything(hand: Hand, rules: Rules) -> Formula | None:
    """A royal or straight flush in a larger deal: the run, and any cards that do not make it higher.

    There is none where a deal could hold two such runs, or something better beside one.
    """
    extra = rules.dealt - HAND_SIZE
    if rules.wilds or rules.packs > 1 or extra >= HAND_SIZE - 1:
        return None
    if hand is Hand.ROYAL_FLUSH:
        return Number(rules.suits) * Choose(rules.size - HAND_SIZE, extra)
    if hand is Hand.STRAIGHT_FLUSH and rules.ranks > HAND_SIZE:
        return Number(rules.suits) * (len(rules.straights) - 1) * Choose(rules.size - HAND_SIZE - 1, extra)
    return None


def _one_suit(suits: int) -> Factors:
    return {FactorRole.ONE_SUIT: Choose(suits, 1)}


def _mixed_suits(suits: int) -> Factors:
    return {FactorRole.MIXED_SUITS: Number(suits) ** HAND_SIZE - suits}


def _broken_ranks(ranks: int, runs: int) -> Factors:
    return {FactorRole.BROKEN_RANKS: Choose(ranks, HAND_SIZE) - runs}


def _matched_set(size: int, rules: Rules) -> Factors:
    return {FactorRole.SET_RANK: Choose(rules.ranks, 1), FactorRole.SET_SUITS: Choose(rules.suits, size)}


def _kickers(number: int, ranks: int, suits: int) -> Factors:
    if not number:
        return {}
    their_suits = Choose(suits, 1) if number == 1 else Number(suits) ** number
    return {FactorRole.KICKER_RANKS: Choose(ranks, number), FactorRole.KICKER_SUITS: their_suits}
