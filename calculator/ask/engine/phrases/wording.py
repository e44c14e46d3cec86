"""Dropping what changes nothing, and settling words that have more than one use."""

from dataclasses import replace

from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.stock import RANK_OF_NUMBER
from calculator.ask.engine.tokens import Tag, Token, having, values_of

ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4}
SHORT_RANKS = {"a": "aces", "k": "kings", "q": "queens", "j": "jacks"}


def _verb_of_drawing(found: Found) -> list[Token] | None:
    """Whatever is done at random is a way of drawing."""
    return [found.made(Tag.DRAW)] if found["verb"][0].text.endswith("ed") else None


def _lettered_box(found: Found) -> list[Token] | None:
    name = found["name"][0]
    # "From a bag I draw" names no box, unless there is a bag II.
    if name.label == "i" and not any(token.label == "ii" for token in found.clause):
        return None
    if name.label in ROMAN:
        return [found.made(Tag.BOX, ROMAN[name.label])]
    return [found.made(Tag.BOX, ord(name.label) - ord("a") + 1)] if name.tag is Tag.LETTER else None


FILLERS = [
    Rewrite("bag A", "CONTAINER NUMBERED? name:(LETTER|WORD|FILLER)", _lettered_box),
    Rewrite("for two years", "COMPARE? NUMBER FILLER=unit"),
    Rewrite("are netted at random", "(?<=BE) verb:WORD FILLER=random", _verb_of_drawing),
    Rewrite("randomly netted", "FILLER=random verb:WORD", _verb_of_drawing),
    Rewrite("nets 5 fish at random", "(?<=WORD|THING) WORD (?=NUMBER (OF THE)? NAME* FILLER=random)", "DRAW"),
    Rewrite(
        "the word CHANCE", "before:SPELLING COLON? (?!BE|HAVE|STOP|COMMA|NUMBER|LETTER) word:(.)", "before WORD=word"
    ),
    Rewrite("it is an I", "before:(A|THING=letter) letter:FILLER=me", "before LETTER=letter"),
    Rewrite("at random", "FILLER"),
    Rewrite("put in a hat", "ADD (?=(A|THE) WORD? CONTAINER)", "PUT IN"),
    Rewrite("any two", "ANY (?=NUMBER)"),
    Rewrite("red or a king or both", "COMMA? OR BOTH (?=STOP|COMMA|IF|GIVEN|FROM|$)"),
    Rewrite("two draws of one ball each", "n:NUMBER DRAW OF (NUMBER=1 THING EACH|A THING EACH?)", "REPEATS=n"),
    Rewrite("33 cards left", "before:(NUMBER THING) BE? REST (?=IN|COMMA|STOP|NUMBER|AND)", "before"),
    Rewrite("the probability p that", "before:CHANCE LETTER (?=WHICH|OF)", "before"),
    Rewrite("the additional cards", "before:THE MORE (?=THING|NUMBER)", "before"),
    Rewrite("one blue pair of trousers", "before:(NUMBER COLOUR) POKER OF", "before"),
    Rewrite("21 consonants in the alphabet", "ALPHABET", when="NUMBER BE? OPPOSED"),
]


def _or_compared(found: Found) -> list[Token] | None:
    beyond = found.tokens[0]
    strictly = beyond.value.removesuffix("=")
    return None if beyond.text == "+" else [Token(Tag.OR), replace(beyond, tag=Tag.COMPARE, value=strictly)]


COMPARISONS = [
    Rewrite("or more than 8", "OR_BEYOND (THAN|FROM) (?=NUMBER)", _or_compared),
    Rewrite("even or over 15", "(?<!NUMBER) OR_BEYOND (?=NUMBER (?!THING))", _or_compared),
    Rewrite("2 hearts or more", "n:NUMBER names:NAME* sign:OR_BEYOND", "COMPARE=sign n names", unless="POKER"),
    Rewrite("one heart at most", "count:(NUMBER NAME+) sign:COMPARE (?=STOP|COMMA|IN|FROM|$)", "sign count"),
    Rewrite("only one", "ONLY (?=NUMBER)", "COMPARE=="),
    Rewrite(
        "turns over only one card",
        "verb:DRAW COMPARE== (?=NUMBER THING (?!NAME|OF|WHICH|BE|WITH|NUMBERED|FEATURE))",
        "verb",
    ),
    Rewrite("the sum will equal 9", "SAME (?=NUMBER (STOP|$))", "BE"),
]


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


BOXES = [
    Rewrite("5 red hats", "CONTAINER", _counted_container, when="NUMBER COLOUR CONTAINER (?!NUMBER NUMBER)"),
    Rewrite("one bag holds", "NUMBER=1 (OF THE)? box:CONTAINER (?=HAVE)", "A box"),
    Rewrite(
        "urn 2",
        "CONTAINER NUMBERED? n:(NUMBER=1|NUMBER=2|NUMBER=3) (?=HAVE|AND|COLON|STOP|BE|TO|COMMA|NUMBER|$)",
        "BOX=n",
    ),
    Rewrite("the second bag", "(THE|A)? nth:ORDINAL CONTAINER", "BOX=nth"),
    Rewrite("the second holds 3 red", "(THE|A) nth:ORDINAL THING? (?=HAVE NUMBER COLOUR)", "BOX=nth"),
    Rewrite("another bag", "(THE? OTHER|ANOTHER) (CONTAINER|(?=HAVE NUMBER)) | CONTAINER REST", "BOX=2"),
    Rewrite("from each bag", "(EACH|BOTH) (OF THE)? NUMBER? CONTAINER | (?<=FROM) EACH (?=STOP|COMMA|AND)", "BOX=0"),
    Rewrite("there are two boxes", "NUMBER (SAME|DIFFERENT)? CONTAINER (COMMA? LETTER AND LETTER)?", when="BOX"),
    Rewrite("a jar has 3, a tin has 4", "HAVE (?=NUMBER)", _next_box, when="BOX=0", unless="(?!BOX=0) BOX"),
    Rewrite("a cookie jar", "article:(A|THE) (WORD|THING)+ box:CONTAINER", "article box"),
]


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


def _aces_low(found: Found) -> list[Token] | None:
    numbers = found.value("range") or tuple(values_of(found.tokens, Tag.NUMBER))
    return [found.tokens[0], Token(Tag.ACES, "low")] if numbers == tuple(range(1, 14)) else None


def _person(found: Found) -> list[Token] | None:
    name = found.tokens[0]
    return [replace(name, tag=Tag.PERSON)] if str(name.value)[0].isupper() else None


def _person_again(found: Found) -> list[Token] | None:
    return _person(found) if found.tokens[0].value in values_of(found.clause, Tag.PERSON) else None


def _unless_one_of_several(found: Found) -> list[Token] | None:
    """In the question, the name says whose cards are meant."""
    are_several = len(set(values_of(found.before, Tag.PERSON))) > 1
    return None if are_several and having(found.before, Tag.CHANCE) and having(found.after[:2], Tag.HAVE) else []


NAMES = [
    Rewrite("A bag, after a line break", "(?<!NUMBERED)(?<!THING) LETTER (?=THING|CONTAINER|DECK|STANDARD)", "A"),
    Rewrite(
        "J, Q, K",
        "LETTER",
        _short_rank,
        when="CARD|DECK|STANDARD",
        unless="THING=letter|CONTAINER|COMBO|OF THING LETTER",
    ),
    Rewrite("A 2 3 … 10 J Q K", "(CARD|A|LETTER|COMMA)* (NUMBER COMMA?){9} (CARD|COMMA|AND){3,}"),
    Rewrite(
        "the values 1 to 13",
        "FEATURE (COMMA|COLON)? (range:NUMBERS|(NUMBER (COMMA|AND)*){13})",
        _aces_low,
        when="NUMBER=52",
    ),
    Rewrite("the 3 of diamonds", "article:(THE|A) n:NUMBER OF suit:CARD", _named_card),
    Rewrite("a 4 of", "n:NUMBER (?!OF=them) OF (?=IN|COMMA|STOP|BY|FROM|$)", "COMBO=n"),
    Rewrite("Maria draws", "(?<!NUMBER)(?<!A) WORD (?=NOT? (THEN? DRAW|HAVE|PUT|REPLACE))", _person),
    Rewrite("Maria and Tom each draw", "WORD (?=(AND WORD)? EACH DRAW)", _person),
    Rewrite("Maria's card", "WORD", _person_again, when="PERSON"),
    Rewrite("Maria has", "PERSON (?=NOT? (HAVE|PUT|REPLACE))", _unless_one_of_several),
]
