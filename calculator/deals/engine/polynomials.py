"""Counts of ways, by the cards in the free column and by a total, packed into one integer.

The ways to have d cards that are worth t in all are the coefficient of x^d y^t. Each coefficient has `width` bytes of
the integer, so one shift or one multiplication acts on all of them.

>>> polynomials = Polynomials(degree=2, span=1, width=2, replace=False)
>>> any_aces = polynomials.with_free_cards(polynomials.one, size=4, fewest=1, or_more=True, value=0)
>>> [polynomials.coefficients(any_aces, cards) for cards in range(3)]
[[0], [4], [6]]
"""

from functools import lru_cache
from math import comb, factorial, perm

# Arithmetic is done only once the plan is within the limit, so a step of it may take longer than a step of planning.
BITS_PER_STEP = 100_000
BITS_SQUARED_PER_STEP = 25_000_000


class Polynomials:
    """Up to `degree` cards, with totals below `span`.

    Cards that are put back come in any order, and c of them from s weigh s^c / c!. Every weight is kept
    multiplied by degree!, which makes all of these whole.
    """

    def __init__(self, degree: int, span: int, width: int, replace: bool) -> None:
        self.degree, self.span, self.width, self.replace = degree, span, width, replace
        self.bits_per_value = 8 * width
        self.bits_per_card = span * self.bits_per_value
        self.bits = (degree + 1) * self.bits_per_card
        self.mask = (1 << self.bits) - 1
        self.one = factorial(degree) if replace else 1
        self.is_dense = span == 1 and not replace

    def steps(self, terms: int) -> int:
        """The cost of one move that adds up so many numbers of cards."""
        if self.is_dense and terms > 1:
            return 1 + self.bits**2 // BITS_SQUARED_PER_STEP
        if self.replace:
            return 1 + terms * (1 + 16 * self.bits // BITS_PER_STEP) // 8
        return 1 + terms * self.bits // BITS_PER_STEP

    def with_fixed_cards(self, ways: int, choices: int, value: int) -> int:
        """Cards that are worth `value` in all go to another column."""
        return ways * choices << value * self.bits_per_value

    def with_free_cards(self, ways: int, size: int, fewest: int, or_more: bool, value: int) -> int:
        """The free column gets `fewest` cards of `size`, or that many or more. Each is worth `value`."""
        if self.is_dense:
            return ways * choices_from(self.degree, self.bits_per_card, size, fewest, or_more) & self.mask
        shift = self.bits_per_card + value * self.bits_per_value
        most = self.degree if or_more else fewest
        if not self.replace:
            total = 0 if fewest else ways
            for cards in range(max(fewest, 1), min(size, most) + 1):
                total += ways * comb(size, cards) << cards * shift
            return total & self.mask
        return self._with_cards_put_back(ways, size, range(fewest, most + 1), shift)

    def _with_cards_put_back(self, ways: int, size: int, numbers_of_cards: range, shift: int) -> int:
        """Each term is the one before × size / cards. Dividing is slow, so a term is kept as short as it can be:
        without the lowest coefficients, which are 0, or those that would pass the degree once it is shifted.
        """
        fewest = numbers_of_cards.start
        lowest_bit = max((ways & -ways).bit_length() - 1, 0)
        zeros = lowest_bit - lowest_bit % self.bits_per_value
        room = self.mask >> zeros + fewest * shift
        term: int = (ways >> zeros & room) // factorial(fewest) * size**fewest
        total = term
        for cards in numbers_of_cards[1:]:
            room >>= shift
            term = (term & room) // cards * size
            if not term:
                break
            total += term << (cards - fewest) * shift
        return total << zeros + fewest * shift

    def coefficients(self, ways: int, cards: int) -> list[int]:
        """The ways for each total, with so many cards in the free column."""
        block = ways >> cards * self.bits_per_card & (1 << self.bits_per_card) - 1
        if self.replace:
            block //= perm(self.degree, self.degree - cards)
        if self.span == 1:
            return [block]
        packed = block.to_bytes(self.span * self.width, "little")
        starts = range(0, len(packed), self.width)
        return [int.from_bytes(packed[start : start + self.width], "little") for start in starts]


@lru_cache(maxsize=1024)
def choices_from(degree: int, bits: int, size: int, fewest: int, or_more: bool) -> int:
    """The polynomial for taking `fewest` cards of `size`, or that many or more."""
    if not or_more:
        return comb(size, fewest) << bits * fewest
    if fewest:
        any_number = choices_from(degree, bits, size, 0, True)
        return any_number >> bits * fewest << bits * fewest
    return sum([comb(size, cards) << bits * cards for cards in range(min(size, degree) + 1)])
