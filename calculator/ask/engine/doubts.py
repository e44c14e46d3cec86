"""Why the reader declines a question. The first thing that it cannot read ends the reading, and is named.

>>> from calculator.ask.engine.reader import read
>>> read("the chance of rolling a six").doubt
Doubt(<Reason.OTHER_SUBJECT: 2>, 'rolling')
"""

from enum import Enum, auto


class Reason(Enum):
    UNREAD = auto()  # words that may change the answer, and fit no rule
    OTHER_SUBJECT = auto()
    NO_QUESTION = auto()
    SEVERAL_QUESTIONS = auto()
    NO_STOCK = auto()
    NO_TOTAL = auto()
    NO_COUNT = auto()  # of the kind that the words name
    NO_DRAWS = auto()
    COUNTS_DISAGREE = auto()
    MAY_OVERLAP = auto()
    DRAWS_DISAGREE = auto()
    TOO_MANY_DRAWN = auto()
    MIXED_REPLACEMENT = auto()
    MOVED = auto()  # from one box to another
    CHOSEN_BOX = auto()  # at random, before the draw
    WHICH_BOX = auto()
    ACE_VALUE = auto()
    AMBIGUOUS = auto()
    TOO_LARGE = auto()


class Doubt(Exception):
    """Raised at the first thing that cannot be read with confidence. `words` are the visitor's own."""

    def __init__(self, reason: Reason, words: str = "") -> None:
        super().__init__(reason, words)
        self.reason, self.words = reason, words
