"""Phrases that only look like ones that the grammar reads. Each becomes UNREAD, so that the question is declined.

"3 packets of 4 pens" would otherwise be 3 things and 4 more.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("3 packets of 4 pens")
'UNREAD THING'
"""

from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.tokens import Tag, Token, having


def _digits_joined(found: Found) -> list[Token] | None:
    is_of_forming = found["verb"][0].text.lower().startswith(("form", "mak", "made"))
    return [found.made(Tag.UNREAD)] if is_of_forming else None


def _another_container(found: Found) -> list[Token] | None:
    """What the bag has is what is left in it. What some other container has may be what was drawn."""
    pairs = zip(found.before, found.before[1:], strict=False)
    sources = {noun.label for noun, verb in pairs if noun.tag is Tag.CONTAINER and verb.tag in (Tag.HAVE, Tag.OF)}
    return [found.made(Tag.UNREAD)] if sources and found.tokens[0].label not in sources else None


def _one_end_of_the_draw(found: Found) -> list[Token] | None:
    """To "end up with" a red is only to have drawn one."""
    opening = found.tokens[0].text
    is_an_end = opening.startswith(("starting", "end", "finish")) and " up " not in opening
    return [found.made(Tag.UNREAD)] if is_an_end and not having(found.clause, Tag.GAME) else None


SEVERAL_DRAWN = "(DRAW (?!NUMBER=1) NUMBER (?!CARD|COLOUR) | (?!NUMBER=1) NUMBER THING? BE DRAW)"

LOOKALIKES = [
    Rewrite("the chance that the bunch has", "(?<=CHANCE WHICH THE) CONTAINER (?=HAVE)", _another_container),
    Rewrite(
        "starting with a red, ending with a blue",
        "(HAND=opening WITH|DRAW=result) (?=(A|NUMBER)? (COLOUR|CARD))",
        _one_end_of_the_draw,
        when="COLOUR|IN_TURN",
    ),
    Rewrite(
        "of two, a red after a blue",
        "(?<=COLOUR|CARD|THING|DRAW) IF=after (?=DRAW? (A|NUMBER)? (COLOUR|CARD) THING? (STOP|$))",
        "UNREAD",
        when=f"{SEVERAL_DRAWN} .* CHANCE (~STOP)* IF=after",
    ),
    Rewrite(
        "of three, a second red",
        "CHANCE (OF|DRAW)* A ORDINAL=2 (COLOUR|CARD) THING? (?=STOP|$)",
        "UNREAD",
        when=f"{SEVERAL_DRAWN} .* CHANCE",
    ),
    Rewrite("my second bolt by card 10", "(A|THE=mine) ORDINAL=2 (WORD|THING=copy) (?=(IN|BY) .? .? NUMBER)", "UNREAD"),
    Rewrite("two hands in a row", "(?!NUMBER=1) NUMBER HAND IN_TURN", "UNREAD"),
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
    Rewrite("its five kings are shuffled in", "THE NUMBER (?!CARD=jokers) CARD THING? BE? ADD", "UNREAD"),
    Rewrite(
        "a numbered card is drawn, of who knows which",
        "^ A? (THING=card NUMBERED|NUMBERED THING=card) (?=BE? DRAW)",
        "UNREAD",
        unless="DECK|STANDARD|CARD|NUMBERS|NUMBER=52",
    ),
    Rewrite(
        "no red and blue balls", "NONE (COLOUR|CARD) THING? AND (COLOUR|CARD) (?!.*CHANCE)", "UNREAD", when="CHANCE"
    ),
    Rewrite("takes minus two", "(?<=DRAW|HAVE|AND) LACKING=minus NUMBER", "UNREAD"),
    Rewrite("my friend and I each draw 5", "(AND THE=mine WORD|THE=mine WORD AND) EACH DRAW", "UNREAD"),
    Rewrite("two at once, P(red, blue)", "THEN=arrow", "UNREAD", when="TOGETHER"),
    Rewrite("3 packets of 4 pens", "(?!NUMBER=1) NUMBER CONTAINER (OF|WITH) NUMBER", "UNREAD"),
    Rewrite("two draws of 3 balls", "(?!NUMBER=1) NUMBER IN_TURN? DRAW OF (?!NUMBER=1) NUMBER", "UNREAD"),
    Rewrite("four aces in the order spades, hearts", "NUMBER CARD ORDERED COLON? CARD", "UNREAD"),
    Rewrite(
        "two are drawn, twice",
        "DRAW (?!NUMBER=1) NUMBER THING* TOGETHER? NUMBER TIMES | NUMBER TIMES COMMA? EACH (?!NUMBER=1) NUMBER",
        "UNREAD",
    ),
    Rewrite("two sets of cards", "(?!NUMBER=1) NUMBER CONTAINER=set OF", "UNREAD"),
    Rewrite("of every 10 bulbs", "FROM EACH NUMBER THING", "UNREAD"),
    Rewrite(
        "pocket aces back to back",
        "IN_TURN",
        "UNREAD",
        when="GAME=holdem|HOLE_CARDS|(?!POKER=one-pair) POKER",
        unless="DRAW|DECK",
    ),
    Rewrite("an ace-high flush", "ACES POKER", "UNREAD"),
    Rewrite("the flop is three of a kind", "THE STREET=flop (BE|HAVE|A)* POKER", "UNREAD"),
    Rewrite("red after blue", "(?<=COLOUR|CARD) IF=after A? (?=COLOUR|CARD)", "UNREAD"),
    Rewrite(
        "a second copy, my third land",
        "(A|THE=mine) (?!ORDINAL=1) ORDINAL (THING=copy|WORD=land|CARD) (?=STOP|COMMA|$)",
        "UNREAD",
        unless="THEN|AND|BE (A|CARD)",
    ),
    Rewrite("the first 5 primes", "ORDINAL=1 NUMBER PROPERTY (?=STOP|$)", "UNREAD"),
    Rewrite(
        "the distinct letters of a word",
        "(DIFFERENT|WORD=unique) THING=letter (OF|FROM|IN)",
        "UNREAD",
        unless="ALPHABET",
    ),
    Rewrite("3 copies, chance of doubles", "WORD=doubles", "UNREAD", when="THING=copy"),
    Rewrite("a handful of cards", "DRAW A HAND=group OF THING", "UNREAD", unless="NUMBER"),
    Rewrite("ace 2 3 off the top", "^ CARD NUMBER NUMBER (?!NAME)", "UNREAD"),
    Rewrite("each of two friends has a deck", "EACH OF NUMBER (THING|WORD) HAVE A STANDARD* DECK", "UNREAD"),
    Rewrite("a red pair", "BE A COLOUR POKER=one-pair (?=STOP|$)", "UNREAD", when="DECK|STANDARD"),
    Rewrite("kept a 2-lander", "REPLACE=no A NUMBER WORD", "UNREAD"),
    Rewrite("9 outs, but 2 are dead", "WORD=outs (AND|COMMA)+ NUMBER", "UNREAD", when="STREET"),
    # Such choices may repeat, though nothing is said to be put back.
    Rewrite(
        "three people each pick a number",
        "NUMBER THING=person EACH (DRAW|WORD) OF? A NUMBERED NUMBERS | A NUMBER NUMBERED WORD BE DRAW",
        "UNREAD",
        unless="REPLACE|REPLACEMENT|CONTAINER",
    ),
    Rewrite(
        "a raffle, with tickets in several hands",
        "NUMBER WORD=sold (?=COMMA) | DRAW=acquire NUMBER AND THE=mine WORD DRAW=acquire",
        "UNREAD",
        when="^ WORD=raffle (COLON HAVE|.* DRAW=acquire .* DRAW=acquire)",
    ),
    Rewrite("they are consecutive hearts", "THEY BE IN_TURN CARD", "UNREAD"),
    Rewrite(
        "1 to 10 in each of four colours",
        "NUMBERS COMMA? (IN|OF)? (EACH (OF THE?)? NUMBER?|NUMBER) DIFFERENT? FEATURE",
        "UNREAD",
        unless="CARD|STANDARD|NUMBER=52",
    ),
]
