"""Questions in a game's own terms: poker hands, hold'em starting hands and lotteries."""

import re
from fractions import Fraction

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rules import Found, Pattern, Rule
from calculator.ask.engine.situation import HoldemDeal, PokerDeal
from calculator.ask.engine.stock import ALL_RANKS, FACES, RANK_OF_NUMBER, RANKS
from calculator.ask.engine.tokens import Tag, Token, having, text_of, without

POKER_HAND = 5
HOLDEM_CARDS = {"flop": 5, "river": 7}
RANK_LABELS = {"A": "aces", "K": "kings", "Q": "queens", "J": "jacks", "T": "tens"}
RANK_LABELS |= {str(number): label for number, label in RANK_OF_NUMBER.items()}
SUIT_LABELS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
SMALL_WORDS = (
    *(
        Tag.A,
        Tag.THE,
        Tag.OF,
        Tag.IN,
        Tag.WITH,
        Tag.BE,
        Tag.HAVE,
        Tag.WHICH,
        Tag.DRAW,
        Tag.FROM,
        Tag.BY,
        Tag.TO,
        Tag.IT,
    ),
    *(Tag.ANY, Tag.ONLY),
    *(
        Tag.COMMA,
        Tag.COLON,
        Tag.HAND,
        Tag.GAME,
        Tag.THING,
        Tag.DECK,
        Tag.STANDARD,
        Tag.STOCK_SIZE,
        Tag.THEY,
        Tag.STREET,
    ),
)
NAMED_HAND = Pattern(
    """^ (at_least:COMPARE)? hand:POKER better:OR_BEYOND?
    (AND? (NOT INCLUDING?|NOT) (POKER (OR|AND)?)+)? $"""
)
SIZE = Pattern("ORDINAL? n:NUMBER (?=THING|COMMA|DRAW|$) | n_drawn:(DRAWS|SIZE)")
WINNING = Token(Tag.OPPOSED, "+winning", "winning", "winning")


def _card(rank: str, suit: str = "") -> list[Token]:
    labels = [RANK_LABELS[rank], *([SUIT_LABELS[suit]] if suit else [])]
    return [Token(Tag.A), *(Token(Tag.CARD, label, label, label) for label in labels)]


def _starting_hand(found: Found) -> list[Token] | None:
    """ "AKs" is an ace and a king of the same suit, in a hand of two."""
    is_held = bool(having(found.clause, Tag.STREET))
    if having(found.clause, Tag.POKER) or (is_held and len(found.tokens[0].value) == 3):
        return None
    text = found.tokens[0].value
    cards = re.findall("(10|.)([shdc])", text) if text[1] in "0shdc" else [(text[0], ""), (text[1], "")]
    tokens = [token for rank, suit in cards for token in (*_card(rank, suit), Token(Tag.AND))]
    if is_held:
        return (
            [Token(Tag.STOP), Token(Tag.HAVE, text="hold"), *tokens[:-1], Token(Tag.COMMA)]
            if having(found.clause[: found.match.start()], Tag.HAVE)
            else None
        )
    if len(text) == 3 and text[2] in "so":
        tokens += [Token(Tag.SAME if text[2] == "s" else Tag.DIFFERENT), Token(Tag.FEATURE, "suit")]
    says_size = having(found.clause, Tag.DRAWS, Tag.NUMBER)
    return tokens if says_size else [Token(Tag.DRAWS, len(cards)), *tokens]


def _lottery(found: Found) -> list[Token] | None:
    """ "6 from 49" is 6 winning numbers among 49, and a ticket is a draw of 6."""
    if not having(found.clause, Tag.LOTTERY):
        return None
    if found.has("share"):
        picked, numbers = (int(part) for part in found["share"][0].text.split("/"))
    else:
        picked, numbers = found.value("picked"), found.value("numbers")
        numbers = len(numbers) if isinstance(numbers, tuple) else numbers
    if picked >= numbers:
        return None
    others, marked = [*found["before"], *found["after"]], picked
    own = Pattern("verb:DRAW n:NUMBER (NUMBERED|THING)? (?=COMMA|STOP|AND|CHANCE)").find(others)
    if own and own.value("verb") != "result":
        others, marked = others[: own.match.start()] + others[own.match.end() :], own.value("n")
    story = [
        Token(Tag.STOCK_SIZE, numbers),
        Token(Tag.NUMBER, picked),
        WINNING,
        Token(Tag.COMMA),
        Token(Tag.DRAWS, marked),
    ]
    rest = [token for token in others if token.tag not in (Tag.LOTTERY, Tag.STOP, Tag.CHANCE, Tag.IF)]
    rest = [WINNING if token.tag is Tag.NUMBERED else token for token in without(rest, Tag.SAME)]
    wins = having(rest, Tag.NUMBER, Tag.NONE, Tag.ALL, Tag.ANY)
    rest = [
        token
        for token in rest
        if token.label != "jackpot"
        and not (token.tag is Tag.OPPOSED and token.value == "+winning")
        and token.label != "ticket"
    ]
    return [*story, Token(Tag.STOP), Token(Tag.CHANCE), *([] if wins else [Token(Tag.ALL)]), *rest, WINNING]


def _prizes(found: Found) -> list[Token] | None:
    """In Pokémon the prizes are six cards drawn, where elsewhere they are winning tickets."""
    is_pokemon = any(token.label == "prized" or token.value == "pokemon" for token in found.clause)
    if not is_pokemon or not found["prize"][0].text.startswith("prize"):
        return None
    return [found.made(Tag.DRAWS, found.value("n", 6))]


def _winning(found: Found) -> list[Token] | None:
    """ "You win if it is red. What is the chance that you win?" asks for the chance of red."""
    if not all(found[name][0].text in ("win", "wins", "winning", "menang") for name in ("wins", "asked")):
        return None
    return [*found["between"], Token(Tag.CHANCE), *found["condition"]]


def _pocket_pairs(found: Found) -> list[Token] | None:
    """ "Pocket kings or aces" are two pairs to choose from, and "pocket jacks or better" are four."""
    if found.value("game") != "holdem":
        return None
    ranks = [token.label for token in having(found.tokens, Tag.CARD, Tag.RANK_NUMBER)]
    ladder = [*RANKS, *FACES, "aces"]
    if found.value("better") == ">=" and ranks[-1] in ladder:
        ranks += ladder[ladder.index(ranks[-1]) + 1 :]
    elif found.has("better"):
        return None
    pairs = [(Token(Tag.OR), Token(Tag.BOTH), Token(Tag.CARD, rank, rank, rank)) for rank in ranks]
    return [*found["game"], *[token for pair in pairs for token in pair][1:]]


def _outs(found: Found) -> list[Token] | None:
    """After the flop 47 cards are unseen, and two are to come."""
    streets = {token.value for token in having(found.tokens, Tag.STREET)}
    if found["outs"][0].text != "outs" or len(having(found.tokens, Tag.NUMBER)) > 1 or not streets:
        return None
    others = without(found.tokens, *SMALL_WORDS, Tag.POKER, Tag.CHANCE, Tag.STOP, Tag.IF, Tag.AND, Tag.WORD)
    by_river = Pattern("BY THE? STREET").find(found.tokens)
    if len(others) > 1 or not by_river or by_river.tokens[-1].value != "river":
        return None
    return [Token(Tag.STOCK_SIZE, 47), Token(Tag.DRAWS, 2), *found["n"], *found["outs"]]


def _set_on_the_flop(found: Found) -> list[Token] | None:
    """Two more cards of the pair's rank are among the 50 unseen."""
    others = without(found.tokens, *SMALL_WORDS, Tag.CHANCE, Tag.STOP, Tag.IF, Tag.SAME, Tag.FEATURE, Tag.OR_BEYOND)
    streets = {token.value for token in having(found.tokens, Tag.STREET)}
    if [token.text for token in others] != ["set"] or streets != {"flop"}:
        return None
    return [
        Token(Tag.STOCK_SIZE, 50),
        Token(Tag.DRAWS, 3),
        Token(Tag.NUMBER, 2),
        Token(Tag.WORD, "outs", "outs", "out", plural=True),
    ]


def _two_ranks(found: Found) -> list[Token] | None:
    """ "7 2 offsuit" names two cards."""
    labels = [RANK_OF_NUMBER.get(token.value) if token.tag is Tag.NUMBER else token.label for token in found["ranks"]]
    if not set(labels) <= set(ALL_RANKS) or found.value("feature") != "suit":
        return None
    cards = [
        token for label in labels for token in (Token(Tag.A), Token(Tag.CARD, label, label, label), Token(Tag.AND))
    ]
    return [Token(Tag.GAME, "holdem"), *cards, *found.tokens[2:]]


def _held(found: Found) -> list[Token] | None:
    """Cards in the hand are cards already drawn, where the question goes on to others."""
    if having(found.clause, Tag.STOCK_SIZE, Tag.COMBO) and not all(
        token.value == 52 for token in having(found.clause, Tag.STOCK_SIZE)
    ):
        return None
    bag_words = [
        token
        for token in having(found.clause, Tag.THING, Tag.COLOUR, Tag.CONTAINER)
        if token.label not in ("card", "red", "black")
    ]
    if (
        bag_words
        or not having(found.clause, Tag.CARD)
        or found.tokens[0].text.split()[0] in ("there", "ada", "terdapat")
        or having(found.clause, Tag.POKER)
    ):
        return None
    tokens = [Token(Tag.DRAW)]
    for token in found["cards"]:
        tokens += [Token(Tag.COMMA), Token(Tag.THEN), Token(Tag.DRAW)] if token.tag in (Tag.AND, Tag.COMMA) else [token]
    return tokens


def _flop(found: Found) -> list[Token] | None:
    if (
        found.value("street") != "flop"
        or having(found.clause, Tag.POKER, Tag.HOLE_CARDS)
        or len(having(found.clause, Tag.STREET)) > 1
    ):
        return None
    return [found.made(Tag.SIZE, 3), Token(Tag.STANDARD)]


def _count_in_a_deck(found: Found) -> list[Token] | None:
    count, slash, deck = found.tokens[0].text.partition("/")
    is_a_deck = slash and int(deck) >= SMALLEST_DECK and not having(found.clause, Tag.LOTTERY)
    return [Token(Tag.STOCK_SIZE, int(deck)), Token(Tag.NUMBER, int(count), count)] if is_a_deck else None


def _no_basics(found: Found) -> list[Token] | None:
    """There a mulligan is an opening hand with no Basic."""
    counts_basics = any(token.label == "basic" for token in found.clause) and not any(
        token.label == "land" for token in found.clause
    )
    is_asked = having(found.clause[: found.match.start()][-3:], Tag.CHANCE) or having(
        found.clause[found.match.end() :][:1], Tag.CHANCE
    )
    if not (found.tokens[0].text.startswith("mulligan") and counts_basics and is_asked):
        return None
    return [Token(Tag.GAME, "pokemon"), Token(Tag.HAND, "opening"), Token(Tag.NONE)]


SMALLEST_DECK = 30
HELD = "(NUMBER|A|THE) (COLOUR|CARD|RANK_NUMBER)+ (OF CARD)? THING?"

GAMES = [
    Rule("AKs", "HOLE_CARDS", _starting_hand),
    Rule("24/60 lands", "share:SHARE (?=WORD)", _count_in_a_deck),
    Rule("a mulligan in Pokémon", "UNREAD", _no_basics),
    Rule(
        "7 2 offsuit",
        "(?<!COMPARE) ranks:((NUMBER|CARD){2}) (SAME|DIFFERENT) feature:FEATURE",
        lambda found: None if found.tokens[0].tag is Tag.NUMBER and found.tokens[1].plural else _two_ranks(found),
    ),
    Rule(
        "I hold two hearts",
        f"(^|(?<=STOP)|(?<=IF)) HAVE cards:({HELD} ((AND|COMMA) {HELD})*) (IN THE? HAND)? (?=.*(NEXT|STREET|MORE|ANOTHER))",
        _held,
    ),
    Rule(
        "let X be the number of aces",
        "name:LETTER BE THE? (NUMBERED OF|HOW_MANY) what:([^STOP]+?) between:((STOP|COMMA) .*?)? CHANCE (COMMA|WHICH)? LETTER BE? count:(COMPARE? NUMBER)",
        "between CHANCE count what",
    ),
    Rule(
        "pocket kings or aces",
        "game:GAME BOTH (CARD|RANK_NUMBER) (OR (GAME BOTH)? (CARD|RANK_NUMBER))* better:OR_BEYOND?",
        _pocket_pairs,
    ),
    Rule("9 outs by the river", "^ .*? n:NUMBER outs:WORD .*", _outs),
    Rule("flopping a set", "^ .* STREET .*", _set_on_the_flop),
    Rule("on the flop", "(IN THE?)? street:STREET THING?", _flop),
    Rule("a flush draw with 9 outs", "POKER DRAW (?=(COMMA|WITH|HAVE|COLON)* NUMBER WORD)"),
    Rule(
        "the chance of red is 2/5",
        "CHANCE (WHICH|OF|DRAW|IT|BE|A|THE|THING|NUMBERED|FROM|CONTAINER)* no:NOT? (DRAW|A)* names:((COLOUR|WORD|LETTER|OPPOSED)+) (THING|DRAW|FROM|THE|CONTAINER|BE(?=DRAW))* BE share:SHARE",
        "COMMA share BE no names COMMA",
    ),
    Rule(
        "as many red as blue",
        "HAVE A? SAME OF? first:COLOUR THING? AND second:COLOUR",
        lambda found: [
            Token(Tag.HAVE),
            *(
                token
                for name in ("first", "second")
                for token in (Token(Tag.SHARE, Fraction(1, 2)), Token(Tag.BE), *found[name], Token(Tag.AND))
            ),
        ][:-1],
    ),
    Rule(
        "you win if",
        "wins:OPPOSED (A|THE|WORD|OPPOSED)* IF condition:([^STOP]+) between:(STOP .*?) CHANCE (WHICH|OF|WORD)* asked:OPPOSED (A|THE|WORD|OPPOSED)* (?=STOP|$)",
        _winning,
    ),
    Rule(
        "lotto, 6 from 49",
        "^ before:(.*?) (share:SHARE|DRAW? picked:NUMBER (NUMBERED|THING)? BE? DRAW? (FROM|OF)? (?<!NUMBER) numbers:(NUMBER|NUMBERS) (NUMBERED|THING)?) after:(.*)",
        _lottery,
    ),
    Rule("6 prizes", "n:NUMBER? prize:(OPPOSED|WORD) THING?", _prizes),
]


def names_a_poker_hand(tokens: list[Token]) -> bool:
    """ "A pair of aces" counts aces, and is no such name."""
    return bool(Pattern("POKER (?!OF? (CARD|RANK_NUMBER|COLOUR)|OF THING)").find(tokens))


def poker_deal(asked: list[Token], draws: int, game: str | None, assumptions: Assumptions) -> PokerDeal:
    sizes = {draws} - {0}
    while size := SIZE.find(asked):
        sizes.add(size.value("n") or size.value("n_drawn"))
        asked = asked[: size.match.start()] + asked[size.match.end() :]
    sizes -= {52}
    sizes |= {HOLDEM_CARDS[token.value] for token in having(asked, Tag.STREET)}
    named = NAMED_HAND.find(without(asked, *SMALL_WORDS))
    if named is None or named.value("at_least") not in (None, ">=", "=") or named.value("better") == "<=":
        raise Doubt(Reason.UNREAD, text_of(without(asked, Tag.POKER, *SMALL_WORDS)) or text_of(asked))
    if len(sizes) > 1:
        raise Doubt(Reason.DRAWS_DISAGREE)
    dealt = sizes.pop() if sizes else 7 if game == "holdem" else int(assumptions.assume("dealt", "5"))
    or_better = named.has("better") or named.value("at_least") == ">="
    if not or_better and len(named.tokens) == 1 and named.value("hand") != "royal-flush":
        or_better = assumptions.assume("better", "no") == "yes"
    return PokerDeal(named.value("hand"), dealt, or_better)


def holdem_deal(tokens: list[Token]) -> HoldemDeal:
    """ "A flush by the river with AhKh"."""
    rest = without(tokens, *SMALL_WORDS, Tag.CHANCE, Tag.STOP, Tag.IF, Tag.OR_BEYOND)
    held, hands, streets = having(rest, Tag.HOLE_CARDS), having(rest, Tag.POKER), having(tokens, Tag.STREET)
    if (len(held), len(hands), len(rest)) != (1, 1, 2) or len(streets) > 1:
        raise Doubt(Reason.UNREAD, text_of(rest))
    text = held[0].value.replace("10", "T")
    if len(text) < 4:
        if len(text) == 2 and text[0] != text[1]:
            raise Doubt(Reason.AMBIGUOUS, text)
        text = f"{text[0]}s{text[1]}{'s' if text.endswith('s') else 'h'}"
    if len(text) != 4:
        raise Doubt(Reason.UNREAD, text)
    return HoldemDeal(text, hands[0].value, streets[0].value if streets else "river")
