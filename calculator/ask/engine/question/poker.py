"""Questions about a named poker hand. Most are a row of the table of hands, and a few a count of suits and ranks.

>>> from calculator.ask.engine.reader import read
>>> read("better than a flush with 7 cards").situation
PokerDeal(hand='full-house', dealt=7, or_better=True)
"""

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import Kind, groups_by, labelled
from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern, rewrite
from calculator.ask.engine.situation import (
    DrawSituation,
    Event,
    HoldemDeal,
    KindCount,
    Largest,
    PokerDeal,
    Requirement,
    either,
    every,
)
from calculator.ask.engine.stock import ALL_RANKS, PACK_SIZE, STANDARD_DECK, SUITS
from calculator.ask.engine.tokens import SMALL_WORDS, Tag, Token, having, text_of, values_of, without

POKER_HAND = 5
CARDS_SEEN = {"flop": 5, "river": 7}
RISING_HANDS = (
    *("high-card", "one-pair", "two-pair", "three-of-a-kind", "straight", "flush"),
    *("full-house", "four-of-a-kind", "straight-flush", "royal-flush"),
)
RUNS = [(*ALL_RANKS, "aces")[lowest : lowest + POKER_HAND] for lowest in range(10)]
NOISE = (
    *(tag for tag in SMALL_WORDS if tag is not Tag.INCLUDING),
    *(Tag.A, Tag.ANY, Tag.ONLY, Tag.IT, Tag.THEY, Tag.PERSON, Tag.THING, Tag.COMMA, Tag.COLON, Tag.AND, Tag.REST),
    *(Tag.STOCK_SIZE, Tag.STREET, Tag.DRAWS, Tag.SIZE),
)

# "A pair of aces" counts aces, and is no such name.
NAMES_A_HAND = TagPattern("(?!POKER=one-pair OF? (CARD|RANK_NUMBER|COLOUR|THING)) POKER")
SIZES = [Rewrite("in 7 cards", "(ORDINAL|ALL)? n:NUMBER (?=THING|COMMA|DRAW|POKER|BE|$)", "SIZE=n")]
QUALIFIERS = [
    Rewrite("royals do not count", "(?<=POKER) hands:(POKER (OR? POKER)*) not:NOT? WORD=count", "not INCLUDING hands"),
    Rewrite("not even a pair", "(NOT|NONE) (INCLUDING|PROPERTY=even)? (?=POKER)", "NOT"),
    Rewrite("a heart flush", "suit:CARD hand:POKER", "hand suit"),
]
NAMED_HAND = TagPattern(
    """^ sign:COMPARE? hand:POKER better:OR_BEYOND? card:(CARD|RANK_NUMBER)?
    (with:((INCLUDING|OR) POKER (OR? POKER)*) | but:((NOT POKER (OR? POKER)*)+))? $"""
)


def poker_sizes(asked: list[Token], draws: int) -> set[int]:
    """Each number of cards that the text gives for the hand."""
    sizes = {draws, *values_of(rewrite(asked, SIZES), Tag.SIZE, Tag.DRAWS)} - {0, PACK_SIZE}
    return sizes | {CARDS_SEEN[street] for street in values_of(asked, Tag.STREET)}


def poker_deal(
    asked: list[Token], sizes: set[int], game: str | None, assumptions: Assumptions
) -> PokerDeal | DrawSituation:
    words = rewrite(_said_once(without(rewrite(asked, SIZES), *NOISE)), QUALIFIERS)
    named = NAMED_HAND.find(words)
    if named is None:
        raise Doubt(Reason.UNREAD, text_of(without(words, Tag.POKER) or words))
    if len(sizes) > 1:
        raise Doubt(Reason.DRAWS_DISAGREE)
    if sizes:
        dealt = min(sizes)
    else:
        dealt = CARDS_SEEN["river"] if game == "holdem" else int(assumptions.assume("dealt", "5"))

    hand = named.value("hand")
    if len(words) == 1:
        return PokerDeal(hand, dealt, hand != "royal-flush" and assumptions.assume("better", "no") == "yes")
    deal = _ranked(named, dealt) or _counted(named, dealt)
    if deal is None:
        raise Doubt(Reason.UNREAD, text_of(words))
    return deal


def _said_once(words: list[Token]) -> list[Token]:
    """ "High card only, nothing" names one hand twice."""
    pairs = zip([Token(Tag.STOP), *words], words, strict=False)
    return [word for before, word in pairs if (word.tag, word.value) != (before.tag, before.value)]


def _ranked(named: Found, dealt: int) -> PokerDeal | None:
    """One kind of hand, or that and all above it."""
    hand, sign = named.value("hand"), named.value("better") or named.value("sign", "=")
    above = RISING_HANDS[RISING_HANDS.index(hand) + 1 :] if hand in RISING_HANDS else ()
    if named.has("card") or (sign != "=" and (named.has("with") or named.has("but"))):
        return None
    if named.has("with"):
        return PokerDeal(hand, dealt, True) if set(values_of(named["with"], Tag.POKER)) == set(above) else None
    if sign == ">" and above:
        return PokerDeal(above[0], dealt, True)
    return PokerDeal(hand, dealt, sign == ">=") if sign in ("=", ">=") else None


def _counted(named: Found, dealt: int) -> DrawSituation | None:
    """Hands that are no row of the table, but a matter of counting suits and ranks."""
    places = frozenset(range(1, dealt + 1))

    def holds(kind: Kind, cards: int = 1) -> Event:
        return Requirement(KindCount(kind, places), ">=", cards)

    def card(label: str) -> Kind:
        return labelled(STANDARD_DECK, label)

    hand, label = named.value("hand"), next((token.label for token in named["card"]), "")
    included = set(values_of(named["with"], Tag.POKER)) - {"royal-flush"}
    if named.has("sign") or named.has("better") or named.has("but") or included - {"straight-flush"}:
        return None
    event: Event
    if hand == "flush" and label in SUITS:
        event = holds(card(label), POKER_HAND)
    elif hand == "royal-flush" and label in SUITS:
        event = every([holds(card(rank) & card(label)) for rank in RUNS[-1]])
    elif hand == "four-of-a-kind" and label in ALL_RANKS:
        event = holds(card(label), 4)
    elif hand == "flush" and included and not label:
        event = Requirement(Largest(groups_by("suit", STANDARD_DECK, must_cover=True), places), ">=", POKER_HAND)
    elif hand == "straight" and included and not label:
        event = either([every([holds(card(rank)) for rank in run]) for run in RUNS])
    else:
        return None
    return DrawSituation(STANDARD_DECK, dealt, replace=False, asked=event)


def holdem_deal(tokens: list[Token]) -> HoldemDeal:
    """As in "a flush by the river with AhKh"."""
    words = without(tokens, *NOISE, Tag.CHANCE, Tag.STOP, Tag.OR_BEYOND)
    streets = values_of(tokens, Tag.STREET) or ["river"]
    is_one_of_each = sorted(token.tag for token in words) == sorted([Tag.HOLE_CARDS, Tag.POKER])
    if not is_one_of_each or len(streets) > 1 or having(tokens, Tag.STOCK_SIZE, Tag.DRAWS):
        raise Doubt(Reason.UNREAD, text_of(words))
    (held,), (goal,) = values_of(words, Tag.HOLE_CARDS), values_of(words, Tag.POKER)
    return HoldemDeal(_two_cards(held.replace("10", "T")), goal, streets[0])


def _two_cards(text: str) -> str:
    """Any suits will do for "QQ" or "AKs", but "AK" may be suited or not."""
    if len(text) == 4:
        return text
    if len(text) > 4 or (len(text) == 2 and text[0] != text[1]):
        raise Doubt(Reason.AMBIGUOUS, text)
    second_suit = "s" if text.endswith("s") else "h"
    return f"{text[0]}s{text[1]}{second_suit}"
