"""How the draws are made and how many there are: putting back, hands, and the size of the deck."""

from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.tokens import Tag, Token

MOST_PACKS = 8
OBJECT = "(IT|THEY|BOTH|(THE|WHICH|EACH|ANY|A)? ORDINAL? DRAW? (THING|WORD|COLOUR|CARD)* DRAW?)"
SUBJECT = "(IT|THEY|(THE|WHICH|EACH) ORDINAL? DRAW? (THING|WORD)? (WHICH? BE? DRAW)?)"


def _denied(found: Found) -> list[Token]:
    return [found.made(found["how"][0].tag, "no" if found.value("how") == "yes" else "yes")]


# Each of these ends with one REPLACE token, which has swallowed the words that only go with it.
PUTTING_BACK = [
    Rewrite(
        "once a card is drawn it is put back",
        "(NUMBER=1 TIMES|IF) (A|EACH) THING BE DRAW COMMA? (?=IT BE NOT? (REPLACE|PUT))",
    ),
    Rewrite("puts it back", f"(PUT|REPLACE) {OBJECT} (IN THE? CONTAINER)? BACK", "REPLACE=yes"),
    Rewrite("shuffles it back", "(IT|THEY|THE THING) BE? BACK", "REPLACE=yes"),
    Rewrite(
        "put back only if it is red",
        "REPLACE (ONLY IF|IF IT) | IF IT BE NAME+ (COMMA|THEN|IT|BE|NOT)* REPLACE",
        "UNREAD",
    ),
    Rewrite("keeps 9 screws in a tin", "REPLACE=no (?=NUMBER NAME)", "HAVE"),
    Rewrite(
        "replaced by a blue one",
        "REPLACE (IN THE CONTAINER)? COMMA? ((BY|WITH) (A|NUMBER|ANOTHER) | AND (A|NUMBER) (MORE|ADD))",
        "UNREAD",
    ),
    Rewrite("none is put back", "NONE (OF THEY|OF? THE? THING)? BE? (?=REPLACE)", "NOT"),
    Rewrite("not replaced", "NOT BE* WITH? how:(REPLACE|REPLACEMENT)", _denied),
    Rewrite("each ball drawn is replaced", f"(WITH? {SUBJECT})? BE{{0,3}} THEN? TO? BE? WITH? how:REPLACE", "how"),
    Rewrite(
        "replacing the first",
        "how:REPLACE (IT|THEY|(THE|EACH(?!TIMES)) ORDINAL? DRAW? (COLOUR|CARD)? (THING|WORD)?)",
        "how",
    ),
    Rewrite("with replacement", "how:REPLACEMENT", "REPLACE=how"),
    Rewrite("returned to the bag", "how:REPLACE (IN|TO) THE? (CONTAINER|DECK)? (?!NUMBER|A)", "how"),
    Rewrite("returned each time", "how:REPLACE (AGAIN|(AND|COMMA)* (IF|IN)? EACH TIMES)", "how"),
    Rewrite("each time it is returned", "EACH TIMES (COMMA|WHICH|DRAW|THING|THE|IT|BE)* how:REPLACE", "how"),
    Rewrite(
        "before the next draw",
        "(BEFORE|IF|BETWEEN) DRAW? (THE? NEXT|EACH) (THING|WORD|DRAW)? (BE? DRAW)* (?!BE|NAME)",
        when="REPLACE",
    ),
    Rewrite("sebelum pengambilan berikutnya", "BEFORE DRAW THING? NEXT", when="REPLACE"),
    Rewrite("before the second draw", "BEFORE THE ORDINAL DRAW (?!THING|BE)", when="REPLACE"),
    Rewrite("between draws", "BETWEEN DRAW | (IN|IF) EACH DRAW (?=COMMA|STOP|THE|A)"),
    Rewrite(
        "before a second is drawn",
        "BEFORE (?=DRAW? (A ORDINAL|ANOTHER|THE (ORDINAL|NEXT) THING))",
        "THEN",
        when="REPLACE",
    ),
    Rewrite("its colour is noted", "THE (FEATURE|NUMBERED) BE? (?=COMMA|AND|STOP|REPLACE|THEN)"),
    Rewrite("masing-masing satu kartu", "EACH NUMBER=1 THING (?=AND|COMMA|STOP|REPLACE)"),
]


def _packs_or_cards(found: Found) -> list[Token]:
    """There may be six packs in a shoe, but "a 60 deck" has 60 cards."""
    count = found.value("n")
    if count == 1:
        return found["deck"]
    return [found.made(Tag.PACKS if count <= MOST_PACKS else Tag.STOCK_SIZE, count), *found["deck"]]


# After a number, these show that it counts a kind of thing or the draws.
COUNTED = "NAME|OF|STANDARD|NUMBERED|BE|SAME|DIFFERENT|COLON|DRAW|TIMES|FEATURE|WHICH|RANK_NUMBER|NON|EACH"

SIZES = [
    Rewrite("a selection of 5", "A verb:DRAW OF (?=NUMBER)", "verb"),
    Rewrite("dalam 3 kali pengambilan", "(IN|FROM) n:NUMBER TIMES DRAW THING? (?!NAME|NUMBER|A)", "DRAWS=n"),
    Rewrite("a 60-card deck", "n:NUMBER THING (STANDARD|GAME|WORD)* deck:DECK", "STOCK_SIZE=n deck"),
    Rewrite("two decks", "n:NUMBER (STANDARD|SAME)* deck:DECK DECK?", _packs_or_cards),
    Rewrite("a five-card hand", "n:NUMBER (THING|WORD) game:GAME* hand:HAND", "DRAWS=n game hand"),
    Rewrite("five-card poker", "n:NUMBER THING game:GAME (?!DECK)", "DRAWS=n game"),
    Rewrite("a hand of 5 cards", "hand:HAND (OF|WHICH? HAVE|WITH)? n:NUMBER THING+ (?!NAME)", "DRAWS=n hand"),
    Rewrite(
        "a committee of 5",
        "hand:HAND (OF|HAVE|WITH)? n:NUMBER (?!NAME|OF|NUMBER|RANK_NUMBER|AND NUMBER|COMMA NUMBER NAME)",
        "DRAWS=n hand",
    ),
    Rewrite("a sample of 5 widgets", "hand:HAND OF n:NUMBER WORD+ (?=BE|FROM|STOP|DRAW)", "DRAWS=n hand"),
    Rewrite("my opening 7,", "hand:HAND COLON? n:NUMBER (?=COMMA|STOP|$)", "DRAWS=n hand"),
    Rewrite("a group of 3 is chosen", "CONTAINER OF (?=NUMBER NAME* BE TO? BE? DRAW)"),
    Rewrite(
        "a deck of 52",
        f"holder:(DECK|CONTAINER(?=OF)) (OF|WITH|HAVE|COLON)? n:NUMBER (?!{COUNTED})",
        "holder STOCK_SIZE=n",
    ),
]
