"""People: those who draw, and those who are drawn.

A name before a verb is a PERSON, so that "Ana's card" can be told from Budi's. A name that is asked about is a kind
with one member.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("Ana draws two")
'PERSON=Ana DRAW NUMBER=2'
"""

from dataclasses import replace

from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.tokens import Tag, Token, having, joined, values_of


def _person(found: Found) -> list[Token] | None:
    name = found.tokens[0]
    return [replace(name, tag=Tag.PERSON)] if str(name.value)[0].isupper() else None


def _person_again(found: Found) -> list[Token] | None:
    return _person(found) if found.tokens[0].value in values_of(found.clause, Tag.PERSON) else None


def _own_box(found: Found) -> list[Token] | None:
    """Where several people have things, each has a box."""
    pairs = zip(found.clause, found.clause[1:], strict=False)
    owners = list(dict.fromkeys(name.value for name, verb in pairs if (name.tag, verb.tag) == (Tag.PERSON, Tag.HAVE)))
    if len(owners) < 2 or having(found.before, Tag.CHANCE):
        return None
    return [found.made(Tag.BOX, owners.index(found.tokens[0].value) + 1)]


def _unless_one_of_several(found: Found) -> list[Token] | None:
    """In the question, the name says whose cards are meant."""
    are_several = len(set(values_of(found.before, Tag.PERSON))) > 1
    return None if are_several and having(found.before, Tag.CHANCE) and having(found.after[:2], Tag.HAVE) else []


PEOPLE = [
    Rewrite("a person draws two", "(A|THE) THING=person (?=DRAW (NUMBER|A))"),
    Rewrite(
        "Jack draws a card",
        "(^|(?<=STOP)) CARD=jacks (?=(DRAW|BE DRAW=deal|AND WORD EACH DRAW) (A|NUMBER) THING)",
        "WORD=Jack",
        when="STOP .* CHANCE",
    ),
    Rewrite("Maria draws", "(?<!NUMBER)(?<!A) WORD (?=NOT? (THEN? DRAW|HAVE|PUT|REPLACE))", _person),
    Rewrite("Maria and Tom each draw", "WORD (?=(AND THEN? WORD)? (EACH|IN_TURN) DRAW)", _person),
    Rewrite("Maria dan Tom bergantian mengambil", "(?<=PERSON AND PERSON) IN_TURN (?=DRAW)", "EACH"),
    Rewrite("Maria's card", "WORD", _person_again, when="PERSON"),
    Rewrite("Maria has 3, and Tom has 4", "PERSON (?=HAVE NUMBER)", _own_box, unless="BOX|DECK|CARD"),
    Rewrite("Maria has", "PERSON (?=NOT? (HAVE|PUT|REPLACE))", _unless_one_of_several),
]


def _people_chosen(found: Found) -> list[Token] | None:
    """Each is a kind with one member."""
    people = [replace(name, text=name.value) for name in having(found["people"], Tag.WORD, Tag.PERSON)]
    is_new = not any(token.label == name.label for token in found.before for name in people)
    if not is_new or not all(name.value[0].isupper() for name in people):
        return None
    people = [replace(name, tag=Tag.WORD) for name in people]
    counted = joined(([Token(Tag.NUMBER, 1), Token(Tag.BE), name] for name in people), Tag.COMMA)
    joint = Tag.OR if having(found["people"], Tag.OR) else Tag.AND
    asked = joined(([Token(Tag.A), name] for name in people), joint)
    return [Token(Tag.STOP), *counted, Token(Tag.STOP), Token(Tag.CHANCE), *asked]


def _particular_ones(found: Found) -> list[Token]:
    count, chosen = Token(Tag.NUMBER, found.value("n") or 1), found["particular"][0]
    name = Token(Tag.WORD, chosen.text, chosen.text, "particular")
    return [
        Token(Tag.STOP),
        count,
        Token(Tag.BE),
        name,
        Token(Tag.STOP),
        Token(Tag.CHANCE),
        Token(Tag.ALL),
        count,
        name,
    ]


def _one_each(found: Found) -> list[Token]:
    return [Token(Tag.NUMBER, found.value("people")), Token(Tag.BE), Token(Tag.DRAW), Token(Tag.IN_TURN)]


IS_CHOSEN = "(BOTH|ALL|BE|COMMA)* (DRAW|INCLUDING|NUMBER=1 OF THEY|(IN|FROM) THE (HAND|CONTAINER|THING)) (?=STOP|$)"

PEOPLE_CHOSEN = [
    Rewrite(
        "Ida and Jon are among the 9 pupils",
        "^ WORD ((COMMA|AND) WORD)* BE FROM THE (?=NUMBER)",
        "HAVE=exists",
        when="CHANCE WHICH? BOTH? WORD",
    ),
    Rewrite(
        "the chance that Ida and Jon are chosen",
        f"""CHANCE WHICH? (THE WORD COMMA)? BOTH? people:((WORD|PERSON) ((COMMA|AND|OR) (WORD|PERSON))*) {IS_CHOSEN}""",
        _people_chosen,
        unless="NUMBER BE? (COLOUR|OPPOSED|CARD)",
    ),
    Rewrite(
        "the chance that two particular pupils are chosen",
        f"CHANCE WHICH? n:(NUMBER|A) (THING|WORD)? particular:PARTICULAR (THING|WORD)? {IS_CHOSEN}",
        _particular_ones,
        unless="NUMBER BE? (COLOUR|OPPOSED|CARD)",
    ),
    Rewrite("a particular shop", "PARTICULAR (?=.*CHANCE)"),
    Rewrite(
        "two people each draw one",
        "people:NUMBER (THING|WORD|OPPOSED|UNREAD=players) (EACH|IN_TURN)+ DRAW (A|NUMBER=1) THING? (?!NAME)",
        _one_each,
    ),
]
