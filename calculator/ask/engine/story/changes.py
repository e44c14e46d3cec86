"""Things put into the stock, or whole kinds taken out of it, before the draw."""

from dataclasses import dataclass, replace

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.stock import Lot, Stock
from calculator.ask.engine.tokens import Tag, Token, having, names_in, text_of

JOKERS_IN_A_PACK = 2


@dataclass(frozen=True)
class StockChange:
    added: bool
    count: int | None  # None for all of a kind
    names: tuple[Token, ...]


def _changes(found: Found, added: bool) -> list[Token]:
    """One change for each kind in a list such as "the kings, the queens and the red aces"."""
    items: list[list[Token]] = [[]]
    for token in found["kinds"]:
        if token.tag in (Tag.AND, Tag.COMMA, Tag.OR):
            items.append([])
        else:
            items[-1].append(token)
    *others, last = (_change(item, added) for item in items if item)
    # In "the king, queen and jack of clubs" the suit belongs to all three.
    if having(items[-1], Tag.OF) and all(len(change.names) == 1 for change in others):
        others = [replace(change, names=change.names + last.names[-1:]) for change in others]
    return [found.made(Tag.CHANGE, change) for change in (*others, last)]


def _change(item: list[Token], added: bool) -> StockChange:
    counts = [token.value or 1 for token in having(item, Tag.NUMBER, Tag.A)]
    return StockChange(added, counts[0] if counts else None, (*having(item, Tag.RANK_NUMBER), *names_in(item)))


def _added(found: Found) -> list[Token]:
    return _changes(found, added=True)


def _removed(found: Found) -> list[Token]:
    return [*found["deck"], *_changes(found, added=False)]


KIND = "THING? (COLOUR|CARD|RANK_NUMBER|OPPOSED)+ (OF CARD)? THING?"
WHOLE_KINDS = f"kinds:((ALL|BOTH)? OF? THE? (?<!NUMBER)(?<!A) {KIND} ((COMMA|AND|OR)+ ALL? THE? {KIND})*)"
COUNTED_KINDS = f"kinds:((NUMBER|A|THE|BOTH)? NUMBER? (MORE|ADD)? {KIND} ((COMMA|AND)+ (NUMBER|A) MORE? {KIND})*)"
REMOVE = "(DRAW=away|LACKING)"

CHANGES = [
    Rewrite("with no joker added", "(NOT|NONE) BE? ADD (NUMBER|A)? THING? CARD | (WITH? NONE|NOT) CARD BE? ADD"),
    Rewrite("without jokers", "(WITH? NONE|NOT) THE? THING? CARD=jokers"),
    Rewrite("two jokers are added", f"{COUNTED_KINDS} BE* THEN? ADD (?!NUMBER|A|THING|CARD) (TO|IN)?", _added),
    Rewrite("add two jokers", f"ADD WITH? {COUNTED_KINDS}", _added),
    Rewrite("with two jokers", "(WITH|INCLUDING|AND) kinds:((NUMBER|A|THE|BOTH)? NUMBER? THING? CARD=jokers)", _added),
    Rewrite(
        "the kings are removed",
        f"(?<!NUMBER)(?<!A)(?<!NAME) {WHOLE_KINDS} (HAVE|BE)* {REMOVE} (?!NUMBER|A)",
        _removed,
    ),
    Rewrite(
        "the four aces are removed", f"(THE|ALL THE?) kinds:(NUMBER {KIND}) (HAVE|BE)* {REMOVE} (?!NUMBER|A)", _removed
    ),
    Rewrite("remove the four aces", f"{REMOVE} (THE|ALL THE?) kinds:(NUMBER {KIND})", _removed),
    Rewrite(
        "took all the clubs out of it", f"(?!DRAW=result) DRAW (?=ALL) {WHOLE_KINDS} (?=FROM|COMMA|THEN|$)", _removed
    ),
    Rewrite("remove all the kings", f"{REMOVE} {WHOLE_KINDS}", _removed),
    Rewrite(
        "a deck with no kings",
        f"deck:((DECK|STANDARD) (OF? NUMBER? THING|STOCK_SIZE)?) (WITH NONE|NOT) {WHOLE_KINDS}",
        _removed,
    ),
]


def changed(stock: Stock, change: StockChange) -> Stock:
    labels = {name.label for name in change.names if name.tag is not Tag.THING or stock.labelled(name.label)}
    matching = [lot for lot in stock.lots if labels and labels <= set(lot.labels)]
    if labels == {"jokers"} and not matching:
        usual = JOKERS_IN_A_PACK if any(name.plural for name in having(change.names, Tag.CARD)) else 1
        return replace(stock, lots=(*stock.lots, Lot(change.count or usual, ("jokers",)))) if change.added else stock
    if matching and not change.added and change.count in (None, sum(lot.count for lot in matching)):
        return replace(stock, lots=tuple(lot for lot in stock.lots if lot not in matching))
    if len(matching) != 1 or change.count is None or not change.added:
        raise Doubt(Reason.UNREAD, text_of(change.names))
    grown = replace(matching[0], count=matching[0].count + change.count)
    return replace(stock, lots=tuple(grown if lot is matching[0] else lot for lot in stock.lots))
