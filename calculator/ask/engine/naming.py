"""Turning the names in a question into kinds of the stock: "red king", "an even number", "neither red nor blue"."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from operator import and_, eq, ge, gt, le, lt, or_

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.inventory import Inventory
from calculator.ask.engine.kinds import PROPERTIES, Kind, labelled, numbered
from calculator.ask.engine.rules import Found, Rule, rewrite
from calculator.ask.engine.stock import RANK_OF_NUMBER, Stock
from calculator.ask.engine.tokens import NAMES, Tag, Token, having, text_of

COMPARISONS: dict[str, Callable[[int, int], bool]] = {"=": eq, ">=": ge, ">": gt, "<=": le, "<": lt}
LETTER_SOUNDS = {"+vowel": "vowel", "-vowel": "consonant"}


def resolve(token: Token, inventory: Inventory, story_words: set[str]) -> Token:
    """A name becomes a KIND of the stock, or a THING if it fits all of the stock. Other words stay as they are."""
    stock = inventory.stock
    if token.tag not in NAMES and not (token.tag is Tag.RANK_NUMBER and not stock.is_numbered):
        return token
    label = LETTER_SOUNDS.get(token.value, token.label) if token.tag is Tag.OPPOSED else token.label
    if stock.labelled(label) or (stock.playing_cards and token.tag is Tag.CARD):
        return replace(token, tag=Tag.KIND, value=labelled(stock, label))
    if token.tag is Tag.OPPOSED and label not in inventory.nouns:
        kind = _by_opposite(token, inventory)
        return replace(token, tag=Tag.KIND, value=kind) if kind else token
    if label in inventory.nouns or (token.tag is Tag.WORD and label in story_words):
        return replace(token, tag=Tag.THING)
    return token


def _by_opposite(token: Token, inventory: Inventory) -> Kind | None:
    """Where the story counts the faulty ones, "broken" means those and "good" means the others."""
    stock, side, scale = inventory.stock, token.value[0], token.value[1:]
    counted = [
        name
        for name in having(inventory.names.values(), Tag.OPPOSED)
        if name.value[1:] == scale and stock.labelled(name.label)
    ]
    alike = [name for name in counted if name.value[0] == side]
    if len(alike) == 1:
        return labelled(stock, alike[0].label)
    if alike or not counted:
        return None
    return ~reduce(or_, (labelled(stock, name.label) for name in counted))


class NumberNames:
    """The rules for things that have numbers on them."""

    def __init__(self, stock: Stock, assumptions: Assumptions) -> None:
        self.stock, self.assumptions = stock, assumptions

    def kind(self, found: Found, name: str, fits: Callable[[int], bool]) -> list[Token]:
        return [*found["before"], found.made(Tag.KIND, numbered(self.stock, name, fits))]

    def single(self, found: Found) -> list[Token]:
        (token,) = found["n"]
        kind = numbered(self.stock, str(token.value), lambda number: number == token.value)
        return [*found["before"], replace(token, tag=Tag.KIND, value=kind)]

    def rank(self, found: Found) -> list[Token] | None:
        label = RANK_OF_NUMBER.get(found.value("n"), "")
        return (
            [*found["before"], found.made(Tag.KIND, labelled(self.stock, label))]
            if self.stock.labelled(label)
            else None
        )

    def property(self, found: Found) -> list[Token]:
        name = found.tokens[0].value
        if self.stock.playing_cards and PROPERTIES[name](1) and not self.stock.aces:
            raise Doubt(Reason.ACE_VALUE, text_of(found.tokens))
        return self.kind(found, name, PROPERTIES[name])

    def related(self, found: Found) -> list[Token]:
        """Multiples or factors of each number in a list, joined as the list joins them."""
        kinds = [self._related_to(found.value("how"), token.value) for token in having(found.tokens, Tag.NUMBER)]
        if found.has("but"):
            return [found.made(Tag.KIND, kinds[0] & ~kinds[1])] if len(kinds) == 2 else [found.made(Tag.UNREAD)]
        kind = reduce(and_ if having(found.tokens, Tag.AND) else or_, kinds)
        return [found.made(Tag.KIND, ~kind if found.has("neither") else kind)]

    def _related_to(self, relation: str, base: int) -> Kind:
        if base == 0 or (relation == "factor" and self.stock.playing_cards):
            raise Doubt(Reason.UNREAD, str(base))
        if relation == "multiple":
            return numbered(self.stock, f"multiples of {base}", lambda number: number % base == 0)
        return numbered(self.stock, f"factors of {base}", lambda number: number > 0 and base % number == 0)

    def span(self, found: Found, low: int, high: int) -> list[Token]:
        if self.stock.playing_cards and not self.stock.aces and not (low in RANK_OF_NUMBER and high in RANK_OF_NUMBER):
            raise Doubt(Reason.ACE_VALUE, text_of(found.tokens))
        return self.kind(found, f"{low} to {high}", lambda number: low <= number <= high)

    def range(self, found: Found) -> list[Token]:
        return self.span(found, min(found.value("range")), max(found.value("range")))

    def between(self, found: Found) -> list[Token]:
        stated = next((token.value for token in having(found.clause, Tag.ENDS)), None)
        step = 0 if (stated or self.assumptions.assume("ends", "no")) == "yes" else 1
        return self.span(found, found.value("low") + step, found.value("high") - step)

    def bounded(self, found: Found) -> list[Token] | None:
        """One comparison, or two: "above 3 and below 9"."""
        if self.stock.playing_cards and len(found.tokens) < 4 and not found.has("before"):
            return None
        bounds = zip(having(found.tokens, Tag.COMPARE), having(found.tokens, Tag.NUMBER), strict=True)
        tests = [(COMPARISONS[sign.value], number.value) for sign, number in bounds]
        numbers = range(15) if self.stock.playing_cards else [lot.number for lot in self.stock.lots]
        passing = [n for n in numbers if n is not None and all(test(n, bound) for test, bound in tests)]
        if not passing:
            return self.kind(
                found, str(tests[0][1] + (1 if tests[0][0] is gt else -1 if tests[0][0] is lt else 0)), lambda _: False
            )
        return self.span(found, min(passing), max(passing))

    def number_cards(self, found: Found) -> list[Token] | None:
        return self.kind(found, "", RANK_OF_NUMBER.__contains__) if self.stock.playing_cards else None

    def of_a_suit(self, found: Found) -> list[Token] | None:
        is_suit = found["suit"][0].label in self.stock.features.get("suit", ())
        return [*self.single(found), *found["suit"]] if is_suit else None


# A number that counts things is followed by those things, or by what is said of them.
COUNTS = "(?!THING|KIND|PROPERTY|NUMBERED|RANK_NUMBER|NUMBER|BE (A|NOT|KIND|PROPERTY|NUMBERED|RELATION|COMPARE|THE|SAME)|OF|FROM|HAVE|NOT|NON|SAME|DIFFERENT|FEATURE|EACH|TIMES|RELATION|COMPARE|WORD|IN_TURN|IN EACH|WHICH BE)"
NOT_A_COUNT = f"(?!(COMMA NUMBER)* COMMA? OR NUMBER (THING|KIND|BE|OF|PROPERTY)){COUNTS}"


def _method(name: str) -> Callable[[Found], list[Token] | None]:
    return lambda found: getattr(found.context, name)(found)


NUMBER_NAMES = [
    Rule(
        "divisible by 2 or 3",
        f"how:RELATION (BOTH|EITHER|neither:NONE)? NUMBER ((COMMA|OR|AND)+ but:NOT? (BY|OF)? NUMBER {COUNTS})*",
        _method("related"),
    ),
    Rule("even", "PROPERTY", _method("property")),
    Rule("between 2 and 6", f"BETWEEN A? low:NUMBER AND A? high:NUMBER {COUNTS}", _method("between")),
    Rule("5 to 10", f"BETWEEN? range:NUMBERS {COUNTS}", _method("range")),
    Rule(
        "above 3",
        f"before:(NUMBERED|FEATURE|THING|BE)? COMPARE A? NUMBER (AND COMPARE A? NUMBER)? {NOT_A_COUNT}",
        _method("bounded"),
    ),
    Rule("7s", "n:RANK_NUMBER", _method("single")),
    Rule("a 7", "before:(A|NUMBERED|FEATURE|NUMBER) n:NUMBER", _method("single")),
    Rule("the 7 of hearts", "n:NUMBER OF suit:KIND", _method("of_a_suit")),
    Rule("kartu 7 hati", "(?<!NUMBER) before:THING n:NUMBER suit:KIND", _method("of_a_suit")),
    Rule(
        "is 7",
        f"(?<!COMPARE)(?<!ALL)(?<!BETWEEN)(?<!OF)(?<!FROM)(?<!IN) n:NUMBER (?!DRAW){NOT_A_COUNT}",
        _method("single"),
    ),
    Rule("an even number", "NUMBERED+ (WITH|BE|WHICH|THE|A)* (?=NOT? KIND|THING? WHICH) | (?<=KIND) NUMBERED", "THING"),
    Rule("a number card", "(?<!SAME)(?<!DIFFERENT) NUMBERED (?!SAME|DIFFERENT)", _method("number_cards")),
]


def _both(found: Found) -> list[Token] | None:
    """Kinds side by side describe one thing, unless nothing is of both: "ace king" is two cards."""
    merged: list[Token] = []
    for token in having(found.tokens, Tag.KIND):
        if merged and (shared := merged[-1].value & token.value).lots:
            plural = token.plural if not having(found.tokens, Tag.OF) else merged[-1].plural
            merged[-1] = Token(Tag.KIND, shared, text_of([merged[-1], token]), plural=plural)
        else:
            merged.append(token)
    return merged if len(merged) < len(having(found.tokens, Tag.KIND)) else None


def _union(found: Found) -> list[Token]:
    kinds = having(found.tokens, Tag.KIND)
    return [replace(found.made(Tag.KIND, reduce(or_, (kind.value for kind in kinds))), plural=kinds[-1].plural)]


def _union_of_one_feature(found: Found) -> list[Token] | None:
    """In "a red or black king" the choice is of colour alone."""
    labels = {token.label for token in having(found.tokens, Tag.KIND)}
    features = found.context.stock.features.values()
    return _union(found) if any(labels <= set(feature) for feature in features) else None


def _union_unless_counted(found: Found) -> list[Token] | None:
    """ "Two aces or a king" offers two outcomes, where "two aces or kings" has one kind."""
    before = found.clause[: found.match.start()][-2:]
    counted = any(token.tag in (Tag.BOTH, Tag.ALL) or (token.tag is Tag.NUMBER and token.value > 1) for token in before)
    return None if counted and having(found.tokens, Tag.A) else _union(found)


def _opposite(found: Found) -> list[Token]:
    return [*found["before"], replace(found["kind"][0], value=~found.value("kind"), label="")]


def _both_at_once(found: Found) -> list[Token]:
    return _both(found) or found.tokens[1:]


def _restated(found: Found) -> list[Token] | None:
    """ "A face card (J, Q, K)"."""
    first, *listed = having(found.tokens, Tag.KIND)
    covered = reduce(or_, (token.value for token in listed))
    return [first] if covered.lots == first.value.lots else None


LIST_GAP = "THING* (COMMA|COMMA? OR) EITHER? BE? A? THE? THING*"

KINDS = [
    Rule("a face card (J, Q, K)", "KIND THING? COMMA A? KIND ((COMMA|OR|AND)+ A? KIND){2} COMMA?", _restated),
    Rule("a king of red colour", "(?<=KIND) THING* FEATURE (?=KIND)"),
    Rule("non-red", "NON kind:KIND", _opposite),
    Rule("red or black", "KIND (COMMA KIND)* COMMA? OR KIND (OR KIND)*", _union_of_one_feature),
    Rule("red king, queen of spades", "KIND (THING* (OF|WITH A?)? KIND)+", _both),
    Rule(
        "odd but not prime",
        "before:(KIND THING* (WHICH|AND)? BE?) NOT A? THING* kind:KIND",
        lambda found: _narrowed(found),
    ),
    Rule("a king that is red", "KIND THING* WHICH (BE|HAVE)? A? THING* KIND", _both),
    Rule("both red and a king", "BOTH A? KIND THING* AND A? KIND", _both_at_once),
    Rule(
        "a king or a heart",
        f"KIND ({LIST_GAP} KIND)* THING* COMMA? OR (IT? BE|DRAW|OF)? A? THE? THING* KIND (THING* OR A? THING* KIND)*",
        _union_unless_counted,
    ),
]


def _narrowed(found: Found) -> list[Token] | None:
    first, second = having(found.tokens, Tag.KIND)
    overlap = first.value.lots & second.value.lots
    is_relative = having(found.tokens, Tag.WHICH) or not having(found.tokens, Tag.BE)
    if not overlap or overlap == first.value.lots or not is_relative or having(found.clause, Tag.ORDINAL, Tag.THEN):
        return None
    several_draws = having(found.tokens, Tag.AND) and having(found.clause, Tag.NUMBER, Tag.ANY)
    negated_before = having(found.clause[: found.match.start()], Tag.NOT, Tag.NONE)
    if several_draws or negated_before:
        return None
    return [replace(found.made(Tag.KIND, first.value & ~second.value), plural=first.plural)]


def name_kinds(tokens: list[Token], stock: Stock, assumptions: Assumptions) -> list[Token]:
    rules = (
        [*NUMBER_NAMES, *KINDS] if stock.is_numbered else [Rule("a ten", "before:A n:NUMBER", _method("rank")), *KINDS]
    )
    return rewrite(tokens, rules, NumberNames(stock, assumptions))
