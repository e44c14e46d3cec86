"""What is known about a draw, where no "given" says so. Read as part of what is asked, it would change the question.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("the chance that a five-card hand with no hearts has a club")
'THE CHANCE WHICH A DRAWS=5 HAND HAVE A CARD=clubs GIVEN NONE CARD=hearts'
"""

from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.tokens import Tag, Token, having, without


def _first_is_known(found: Found) -> list[Token]:
    """With only a comma, "the second is red, the first is blue" may ask for both."""
    is_a_plain_list = not without(found["link"], Tag.COMMA) and found["verb"][0].text == "is"
    mark = found.made(Tag.UNREAD) if is_a_plain_list and found.has("link") else Token(Tag.GIVEN)
    return [*found["asked"], mark, *found["first"], *found["verb"]]


def _all_of_them(found: Found) -> list[Token] | None:
    if not having(found.after, Tag.CHANCE):
        return None
    return [*found["drawn"], Token(Tag.AND), Token(Tag.ALL), Token(Tag.BE)]


SOME_CARDS = "(COMPARE? NUMBER|NONE|THE|A) (CARD|COLOUR|OPPOSED)+ (OF CARD)? THING?"
FEATURE_DRAWN = "(FEATURE=colour|FEATURE=suit|FEATURE=rank|FEATURE=kind)"
SEVERAL = "(?!NUMBER=1) NUMBER THING*"

UNMARKED_CONDITIONS = [
    Rewrite(
        "the second is red, the first being blue",
        """asked:(CHANCE WHICH? THE (?!ORDINAL=1) ORDINAL THING? DRAW? BE A? NAME+)
        link:((COMMA|THEN WHICH|NUMBER=1 TIMES|WITH)*) first:(THE ORDINAL=1 THING? DRAW?) HAVE? verb:BE""",
        _first_is_known,
    ),
    Rewrite(
        "second card ace, first card was ace",
        """(^|(?<=CHANCE)) THING? ORDINAL=2 THING? (COLOUR|CARD) COMMA THING? ORDINAL=1 THING? BE? (COLOUR|CARD)""",
        "UNREAD",
    ),
    Rewrite(
        "a face card drawn from a deck is a king",
        """chance:(CHANCE WHICH) A known:(COLOUR|CARD) noun:THING source:(DRAW (FROM A STANDARD* DECK)?)?
        asked:(BE A? (COLOUR|CARD) THING?) (?=STOP|$)""",
        "chance A noun source asked GIVEN IT BE known",
    ),
    Rewrite(
        "a hand with no hearts has a club",
        f"""hand:(CHANCE WHICH A DRAWS? HAND (OF NUMBER THING)?) (WHICH? HAVE|WITH) known:({SOME_CARDS})
        source:(COMMA DRAW FROM (~STOP)*? COMMA)? asked:(HAVE (~STOP)+)""",
        "hand source asked GIVEN known",
    ),
    Rewrite(
        "two cards that are both red are hearts",
        f"""drawn:(CHANCE WHICH {SEVERAL}) WHICH BE known:((BOTH|ALL) (COLOUR|CARD)|THE SAME FEATURE)
        asked:(BE (~STOP)+)""",
        "drawn asked GIVEN THEY BE known",
    ),
    Rewrite(
        "a block picked at random is blue",
        "(?<=STOP) drawn:(A (THING|WORD)) verb:DRAW known:((BE|HAVE) A? NAME+) (?=STOP .* CHANCE WHICH IT)",
        "drawn BE verb STOP IT known",
    ),
    Rewrite(
        "two are drawn and are red",
        f"drawn:({SEVERAL} BE DRAW|DRAW {SEVERAL}) AND IT? BE (?=(COLOUR|OPPOSED|CARD) THING? STOP)",
        _all_of_them,
    ),
    # These narrow the draw in a way that the text does not settle.
    Rewrite(
        "two of the same colour are drawn",
        f"""((NUMBER THING*|HAND) OF THE? (SAME|DIFFERENT) {FEATURE_DRAWN} BE DRAW
        | DRAW NUMBER THING* (AND IT BE)? {FEATURE_DRAWN} (SAME|DIFFERENT) (?=STOP)) (?=.*CHANCE)""",
        "UNREAD",
    ),
    Rewrite("a red one, having drawn a blue one", "(?<=COMMA) HAVE DRAW A", "UNREAD", when="CHANCE (~STOP)* HAVE DRAW"),
    Rewrite(
        "from the vowels of the word",
        "(FROM THE|NUMBER THING) (OPPOSED=+vowel|OPPOSED=-vowel) (OF|IN|FROM) THE? SPELLING (?=.*CHANCE)",
        "UNREAD",
    ),
    Rewrite("from the first 10 tickets", "DRAW FROM THE ORDINAL NUMBER THING", "UNREAD", when="NUMBERS .* DRAW FROM"),
]
