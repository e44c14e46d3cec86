"""Players' terms, and other ways round of asking, put into the plain words that the rest of the grammar reads."""

import re
from fractions import Fraction

from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern
from calculator.ask.engine.stock import ALL_RANKS, FACES, RANK_OF_NUMBER, RANKS
from calculator.ask.engine.tokens import Tag, Token, having, text_of, without

RANK_LABELS = {"A": "aces", "K": "kings", "Q": "queens", "J": "jacks", "T": "tens"}
RANK_LABELS |= {str(number): label for number, label in RANK_OF_NUMBER.items()}
SUIT_LABELS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
RISING_RANKS = [*RANKS, *FACES, "aces"]
SMALLEST_DECK = 30
WINNING = Token(Tag.OPPOSED, "+winning", "winning", "winning")
OUTS = Token(Tag.WORD, "outs", "outs", "out", plural=True)
# Words that add nothing to a question about a named hand.
SMALL = "A|THE|OF|IN|WITH|BE|HAVE|WHICH|DRAW|FROM|BY|TO|IT|COMMA|COLON|HAND|GAME|THING|CHANCE|STOP|IF"


def _card(label: str) -> Token:
    return Token(Tag.CARD, label, label, label)


def _cards_named(text: str) -> list[Token]:
    """An ace and a king for "AK", and with their suits for "AhKd"."""
    cards = re.findall("(10|.)([shdc])", text) if text[1] in "0shdc" else [(text[0], ""), (text[1], "")]
    tokens = []
    for rank, suit in cards:
        tokens += [Token(Tag.AND), Token(Tag.A), _card(RANK_LABELS[rank])]
        tokens += [_card(SUIT_LABELS[suit])] if suit else []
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
    return None if len(text) == 3 else [Token(Tag.STOP), Token(Tag.HAVE), *_cards_named(text), Token(Tag.COMMA)]


def _two_ranks(found: Found) -> list[Token] | None:
    first, second = (RANK_OF_NUMBER.get(token.value, token.label) for token in found["ranks"])
    if not {first, second} <= set(ALL_RANKS) or found["ranks"][1].plural:
        return None
    cards = [Token(Tag.A), _card(first), Token(Tag.AND), Token(Tag.A), _card(second), Token(Tag.AND)]
    return [Token(Tag.GAME, "holdem"), *cards]


def _pocket_pairs(found: Found) -> list[Token]:
    """Kings or aces in the pocket are two pairs to choose from, and jacks or better are four."""
    ranks = [token.label for token in having(found.tokens, Tag.CARD, Tag.RANK_NUMBER)]
    if found.has("better") and ranks[-1] in RISING_RANKS:
        ranks += RISING_RANKS[RISING_RANKS.index(ranks[-1]) + 1 :]
    tokens = [token for rank in ranks for token in (Token(Tag.OR), Token(Tag.BOTH), _card(rank))]
    return [Token(Tag.GAME, "holdem"), *tokens[1:]]


def _pair_or_better(found: Found) -> list[Token] | None:
    first, second, *_ = found.value("cards")
    pocket_pair = [Token(Tag.GAME, "holdem"), Token(Tag.BOTH), _card(RANK_LABELS.get(first, ""))]
    return [*pocket_pair, *found["better"]] if first == second else None


def _already_drawn(found: Found) -> list[Token]:
    """Cards in the hand were drawn before those that the question goes on to."""
    tokens = [Token(Tag.DRAW)]
    for token in found["cards"]:
        is_joint = token.tag in (Tag.AND, Tag.COMMA)
        tokens += [Token(Tag.COMMA), Token(Tag.THEN), Token(Tag.DRAW)] if is_joint else [token]
    return tokens


def _outs_by_the_river(found: Found) -> list[Token]:
    """After the flop 47 cards are unseen, and two are to come."""
    return [Token(Tag.STOCK_SIZE, 47), Token(Tag.DRAWS, 2), *found["n"], OUTS]


def _set_on_the_flop(found: Found) -> list[Token]:
    """Two more cards of the pair's rank are among the 50 unseen."""
    return [Token(Tag.STOCK_SIZE, 50), Token(Tag.DRAWS, 3), Token(Tag.NUMBER, 2), OUTS]


HELD = "(NUMBER|A|THE) (COLOUR|CARD|RANK_NUMBER)+ (OF CARD)? THING?"
NOT_THE_STANDARD_DECK = "(?!STOCK_SIZE=52) STOCK_SIZE|(?!THING=card) THING|COMBO|CONTAINER"
AROUND_OUTS = f"({SMALL}|POKER|WORD|AND|STREET)*"
AROUND_A_SET = f"({SMALL}|SAME|FEATURE|OR_BEYOND|STREET=flop)*"

HOLDEM = [
    Rewrite("I have AK", "HAVE cards:HOLE_CARDS", _hole_cards_held, when="STREET", unless="POKER"),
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
        "9 outs by the river",
        f"^ {AROUND_OUTS} n:NUMBER WORD=outs {AROUND_OUTS} $",
        _outs_by_the_river,
        when="BY THE? STREET=river",
    ),
    Rewrite("flopping a set", f"^ {AROUND_A_SET} CONTAINER=set {AROUND_A_SET} $", _set_on_the_flop, when="STREET"),
    Rewrite("a flush draw with 9 outs", "POKER DRAW (?=(COMMA|WITH|HAVE|COLON)* NUMBER WORD=outs)"),
    Rewrite(
        "on the flop", "(IN THE?)? STREET=flop THING?", "SIZE=3 STANDARD", unless="POKER|HOLE_CARDS|STREET .* STREET"
    ),
]


def _count_in_a_deck(found: Found) -> list[Token] | None:
    count, slash, deck = found.tokens[0].text.partition("/")
    if not (slash and deck.isdecimal() and int(deck) >= SMALLEST_DECK):
        return None
    return [Token(Tag.STOCK_SIZE, int(deck)), Token(Tag.NUMBER, int(count), count)]


def _prizes(found: Found) -> list[Token]:
    """In Pokémon the prizes are six cards drawn, where elsewhere they are winning tickets."""
    return [found.made(Tag.DRAWS, found.value("n", 6))]


DECK_BUILDING = [
    Rewrite("a 13-card bridge hand", "NUMBER=13 THING (?=DRAWS=13)"),
    Rewrite("24/60 lands", "SHARE (?=WORD)", _count_in_a_deck, unless="LOTTERY"),
    Rewrite(
        "a mulligan for want of a Basic",
        "(?<=CHANCE) (OF|A|TO)* UNREAD=mulligan | UNREAD=mulligan (?=CHANCE)",
        "GAME=pokemon HAND=opening NONE",
        when="WORD=basic|WORD=basics",
        unless="WORD=land|WORD=lands",
    ),
    Rewrite(
        "6 prizes",
        "n:NUMBER? (THING BE LACKING)? (OPPOSED=+winning|WORD=prized) THING?",
        _prizes,
        when="GAME=pokemon|WORD=prized",
    ),
]

OWN_NUMBERS = TagPattern("(?!DRAW=result) DRAW n:NUMBER (NUMBERED|THING)? (?=COMMA|STOP|AND|CHANCE)")


def _lottery(found: Found) -> list[Token] | None:
    """In 6 from 49, six of the numbers win. A ticket is a draw of as many, unless the text says otherwise."""
    if found.has("share"):
        winning, _, total = found["share"][0].text.partition("/")
        if not total.isdecimal():
            return None
        winners, numbers = int(winning), int(total)
    else:
        winners, numbers = found.value("winners"), found.value("total") or len(found.value("range", ()))
    asked, marked = found["before"] + found["after"], winners
    if own := OWN_NUMBERS.find(asked):
        asked, marked = own.before + own.after, own.value("n")
    asked = without(asked, Tag.LOTTERY, Tag.STOP, Tag.CHANCE, Tag.IF, Tag.SAME, Tag.NUMBERED, Tag.THING)
    asked = [token for token in asked if token.value not in ("jackpot", "+winning")]
    if not having(asked, Tag.NUMBER, Tag.NONE, Tag.ALL, Tag.ANY):
        asked.append(Token(Tag.ALL))
    story = [Token(Tag.STOCK_SIZE, numbers), Token(Tag.NUMBER, winners), WINNING, Token(Tag.DRAWS, marked)]
    return [*story, Token(Tag.STOP), Token(Tag.CHANCE), *asked, WINNING] if winners < numbers else None


def _left_behind(found: Found) -> list[Token]:
    return [Token(Tag.UNREAD, text=text_of(found.tokens[len(found["before"]) :]))]


def _half_each(found: Found) -> list[Token]:
    half = [Token(Tag.SHARE, Fraction(1, 2)), Token(Tag.BE)]
    return [Token(Tag.HAVE), *half, *found["first"], Token(Tag.AND), *half, *found["second"]]


WIN = "OPPOSED=+winning (A|THE|WORD|OPPOSED)*"

OTHER_WAYS_TO_ASK = [
    Rewrite(
        "lotto, 6 from 49",
        """^ before:(.*?) (share:SHARE | DRAW? winners:NUMBER (NUMBERED|THING)? BE? DRAW? (FROM|OF)? (?<!NUMBER)
        (total:NUMBER|range:NUMBERS) (NUMBERED|THING)?) after:(.*)""",
        _lottery,
        when="LOTTERY",
    ),
    Rewrite(
        "let X be the number of aces; find P(X = 2)",
        """LETTER BE THE? (NUMBERED OF|HOW_MANY) what:(~STOP+?) between:((STOP|COMMA) .*?)?
        CHANCE (COMMA|WHICH)? LETTER BE? count:(COMPARE? NUMBER)""",
        "between CHANCE count what",
    ),
    Rewrite(
        "you win if it is red; what is the chance of winning?",
        f"{WIN} IF condition:(~STOP+) between:(STOP .*?) CHANCE (WHICH|OF|WORD|PERSON)* {WIN} (?=STOP|$)",
        "between CHANCE condition",
    ),
    Rewrite(
        "the chance of red is 2/5",
        """CHANCE (WHICH|OF|DRAW|IT|BE|A|THE|THING|NUMBERED|FROM|CONTAINER)* no:NOT? (DRAW|A)*
        names:((COLOUR|WORD|LETTER|OPPOSED)+) (THING|DRAW|FROM|THE|CONTAINER|BE(?=DRAW))* BE share:SHARE""",
        "COMMA share BE no names COMMA",
    ),
    Rewrite(
        "the chance that the bag now holds: that is of those left behind",
        """before:(CHANCE ((?!IF|GIVEN|FROM) ~STOP)*?)
        (REST=left | THE CONTAINER THEN? HAVE | BE IN THE CONTAINER (?=STOP|$))""",
        _left_behind,
    ),
    Rewrite("as many red as blue", "HAVE A? SAME OF? first:COLOUR THING? AND second:COLOUR", _half_each),
]

JARGON = [*HOLDEM, *DECK_BUILDING, *OTHER_WAYS_TO_ASK]
