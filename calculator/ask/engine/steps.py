"""The draws that the story tells of: "two are taken", "then another", "the kings are removed"."""

from dataclasses import dataclass, replace

from calculator.ask.engine.rules import Found, Rule
from calculator.ask.engine.tokens import Tag, Token, having, names_in

EACH_BOX = 0


@dataclass(frozen=True)
class Step:
    count: int
    names: tuple[Token, ...] = ()  # of what was drawn: a noun, or the kind that it turned out to be
    ordinal: int = 0  # 2 for "a second ball"
    further: bool = False  # on top of earlier draws, where otherwise it might repeat one
    discarded: bool = False
    box: int | None = None


@dataclass(frozen=True)
class Change:
    """Things put into the stock or taken out of it before the draw."""

    added: bool
    count: int | None  # None for all of a kind
    names: tuple[Token, ...]


def _step(found: Found) -> list[Token]:
    further = bool(having(found.tokens, Tag.ANOTHER, Tag.MORE, Tag.AGAIN, Tag.THEN, Tag.NEXT))
    step = Step(
        count=found.value("n") or 1,
        names=names_in(found["names"]),
        ordinal=found.value("nth", 0),
        further=further,
        discarded=any(token.value == "away" or token.tag is Tag.LACKING for token in found.tokens),
    )
    return [found.made(Tag.STEP, step)]


def _unless_a_listing(found: Found) -> list[Token] | None:
    """ "Tom bought 5 apples and 3 pears" says what there is."""
    rest = found.clause[found.match.end() : found.match.end() + 3]
    tags = [token.tag for token in rest]
    goes_on = tags[:2] in ([Tag.AND, Tag.NUMBER], [Tag.COMMA, Tag.NUMBER]) and len(names_in(rest)) == 1
    names_a_kind = any(name.tag is not Tag.THING for name in names_in(found["names"]))
    return None if goes_on and names_a_kind else _step(found)


def _amended(found: Found) -> list[Token]:
    step = found.value("step")
    step = replace(
        step,
        box=found.value("box", step.box),
        further=step.further or found.has("further"),
        discarded=step.discarded or found.has("discarded"),
    )
    return [found.made(Tag.STEP, step)]


def _changes(found: Found) -> list[Token] | None:
    """One change for each kind in a list such as "the kings, queens and 2 red aces"."""
    added = bool(having(found.tokens, Tag.ADD, Tag.WITH, Tag.INCLUDING, Tag.AND) and not found.has("out"))
    if any(token.tag is Tag.DRAW and token.value != "away" for token in found["out"]):
        return None
    items: list[list[Token]] = [[]]
    for token in found["kinds"]:
        if token.tag in (Tag.AND, Tag.COMMA, Tag.OR):
            items.append([])
        else:
            items[-1].append(token)
    changes = [Change(added, _count_in(item), _names_and_ranks(item)) for item in items if item]
    # In "the king, queen and jack of clubs" the suit belongs to all three.
    if having(items[-1], Tag.OF) and all(len(change.names) == 1 for change in changes[:-1]):
        suit = changes[-1].names[-1:]
        changes = [replace(change, names=change.names + suit) for change in changes[:-1]] + changes[-1:]
    return [found.made(Tag.CHANGE, change) for change in changes]


def _count_in(item: list[Token]) -> int | None:
    counts = [token.value or 1 for token in having(item, Tag.NUMBER, Tag.A)]
    return counts[0] if counts else None


def _names_and_ranks(item: list[Token]) -> tuple[Token, ...]:
    return (*having(item, Tag.RANK_NUMBER), *names_in(item))


def _only_jokers(found: Found) -> list[Token] | None:
    return _changes(found) if found["kinds"][-1].label == "jokers" else None


KIND = "THING? (COLOUR|CARD|RANK_NUMBER|OPPOSED)+ (OF CARD)? THING?"
WHOLE_KINDS = f"((ALL|BOTH)? OF? THE? (?<!NUMBER)(?<!A){KIND} ((COMMA|AND|OR)+ ALL? THE? {KIND})*)"
COUNTED_KINDS = f"((NUMBER|A|THE|BOTH)? NUMBER? (MORE|ADD)? {KIND} ((COMMA|AND)+ (NUMBER|A) MORE? {KIND})*)"

CHANGES = [
    Rule("with no joker added", "(NOT|NONE) BE? ADD (NUMBER|A)? THING? CARD | (WITH? NONE|NOT) CARD BE? ADD"),
    Rule("two jokers are added", f"kinds:{COUNTED_KINDS} BE* THEN? ADD (?!NUMBER|A|THING|CARD) (TO|IN)?", _changes),
    Rule("add two jokers", f"ADD WITH? kinds:{COUNTED_KINDS}", _changes),
    Rule("with two jokers", "(WITH|INCLUDING|AND) kinds:((NUMBER|A|THE|BOTH)? NUMBER? THING? CARD)", _only_jokers),
    Rule(
        "the kings are removed",
        f"(?<!NUMBER)(?<!A)(?<!NAME) kinds:{WHOLE_KINDS} (HAVE|BE)* out:(DRAW|LACKING) (?!NUMBER|A)",
        _changes,
    ),
    Rule("remove all the kings", f"out:(DRAW|LACKING) kinds:{WHOLE_KINDS}", _changes),
    Rule(
        "a deck with no kings",
        f"out:((?<=DECK)|(?<=STANDARD)|(?<=STOCK_SIZE)|(?<=THING)) COMMA? (WITH? NONE|NOT) kinds:{WHOLE_KINDS}",
        lambda found: _taken_out(found),
    ),
]


def _taken_out(found: Found) -> list[Token] | None:
    before = found.clause[max(found.match.start() - 4, 0) : found.match.start()]
    jokers = any(token.label == "jokers" for token in found["kinds"])
    says_with = having(found.tokens, Tag.WITH) or found.tokens[0].text in ("without", "tanpa")
    if not jokers and not (says_with and having(before, Tag.DECK, Tag.STANDARD)):
        return None
    changes = _changes(found) or []
    return [replace(token, value=replace(token.value, added=False)) for token in changes]


COUNT = "(n:NUMBER MORE?|A|ANOTHER|THE (?=NEXT|ORDINAL NUMBER))"
DRAWN = "NEXT? nth:ORDINAL? ((SAME|DIFFERENT) (?=THING|WORD))? names:((NAME|FEATURE|STANDARD|NUMBERED(?!NUMBER))* (OF NAME+)?) AGAIN?"
NOT_COMPARED = "(?<!COMPARE)(?<!NUMBERED)(?<!OF)(?<!UNTIL)(?<!THE)"

STEPS = [
    Rule("in three draws", "IN THE? n:NUMBER DRAW (?!NAME|A|NUMBER)", "REPEATS=n"),
    Rule(
        "one draws a ball",
        "^ (IF|THEN)? n:NUMBER (?=DRAW (A|NUMBER))",
        lambda found: found.tokens[:-1] if found["n"][0].text == "one" else None,
    ),
    Rule("three times", "(?<!COMPARE) (LIKEWISE|DRAW)? n:NUMBER TIMES (?!NAME) DRAW?", "REPEATS=n"),
    Rule("the top 6", "(DRAW|LACKING)? THE? ORDINAL n:NUMBER THING* (?=OF|FROM|BE DRAW|COMMA|$) (BE DRAW)?", "DRAWS=n"),
    Rule("the top card is drawn", "DRAW THE ORDINAL THING (?=OF|FROM|COMMA|$)", lambda found: _top_card(found)),
    Rule(
        "2 of the 10 are chosen", "n:NUMBER (OF|FROM) THE? all:(NUMBER NAME*) verb:(BE+ DRAW)", "FROM all COMMA n verb"
    ),
    Rule("2 of the balls", "n:NUMBER OF (THEY|THE? (THING|WORD)*) (?=BE* DRAW)", "n"),
    Rule("buys 6 of these laptops", "before:(DRAW NUMBER) OF (THEY|THE) names:(THING|WORD)*", "before names"),
    Rule(
        "from the bag",
        "(FROM|IN) THE? (CONTAINER|DECK|IT|THEY) (?=NUMBER THING|A|BE|DRAW)",
        lambda found: _aside(found),
    ),
    Rule(
        "two balls are drawn",
        f"{NOT_COMPARED} {COUNT} {DRAWN} (BE|TO)+ THEN? (DRAW|LACKING) (?!NUMBER|A (THING|DRAWS|HAND)|ANOTHER|DRAWS)",
        _step,
    ),
    Rule(
        "draws two balls",
        f"(DRAW|LACKING) EACH? {COUNT} (?!(?<=A) (POKER|NUMBER|RANK_NUMBER|NUMBERED|NON|RELATION|TOTAL)|THING? OF EACH|STANDARD* (DECK|CONTAINER|STOCK_SIZE|DRAWS|HAND|GAME)) {DRAWN}",
        _unless_a_listing,
    ),
    Rule(
        "two balls drawn",
        f"{NOT_COMPARED} (?!(?<=FROM) NUMBER THING* COMMA) {COUNT} {DRAWN} (COMMA(?=BE|WHICH|COMMA)|WHICH|HAVE)* (BE|TO|THEN|NEEDED)* (DRAW|LACKING) (?!A? DRAWS|A? HAND|A GAME)",
        _step,
    ),
    Rule("and then another", "(THEN|AND) (ANOTHER|A nth:ORDINAL|n:NUMBER MORE) names:THING* (?!NAME|HAVE)", _step),
    Rule("draws again", "(DRAW THING?)? AGAIN (?!.*STEP)", _step),
    Rule("and two from bag B", "n:NUMBER names:THING* (?=FROM BOX)", _step),
    Rule("from bag A", "step:STEP IN_TURN? (FROM|IN) THE? box:BOX", _amended),
    Rule("from bag A, two are drawn", "(FROM|IN) THE? box:BOX (COMMA|EACH)* step:STEP", _amended),
    Rule(
        "then two are drawn",
        "further:THEN (COMMA|WORD|FROM|THE|REST|NUMBER(?=THING)|THING|CONTAINER)* step:STEP",
        _amended,
    ),
    Rule("and thrown away", "step:STEP (FROM THE? (CONTAINER|DECK))? AND BE? discarded:LACKING", _amended),
]


def _aside(found: Found) -> list[Token] | None:
    """Only between a verb and its count: "draws from the bag two balls"."""
    start, end = found.match.span()
    after_verb = start > 0 and found.clause[start - 1].tag is Tag.DRAW
    before_verb = found.clause[end].tag in (Tag.BE, Tag.DRAW) and start > 0
    return [] if after_verb or before_verb else None


def _top_card(found: Found) -> list[Token] | None:
    return _step(found) if found.tokens[2].value == 1 else None
