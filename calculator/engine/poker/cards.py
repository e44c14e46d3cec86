from typing import NamedTuple

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
SPADES, HEARTS, DIAMONDS, CLUBS = range(4)

RANK_LETTERS = dict(enumerate("23456789TJQKA", start=2))


class Card(NamedTuple):
    rank: int
    suit: int
