"""Lists of cards in which a colour or a suit is said once and meant for every rank.

>>> from calculator.ask.engine.reader import read
>>> read("The red kings and queens are removed from a deck. Chance of an ace?").stock.size
48
>>> read("The kings and queens of hearts and clubs are removed from a deck. Chance of an ace?").stock.size
48
"""

from calculator.ask.engine.phrases.ranks import SUIT
from calculator.ask.engine.rewriting import TagPattern
from calculator.ask.engine.tokens import Tag, Token, having, joined

RANK = f"(?!{SUIT}) (CARD|RANK_NUMBER)"
COLOUR_FIRST = TagPattern(f"^ (ALL|BOTH|OF|THE)* colour:COLOUR {RANK} THING? (AND {RANK} THING?)+ $")
SUITS_LAST = TagPattern(
    f"""^ ranks:(((ALL|BOTH|OF|THE|THING)* {RANK} THING* AND?)+)
    OF? suits:((COLOUR|{SUIT}) THING? (AND {SUIT} THING?)*) $"""
)


def with_shared_words(items: list[list[Token]]) -> list[list[Token]]:
    """The items of a list, each with all the words that belong to it."""
    whole_list = joined(items, Tag.AND)
    if found := COLOUR_FIRST.find(whole_list):
        return [items[0], *([*found["colour"], *item] for item in items[1:])]
    if len(items) > 1 and (found := SUITS_LAST.find(whole_list)):
        ranks = having(found["ranks"], Tag.CARD, Tag.RANK_NUMBER)
        suits = having(found["suits"], Tag.CARD, Tag.COLOUR)
        return [[rank, suit] for rank in ranks for suit in suits]
    return items
