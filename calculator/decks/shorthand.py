"""Numbers in place of a list: a few kinds of card, and the size of the deck that they are in.

>>> read_shorthand("24 lands in a 60-card deck"), read_shorthand("60 cards, 24 lands")
(Shorthand(cards='24 lands', deck='60'), Shorthand(cards='24 lands', deck='60'))
"""

import re
from typing import NamedTuple

SIZE = (
    r"(?:an? |my |the )?(?:deck of |dek (?:berisi )?)?"
    r"(?P<deck>\d{2,4})(?P<unit>[ -]cards?| kartu)?(?: deck)?"
)
SIZE_LAST = re.compile(
    rf"(?P<cards>\d.{{1,200}}?),?\s+(?:in|out of|of|dari|dalam) {SIZE}\.?", re.DOTALL | re.IGNORECASE
)
# Over several lines of cards "60 cards" is the total of a whole list, which the readers know.
SIZE_FIRST = re.compile(rf"{SIZE}(?:[,:;]\s+|\n|,? (?:with|dengan) )(?P<cards>\d.{{1,200}}?)\.?", re.IGNORECASE)


class Shorthand(NamedTuple):
    cards: str
    deck: str


def read_shorthand(text: str) -> Shorthand | None:
    text = text.strip().replace("\r\n", "\n")
    if found := SIZE_LAST.fullmatch(text):
        return Shorthand(found["cards"], found["deck"])
    found = SIZE_FIRST.fullmatch(text)
    return Shorthand(found["cards"], found["deck"]) if found and found["unit"] else None
