"""Questions about a named poker hand."""

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rewriting import Rewrite, TagPattern, rewrite
from calculator.ask.engine.situation import HoldemDeal, PokerDeal
from calculator.ask.engine.stock import PACK_SIZE
from calculator.ask.engine.tokens import SMALL_WORDS, Tag, Token, having, text_of, values_of, without

POKER_HAND = 5
CARDS_SEEN = {"flop": 5, "river": 7}
NOISE = (
    *(tag for tag in SMALL_WORDS if tag is not Tag.INCLUDING),
    *(Tag.A, Tag.ANY, Tag.ONLY, Tag.IT, Tag.THEY, Tag.PERSON, Tag.THING, Tag.COMMA, Tag.COLON),
    *(Tag.STOCK_SIZE, Tag.STREET, Tag.DRAWS, Tag.SIZE),
)

# "A pair of aces" counts aces, and is no such name.
NAMES_A_HAND = TagPattern("POKER (?!OF? (CARD|RANK_NUMBER|COLOUR)|OF THING)")
SIZES = [Rewrite("in 7 cards", "ORDINAL? n:NUMBER (?=THING|COMMA|DRAW|POKER|$)", "SIZE=n")]
NAMED_HAND = TagPattern(
    """^ (better:(COMPARE=>=)|COMPARE==)? hand:POKER orbetter:(OR_BEYOND=>=)?
    (AND? NOT INCLUDING? (POKER (OR|AND)?)+)? $"""
)


def poker_sizes(asked: list[Token], draws: int) -> set[int]:
    """Each number of cards that the text gives for the hand."""
    sizes = {draws, *values_of(rewrite(asked, SIZES), Tag.SIZE, Tag.DRAWS)} - {0, PACK_SIZE}
    return sizes | {CARDS_SEEN[street] for street in values_of(asked, Tag.STREET)}


def poker_deal(asked: list[Token], sizes: set[int], game: str | None, assumptions: Assumptions) -> PokerDeal:
    words = without(rewrite(asked, SIZES), *NOISE)
    named = NAMED_HAND.find(words)
    if named is None:
        raise Doubt(Reason.UNREAD, text_of(without(words, Tag.POKER) or words))
    if len(sizes) > 1:
        raise Doubt(Reason.DRAWS_DISAGREE)
    if sizes:
        dealt = min(sizes)
    else:
        dealt = CARDS_SEEN["river"] if game == "holdem" else int(assumptions.assume("dealt", "5"))
    or_better = named.has("better") or named.has("orbetter")
    if len(words) == 1 and named.value("hand") != "royal-flush":
        or_better = assumptions.assume("better", "no") == "yes"
    return PokerDeal(named.value("hand"), dealt, or_better)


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
