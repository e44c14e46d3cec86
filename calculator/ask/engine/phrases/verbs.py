"""Verbs of drawing that the lexicon lacks. Whatever is done at random, or to things out of a bag, is a draw.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("he harpoons 3 at random")
'DRAW NUMBER=3'
"""

from itertools import takewhile

from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern
from calculator.ask.engine.tokens import Tag, Token, having

BEFORE_A_COUNT = TagPattern(
    "(?<!NUMBER)(?<!A)(?<!THE) verb:(WORD|PUT|HAND) (?=NUMBER|A|ANOTHER) (?!.*(WORD|PUT) (NUMBER|A))"
)
AFTER_A_COUNT = TagPattern("(NUMBER (OF THEY|THING+) (BE|TO)* | ^ NUMBER=1 (?=WORD (TO|FROM|IN))) verb:(WORD|PUT|ADD)")


def _in_the_sentence(tokens: list[Token]) -> list[Token]:
    return list(takewhile(lambda token: token.tag not in (Tag.STOP, Tag.CHANCE, Tag.COMMA), tokens))


def _done_at_random(found: Found) -> list[Token] | None:
    """Each "at random" with no verb of drawing in its clause makes one of another word there."""
    verbs = []
    for place, token in enumerate(found.tokens):
        if (token.tag, token.value) == (Tag.FILLER, "random"):
            before = _in_the_sentence(found.tokens[place::-1])[::-1]
            verbs += _verb_in(before, _in_the_sentence(found.tokens[place + 1 :]))
    # The question may use the verb again.
    return [Token(Tag.DRAW, text=token.text) if token in verbs else token for token in found.tokens]


def _verb_in(before: list[Token], after: list[Token]) -> list[Token]:
    clause = [token for token in before + after if token.tag is not Tag.FILLER]
    if having(clause, Tag.DRAW) or (having(clause, Tag.PUT) and having(clause, Tag.CONTAINER, Tag.BOX, Tag.BACK)):
        return []
    if beside := [token for token in (*before[-2:], *after[:1]) if token.may_be_verb]:
        return beside[:1]
    found = AFTER_A_COUNT.find(clause) or BEFORE_A_COUNT.find(clause)
    return found["verb"] if found else []


def _if_a_verb(found: Found) -> list[Token] | None:
    (word,) = found["verb"]
    return [*found["before"], Token(Tag.DRAW, text=word.text)] if word.may_be_verb else None


def _put_there(found: Found) -> list[Token] | None:
    return [Token(Tag.BE), Token(Tag.PUT)] if found["verb"][0].may_be_verb else None


def _particle(found: Found) -> list[Token] | None:
    """The "over" of "turns it over" compares nothing."""
    return [] if found.tokens[0].text in ("over", "above", "under", "below", "di atas", "di bawah") else None


MANNER = "(FILLER* (TOGETHER|IN_TURN|REPLACEMENT|FROM (IT|(A|THE) WORD? (CONTAINER|DECK))))"

VERBS = [
    Rewrite("turns two over", "TURN count:((NUMBER|ONE|A|THE) ORDINAL? THING? (OF THEY)?) COMPARE=>", "DRAW count"),
    Rewrite("five times over", "COMPARE (?!FILLER* (A|THE)? (NUMBER|SHARE|POKER|CARD|RANK_NUMBER))", _particle),
    Rewrite("nets 5 fish at random", "^ .+ $", _done_at_random, when="FILLER=random"),
    Rewrite("are scraped out of the jar", f"before:(THING|BE) verb:WORD (?={MANNER})", _if_a_verb),
    Rewrite(
        "one card is slid out of a pack",
        "before:((NUMBER|A) NAME* THING BE?) (WORD|FILLER|ELSEWHERE) (?=FROM=out (A|THE|IT))",
        "before DRAW",
    ),
    Rewrite("are stuffed into a sack", "BE verb:WORD (?=IN (A|THE) WORD? CONTAINER)", _put_there),
    Rewrite("diserok 3 ekor sekaligus", f"verb:WORD (?=NUMBER FILLER? NAME? {MANNER})", _if_a_verb),
]
