"""Numbers that name things, where the things are numbered: "a 7", "multiples of 3", "greater than 10".

>>> from calculator.ask.engine.reader import read
>>> len(read("tickets 1 to 20, a multiple of 3").situation.asked.quantity.kind.lots)
6
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from operator import and_

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import PROPERTIES, any_of, labelled, numbered
from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.situation import COMPARISONS
from calculator.ask.engine.stock import RANK_OF_NUMBER, Stock
from calculator.ask.engine.tokens import Tag, Token, having, text_of, values_of

NUMBER_LABEL = "#"  # of a kind that is named by one number
CARD_VALUES = range(1, 15)  # with the ace at either end


@dataclass(frozen=True)
class Naming:
    """The context of the rules that name kinds."""

    stock: Stock
    assumptions: Assumptions


def _kind(found: Found, name: str, fits: Callable[[int], bool]) -> list[Token]:
    return [*found["before"], found.made(Tag.KIND, numbered(found.context.stock, name, fits))]


def _one_number(found: Found) -> list[Token]:
    (token,) = found["n"]
    kind = numbered(found.context.stock, str(token.value), lambda number: number == token.value)
    named = replace(token, tag=Tag.KIND, value=kind, label=NUMBER_LABEL)
    return [*found["before"], named, *(replace(suit, plural=False) for suit in found["suit"])]


def _of_a_suit(found: Found) -> list[Token] | None:
    return _one_number(found) if found["suit"][0].label in found.context.stock.features.get("suit", ()) else None


def _property(found: Found) -> list[Token]:
    name, stock = found.tokens[0].value, found.context.stock
    if stock.playing_cards and not stock.aces and PROPERTIES[name](1):
        raise Doubt(Reason.ACE_VALUE, text_of(found.tokens))
    return _kind(found, name, PROPERTIES[name])


def related_to(relation: str, base: int) -> Callable[[int], bool]:
    if relation == "multiple":
        return lambda number: base > 0 and number % base == 0
    if relation == "ending":
        return lambda number: str(number).endswith(str(base))
    return lambda number: number > 0 and base % number == 0


def _related(found: Found) -> list[Token]:
    """Multiples, factors or endings of each number in a list, joined as the list joins them."""
    relation, stock, bases = found.value("how"), found.context.stock, values_of(found.tokens, Tag.NUMBER)
    divides_by_zero = 0 in bases and relation != "ending"
    if divides_by_zero or (relation != "multiple" and stock.playing_cards) or (found.has("but") and len(bases) != 2):
        raise Doubt(Reason.UNREAD, text_of(found.tokens))
    # The tools know multiples and factors by their English names. Any other kind is a tag, in the visitor's words.
    name = found["how"][0].text if relation == "ending" else f"{relation}s of"
    kinds = [numbered(stock, f"{name} {base}", related_to(relation, base)) for base in bases]
    if found.has("but"):
        kinds[1] = ~kinds[1]
    kind = reduce(and_, kinds) if having(found.tokens, Tag.AND, Tag.NOT) else any_of(kinds)
    return [found.made(Tag.KIND, ~kind if found.has("neither") else kind)]


def _span(found: Found, low: int, high: int) -> list[Token]:
    stock = found.context.stock
    if stock.playing_cards and not stock.aces and not {low, high} <= RANK_OF_NUMBER.keys():
        raise Doubt(Reason.ACE_VALUE, text_of(found.tokens))
    return _kind(found, f"{low} to {high}", lambda number: low <= number <= high)


def _range(found: Found) -> list[Token]:
    return _span(found, min(found.value("range")), max(found.value("range")))


def _between(found: Found) -> list[Token]:
    stated = values_of(found.clause, Tag.ENDS)
    ends = stated[0] if stated else found.context.assumptions.assume("ends", "no")
    margin = 0 if ends == "yes" else 1
    return _span(found, found.value("low") + margin, found.value("high") - margin)


def _bounded(found: Found) -> list[Token] | None:
    stock = found.context.stock
    signs, bounds = values_of(found.tokens, Tag.COMPARE), values_of(found.tokens, Tag.NUMBER)
    if stock.playing_cards and len(signs) == 1 and not (found.has("before") or stock.aces):
        return None  # "hati minimal 2" counts hearts
    passing = list(CARD_VALUES) if stock.playing_cards else [lot.number for lot in stock.lots if lot.number is not None]
    for sign, bound in zip(signs, bounds, strict=True):
        passing = [number for number in passing if COMPARISONS[sign](number, bound)]
    if not passing:
        beyond = max(lot.number or 0 for lot in stock.lots) + 1
        return _span(found, beyond, beyond)
    return _span(found, min(passing), max(passing))


def _digit(found: Found) -> list[Token] | None:
    """Where numbers run past 9, a digit is only a part of one."""
    has_long_numbers = any((lot.number or 0) > 9 for lot in found.context.stock.lots)
    is_of_digits = found.has("part") or found.tokens[0].text.lower().startswith("digit")
    return [found.made(Tag.UNREAD)] if has_long_numbers and is_of_digits else None


def _number_cards(found: Found) -> list[Token] | None:
    return _kind(found, "", lambda number: number in RANK_OF_NUMBER) if found.context.stock.playing_cards else None


def _rank_in_a_list(found: Found) -> list[Token] | None:
    kind = labelled(found.context.stock, RANK_OF_NUMBER.get(found.value("n"), ""))
    return [*found["before"], found.made(Tag.KIND, kind)] if kind.lots else None


# A number that counts things is followed by those things, or by what is said of them.
NO_COUNT = """(?!THING|KIND|PROPERTY|NUMBERED|RANK_NUMBER|NUMBER|OF|FROM|HAVE|NOT|NON|SAME|DIFFERENT|FEATURE|EACH|TIMES
    |RELATION|COMPARE|WORD|IN EACH|WHICH BE|BE (A|NOT|KIND|PROPERTY|NUMBERED|RELATION|COMPARE|THE|SAME))"""
NOR_ONE_OF_SEVERAL = "(?!(COMMA NUMBER)* COMMA? OR NUMBER (THING|KIND|BE|OF|PROPERTY))"

NUMBER_NAMES = [
    Rewrite(
        "the digit 2, the number has a 2",
        "NUMBERED part:((DRAW|WHICH)* NOT? (HAVE|WITH) (A|THE|NUMBERED)+ NUMBER)?",
        _digit,
    ),
    Rewrite(
        "divisible by 2 or 3",
        f"how:RELATION (BOTH|EITHER|neither:NONE)? NUMBER ((COMMA|OR|AND)+ but:NOT? (BY|OF)? NUMBER {NO_COUNT})*",
        _related,
    ),
    Rewrite("even", "PROPERTY", _property),
    Rewrite("between 2 and 6", f"BETWEEN A? low:NUMBER AND A? high:NUMBER {NO_COUNT}", _between),
    Rewrite("5 to 10", f"BETWEEN? range:NUMBERS {NO_COUNT}", _range),
    Rewrite(
        "above 3 and below 9",
        f"""before:(NUMBERED|FEATURE|THING|BE)? COMPARE A? NUMBER (AND COMPARE A? NUMBER)?
        {NOR_ONE_OF_SEVERAL} {NO_COUNT}""",
        _bounded,
    ),
    Rewrite("7s", "n:RANK_NUMBER", _one_number),
    Rewrite("a 7", "before:(A|NUMBERED|FEATURE|NUMBER) n:NUMBER", _one_number),
    Rewrite("7 of hearts", "n:NUMBER OF suit:KIND", _of_a_suit),
    Rewrite("kartu 7 hati", "(?<!NUMBER) before:THING n:NUMBER suit:KIND", _of_a_suit),
    Rewrite(
        "is 7",
        f"""(?<!COMPARE)(?<!ALL)(?<!BETWEEN)(?<!OF)(?<!OF THE)(?<!FROM)(?<!IN) n:NUMBER
        (?!DRAW){NOR_ONE_OF_SEVERAL}{NO_COUNT}""",
        _one_number,
    ),
    Rewrite(
        "an even number",
        "NUMBERED+ (WITH|BE|WHICH|THE|A)* (?=NOT? KIND|THING? WHICH) | (?<=KIND) NUMBERED",
        "THING",
    ),
    Rewrite("a number card", "(?<!SAME)(?<!DIFFERENT) NUMBERED (?!SAME|DIFFERENT)", _number_cards),
]
# A pack that the story lists has no numbers, but may have tens.
RANK_NAMES = [Rewrite("a ten", "before:A n:NUMBER", _rank_in_a_list)]
