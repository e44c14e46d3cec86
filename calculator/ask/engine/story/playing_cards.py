"""Questions about the 52 cards. What the text says of the deck is checked, and then dropped."""

from dataclasses import replace
from fractions import Fraction

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rewriting import TagPattern
from calculator.ask.engine.stock import PACK_SIZE, RANK_OF_NUMBER, STANDARD_DECK
from calculator.ask.engine.story.changes import changed
from calculator.ask.engine.story.facts import Fact
from calculator.ask.engine.story.inventory import Inventory
from calculator.ask.engine.tokens import Tag, Token, having, values_of

CARD_LABELS = {label for lot in STANDARD_DECK.lots for label in lot.labels} | {"jokers"}
GROUP_SIZES = (4, 13, 26)  # of a rank, a suit and a colour
ONE_OF_EACH_GROUP = [{"aces"}, {"spades"}, {"hearts"}, {"red"}]

SURELY_CARDS = TagPattern("CARD|HOLE_CARDS|RANK_NUMBER|GAME=poker|GAME=holdem|GAME=bridge")
LIKELY_CARDS = TagPattern("DECK|POKER|STANDARD|THING=card|DRAW=deal|(?!HAND=group|HAND=sample) HAND")
SOURCE = TagPattern("FROM THE? fact:FACT")
OTHER_THINGS = TagPattern("(?!THING=card|COLOUR=red|COLOUR=black) (THING|COLOUR|COMBO|LOTTERY|GAME)")


def is_about_playing_cards(tokens: list[Token]) -> bool:
    if "other" in values_of(tokens, Tag.GAME):
        return False
    typed = [token for token in tokens if token.tag is not Tag.THING or token.label]
    return bool(SURELY_CARDS.find(typed) or (LIKELY_CARDS.find(typed) and not OTHER_THINGS.find(typed)))


def playing_cards(facts: list[Fact], size: int | None, story: list[Token], text: list[Token]) -> Inventory | None:
    """The standard deck, changed as the story says. None if the text describes cards of its own."""
    packs = max(values_of(text, Tag.PACKS), default=1)
    stock = replace(STANDARD_DECK, lots=tuple(replace(lot, count=packs) for lot in STANDARD_DECK.lots))
    for change in values_of(story, Tag.CHANGE):
        stock = changed(stock, change)

    whole_sizes = {PACK_SIZE, PACK_SIZE * packs, stock.size}
    facts = [fact for fact in facts if not (_is_bare(fact) and fact.near_each and fact.count in GROUP_SIZES)]
    totals = {fact.count for fact in facts if _is_bare(fact) or (fact.count in whole_sizes and not fact.numbers)}
    kinds = [fact for fact in facts if not _is_bare(fact) and (fact.numbers or fact.count not in whole_sizes)]
    spare = {count for count in totals - whole_sizes if isinstance(count, int)}
    is_whole = bool(whole_sizes & {size, *totals})
    if size not in (None, *whole_sizes) or any(_card_labels(fact.names) is None for fact in kinds):
        return None

    if not all(_fits_the_deck(fact, kinds[:place]) for place, fact in enumerate(kinds)):
        is_a_pile = spare or len(kinds) > 2 or having(story, Tag.CONTAINER, Tag.DECK) or not having(text, Tag.CARD)
        if is_whole or having(text, Tag.HAND) or not is_a_pile:
            raise Doubt(Reason.COUNTS_DISAGREE)
        return None
    if (source := SOURCE.find(story)) and source.value("fact").text in {fact.text for fact in kinds}:
        return None  # "from the 12 face cards"
    if not is_whole and not having(text, Tag.STANDARD) and _lists_all_there_is(kinds, story):
        return None
    if len(spare) > 1 or (spare and kinds and having(story, Tag.STEP, Tag.DRAWS)):
        return None
    if not (is_whole or having(text, Tag.DECK, Tag.STANDARD)):
        if having(story, Tag.CONTAINER):
            raise Doubt(Reason.NO_STOCK)
        # "There are 4 aces and 4 kings" may be of a deck, or all there is.
        if len(kinds) > 1 and not having(text, Tag.GAME, Tag.HAND):
            raise Doubt(Reason.NO_TOTAL)
    return Inventory(stock, nouns={"card"}, spare_count=min(spare, default=None))


def _is_bare(fact: Fact) -> bool:
    return not fact.numbers and _card_labels(fact.names) == set()


def _lists_all_there_is(kinds: list[Fact], story: list[Token]) -> bool:
    """As in "a pile has 4 aces, 4 twos, 4 threes and 4 fours"."""
    is_a_list_of_ranks = len(kinds) > 3 and all(fact.count == 4 for fact in kinds)
    return is_a_list_of_ranks or bool(kinds and having(story, Tag.CONTAINER))


def _card_labels(names: tuple[Token, ...]) -> set[str] | None:
    """None if one of the names is no name for cards."""
    labels = {name.label for name in names} - {"card"}
    return labels if labels <= CARD_LABELS else None


def _fits_the_deck(fact: Fact, earlier: list[Fact]) -> bool:
    """ "4 kings" is true of the deck, and "2 kings" is true of its 26 red cards."""
    labels = _card_labels(fact.names) or set()
    whole = _card_labels(fact.whole) or set()
    if fact.lacks:
        return fact.count == _count(labels) - _count(labels | (_card_labels(fact.lacks) or set()))
    if fact.negated:
        return fact.count == _count(whole) - _count(whole | labels)
    if fact.numbers and (fact.near_each or not fact.names):
        return fact.near_each or len(set(fact.numbers)) in (1, len(RANK_OF_NUMBER), 13)
    labels |= {RANK_OF_NUMBER.get(number, "") for number in fact.numbers}
    groups = [set(), whole, *(_card_labels(other.names) or set() for other in earlier)]
    for group in groups + (ONE_OF_EACH_GROUP if fact.near_each else []):
        stated = fact.count * _count(group) if isinstance(fact.count, Fraction) else fact.count
        if stated is None or stated == _count(labels | group):
            return True
    return False


def _count(labels: set[str]) -> int:
    return sum(labels.issubset(lot.labels) for lot in STANDARD_DECK.lots)
