"""The terms of trading-card players: a count over a deck's size, mulligans and prizes.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("24/60 lands")
'STOCK_SIZE=60 NUMBER=24 WORD=lands'
"""

from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.tokens import Tag, Token

SMALLEST_DECK = 30


def _count_in_a_deck(found: Found) -> list[Token] | None:
    count, slash, deck = found.tokens[0].text.partition("/")
    if not (slash and deck.isdecimal() and int(deck) >= SMALLEST_DECK):
        return None
    return [Token(Tag.STOCK_SIZE, int(deck)), Token(Tag.NUMBER, int(count), count)]


def _prizes(found: Found) -> list[Token]:
    """In Pokémon the prizes are six cards drawn, where elsewhere they are winning tickets."""
    return [found.made(Tag.DRAWS, found.value("n", 6))]


DECK_BUILDING = [
    Rewrite(
        "a deck of 54",
        "size:(STOCK_SIZE=54|NUMBER=54) cards:(THING? DECK?)",
        "size cards WITH NUMBER=2 CARD=jokers COMMA",
        when="CARD=jokers",
        unless="(?<!COMPARE) NUMBER THING? CARD=jokers|WITH CARD=jokers",
    ),
    Rewrite("a 13-card bridge hand", "NUMBER=13 THING (?=DRAWS=13)"),
    Rewrite("by turn 3 on draw", "(?<=TURN NUMBER) IN DRAW", "GOING=second"),
    Rewrite("24/60 lands", "SHARE (?=WORD)", _count_in_a_deck, unless="LOTTERY"),
    Rewrite(
        "a mulligan for want of a Basic",
        "(?<=CHANCE) (OF|A|TO)* UNREAD=mulligan | UNREAD=mulligan (?=CHANCE)",
        "GAME=pokemon HAND=opening NONE=slang",
        when="WORD=basic|WORD=basics",
        unless="WORD=land|WORD=lands",
    ),
    Rewrite("a mulligan, that is, no Basic", "NONE=slang", when="(?!NONE=slang) NONE|NUMBER=0"),
    Rewrite(
        "6 prizes",
        "n:NUMBER? (THING BE LACKING)? (OPPOSED=+winning|WORD=prized) THING?",
        _prizes,
        when="GAME=pokemon|WORD=prized|NUMBER=6 OPPOSED=+winning .* STOCK_SIZE=60|STOCK_SIZE=60 .* NUMBER=6 OPPOSED",
    ),
]
