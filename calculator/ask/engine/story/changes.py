"""Things put into the stock, or whole kinds taken out of it, before the draw.

>>> from calculator.ask.engine.reader import read
>>> read("The kings are removed from a deck. What is the chance of an ace?").stock.size
48
"""

from dataclasses import dataclass, replace

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.stock import Lot, Stock
from calculator.ask.engine.story.card_lists import with_shared_words
from calculator.ask.engine.tokens import Tag, Token, having, names_in, text_of

JOKERS_IN_A_PACK = 2


@dataclass(frozen=True)
class StockChange:
    added: bool
    count: int | None  # None for all of a kind
    names: tuple[Token, ...]
    is_kept: bool = False  # and all that no change keeps is taken out


def _changes(found: Found, added: bool) -> list[Token]:
    """One change for each kind in a list such as "the kings, the queens and the red aces"."""
    items: list[list[Token]] = [[]]
    for token in found["kinds"]:
        if token.tag in (Tag.AND, Tag.COMMA, Tag.OR):
            items.append([])
        else:
            items[-1].append(token)
    listed = with_shared_words([item for item in items if item])
    return [found.made(Tag.CHANGE, _change(item, added)) for item in listed]


def _change(item: list[Token], added: bool) -> StockChange:
    counts = [token.value or 1 for token in having(item, Tag.NUMBER, Tag.A)]
    return StockChange(added, counts[0] if counts else None, (*having(item, Tag.RANK_NUMBER), *names_in(item)))


def _added(found: Found) -> list[Token]:
    return _changes(found, added=True)


def _removed(found: Found) -> list[Token]:
    return [*found["deck"], *_changes(found, added=False)]


def _removed_if_plural(found: Found) -> list[Token] | None:
    """To take the ace of spades out of a deck may be to draw it."""
    return _removed(found) if any(token.plural for token in found["kinds"]) else None


def _kept(found: Found) -> list[Token]:
    changes = _changes(found, added=False)
    return [*found["deck"], *(replace(token, value=replace(token.value, is_kept=True)) for token in changes)]


KIND = "THING? (COLOUR|CARD|RANK_NUMBER|OPPOSED)+ (THING? OF CARD)? THING?"
WHOLE_KIND = f"((ALL|BOTH)? OF? THE? (?<!NUMBER)(?<!A)|(ALL THE?|THE) NUMBER) {KIND}"
WHOLE_KINDS = f"kinds:({WHOLE_KIND} ((COMMA|AND|OR)+ (NUMBER {KIND}|{WHOLE_KIND}))*)"
COUNTED_KINDS = f"kinds:((NUMBER|A|THE|BOTH)? NUMBER? (MORE|ADD)? {KIND} ((COMMA|AND)+ (NUMBER|A) MORE? {KIND})*)"
REMOVE = "(DRAW=away|LACKING)"

KEPT_KINDS = f"kinds:(THE? NUMBER? {KIND} ((COMMA|AND)+ THE? NUMBER? {KIND})*)"

CHANGES = [
    Rewrite(
        "only the hearts of a deck",
        f"ONLY DRAW? (?!NUMBER=1) {KEPT_KINDS} (?=(OF|FROM) A? THE? STANDARD* (DECK|STOCK_SIZE))",
        _kept,
        when="CARD",
    ),
    Rewrite(
        "a deck with only the hearts",
        f"deck:(DECK (~STOP){{0,6}}?) ONLY (DRAW? (?!NUMBER)|OF) {KEPT_KINDS} (?=COMMA|AND|$)",
        _kept,
        when="CARD",
    ),
    Rewrite(
        "from the 12 face cards of a deck",
        f"FROM (?=THE|THING) {KEPT_KINDS} (?=(OF|FROM|IN) (A|THE)? STANDARD* (DECK|STOCK_SIZE))",
        _kept,
    ),
    Rewrite("with no joker added", "(NOT|NONE) BE? ADD (NUMBER|A)? THING? CARD | (WITH? NONE|NOT) CARD BE? ADD"),
    Rewrite("without jokers", "(WITH? NONE|NOT) THE? THING? CARD=jokers"),
    Rewrite("four more white ones are put in the bag", "(?<=BE) PUT IN THE CONTAINER", "ADD", when="NUMBER MORE"),
    Rewrite("two jokers are added", f"{COUNTED_KINDS} BE* THEN? ADD (?!NUMBER|A|THING|CARD) (TO|IN)?", _added),
    Rewrite("add two jokers", f"ADD WITH? {COUNTED_KINDS}", _added),
    Rewrite("with two jokers", "(WITH|INCLUDING|AND) kinds:((NUMBER|A|THE|BOTH)? NUMBER? THING? CARD=jokers)", _added),
    Rewrite(
        "the kings are removed",
        f"(?<!NUMBER)(?<!A)(?<!NOT)(?<!NOT THE)((?<!NAME)|(?=THE)) {WHOLE_KINDS} (HAVE|BE)* {REMOVE} (?!NUMBER|A)",
        _removed,
    ),
    Rewrite(
        "took all the clubs out of it", f"(?!DRAW=result) DRAW (?=ALL) {WHOLE_KINDS} (?=FROM|COMMA|THEN|$)", _removed
    ),
    Rewrite(
        "take the spades out of a deck", f"(?!DRAW=result) DRAW (?=THE) {WHOLE_KINDS} (?=FROM=out)", _removed_if_plural
    ),
    Rewrite("remove all the kings", f"{REMOVE} {WHOLE_KINDS}", _removed),
    Rewrite(
        "a deck with no kings",
        f"deck:((DECK|STANDARD) (OF? NUMBER? THING|STOCK_SIZE)?) COMMA? (WITH NONE|NOT) {WHOLE_KINDS}",
        _removed,
    ),
]


def _lots_named(stock: Stock, change: StockChange) -> list[Lot]:
    labels = {name.label for name in change.names if name.tag is not Tag.THING or stock.labelled(name.label)}
    return [lot for lot in stock.lots if labels and labels <= set(lot.labels)]


def _changed(stock: Stock, change: StockChange) -> Stock:
    matching = _lots_named(stock, change)
    if {name.label for name in change.names} - {"card"} == {"jokers"} and not matching:
        usual = JOKERS_IN_A_PACK if any(name.plural for name in having(change.names, Tag.CARD)) else 1
        return replace(stock, lots=(*stock.lots, Lot(change.count or usual, ("jokers",)))) if change.added else stock
    if matching and not change.added and change.count in (None, sum(lot.count for lot in matching)):
        return replace(stock, lots=tuple(lot for lot in stock.lots if lot not in matching))
    if change.count is None or not change.added:
        raise Doubt(Reason.UNREAD, text_of(change.names))
    if len(matching) == 1:
        grown = replace(matching[0], count=matching[0].count + change.count)
        return replace(stock, lots=tuple(grown if lot is matching[0] else lot for lot in stock.lots))
    return _with_a_new_lot(stock, Lot(change.count), matching, change.names)


def _with_a_new_lot(stock: Stock, lot: Lot, alike: list[Lot], names: tuple[Token, ...]) -> Stock:
    if alike and stock.playing_cards:
        # Two more jacks are face cards, but of no known suit.
        labels = [set(other.labels) for other in alike]
        certain = tuple(sorted(set.intersection(*labels)))
        unknown = set.union(*labels) - set(certain)
        return replace(stock, lots=(*stock.lots, replace(lot, labels=certain)), unknown=stock.unknown | unknown)
    colours = having(names, Tag.COLOUR)
    if alike or len(colours) != 1 or stock.boxes or not all(other.labels for other in stock.lots):
        raise Doubt(Reason.UNREAD, text_of(names))
    (colour,) = colours
    return replace(
        stock,
        lots=(*stock.lots, replace(lot, labels=(colour.label,))),
        spellings={**stock.spellings, colour.label: colour.text},
        features={**stock.features, "colour": (*stock.features["colour"], colour.label)},
    )


def with_changes(stock: Stock, changes: list[StockChange]) -> Stock:
    kept = [lot for change in changes if change.is_kept for lot in _lots_named(stock, change)]
    if any(change.is_kept for change in changes):
        stock = replace(stock, lots=tuple(lot for lot in stock.lots if lot in kept))
    for change in changes:
        if not change.is_kept:
            stock = _changed(stock, change)
    return stock
