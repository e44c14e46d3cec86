"""A hold'em player's outs. The street says how many cards are unseen and how many are to come, unless the text does.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("flush draw on the flop, hit by the river")
'DECK STOCK_SIZE=47 NUMBER=9 WORD=outs DRAWS=2 TOGETHER STOP CHANCE ANY WORD=outs'
"""

from calculator.ask.engine.phrases.ranks import SUIT
from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern, rewrite
from calculator.ask.engine.tokens import SMALL_WORDS, Tag, Token, having, values_of, without

OUTS = Token(Tag.WORD, "outs", "outs", "out", plural=True)
UNSEEN_ON_THE_FLOP, UNSEEN_ON_THE_TURN = 47, 46
WANTED = (Tag.COMPARE, Tag.NUMBER, Tag.NONE, Tag.NOT, Tag.BOTH, Tag.ANY)
HARMLESS = (
    *SMALL_WORDS,
    Tag.PUT,  # "with two cards to go"
    *(Tag.A, Tag.IT, Tag.THEY, Tag.THING, Tag.WORD, Tag.POKER, Tag.CHANCE, Tag.NEEDED, Tag.REST, Tag.SOME, Tag.NEXT),
    *(Tag.AND, Tag.COMMA, Tag.COLON, Tag.STOP, Tag.STREET, Tag.TURN, Tag.OUTS, Tag.FACT, Tag.DRAWS, Tag.STOCK_SIZE),
)

ON_THE_TURN = TagPattern(
    """IF=after THE TURN | (IN|IF|FROM) THE? TURN .* STREET=river | ^ (?!.*(TURN|STREET=flop|BY)) .* STREET=river
    | ^ (?!.*STREET) ((?!CHANCE|DRAW|NONE) .)* (OUTS|FACT) IN THE? TURN"""
)
# More cards than the draw's own may help, or the turn and the river are to go different ways.
NOT_ONLY_OUTS = TagPattern(
    """^ (?!.*FACT) .* ((AND|WITH) (A|NUMBER)? WORD | POKER=straight-flush | GAME=short)
    | ^ (?=.*TURN) (?=.*STREET=river) .* (NONE|NOT|TURN AND)"""
)
FLOPPING_THE_DRAW = TagPattern("CHANCE (OF|TO|WHICH|DRAW)* (STREET=flop|HAVE)? A OUTS")


def _size(found: Found) -> list[Token] | None:
    is_the_unseen = found.value("n") > UNSEEN_ON_THE_FLOP // 2
    if not is_the_unseen and not found.has("cards"):
        return None
    return [found.made(Tag.STOCK_SIZE if is_the_unseen else Tag.DRAWS, found.value("n"))]


NUMBERS = [
    Rewrite("only 7 outs", "(?<!DRAW=result) COMPARE== (?=NUMBER WORD=outs)"),
    Rewrite("9 outs", "(?<!COMPARE)(?<!DRAW=result NUMBER OF) n:NUMBER WORD*? WORD=outs", "FACT=n"),
    Rewrite("47 unseen, 2 to come", "(?<!COMPARE) n:NUMBER MORE? cards:(THING|DRAW|TIMES|STREET)?", _size),
    Rewrite("miss both", "before:(NONE|NOT DRAW) (IN? BOTH|EITHER)", "before"),
]


def _as_a_draw(unseen: int, outs: int, to_come: int, wanted: list[Token]) -> list[Token]:
    deck = [Token(Tag.DECK), Token(Tag.STOCK_SIZE, unseen), Token(Tag.NUMBER, outs), OUTS]
    return [*deck, Token(Tag.DRAWS, to_come), Token(Tag.TOGETHER), Token(Tag.STOP), Token(Tag.CHANCE), *wanted, OUTS]


def _outs(found: Found) -> list[Token] | None:
    tokens = rewrite(found.tokens, NUMBERS)
    outs = values_of(tokens, Tag.FACT) or values_of(tokens, Tag.OUTS)
    unseen, to_come = set(values_of(tokens, Tag.STOCK_SIZE)), set(values_of(tokens, Tag.DRAWS))
    if len(outs) != 1 or len(unseen) > 1 or len(to_come) > 1 or without(tokens, *HARMLESS, *WANTED):
        return None
    if NOT_ONLY_OUTS.find(tokens):
        return None
    is_on_the_turn = UNSEEN_ON_THE_TURN in unseen or bool(ON_THE_TURN.find(tokens) and not unseen)
    if not to_come and "river" in values_of(tokens, Tag.STREET):
        to_come = {1 if is_on_the_turn else 2}
    elif not to_come and having(tokens, Tag.TURN, Tag.NEXT):
        to_come = {1}
    if not to_come or FLOPPING_THE_DRAW.find(tokens):
        return None
    size = min(unseen, default=UNSEEN_ON_THE_TURN if is_on_the_turn else UNSEEN_ON_THE_FLOP)
    return _as_a_draw(size, outs[0], min(to_come), having(tokens, *WANTED) or [Token(Tag.ANY)])


def _set_on_the_flop(found: Found) -> list[Token]:
    """Two more cards of the pair's rank are among the 50 unseen."""
    return _as_a_draw(unseen=50, outs=2, to_come=3, wanted=[Token(Tag.ANY)])


AROUND_A_SET = """(A|THE|OF|IN|WITH|BE|HAVE|WHICH|DRAW|FROM|BY|TO|IT|COMMA|COLON|HAND|GAME|THING|CHANCE|STOP|IF
    |SAME|FEATURE|OR_BEYOND|STREET=flop)*"""

OUTS_TO_COME = [
    Rewrite(
        "four hearts after the flop, and another",
        f"NUMBER=4 {SUIT} between:((IF|IN) THE? (STREET=flop|TURN) .*?) ((ANOTHER|A ORDINAL=5|A) {SUIT}|POKER=flush)",
        "OUTS=9 between",
    ),
    Rewrite("9 outs by the river", "^ .+ $", _outs, when="WORD=outs|OUTS"),
    Rewrite("9 outs by the river, and more that cannot be read", "WORD=outs", "UNREAD", when="STREET=river"),
    Rewrite("flopping a set", f"^ {AROUND_A_SET} CONTAINER=set {AROUND_A_SET} $", _set_on_the_flop, when="STREET"),
    Rewrite("not flopping a set", "CONTAINER=set", "UNREAD", when="STREET"),
]
