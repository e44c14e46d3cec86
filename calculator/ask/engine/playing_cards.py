"""Questions about the 52 cards: what the text says of the deck is checked and dropped, and changes are made."""

from dataclasses import replace
from fractions import Fraction

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.facts import Fact
from calculator.ask.engine.steps import Change
from calculator.ask.engine.stock import PACK_SIZE, RANK_OF_NUMBER, STANDARD_DECK, Lot, Stock
from calculator.ask.engine.tokens import Tag, Token, having, text_of

CARD_LABELS = {label for lot in STANDARD_DECK.lots for label in lot.labels} | {"jokers"}
JOKERS_IN_A_PACK = 2
GROUP_SIZES = (4, 13, 26)  # of a rank, a suit and a colour


def card_labels(names: tuple[Token, ...]) -> set[str] | None:
    """The labels that some names have in the deck, or None if one is no name for cards."""
    labels = {RANK_OF_NUMBER.get(name.value, "") if name.tag is Tag.RANK_NUMBER else name.label for name in names}
    labels.discard("card")
    return labels if labels <= CARD_LABELS else None


def fits_the_deck(fact: Fact, earlier: list[Fact]) -> bool:
    """ "4 kings" is true of the deck, and "2 kings" is true of its 26 red cards."""
    if fact.numbers and not fact.names:
        return len(fact.numbers) == 13 or fact.numbers == tuple(RANK_OF_NUMBER) or len(set(fact.numbers)) == 1
    labels = card_labels(fact.names)
    if labels is None:
        return False
    if fact.lacks or fact.negated:
        lacked = card_labels(fact.lacks) if fact.lacks else labels
        whole = labels if fact.lacks else card_labels(fact.whole) or set()
        return fact.count == _count(whole) - _count(whole | (lacked or set()))
    if fact.each and fact.numbers:
        return True
    labels |= {RANK_OF_NUMBER.get(number, "") for number in fact.numbers}
    one_group = [{"spades"}, {"hearts"}, {"aces"}, {"red"}] if fact.each else []
    for within in [set(), card_labels(fact.whole), *one_group, *(card_labels(other.names) for other in earlier)]:
        whole = _count(within or set())
        stated = fact.count * whole if isinstance(fact.count, Fraction) else fact.count
        if stated is None or stated == _count(labels | (within or set())):
            return True
    return False


def _count(labels: set[str]) -> int:
    return sum(labels <= set(lot.labels) for lot in STANDARD_DECK.lots)


def several_packs(packs: int) -> Stock:
    return replace(STANDARD_DECK, lots=tuple(replace(lot, count=packs) for lot in STANDARD_DECK.lots))


def is_deck_size(count: object, packs: int, stock: Stock) -> bool:
    return count in (PACK_SIZE, PACK_SIZE * packs, stock.size)


def changed(stock: Stock, change: Change) -> Stock:
    """A stock, of cards or of anything else, with some things put in or taken out."""
    if stock.playing_cards:
        labels = card_labels(change.names) or set()
    else:
        labels = {name.label for name in change.names if name.tag is not Tag.THING or stock.labelled(name.label)}
    matching = [lot for lot in stock.lots if labels and labels <= set(lot.labels)]
    if labels == {"jokers"} and not matching:
        plural = any(name.plural for name in having(change.names, Tag.CARD))
        jokers = Lot(change.count or (JOKERS_IN_A_PACK if plural else 1), ("jokers",))
        return replace(stock, lots=(*stock.lots, jokers)) if change.added else stock
    if matching and not change.added and change.count in (None, sum(lot.count for lot in matching)):
        return replace(stock, lots=tuple(lot for lot in stock.lots if lot not in matching))
    if len(matching) != 1 or change.count is None or not change.added:
        raise Doubt(Reason.UNREAD, text_of(change.names))
    grown = replace(matching[0], count=matching[0].count + change.count)
    return replace(stock, lots=tuple(grown if lot is matching[0] else lot for lot in stock.lots))
