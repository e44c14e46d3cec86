"""Hold'em players' terms, put into the plain words that the rest of the grammar reads.

A starting hand is a draw of two, and cards that are held were drawn before those asked about.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("AK")
'DRAWS=2 A CARD=aces AND A CARD=kings'
"""

import re

from calculator.ask.engine.phrases.ranks import card_token
from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.stock import ALL_RANKS, FACES, RANK_OF_NUMBER, RANKS
from calculator.ask.engine.tokens import Tag, Token, having, joined

RANK_LABELS = {"A": "aces", "K": "kings", "Q": "queens", "J": "jacks", "T": "tens"}
RANK_LABELS |= {str(number): label for number, label in RANK_OF_NUMBER.items()}
SUIT_LABELS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
RISING_RANKS = [*RANKS, *FACES, "aces"]


def _cards_named(text: str) -> list[Token]:
    """An ace and a king for "AK", and with their suits for "AhKd"."""
    cards = re.findall("(10|.)([shdc])", text) if text[1] in "0shdc" else [(text[0], ""), (text[1], "")]
    tokens = []
    for rank, suit in cards:
        tokens += [Token(Tag.AND), Token(Tag.A), card_token(RANK_LABELS[rank])]
        tokens += [card_token(SUIT_LABELS[suit])] if suit else []
    return tokens[1:]


def _starting_hand(found: Found) -> list[Token]:
    text = found.tokens[0].value
    tokens = _cards_named(text)
    if len(text) == 3:
        tokens += [Token(Tag.AND), Token(Tag.SAME if text[2] == "s" else Tag.DIFFERENT), Token(Tag.FEATURE, "suit")]
    if having(found.clause, Tag.DRAWS, Tag.NUMBER):
        return tokens
    return [Token(Tag.DRAWS, len(having(tokens, Tag.A))), *tokens]


def _hole_cards_held(found: Found) -> list[Token] | None:
    text = found.value("cards")
    return None if len(text) == 3 else [Token(Tag.STOP), Token(Tag.HAVE), *_cards_named(text), Token(Tag.STOP)]


def _two_ranks(found: Found) -> list[Token] | None:
    first, second = (RANK_OF_NUMBER.get(token.value, token.label) for token in found["ranks"])
    if not {first, second} <= set(ALL_RANKS) or found["ranks"][1].plural:
        return None
    cards = [Token(Tag.A), card_token(first), Token(Tag.AND), Token(Tag.A), card_token(second), Token(Tag.AND)]
    return [Token(Tag.GAME, "holdem"), *cards]


def _pocket_pairs(found: Found) -> list[Token]:
    """Kings or aces in the pocket are two pairs to choose from, and jacks or better are four."""
    ranks = [token.label for token in having(found.tokens, Tag.CARD, Tag.RANK_NUMBER)]
    if found.has("better") and ranks[-1] in RISING_RANKS:
        ranks += RISING_RANKS[RISING_RANKS.index(ranks[-1]) + 1 :]
    pairs = [[Token(Tag.BOTH), card_token(rank)] for rank in ranks]
    return [Token(Tag.GAME, "holdem"), *joined(pairs, Tag.OR)]


def _pair_or_better(found: Found) -> list[Token] | None:
    first, second, *_ = found.value("cards")
    pocket_pair = [Token(Tag.GAME, "holdem"), Token(Tag.BOTH), card_token(RANK_LABELS.get(first, ""))]
    return [*pocket_pair, *found["better"]] if first == second else None


def _pair_in_figures(found: Found) -> list[Token] | None:
    figures = found.tokens[0].text
    return [found.made(Tag.HOLE_CARDS, figures)] if re.fullmatch(r"([2-9])\1", figures) else None


def _pocket_pair_held(found: Found) -> list[Token]:
    return [Token(Tag.STOP), Token(Tag.DRAW), Token(Tag.NUMBER, 2), card_token(found["rank"][0].label), Token(Tag.STOP)]


def _already_drawn(found: Found) -> list[Token]:
    """Cards in the hand were drawn before those that the question goes on to."""
    tokens = [Token(Tag.DRAW)]
    for token in found["cards"]:
        is_joint = token.tag in (Tag.AND, Tag.COMMA)
        tokens += [Token(Tag.COMMA), Token(Tag.THEN), Token(Tag.DRAW)] if is_joint else [token]
    return [*tokens, Token(Tag.STOP)]


HELD = "(NUMBER|A|THE) (COLOUR|CARD|RANK_NUMBER)+ (OF CARD)? THING?"
NOT_THE_STANDARD_DECK = "(?!STOCK_SIZE=52) STOCK_SIZE|(?!THING=card) THING|COMBO|CONTAINER"

HOLDEM = [
    Rewrite("holding 88", "(?<=HAVE) NUMBER (?=COMMA|STOP|CHANCE)", _pair_in_figures, when="STREET"),
    Rewrite("a flush in Omaha", "GAME=omaha", "UNREAD", when="POKER|STREET|HOLE_CARDS"),
    Rewrite("Omaha's four hole cards", "NUMBER=4? GAME=holdem", when="GAME=omaha"),
    Rewrite(
        "nothing in a poker hand", "NONE=nothing", "POKER=high-card", when="GAME=poker|POKER", unless="CARD|COLOUR"
    ),
    Rewrite(
        "a pair in the hole",
        "A? POKER=one-pair (?!OF|CARD|OR)",
        "SAME FEATURE=rank",
        when="^ (?=.*GAME=holdem) .* (HAND|DRAW=deal|NUMBER=2)",
        unless="STREET|NUMBER=7|DRAWS=7|NUMBER=5|DRAWS=5",
    ),
    Rewrite(
        "aces full of kings",
        "three:(CARD|RANK_NUMBER) STANDARD OF two:(CARD|RANK_NUMBER)",
        "HAND COMPARE== NUMBER=3 three AND COMPARE== NUMBER=2 two",
        unless="GAME=holdem|NUMBER=7|DRAWS=7",
    ),
    Rewrite("I have pocket eights", "HAVE GAME=holdem BOTH rank:(CARD|RANK_NUMBER)", _pocket_pair_held, when="STREET"),
    Rewrite("2 spades in my hand", "^ cards:(NUMBER CARD) IN THE HAND", "HAVE cards", when="STREET"),
    Rewrite("one more 8 on the flop", "(?<=NUMBER) MORE (?=NUMBER|CARD)", when="STREET"),
    Rewrite(
        "a pocket pair of tens or aces", "GAME=holdem SAME FEATURE=rank OF? (?=CARD|RANK_NUMBER)", "GAME=holdem BOTH"
    ),
    Rewrite(
        "blackjack, an ace and a ten",
        "COMMA A? CARD=aces AND A? CARD=tens OR CARD=faces",
        when="GAME=blackjack",
    ),
    Rewrite(
        "a blackjack",
        "A? GAME=blackjack",
        "DRAWS=2 HAND A CARD=aces AND A CARD=tens OR CARD=faces",
        unless="CARD|RANK_NUMBER|COLOUR",
    ),
    Rewrite(
        "9 8 in hold'em",
        "(?<!COMPARE) ranks:(NUMBER NUMBER) (?!NAME)",
        _two_ranks,
        when="GAME=holdem",
        unless="POKER|STREET",
    ),
    Rewrite("I have AK", "HAVE cards:HOLE_CARDS", _hole_cards_held, when="STREET", unless="POKER"),
    Rewrite("QQ, KK or AA", "(?<=HOLE_CARDS) COMMA (?=(HOLE_CARDS COMMA?)+ OR HOLE_CARDS)", "OR"),
    Rewrite("QQ+", "cards:HOLE_CARDS better:OR_BEYOND (GAME SAME FEATURE)?", _pair_or_better, unless="POKER|STREET"),
    Rewrite("AKs", "HOLE_CARDS", _starting_hand, unless="POKER|STREET"),
    Rewrite("7 2 offsuit", "(?<!COMPARE) ranks:((NUMBER|CARD){2}) (?=(SAME|DIFFERENT) FEATURE=suit)", _two_ranks),
    Rewrite(
        "pocket kings or aces",
        "GAME=holdem BOTH (CARD|RANK_NUMBER) (OR (GAME BOTH)? (CARD|RANK_NUMBER))* better:(OR_BEYOND=>=)?",
        _pocket_pairs,
    ),
    Rewrite(
        "I hold two hearts",
        f"""(^|(?<=STOP)|(?<=IF)) (?!HAVE=exists) HAVE cards:({HELD} ((AND|COMMA) {HELD})*) (IN THE? HAND)?
        (?=.*(NEXT|STREET|MORE|ANOTHER))""",
        _already_drawn,
        when="CARD",
        unless=f"POKER|{NOT_THE_STANDARD_DECK}",
    ),
    Rewrite(
        "on the flop", "(IN THE?)? STREET=flop THING?", "SIZE=3 STANDARD", unless="POKER|HOLE_CARDS|STREET .* STREET"
    ),
    Rewrite("I have two hearts, and want a flush", "^ HAVE NUMBER CARD (?=COMMA|STOP)", "UNREAD", when="POKER"),
]
