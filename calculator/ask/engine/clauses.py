"""Splitting a text into what sets the scene, what is known and what is asked."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from calculator.ask.engine.rules import Pattern
from calculator.ask.engine.tokens import Tag, Token, without


class Role(Enum):
    STORY = auto()
    CONDITION = auto()  # after "if" or "given": more of the story, or something known about the draw
    ASKED = auto()


@dataclass
class Clause:
    role: Role
    sentence: int
    tokens: list[Token] = field(default_factory=list)


HOLDER = "(A|THE)? (STANDARD|GAME|STOCK_SIZE|PACKS)* (CONTAINER|DECK|STOCK_SIZE|PACKS) (STANDARD|STOCK_SIZE|DECK)*"
COUNTED = "(NUMBER|SHARE) (STANDARD|SAME|DIFFERENT|FEATURE|NAME|NON)* (OF NAME+)?"
NUMBERING = "(WHICH? BE? NUMBERED+ (NUMBERS|NUMBER ((COMMA|AND)+ NUMBER)+))"
LISTING = f"{COUNTED} {NUMBERING}? ((COMMA|AND)* {COUNTED} (?!BE|NAME|DRAW))*"
PARTS = "(COMMA? (INCLUDING|WITH|WHICH? HAVE) NUMBER OF? BE? NAME+ ((COMMA|AND)+ (NUMBER|THE? REST) BE? NAME+)*)"
# Where the things come from, said in the middle of the question: "a red ball from a bag of 3 red and 2 blue".
SOURCE = Pattern(
    f"""(FROM|IN|WITH|OF) {HOLDER} (OF? (THING|WORD)+ STANDARD*)? (COMMA? (WHICH? HAVE|OF|WITH|COLON) ({LISTING}|THING+))?
        {NUMBERING}? {PARTS}? (NOT CARD)?
    | FROM (A|THE)? THING* ({NUMBERING}|NUMBERS|STANDARD+)
    | FROM THE? {LISTING} {PARTS}?
    | (IN|FROM) THE? THING* (SPELLING|ALPHABET) WORD?"""
)
# "One of the three drawn" and "among 6 cards dealt" count the draw, and stay in the question.
DRAWN = Pattern("^ FROM (THE NUMBER THING*|THE? NUMBER NAME* WHICH? BE? DRAW)")


def clauses(tokens: list[Token]) -> list[Clause]:
    return [piece for clause in _by_opening_word(tokens) for piece in _with_sources_apart(clause) if piece.tokens]


def _by_opening_word(tokens: list[Token]) -> list[Clause]:
    found = [Clause(Role.STORY, 0)]
    interrupts_question = False
    for token in tokens:
        current = found[-1]
        if token.tag is Tag.STOP:
            found.append(Clause(Role.STORY, current.sentence + 1))
            interrupts_question = False
        elif token.tag is Tag.CHANCE or (token.tag is Tag.COMMA and interrupts_question):
            found.append(Clause(Role.ASKED, current.sentence))
            interrupts_question = False
        elif token.tag in (Tag.IF, Tag.GIVEN):
            # "The chance that, if two are drawn, both are red" goes on after the comma.
            interrupts_question = current.role is Role.ASKED and not without(current.tokens, Tag.WHICH, Tag.COMMA)
            found.append(Clause(Role.CONDITION, current.sentence, [token]))
        else:
            current.tokens.append(token)
    return found


def _with_sources_apart(clause: Clause) -> Iterator[Clause]:
    if clause.role is not Role.ASKED:
        yield clause
        return
    kept, unread = [], clause.tokens
    while source := SOURCE.find(unread):
        start, end = source.match.span()
        if DRAWN.find(unread[start : end + 3]):
            kept += unread[:end]
        else:
            kept += unread[:start]
            yield Clause(Role.STORY, clause.sentence, source.tokens)
        unread = unread[end:]
    yield Clause(Role.ASKED, clause.sentence, kept + unread)
