"""Questions about the 52 cards. What the text says of the deck is checked, and then dropped.

>>> from calculator.ask.engine.reader import read
>>> read("A deck of 52 cards has 4 aces. What is the chance of an ace?").stock.is_standard
True
>>> read("A deck of 52 cards has 5 aces. What is the chance of an ace?").doubt.reason.name
'COUNTS_DISAGREE'
"""

from dataclasses import replace
from fractions import Fraction

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rewriting import TagPattern
from calculator.ask.engine.stock import PACK_SIZE, RANK_OF_NUMBER, SHORT_DECKS, STANDARD_DECK, Stock
from calculator.ask.engine.story.changes import with_changes
from calculator.ask.engine.story.facts import Fact
from calculator.ask.engine.story.inventory import Inventory
from calculator.ask.engine.tokens import Tag, Token, having, values_of

CARD_LABELS = {label for lot in STANDARD_DECK.lots for label in lot.labels} | {"jokers"}
GROUP_SIZES = (4, 13, 26)  # of a rank, a suit and a colour
COUNTS_IN_A_DECK = {1, 2, 3, 4, 12, 13, 26}  # which a story may give in passing
ONE_OF_EACH_GROUP = [{"aces"}, {"spades"}, {"hearts"}, {"red"}]

SURELY_CARDS = TagPattern("CARD|HOLE_CARDS|RANK_NUMBER|GAME=poker|GAME=holdem|GAME=omaha|GAME=bridge|FEATURE=suit")
LIKELY_CARDS = TagPattern("DECK|POKER|STANDARD|THING=card|DRAW=deal|(?!HAND=group|HAND=sample) HAND")
UNKNOWN_DECK = TagPattern("A WORD DECK")  # "a durak deck", "an incomplete deck"
SOURCE = TagPattern("FROM THE? fact:FACT")
OTHER_THINGS = TagPattern("(?!THING=card|COLOUR=red|COLOUR=black) (THING|COLOUR|COMBO|LOTTERY|GAME)")


def is_about_playing_cards(tokens: list[Token]) -> bool:
    if "other" in values_of(tokens, Tag.GAME):
        return False
    typed = [token for token in tokens if token.tag is not Tag.THING or token.label]
    return bool(SURELY_CARDS.find(typed) or (LIKELY_CARDS.find(typed) and not OTHER_THINGS.find(typed)))


def playing_cards(facts: list[Fact], size: int | None, story: list[Token], text: list[Token]) -> Inventory | None:
    """The standard deck, changed as the story says. None if the text describes cards of its own."""
    unchanged = _deck_of_the_game(text)
    is_short = len(unchanged.lots) < PACK_SIZE
    stock = with_changes(unchanged, values_of(story, Tag.CHANGE))

    whole_sizes = {PACK_SIZE, unchanged.size, stock.size}
    if is_short or stock is not unchanged:
        facts = [fact for fact in facts if not _is_true_of(stock, fact)]
    facts = [fact for fact in facts if not (_is_bare(fact) and fact.near_each and fact.count in GROUP_SIZES)]
    totals = {fact.count for fact in facts if _is_bare(fact) or (fact.count in whole_sizes and not fact.numbers)}
    kinds = [fact for fact in facts if not _is_bare(fact) and (fact.numbers or fact.count not in whole_sizes)]
    if misread := [fact for fact in facts if fact.count in whole_sizes and _card_labels(fact.names)]:
        raise Doubt(Reason.UNREAD, misread[0].text)  # "the top cards of a deck of 52 are clubs"
    spare = {count for count in totals - whole_sizes if isinstance(count, int)}
    if loose := [fact for fact in facts if fact.is_loose and fact.count in spare - COUNTS_IN_A_DECK]:
        raise Doubt(Reason.UNREAD, loose[0].text)
    is_whole = bool(whole_sizes & {size, *totals})
    if is_whole:
        # Only words that the question uses again can make this another deck of 52.
        kinds = [fact for fact in kinds if _card_labels(fact.names) is not None or _is_asked_about(fact, text)]
        spare -= COUNTS_IN_A_DECK if having(story, Tag.STEP, Tag.DRAWS) else set()
    if size not in (None, *whole_sizes) or any(_card_labels(fact.names) is None for fact in kinds):
        return None

    if not all(_fits_the_deck(fact, kinds[:place]) for place, fact in enumerate(kinds)):
        is_a_pile = spare or len(kinds) > 2 or having(story, Tag.CONTAINER, Tag.DECK) or not having(text, Tag.CARD)
        if not is_short and (is_whole or having(text, Tag.HAND) or not is_a_pile):
            raise Doubt(Reason.COUNTS_DISAGREE)
        return None
    if (source := SOURCE.find(story)) and source.value("fact").text in {fact.text for fact in kinds}:
        return None  # "from the 12 face cards"
    if not is_whole and not having(text, Tag.STANDARD) and _lists_all_there_is(kinds, story):
        return None
    if len(spare) > 1 or (spare and kinds and having(story, Tag.STEP, Tag.DRAWS)):
        return None
    if not (is_whole or having(text, Tag.STANDARD, Tag.GAME) or stock is not unchanged) and UNKNOWN_DECK.find(text):
        raise Doubt(Reason.NO_TOTAL)
    if not (is_whole or having(text, Tag.DECK, Tag.STANDARD)):
        if having(story, Tag.CONTAINER):
            raise Doubt(Reason.NO_STOCK)
        # "There are 4 aces and 4 kings" may be of a deck, or all there is.
        if len(kinds) > 1 and not having(text, Tag.GAME, Tag.HAND):
            raise Doubt(Reason.NO_TOTAL)
    return Inventory(stock, nouns={"card"}, spare_count=min(spare, default=None))


def _deck_of_the_game(text: list[Token]) -> Stock:
    left_out, packs = next((SHORT_DECKS[game] for game in values_of(text, Tag.GAME) if game in SHORT_DECKS), ((), 1))
    packs = max(values_of(text, Tag.PACKS), default=packs)
    if packs == 1 and not left_out:
        return STANDARD_DECK
    lots = [replace(lot, count=packs) for lot in STANDARD_DECK.lots if lot.labels[0] not in left_out]
    return replace(STANDARD_DECK, lots=tuple(lots))


def _is_asked_about(fact: Fact, text: list[Token]) -> bool:
    own_words = {name.label for name in fact.names} - CARD_LABELS - {"card"}
    return any(sum(token.label == word for token in text) > 1 for word in own_words)


def _is_true_of(stock: Stock, fact: Fact) -> bool:
    """As "12 hearts" is, once the kings are out."""
    labels = _card_labels(fact.names)
    return bool(labels) and fact.count == sum(lot.count for lot in stock.lots if (labels or set()) <= set(lot.labels))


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
