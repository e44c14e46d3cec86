"""Spelling a terse question out as a schoolbook would set it, so that one grammar reads both.

Its parts may come in any order. They are put as what there is, how many are drawn, and what is asked.

>>> from calculator.ask.engine.tokens import outline
>>> from calculator.ask.engine.words.scanning import scan
>>> outline(without(spelled_out(scan("draw 7, no lands, 24 in 60").tokens, False), Tag.STOP, Tag.COMMA))
'HAVE=exists NUMBER=60 NUMBER=24 BE WORD=lands DRAWS=7 CHANCE NONE WORD=lands'
"""

from string import ascii_uppercase

from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern, rewrite
from calculator.ask.engine.shorthand.counts import CARDS_COUNTED, NUMBERS_COUNTED, THINGS_COUNTED, Cue, TerseCount
from calculator.ask.engine.shorthand.roles import AMOUNTS, Roles, roles_in, roles_in_a_known_stock
from calculator.ask.engine.shorthand.wanted import marked, of_the_only_kind
from calculator.ask.engine.stock import PACK_SIZE
from calculator.ask.engine.story.changes import CHANGES
from calculator.ask.engine.story.facts import COPIES, letter_token
from calculator.ask.engine.tokens import Tag, Token, having, values_of, without

HOLDERS = (Tag.DECK, Tag.CONTAINER, Tag.GAME, Tag.STANDARD, Tag.PACKS, Tag.STOCK_SIZE)
STOP = Token(Tag.STOP)
ONE_OF_EACH = [Token(Tag.COMMA), Token(Tag.NUMBER, 1), Token(Tag.OF), Token(Tag.EACH)]

NUMBERING = TagPattern(
    "(before:(DRAW NUMBER)|(?<!NUMBER)) FROM? (NUMBERED|THING|WORD)* numbers:NUMBERS (?!WORD|COLOUR|CARD|OPPOSED)"
)
OF_NUMBERS = TagPattern("^ (?!.*(CARD|STANDARD|COLOUR|OPPOSED|ACES)) .* (PROPERTY|RELATION|TOTAL|COMPARE|BETWEEN)")
PIECES = TagPattern("ALL THE? n:NUMBER (WORD|THING)+ | pieces:NUMBER (THING COMBO|COMBO THING|DIFFERENT (WORD|THING)+)")
OF_EACH = TagPattern("(?<!COMPARE) n:NUMBER THING? OF? EACH")
ONE_WILL_DO = [Rewrite("one of my", "(?<!COMPARE) NUMBER=1 (OF|FROM) THE? $", "A")]
ASKS_FOR_SOME = TagPattern("(NUMBER|NUMBERS|NONE|ANY|ALL|BOTH) (OF|FROM) THE? $")


def _run_of_choices(found: Found) -> list[Token] | None:
    numbers = tuple(values_of(found.tokens, Tag.NUMBER))
    return [found.made(Tag.NUMBERS, numbers)] if numbers == tuple(range(numbers[0], numbers[-1] + 1)) else None


def _rest_counted(found: Found) -> list[Token] | None:
    total, *parts = values_of(found.tokens, Tag.NUMBER, Tag.STOCK_SIZE)
    rest = total - sum(parts)
    return [*found["before"], Token(Tag.NUMBER, rest, str(rest))] if rest > 0 else None


TIDYING = [
    Rewrite("2, 3 or 4 lands", "NUMBER (COMMA? NUMBER)+ COMMA? OR NUMBER (?=NAME)", _run_of_choices),
    Rewrite("mana screw:", "^ (ORDINAL? WORD)+ (?=COLON)"),
    Rewrite(
        "12 marbles, 5 red, rest blue",
        """before:((NUMBER|STOCK_SIZE) (THING|DECK|COMMA|COLON)* (NUMBER NAME+ (COMMA|AND)*)+)
        THE? (?!REST=left) REST BE? (?=NAME)""",
        _rest_counted,
    ),
    Rewrite("22 hits left", "(?<=NAME|NUMBER) BE? REST (?!NAME|BE NAME)"),
    Rewrite("60 total", "(?<=NUMBER|THING) TOTAL (?=COMMA|STOP|$)"),
    Rewrite("the teacher picks 3", "(?<!NUMBER) (WORD|PERSON) (?=DRAW NUMBER)"),
    Rewrite("neither is one", "(?<=NONE|ANY) (OF THEY)? BE NUMBER=1 (?=STOP|$)"),
    Rewrite("5 different ones", "(?<=DRAW NUMBER) DIFFERENT THING=ones"),
    Rewrite("need 2 lands", "NEEDED"),
    Rewrite("my 2 combo pieces", "(?<=NUMBER|THE) COMBO (?=THING)"),
]


def spelled_out(tokens: list[Token], cards_only: bool) -> list[Token]:
    """`cards_only` says that no count is of what there is, since that is the standard deck."""
    tokens = rewrite(tokens, TIDYING)
    if numbering := _numbering(tokens):
        stock = [Token(Tag.THING), Token(Tag.NUMBERED), *numbering["numbers"]]
        others = [*numbering.before, *numbering["before"], Token(Tag.COMMA), *numbering.after]
        tokens = rewrite(others, NUMBERS_COUNTED)
        roles = roles_in_a_known_stock(tokens, len(numbering.value("numbers")))
    elif cards_only:
        tokens = rewrite(tokens, [*CHANGES, *CARDS_COUNTED])
        stock = [Token(Tag.STANDARD), Token(Tag.DECK), *having(tokens, Tag.CHANGE)]
        roles = roles_in_a_known_stock(tokens, PACK_SIZE)
    else:
        pieces, tokens = _pieces_of_a_combo(tokens)
        stock, tokens = [], rewrite(tokens, THINGS_COUNTED)
        roles = roles_in(tokens, pieces)

    question = without(_what_is_left(tokens, roles), *HOLDERS, Tag.DRAWS, Tag.CHANGE)
    if len(roles.kinds) == 1:
        roles.kinds[0], question = of_the_only_kind(roles.kinds[0], question)
    story = [*having(tokens, *HOLDERS), STOP, *stock, STOP, *_story(roles), *having(tokens, Tag.DRAWS, Tag.HAND)]
    return [*story, STOP, *marked(_without_a_title(question, roles))]


def _numbering(tokens: list[Token]) -> Found | None:
    """As in "tickets 1 to 50". The 2 to 10 of a "number card" are the standard deck's."""
    found = NUMBERING.find(tokens)
    if found is None:
        return None
    return found if found.value("numbers")[0] == 1 or OF_NUMBERS.find(found.before + found.after) else None


def _pieces_of_a_combo(tokens: list[Token]) -> tuple[list[TerseCount], list[Token]]:
    """With "a three-card combo, 4 of each" there are three kinds, which the text does not name."""
    pieces = PIECES.find(tokens)
    each = OF_EACH.find(pieces.before + pieces.after) if pieces else None
    if not pieces or not each:
        return [], tokens
    others = each.before + each.after
    if each.value("n") == 1 and pieces.has("n"):
        return [], [*others, Token(Tag.COMMA), *pieces.tokens]
    letters = ascii_uppercase[: pieces.value("n") or pieces.value("pieces")]
    kinds = [TerseCount(each.value("n"), (letter_token(letter),)) for letter in letters]
    return kinds, others if having(others, Tag.EACH, Tag.BOTH) else [*others, *ONE_OF_EACH]


def _what_is_left(tokens: list[Token], roles: Roles) -> list[Token]:
    sizes = values_of(tokens, Tag.DRAWS, Tag.STOCK_SIZE) + [it.number for it in (roles.total, roles.draws) if it]
    left: list[Token] = []
    for token in tokens:
        if token.tag is not Tag.COUNT:
            left.append(token)
        elif token.value in roles.kinds and ASKS_FOR_SOME.find(left):
            # "One of my 8 starters" both counts them and asks for one or more.
            left = [*rewrite(left, ONE_WILL_DO), *_name_of(token.value)]
        elif not (roles.has(token.value) or _is_said_again(token.value, sizes)):
            left += token.parts
    return left


def _is_said_again(count: TerseCount, sizes: list[int]) -> bool:
    return count.number in sizes and not count.kind and count.cue in (Cue.NONE, Cue.DRAWN) and count.number > 1


def _name_of(kind: TerseCount) -> tuple[Token, ...]:
    return kind.names or (COPIES,)


def _without_a_title(question: list[Token], roles: Roles) -> list[Token]:
    """Words before all else name the game or the deck."""
    labels = {name.label for count in roles.kinds for name in count.names}
    if not roles.kinds or not having(question, *AMOUNTS):
        return question
    while question[0].tag is Tag.WORD and question[0].label not in labels:
        question = question[1:]
    return question


def _story(roles: Roles) -> list[Token]:
    tokens = [Token(Tag.HAVE, "exists")]
    if roles.total:
        tokens += [Token(Tag.NUMBER, roles.total.number), *roles.total.names, STOP]
    for kind in roles.kinds:
        is_a_part = [Token(Tag.BE)] if roles.total and len(roles.kinds) == 1 else []
        tokens += [Token(Tag.NUMBER, kind.number, str(kind.number)), *is_a_part, *_name_of(kind), Token(Tag.COMMA)]
    return [*tokens, STOP, Token(Tag.DRAWS, roles.draws.number)] if roles.draws else [*tokens, STOP]
