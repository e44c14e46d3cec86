"""Phrases that equal plainer ones, and phrases that only look like ones that the grammar reads."""

from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.tokens import Tag, Token


def _digits_joined(found: Found) -> list[Token] | None:
    is_of_forming = found["verb"][0].text.lower().startswith(("form", "mak", "made"))
    return [found.made(Tag.UNREAD)] if is_of_forming else None


LOOKALIKES = [
    Rewrite("they form a number", "verb:(BE|DRAW) A PROPERTY? NUMBERED", _digits_joined),
    Rewrite("the number formed", "NUMBERED verb:(BE|DRAW)", _digits_joined),
    Rewrite(
        "card 3 is removed",
        "(?<=STOP) THE? THING NUMBERED? NUMBER (HAVE|BE)+ (DRAW=away|LACKING)",
        "UNREAD",
        when="NUMBERS",
    ),
    Rewrite(
        "5 red and 5 blue, each numbered 1 to 5",
        "AND NUMBER NAME+ COMMA? (EACH|BOTH) BE? NUMBERED NUMBERS",
        "UNREAD",
    ),
    Rewrite(
        "the hearts of a deck are used",
        "(CARD|COLOUR) THING? (OF|FROM) (A|THE) STANDARD* DECK (OF NUMBER THING)? BE WORD=used? (?=STOP|AND)",
        "UNREAD",
    ),
    Rewrite(
        "no red and blue balls", "NONE (COLOUR|CARD) THING? AND (COLOUR|CARD) (?!.*CHANCE)", "UNREAD", when="CHANCE"
    ),
    Rewrite("3 packets of 4 pens", "(?!NUMBER=1) NUMBER CONTAINER (OF|WITH) NUMBER", "UNREAD"),
    Rewrite("two draws of 3 balls", "(?!NUMBER=1) NUMBER IN_TURN? DRAW OF (?!NUMBER=1) NUMBER", "UNREAD"),
    Rewrite("four aces in the order spades, hearts", "NUMBER CARD ORDERED COLON? CARD", "UNREAD"),
    Rewrite("they are consecutive hearts", "THEY BE IN_TURN CARD", "UNREAD"),
    Rewrite(
        "1 to 10 in each of four colours",
        "NUMBERS COMMA? (IN|OF)? (EACH (OF THE?)? NUMBER?|NUMBER) DIFFERENT? FEATURE",
        "UNREAD",
        unless="CARD|STANDARD|NUMBER=52",
    ),
]


def _repeated_rank(found: Found) -> list[Token] | None:
    """Unlike "at least a pair", this leaves out straights and flushes."""
    if not found["pair"][0].text.lower().startswith(("one", "1")):
        return None
    return [Token(Tag.NOT), Token(Tag.ALL), found.made(Tag.DIFFERENT), Token(Tag.FEATURE, "rank")]


def _extreme(found: Found) -> list[Token]:
    """The largest is 6 when none is above 6 and at least one is a 6."""
    beyond = ">" if found.value("end") == "largest" else "<"
    none_beyond = [Token(Tag.NONE), Token(Tag.BE), Token(Tag.COMPARE, beyond), *found["n"]]
    one_equal = [Token(Tag.ANY), Token(Tag.BE), Token(Tag.NUMBERED), *found["n"]]
    return [*found["before"], *none_beyond, Token(Tag.AND), *one_equal]


RESTATEMENTS = [
    Rewrite("exactly 3 r red", "(?<=COMPARE NUMBER) LETTER=r (?=COLOUR|CARD|OPPOSED)", "BE"),
    Rewrite(
        "at least one pair",
        "COMPARE=>= pair:POKER=one-pair (?!OF|OR|AND|NAME)",
        _repeated_rank,
        when="DECK|GAME=poker",
    ),
    Rewrite(
        "the largest number is 6",
        """before:(CHANCE WHICH) THE end:(UNREAD=largest|UNREAD=smallest) (NUMBERED|THING|DRAW)* BE A? n:NUMBER
        (?=STOP|$)""",
        _extreme,
        when="NUMBERS",
    ),
    Rewrite(
        "a card is drawn from each of two decks",
        "(A|NUMBER=1) card:THING verb:(BE DRAW) FROM EACH OF n:NUMBER STANDARD* deck:DECK",
        "n card verb REPLACE=yes FROM A deck",
        unless="ORDINAL|REPLACE|REPLACEMENT|COLOUR THING AND",
    ),
]
