"""The draws that the story tells of: "two are taken", "then another", "one from each bag". Each becomes a STEP token.

>>> from calculator.ask.engine.rewriting import rewrite
>>> from calculator.ask.engine.words.scanning import scan
>>> [token.value.count for token in rewrite(scan("2 are taken, then another").tokens, STEPS) if token.value]
[2, 1]
"""

from dataclasses import dataclass, replace

from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern
from calculator.ask.engine.tokens import Tag, Token, having, names_in, without

EACH_BOX = 0


@dataclass(frozen=True)
class DrawStep:
    count: int
    names: tuple[Token, ...] = ()  # of what was drawn: a noun, or the kind that it turned out to be
    ordinal: int = 0  # 2 for "a second ball"
    further: bool = False  # on top of earlier draws, where otherwise it might say one of them again
    again: bool = False  # so there was a draw before it, though the text may not count it
    discarded: bool = False
    box: int | None = None
    person: str = ""


def _step(found: Found) -> list[Token]:
    step = DrawStep(
        count=found.value("n") or 1,
        names=names_in(found["names"]),
        ordinal=found.value("nth", 0),
        further=bool(having(found.tokens, Tag.ANOTHER, Tag.MORE, Tag.AGAIN, Tag.THEN, Tag.NEXT)),
        again=bool(having(found.tokens, Tag.AGAIN, Tag.ANOTHER)),
        discarded=any(token.value == "away" or token.tag is Tag.LACKING for token in found.tokens),
    )
    return [found.made(Tag.STEP, step)]


LIST_GOES_ON = TagPattern("^ (AND|COMMA) NUMBER NAME")


def _step_unless_a_list(found: Found) -> list[Token] | None:
    """With "Tom bought 5 apples and 3 pears" the story says what there is."""
    names_a_kind = without(names_in(found["names"]), Tag.THING)
    return None if names_a_kind and LIST_GOES_ON.find(found.after) else _step(found)


def _amended(found: Found) -> list[Token]:
    """The step with what the words around it add. It keeps its own words, in case it has to be unfolded."""
    (token,) = found["step"]
    step = replace(
        token.value,
        box=found.value("box", token.value.box),
        person=found.value("person", token.value.person),
        further=token.value.further or found.has("further"),
        discarded=token.value.discarded or found.has("discarded"),
    )
    return [*found["kept"], replace(token, value=step)]


COUNT = "(n:NUMBER MORE?|A|ANOTHER|THE (?=NEXT|ORDINAL NUMBER))"
DRAWN = """NEXT? nth:ORDINAL? ((SAME|DIFFERENT) (?=THING|WORD))?
    names:((NAME|FEATURE|STANDARD|NUMBERED(?!NUMBER))* (OF NAME+)?) AGAIN?"""
SUBJECT = f"(?<!COMPARE)(?<!NUMBERED)(?<!OF)(?<!UNTIL)(?<!THE)(?<!STEP) {COUNT} {DRAWN}"
# "Is dealt a flush" and "draws one of each" say what comes of a draw, and "off a deck" where it is from.
NO_COUNT_OF_DRAWS = """(?<=A) (POKER|COMBO|NUMBER|RANK_NUMBER|NUMBERED NUMBER|NON|RELATION|TOTAL) | THING? OF EACH
    | STANDARD* (DECK|CONTAINER|STOCK_SIZE|DRAWS|HAND|GAME)"""
# "A spade twice" counts spades.
NOT_OF_A_KIND = "(?<!CARD)(?<!COLOUR)(?<!CARD THING)(?<!COLOUR THING)"
A_DECK = "A STANDARD* STOCK_SIZE? DECK (STOCK_SIZE|OF NUMBER THING?)?"
FROM_IT = "(FROM|IN) THE? (CONTAINER|DECK|IT|THEY)"

STEPS = [
    Rewrite("in three draws", "IN THE? n:NUMBER DRAW (?!NAME|A|NUMBER)", "REPEATS=n"),
    Rewrite(
        "three times",
        f"(?<!COMPARE) {NOT_OF_A_KIND} (LIKEWISE|(?<!BE) DRAW)? n:NUMBER TIMES (?!NAME) DRAW?",
        "REPEATS=n",
    ),
    Rewrite(
        "the top two cards are clubs",
        """^ THE ORDINAL=1 n:NUMBER THING+ (DRAW|(OF|FROM) (A|THE) DECK (OF NUMBER THING?|STOCK_SIZE)?)?
        BE (BOTH|ALL)? names:(CARD|COLOUR) (?=AND BE? (DRAW|LACKING)|AND $|COMMA|$)""",
        _step,
    ),
    Rewrite(
        "a card from a pack of 52 is lost",
        f"^ drawn:((A|NUMBER|THE ORDINAL=1) THING) source:((FROM|OF) {A_DECK}) (?=BE LACKING)",
        "source COMMA drawn",
    ),
    Rewrite(
        "the top 6",
        "(DRAW|LACKING)? THE? ORDINAL n:NUMBER THING* (?=OF|FROM|BE DRAW|COMMA|TO|WORD $|$) (BE DRAW)?",
        "DRAWS=n",
    ),
    Rewrite(
        "turn over the top card",
        """DRAW (THE ORDINAL=1 THING|THING ORDINAL=1) (?=OF|FROM|COMMA|$)
        | ^ IF THE ORDINAL=1 THING BE DRAW $ | (^|(?<=COMMA)) THE ORDINAL=1 THING BE LACKING""",
        _step,
    ),
    Rewrite(
        "2 of the 10 are chosen",
        "n:NUMBER (OF|FROM) THE? all:(NUMBER NAME*) verb:(BE+ DRAW)",
        "FROM all COMMA n verb",
    ),
    Rewrite(
        "2 of the balls are chosen",
        "n:NUMBER OF (THEY|THE? (THING|WORD)*) (COMMA (?=DRAW (COMMA|$)))? (?=BE* DRAW)",
        "n",
    ),
    Rewrite("buys 6 of these laptops", "before:(DRAW NUMBER) OF (THEY|THE) names:((THING|WORD)*)", "before names"),
    Rewrite(
        "draws from the bag two balls", f"(?<=DRAW)(?<!NUMBER THING DRAW)(?<!A THING DRAW) {FROM_IT} (?=NUMBER THING|A)"
    ),
    Rewrite("a card from the deck is drawn", f"(?<=.) {FROM_IT} (?=BE|DRAW)"),
    Rewrite(
        "two balls are drawn",
        f"{SUBJECT} (BE|TO)+ THEN? (DRAW|LACKING) (?!NUMBER|A (THING|DRAWS|HAND)|ANOTHER|DRAWS)",
        _step,
    ),
    Rewrite(
        "draws two balls",
        f"(?<!UNTIL) (DRAW|LACKING) EACH? {COUNT} (?!{NO_COUNT_OF_DRAWS}) {DRAWN}",
        _step_unless_a_list,
    ),
    Rewrite(
        "dua bola diambil",
        f"""(?!(?<=FROM) NUMBER THING* COMMA) {SUBJECT} (COMMA(?=BE|WHICH|COMMA)|WHICH|HAVE)*
        (BE|TO|THEN(?!DRAW THING)|NEEDED)* (DRAW|LACKING) (?!A? DRAWS|A? HAND|A GAME)""",
        _step,
    ),
    Rewrite("and then another", "(THEN|AND) (ANOTHER|A nth:ORDINAL|n:NUMBER MORE) names:THING* (?!NAME|HAVE)", _step),
    Rewrite("one of each colour is removed", "(STEP (OF|FROM) EACH FEATURE | EACH FEATURE BE DRAW=away)", "UNREAD"),
    Rewrite("the jack is drawn", "^ THE names:CARD BE DRAW", _step),
    Rewrite("reaches in for a second ring", "(?<=THEN IN) A nth:ORDINAL names:(THING|WORD) $", _step),
    Rewrite("a second child does the same", "(A nth:ORDINAL|ANOTHER) (WORD|THING)? THEN? LIKEWISE", _step),
    Rewrite("draws again", "(DRAW THING?)? (?<!STEP) AGAIN (?!.*STEP)", _step),
    Rewrite("and two from bag B", "n:NUMBER names:THING* (?=FROM BOX)", _step),
    Rewrite("dari kotak B satu bola", "(?<=FROM BOX) n:NUMBER names:THING+ (?!NAME)", _step),
    Rewrite("one is drawn from bag A", "step:STEP (FROM|IN|OF) THE? box:BOX", _amended),
    Rewrite("from bag A, two are drawn", "(FROM|IN) THE? box:BOX (COMMA|EACH)* step:STEP", _amended),
    Rewrite("Maria and Tom each draw one", "one:PERSON AND THEN? other:PERSON EACH step:STEP", "one step other step"),
    Rewrite("Maria draws one", "person:PERSON kept:THEN? step:STEP", _amended),
    Rewrite(
        "then two are drawn",
        "further:THEN (COMMA|WORD|FROM|THE|REST|NUMBER(?=THING)|THING|CONTAINER)* step:STEP",
        _amended,
    ),
    Rewrite("and thrown away", "step:STEP (FROM THE? (CONTAINER|DECK))? AND BE? discarded:LACKING", _amended),
]
