"""Lotteries and raffles. In both some things win, and a player's numbers or tickets are the draw.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("lotto 6 from 49, match 4")
'STOCK_SIZE=49 NUMBER=6 OPPOSED=+winning DRAWS=6 TOGETHER STOP CHANCE NUMBER=4 OPPOSED=+winning'
"""

from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern, rewrite
from calculator.ask.engine.tokens import SMALL_WORDS, Tag, Token, having, text_of, values_of, without

NUMBERS_THAT_WIN = Token(Tag.OPPOSED, "+winning", "winning numbers", "winning")
TICKETS_THAT_WIN = Token(Tag.OPPOSED, "+winning", "winning tickets", "winning")
WANTED = (Tag.COMPARE, Tag.NUMBER, Tag.NONE, Tag.NOT, Tag.ALL, Tag.BOTH, Tag.ANY, Tag.OR)
HARMLESS = (
    *SMALL_WORDS,
    *(Tag.A, Tag.IT, Tag.THEY, Tag.THING, Tag.WORD, Tag.PERSON, Tag.CHANCE, Tag.LOTTERY, Tag.SAME, Tag.DIFFERENT),
    *(
        Tag.ONLY,
        Tag.AND,
        Tag.THEN,
        Tag.COMMA,
        Tag.COLON,
        Tag.STOP,
        Tag.TOGETHER,
        Tag.DRAWS,
        Tag.FACT,
        Tag.STOCK_SIZE,
        Tag.PUT,
    ),
)


AS_USUAL = ((Tag.REPLACE, "no"), (Tag.ORDERED, "no"))
DENIES_SOMETHING_ELSE = TagPattern("NOT BE? WORD")  # "tickets are not refunded"
# An amount in a later sentence than the question is no part of what is wanted.
AMOUNT_APART = TagPattern("CHANCE (~STOP)* (OPPOSED|NUMBER|ALL|NONE) (~STOP)* STOP .* (NUMBER|ALL|BOTH|NONE|NOT)")


def _as_a_draw(things: int, winners: int, held: int, wanted: list[Token], name: Token) -> list[Token] | None:
    if max(winners, held) >= things:
        return None
    story = [Token(Tag.STOCK_SIZE, things), Token(Tag.NUMBER, winners), name, Token(Tag.DRAWS, held)]
    return [*story, Token(Tag.TOGETHER), Token(Tag.STOP), Token(Tag.CHANCE), *wanted, name]


def _is_all_read(tokens: list[Token]) -> bool:
    if DENIES_SOMETHING_ELSE.find(tokens) or AMOUNT_APART.find(tokens):
        return False
    others = without(tokens, *HARMLESS, *WANTED)
    return all(token.value == "+winning" or (token.tag, token.value) in AS_USUAL for token in others)


# "With 2 tickets", "any prize", "my number 7", "and the bonus", "not winning"
NO_COUNT_OF_MATCHES = TagPattern(
    "WITH NUMBER THING | OPPOSED (A OPPOSED|ANY) | THE=mine NUMBERED NUMBER | AND THE WORD $ | NOT (DRAW|OPPOSED)"
)
AROUND_A_TICKET = [
    Rewrite("with one ticket", "(?<!COMPARE) NUMBER=1 (THING|WORD=line)"),
    Rewrite("4 out of my 4", "before:(NUMBER|NONE|ALL|ANY) (OF|FROM) THE=mine n:NUMBER", "before DRAWS=n"),
    Rewrite("all 4 of my picks", "all:ALL n:NUMBER OF THE=mine", "all DRAWS=n"),
    Rewrite("3 of the 6 drawn", "before:(NUMBER|NONE|ALL|ANY) (OF|FROM) THE? WORD? NUMBER", "before"),
    Rewrite("a player picks 6", "(?<!CHANCE) ((?!DRAW=result) DRAW|HAVE) n:NUMBER (?!SAME|THING? SAME)", "DRAWS=n"),
    Rewrite("20 are drawn", "(?<!COMPARE)(?<!ALL) n:NUMBER (NUMBERED|THING|OPPOSED)* BE? DRAW (?=.*CHANCE)", "DRAWS=n"),
    Rewrite(
        "none in the 6 drawn", "before:((NUMBER|NONE|ALL|ANY) .*) (?<!ALL) n:NUMBER THING? DRAW $", "before DRAWS=n"
    ),
    Rewrite("match 4 exactly", "n:NUMBER (NUMBERED|THING)? sign:COMPARE (?!NUMBER)", "sign n"),
]


def _lottery(found: Found) -> list[Token] | None:
    """In 6 from 49, six of the numbers win. A ticket is a draw of as many, unless the text says otherwise."""
    if found.has("share"):
        winning, _, total = found["share"][0].text.partition("/")
        if not total.isdecimal():
            return None
        winners, numbers = int(winning), int(total)
    else:
        winners, numbers = found.value("winners"), found.value("total") or len(found.value("range", ()))
    rest = rewrite(found["before"] + found["after"], AROUND_A_TICKET)
    marked = values_of(rest, Tag.DRAWS)
    if len(marked) > 1 or not _is_all_read(rest) or NO_COUNT_OF_MATCHES.find(rest):
        return None
    wanted = having(rest, *WANTED) or [Token(Tag.ALL)]
    return _as_a_draw(numbers, winners, min(marked, default=winners), wanted, NUMBERS_THAT_WIN)


TICKETS = [
    Rewrite(
        "I buy 5 of 200",
        "^ (HAVE|DRAW=acquire) n:NUMBER (WORD|THING)* (FROM|OF) THE? sold:NUMBER",
        "sold DRAWS=n",
    ),
    Rewrite(
        "I buy 5",
        "before:((NUMBER|STOCK_SIZE) .*?) ((?!HAVE=exists|HAVE=among) HAVE|DRAW=acquire) n:NUMBER",
        "before DRAWS=n",
    ),
    Rewrite("3 belong to Ana", "(?<!COMPARE) n:NUMBER (OF THEY|THING)? BE (PERSON|WORD) (?=STOP|COMMA|AND)", "DRAWS=n"),
    Rewrite("3 are drawn", "(?<!COMPARE)(?<!CHANCE) DRAW n:NUMBER (?=.*OPPOSED)", "FACT=n"),
    Rewrite(
        "3 winners",
        """(?<!COMPARE)(?<!OPPOSED) n:NUMBER
        (OPPOSED=+winning|(THING|WORD|BE|TO)* (DRAW|OPPOSED=+winning) (?=.*OPPOSED))""",
        "FACT=n",
    ),
    Rewrite("a winner is drawn", "A OPPOSED=+winning THING? BE DRAW", "FACT=1"),
]
ONE_OF_THE_PRIZES = TagPattern(
    "CHANCE .* (THE (WORD|ORDINAL) OPPOSED|OPPOSED OPPOSED (WORD|ORDINAL))"
)  # "the grand prize"
STRAY_NUMBER = TagPattern("NUMBER .* STOP .* CHANCE")
FIRST_COUNT = TagPattern("(?<!COMPARE) n:(NUMBER|STOCK_SIZE)")


def _raffle(found: Found) -> list[Token] | None:
    tokens = rewrite(found.tokens, TICKETS)
    held, winners = values_of(tokens, Tag.DRAWS), values_of(tokens, Tag.FACT)
    sold = FIRST_COUNT.find(tokens)
    if ONE_OF_THE_PRIZES.find(tokens) and winners != [1]:
        return [Token(Tag.UNREAD, text=text_of(having(tokens, Tag.WORD, Tag.OPPOSED)[-2:]))] if held else None
    if not (sold and len(held) == 1 == len(winners) and _is_all_read(tokens)):
        return None
    if STRAY_NUMBER.find(sold.before + sold.after):
        return None
    wanted = having(sold.before + sold.after, *WANTED)
    if not having(wanted, Tag.NUMBER, Tag.NONE, Tag.ALL, Tag.BOTH, Tag.ANY):
        wanted.append(Token(Tag.A))
    return _as_a_draw(sold.value("n"), winners[0], held[0], wanted, TICKETS_THAT_WIN)


LOTTERIES = [
    Rewrite(
        "200 tickets, I have 5, 3 are drawn",
        "^ .+ $",
        _raffle,
        when="OPPOSED=+winning",
        unless="THING=copy|GAME|LOTTERY .* (FROM|OF) (NUMBER|NUMBERS|STOCK_SIZE)",
    ),
    Rewrite("powerball's white balls", "UNREAD=bonus between:(.*?) (COLOUR|WORD=main)", "LOTTERY between"),
    Rewrite(
        "powerball, match all five",
        "UNREAD=bonus",
        "LOTTERY",
        when="SAME (ALL|COMPARE)? NUMBER",
        unless="LOTTERY|UNREAD=bonus .* UNREAD=bonus",
    ),
    Rewrite("80 numbers, 20 drawn", "total:NUMBER NUMBERED COMMA? n:NUMBER DRAW", "n FROM total", when="LOTTERY"),
    Rewrite(
        "lotto, 6 from 49",
        """^ before:(.*?) (share:SHARE | DRAW? winners:NUMBER (DIFFERENT|NUMBERED|THING|OPPOSED)* BE? DRAW? (FROM|OF)?
        (A|THE|CONTAINER|OF|THING|NUMBERED)* (?<!NUMBER) (total:(NUMBER|STOCK_SIZE)|range:NUMBERS)) after:(.*)""",
        _lottery,
        when="LOTTERY",
    ),
]
