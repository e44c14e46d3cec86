"""Splitting a text into what sets the scene, what is known and what is asked. Each has its opening words.

>>> from calculator.ask.engine.words.scanning import scan
>>> [clause.role.name for clause in clauses(scan("Draw two. Chance of red, if one is an ace").tokens)]
['STORY', 'ASKED', 'CONDITION']
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from calculator.ask.engine.rewriting import TagPattern
from calculator.ask.engine.tokens import Tag, Token, without


class ClauseRole(Enum):
    STORY = auto()
    CONDITION = auto()  # after "if" or "given": more of the story, or something known about the draw
    ASKED = auto()


@dataclass
class TextClause:
    role: ClauseRole
    sentence: int
    tokens: list[Token] = field(default_factory=list)

    def with_tokens(self, tokens: list[Token]) -> "TextClause":
        return replace(self, tokens=tokens)


def tokens_in(clauses: list[TextClause]) -> list[Token]:
    return [token for clause in clauses for token in clause.tokens]


HOLDER = "(A|THE)? (STANDARD|GAME|STOCK_SIZE|PACKS)* (CONTAINER|DECK|STOCK_SIZE|PACKS) (STANDARD|STOCK_SIZE|DECK)*"
COUNTED = "(NUMBER|SHARE) (STANDARD|SAME|DIFFERENT|FEATURE|NAME|NON|RANK_NUMBER)* (OF NAME+)?"
NUMBERING = "(WHICH? BE? NUMBERED+ (NUMBERS|NUMBER ((COMMA|AND)+ NUMBER)+))"
LISTING = f"{COUNTED} {NUMBERING}? ((COMMA|AND)* {COUNTED} (?!BE|NAME|DRAW) | AND {COUNTED} THING (?=BE))*"
PARTS = """(COMMA? ((INCLUDING|WITH|WHICH? HAVE) NUMBER|(NUMBER|SHARE) INCLUDING) THING? OF? BE? NAME+
    ((COMMA|AND)+ (NUMBER|THE? REST) BE? NAME+)*)"""
# Where the things come from, said in the middle of the question: "a red ball from a bag of 3 red and 2 blue".
SOURCE = TagPattern(
    f"""(FROM|IN|WITH|OF) {HOLDER} (OF? (THING|WORD)+ STANDARD*)?
        (COMMA? (WHICH? HAVE|OF|WITH|COLON) ({LISTING}|THING+))? {NUMBERING}? {PARTS}?
        ((NOT=without|WITH NONE) THE? (CARD|COLOUR)+ THING?)?
    | FROM (A|THE)? THING* ({NUMBERING}|NUMBERS|STANDARD+) (DRAW NUMBER THING? $)?
    | (?<=COMMA|NUMBERS) DRAW NUMBER THING? $
    | FROM THE? {LISTING} {PARTS}?
    | (IN|FROM) THE? THING* (SPELLING|ALPHABET) WORD?"""
)
# "Out of the three" and "among 6 cards dealt" count the draw, and stay in the question.
# In "five cards drawn from a deck hold 2 aces and 3 kings", it is the five that hold them.
ENDS_WITH_THE_DRAWN = TagPattern("(NUMBER THING+|DRAWS GAME? HAND) (WHICH? BE? DRAW)? $")
DECK_THEN_HOLDS = TagPattern("^ FROM A? THE? STANDARD* STOCK_SIZE? DECK (THING|STANDARD)* (?=HAVE)")
THOSE_DRAWN = TagPattern("^ FROM (THE NUMBER THING*|THE? NUMBER NAME* WHICH? BE? DRAW)")


def clauses(tokens: list[Token]) -> list[TextClause]:
    return [piece for clause in _by_opening_word(tokens) for piece in _with_sources_apart(clause) if piece.tokens]


def _by_opening_word(tokens: list[Token]) -> list[TextClause]:
    found = [TextClause(ClauseRole.STORY, 0)]
    interrupts_question = False
    for token in tokens:
        current = found[-1]
        if token.tag is Tag.STOP:
            found.append(TextClause(ClauseRole.STORY, current.sentence + 1))
            interrupts_question = False
        elif token.tag is Tag.CHANCE or (token.tag is Tag.COMMA and interrupts_question):
            found.append(TextClause(ClauseRole.ASKED, current.sentence))
            interrupts_question = False
        elif token.tag in (Tag.IF, Tag.GIVEN):
            # "The chance that, if two are drawn, both are red" goes on after the comma.
            is_unstarted = not without(current.tokens, Tag.WHICH, Tag.COMMA)
            interrupts_question = current.role is ClauseRole.ASKED and is_unstarted
            found.append(TextClause(ClauseRole.CONDITION, current.sentence, [token]))
        else:
            current.tokens.append(token)
    return found


def _with_sources_apart(clause: TextClause) -> Iterator[TextClause]:
    kept, unread = [], clause.tokens
    while clause.role is ClauseRole.ASKED and (source := SOURCE.find(unread)):
        kept += source.before
        if THOSE_DRAWN.find(source.tokens + source.after):
            kept += source.tokens
        elif ENDS_WITH_THE_DRAWN.find(kept) and (holding := DECK_THEN_HOLDS.find(source.tokens)) and not source.after:
            yield TextClause(ClauseRole.STORY, clause.sentence, holding.tokens)
            kept += holding.after
        else:
            yield TextClause(ClauseRole.STORY, clause.sentence, source.tokens)
        unread = source.after
    yield clause.with_tokens(kept + unread)
