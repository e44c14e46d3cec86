"""Containers: telling one box of several from a lone bag, and from things that are only called by a container's name.

Several boxes are numbered from 1, however the text names them. Box 0 is each of them.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("bag A, the second bag, from each bag")
'BOX=1 COMMA BOX=2 COMMA FROM BOX=0'
"""

from dataclasses import replace

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern
from calculator.ask.engine.tokens import Tag, Token, having

ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4}


def _lettered_box(found: Found) -> list[Token] | None:
    name = found["name"][0]
    # "From a bag I draw" names no box, unless there is a bag II.
    if name.label == "i" and not any(token.label == "ii" for token in found.clause):
        return None
    if name.label in ROMAN:
        return [found.made(Tag.BOX, ROMAN[name.label])]
    return [found.made(Tag.BOX, ord(name.label) - ord("a") + 1)] if name.tag is Tag.LETTER else None


def _counted_container(found: Found) -> list[Token] | None:
    """In "5 red hats" a hat is one of the things, and so it is in the rest of the text."""
    container, clause = found.tokens[0], found.clause
    for number, adjective, noun in zip(clause, clause[1:], clause[2:], strict=False):
        if (number.tag, adjective.tag, noun.label) == (Tag.NUMBER, Tag.COLOUR, container.label):
            return [replace(container, tag=Tag.THING)]
    return None


def _next_box(found: Found) -> list[Token]:
    """Where one is drawn from each, every sentence that lists things is of another box."""
    earlier = [
        token for token, following in zip(found.before, found.clause[1:], strict=False) if following.tag is Tag.NUMBER
    ]
    return [Token(Tag.BOX, len(having(earlier, Tag.HAVE)) + 1), *found.tokens]


def _box_by_its_noun(found: Found) -> list[Token] | None:
    """A bag and a tin are boxes 1 and 2. Two that are both called bags are not told apart."""
    nouns = list(dict.fromkeys(token.label for token in having(found.clause, Tag.CONTAINER)))
    return [found.made(Tag.BOX, nouns.index(found["noun"][0].label) + 1)] if len(nouns) == 2 else None


def _thing_and_no_container(found: Found) -> list[Token] | None:
    """As "10 are cups" and "24 juice boxes" show."""
    counted = [token.label for token in _counted_containers(list(found.clause)) if token.plural]
    return [replace(found.tokens[0], tag=Tag.THING)] if found.tokens[0].label in counted else None


def _counted_containers(tokens: list[Token]) -> list[Token]:
    found = COUNTED_CONTAINER.find(tokens)
    return [*found["container"], *_counted_containers(found.after)] if found else []


COUNTED_CONTAINER = TagPattern(
    """NUMBER ((WORD|BE) (?=CONTAINER (?!HAVE|OF|WITH|EACH|COMMA? LETTER)) | (?=CONTAINER OF (COLOUR|WORD)))
    container:CONTAINER"""
)

A_BOX_HOLDS = "A CONTAINER HAVE NUMBER"

BOXES = [
    Rewrite(
        "24 juice boxes",
        "CONTAINER",
        _thing_and_no_container,
        when="NUMBER (WORD|BE)? CONTAINER",
        unless="BOX|NUMBER CONTAINER OF NAME+ STOP",
    ),
    Rewrite("5 red hats", "CONTAINER", _counted_container, when="NUMBER COLOUR CONTAINER (?!NUMBER NUMBER)"),
    Rewrite("one bag holds", "NUMBER=1 (OF THE)? box:CONTAINER (?=HAVE)", "A box"),
    Rewrite(
        "urn 2",
        "CONTAINER NUMBERED? n:(NUMBER=1|NUMBER=2|NUMBER=3) (?=HAVE|AND|COLON|STOP|BE|TO|COMMA|NUMBER|$)",
        "BOX=n",
    ),
    Rewrite(
        "Class 10 has 5 boys and 3 girls",
        "room:CONTAINER=class NUMBER LETTER? (?=HAVE NUMBER)",
        "room",
        unless="CONTAINER=class NUMBER .* CONTAINER=class NUMBER",
    ),
    Rewrite(
        "a squad of 14 has 5 bowlers, and 11 are selected",
        "^ before:(FROM? A WORD?) HAND=group (?=OF NUMBER (THING|WORD)? (HAVE NUMBER|COMMA NUMBER BE DRAW))",
        "before CONTAINER",
        when="DRAW",
    ),
    Rewrite("from A", "((?<=FROM|TO)|(?<=PUT IN)) name:LETTER", _lettered_box, when="BOX"),
    Rewrite("the second bag", "(THE|A)? nth:ORDINAL CONTAINER", "BOX=nth"),
    Rewrite("the second holds 3 red", "(THE|A) nth:ORDINAL THING? (?=HAVE NUMBER COLOUR)", "BOX=nth"),
    Rewrite(
        "another bag",
        "(THE? OTHER|ANOTHER) (CONTAINER|(?=HAVE NUMBER)) | CONTAINER (?!REST=left) (REST|OTHER)",
        "BOX=2",
    ),
    Rewrite("from each bag", "(EACH|BOTH) (OF THE)? NUMBER? CONTAINER | (?<=FROM) EACH (?=STOP|COMMA|AND)", "BOX=0"),
    Rewrite("there are two boxes", "NUMBER (SAME|DIFFERENT)? CONTAINER (COMMA? LETTER AND LETTER)?", when="BOX"),
    Rewrite("a jar has 3, a tin has 4", "HAVE (?=NUMBER)", _next_box, when="BOX=0", unless="(?!BOX=0) BOX"),
    Rewrite(
        "a bag has 3 red. A tin has 4 blue",
        "(A|THE)? noun:CONTAINER",
        _box_by_its_noun,
        when=f"{A_BOX_HOLDS} (~STOP)* STOP {A_BOX_HOLDS}",
        unless="BOX",
    ),
    Rewrite(
        "from a machine with 12 red",
        "(?<=FROM|IN) article:A (WORD)+ (?=(WHICH? HAVE|WITH|OF) NUMBER (COLOUR|THING|OPPOSED))",
        "article CONTAINER",
        unless="CONTAINER|BOX|DECK|THING=card",
    ),
    Rewrite("a cookie jar", "article:(A|THE) (WORD|THING)+ box:CONTAINER", "article box"),
]

# This comes before the fillers are dropped, since the I of "bag I" looks like one.
LETTERED_BOXES = [
    Rewrite("bag A", "CONTAINER NUMBERED? name:(LETTER|WORD|FILLER)", _lettered_box),
]

A_BOX_IS_CHOSEN = TagPattern(
    """^ (?=.*BOX) .* (DRAW (NUMBER=1|A) CONTAINER
    | (NUMBER=1|A) (OF THE? NUMBER? CONTAINER?|CONTAINER) BE? DRAW (?=AND|COMMA|STOP|THEN))"""
)
THINGS_ARE_MOVED = TagPattern(
    """PUT (~STOP)* FROM (A|THE)? (BOX|CONTAINER) (~STOP)* (TO|IN) (A|THE)? (BOX|CONTAINER)
    | BOX (AND PUT|BE (THEN|PUT|WORD|EMPTY|DRAW)*) (TO|IN) BOX"""
)
TWO_UNNAMED_BOXES = TagPattern(f"{A_BOX_HOLDS} (~STOP)* STOP ({A_BOX_HOLDS}|HAVE NUMBER NAME+ IN THE=mine CONTAINER)")


def check_the_boxes(tokens: list[Token]) -> None:
    """No tool counts a draw whose box depends on an earlier chance."""
    if A_BOX_IS_CHOSEN.find(tokens):
        raise Doubt(Reason.CHOSEN_BOX)
    if THINGS_ARE_MOVED.find(tokens):
        raise Doubt(Reason.MOVED)
    if TWO_UNNAMED_BOXES.find(tokens):
        raise Doubt(Reason.WHICH_BOX)
