"""Ranks as players write them: "J Q K", "7 8 or 9", "tens to aces", "a jack or higher".

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("queens to aces")
'CARD=queens OR CARD=kings OR CARD=aces'
"""

from dataclasses import replace

from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.stock import ALL_RANKS, RANK_OF_NUMBER
from calculator.ask.engine.tokens import Tag, Token, having, joined, values_of, without

SUIT = "(CARD=spades|CARD=hearts|CARD=diamonds|CARD=clubs)"

SHORT_RANKS = {"a": "aces", "k": "kings", "q": "queens", "j": "jacks"}


def card_token(label: str) -> Token:
    return Token(Tag.CARD, label, label, label)


def rank_of(token: Token) -> str | None:
    label = RANK_OF_NUMBER.get(token.value) if token.tag is Tag.NUMBER else token.label
    return label if label in ALL_RANKS else None


def _any_of(ranks: list[str]) -> list[Token]:
    return joined(([card_token(rank)] for rank in ranks), Tag.OR)


def _short_rank(found: Found) -> list[Token] | None:
    letter = found.tokens[0]
    if any(other.label not in SHORT_RANKS for other in having(found.clause, Tag.LETTER)):
        return None
    return [replace(letter, tag=Tag.CARD, label=SHORT_RANKS[letter.label])]


def _named_card(found: Found) -> list[Token] | None:
    label = RANK_OF_NUMBER.get(found.value("n"))
    if label is None:
        return None
    suit = replace(found["suit"][0], plural=False)
    return [*found["article"], replace(found["n"][0], tag=Tag.CARD, value=label, label=label), suit]


def _rank_of_a_card(found: Found) -> list[Token] | None:
    (rank,) = found.tokens
    return [replace(rank, tag=Tag.CARD, value=rank.label)] if rank.label in ALL_RANKS else None


def _aces_low(found: Found) -> list[Token] | None:
    numbers = found.value("range") or tuple(values_of(found.tokens, Tag.NUMBER))
    return [found.tokens[0], Token(Tag.ACES, "low")] if numbers == tuple(range(1, 14)) else None


def _run_together(found: Found) -> list[Token] | None:
    """Ranks side by side are alternatives if an "or" closes them, or a "no" opens them."""
    ranks = [rank_of(token) for token in found["ranks"] if token.tag is not Tag.OR]
    is_a_choice = having(found["ranks"], Tag.OR) or having(without(found.before, Tag.THING)[-1:], Tag.NONE, Tag.NOT)
    if found["ranks"][0].tag is Tag.NUMBER and found["ranks"][1].plural:
        return None  # "2 tens or jacks"
    if not is_a_choice or None in ranks:
        return None
    return _any_of([rank for rank in ranks if rank])


def _span(found: Found) -> list[Token] | None:
    low, high = rank_of(found["low"][0]), rank_of(found["high"][0])
    if not low or not high or low == high:
        return None
    rising = [*ALL_RANKS, "aces"]
    ranks = rising[rising.index(low) : rising.index(high, 1) + 1]
    return _any_of(ranks) if ranks else None


def _as_a_number(found: Found) -> list[Token] | None:
    """A face card has a place among the numbers once the ace has."""
    rank = rank_of(found["rank"][0])
    if rank is None or rank == "aces":
        return None
    number = Token(Tag.NUMBER, ALL_RANKS.index(rank) + 1, rank)
    return [Token(Tag.NUMBERED), Token(Tag.COMPARE, found.value("sign") or found.value("beyond")), number]


RANK = "(NUMBER|CARD|RANK_NUMBER)"

RANKS_NAMED = [
    Rewrite(
        "J, Q, K",
        "LETTER",
        _short_rank,
        when="CARD|DECK|STANDARD|THING=card .* LETTER (COMMA|OR)* LETTER",
        unless="THING=letter|CONTAINER|COMBO|OF THING LETTER|BE NUMBER $",
    ),
    Rewrite("A 2 3 … 10 J Q K", "(CARD|A|LETTER|COMMA)* (NUMBER COMMA?){9} (CARD|COMMA|AND){3,}"),
    Rewrite(
        "the values 1 to 13",
        "FEATURE (COMMA|COLON)? (range:NUMBERS|(NUMBER (COMMA|AND)*){13})",
        _aces_low,
        when="NUMBER=52",
    ),
    Rewrite("the 3 of diamonds", "article:(THE|A|NUMBER=1) n:NUMBER OF suit:CARD", _named_card),
    Rewrite(
        "even: 2 4 6 8 10",
        """even:(PROPERTY=even NUMBERED? THING?) (COMMA|COLON)?
        NUMBER=2 ((COMMA|OR|AND)* NUMBER){3} (COMMA|OR|AND)* NUMBER=10""",
        "even",
        unless="NUMBERS",
    ),
    Rewrite(
        "sevens, of a deck",
        "RANK_NUMBER",
        _rank_of_a_card,
        when="DECK|STANDARD|CARD",
        unless="NUMBERS|WORD RANK_NUMBER",
    ),
    Rewrite("a 3 a 6 or a 9", f"(?<=A {RANK}) (?=(A {RANK})+ OR A {RANK})", "COMMA"),
    Rewrite("an ace plus a king", "(?<=CARD) (ADD|OR_BEYOND) (?=A? (?!CARD=jokers) CARD)", "AND"),
    Rewrite(
        "7 8 or 9", f"(?<!COMPARE) ranks:({RANK}{{2,}} (OR {RANK}|CARD)) (?!NAME)", _run_together, when="CARD|DECK"
    ),
    Rewrite("tens to aces", f"FROM? low:{RANK} TO high:(CARD|RANK_NUMBER)", _span),
    Rewrite("ace to five", "FROM? low:CARD=aces TO high:NUMBER", _span),
    Rewrite("higher than a jack", "sign:COMPARE A? rank:CARD", _as_a_number, when="ACES"),
    Rewrite("a jack or higher", "A? rank:CARD beyond:OR_BEYOND", _as_a_number, when="ACES"),
]

# With nothing else to draw from, these can only be said of playing cards.
RED_AND_BLACK_DRAWN = "(?=.*(REPLACE|ORDERED|IN_TURN|THEN|DRAW NUMBER)) (?=.*COLOUR)"
A_RANK = "(?=.*(A NUMBER|FEATURE=rank)) (?!.*NUMBERS)"
A_BAG_COUNTED = "NUMBER COLOUR .* NUMBER COLOUR .* (COLOUR|SAME|DIFFERENT)"
DECK_UNDERSTOOD = [
    Rewrite(
        "red, then black",
        f"^ ({RED_AND_BLACK_DRAWN} | {A_RANK})",
        "STANDARD DECK COMMA",
        unless=f"THING|CONTAINER|WORD|DECK|STANDARD|OPPOSED|(?!COLOUR=red|COLOUR=black) COLOUR|{A_BAG_COUNTED}",
    )
]
