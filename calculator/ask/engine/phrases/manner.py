"""How the draws are made and how many there are: putting back, hands, and the size of the deck.

The many ways to say that a thing goes back all end as one REPLACE token.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("a hand of five, and the cards are not put back")
'A DRAWS=5 HAND COMMA AND REPLACE=no'
"""

import re
from dataclasses import replace

from calculator.ask.engine.phrases.wording import plain_word
from calculator.ask.engine.rewriting import Builder, Found, Rewrite, TagPattern
from calculator.ask.engine.tokens import Tag, Token, having

MOST_PACKS = 8
OF_PUTTING_BACK = re.compile("replac|placem|[kg]embali")
OBJECT = "(IT|THEY|BOTH|(THE|WHICH|EACH|ANY|A)? ORDINAL? DRAW? (THING|WORD|COLOUR|CARD)* DRAW?)"
SUBJECT = "(IT|THEY|(THE|WHICH|EACH) ORDINAL? DRAW? (THING|WORD)? (WHICH? BE? DRAW)?)"


def _denied(found: Found) -> list[Token]:
    return [found.made(found["how"][0].tag, "no" if found.value("how") == "yes" else "yes")]


def _coming_back(found: Found) -> list[Token] | None:
    """It is the one who draws that comes back, unless something is said to be returned."""
    return None if having(found.before[-1:], Tag.BE) else [Token(Tag.THEN)]


def _kept_in_a_pocket(found: Found) -> list[Token] | None:
    pockets = [token for token in found.clause if token.text == "pocket"]
    return [found.made(Tag.REPLACE, "no")] if pockets == found.tokens[-1:] else None


def _unless_of_putting_back(found: Found) -> list[Token] | None:
    """An unknown word is scenery, but not if it may be a misspelt way to say that things go back."""
    return [found.made(Tag.UNREAD)] if OF_PUTTING_BACK.search(found.tokens[0].text) else None


# Each of these ends with one REPLACE token, which has swallowed the words that only go with it.
PUTTING_BACK = [
    Rewrite("tiap kali satu bola", "COMMA EACH TIMES NUMBER=1 THING (?=STOP)"),
    Rewrite(
        "10 tax returns, 10 returned phones",
        "(?<=NUMBER) WORD? word:REPLACE (?=COMMA|THING|WORD|AND)",
        plain_word,
        when="^ (?!.*DRAW .* REPLACE)",
    ),
    Rewrite("to replace the old ones", "(?<!NOT)(?<!NEEDED) TO BE? REPLACE=yes (?=THE|STOP)"),
    Rewrite(
        "she goes back to her desk",
        "(PUT BACK|REPLACE=yes) (TO THE=mine (?!CONTAINER|DECK)|THEN (?=AND))",
        _coming_back,
    ),
    Rewrite("draws a second before replacing the first", "BEFORE (?=REPLACE)", "NOT"),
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
    Rewrite("and puts it in her pocket", "(?<=AND) PUT IT IN THE=mine CONTAINER", _kept_in_a_pocket),
    Rewrite("none is put back", "NONE (OF THEY|OF? THE? THING)? BE? (?=REPLACE)", "NOT"),
    Rewrite("without the first being replaced", f"(NOT=without|BEFORE) {OBJECT} BE+ (?=REPLACE=yes)", "NOT"),
    Rewrite("neither looks at it nor puts it back", "NONE DRAW IT OR (?=REPLACE=yes)", "NOT"),
    Rewrite(
        "tanpa adanya pengembalian", "(?<=NOT) (HAVE=exists|NEEDED|WORD=disertai|WORD=boleh) (?=REPLACE|REPLACEMENT)"
    ),
    Rewrite("not replaced", "NOT BE* WITH? how:(REPLACE|REPLACEMENT)", _denied),
    Rewrite(
        "tidak usah dikembalikan",
        "NOT (WORD|IN|HAVE|NEEDED|A|ANY|AGAIN){1,2} (REPLACE=yes|REPLACEMENT=yes)",
        "UNREAD",
    ),
    Rewrite(
        "two are drawn without.", "DRAW NOT=without (?=STOP|$) | IT BE NOT (?=STOP $|$)", "UNREAD", when="REPLACEMENT"
    ),
    Rewrite("withreplacement", "WORD", _unless_of_putting_back),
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
    Rewrite(
        "before the second draw",
        "BEFORE THE ORDINAL (DRAW (?!THING|BE)|BE DRAW) | BEFORE THING ORDINAL DRAW",
        when="REPLACE",
    ),
    Rewrite("between draws", "BETWEEN DRAW | (IN|IF) EACH DRAW (?=COMMA|STOP|THE|A)"),
    Rewrite(
        "before a second is drawn",
        "BEFORE (?=DRAW? (A ORDINAL|ANOTHER|THE (ORDINAL|NEXT) THING))",
        "THEN",
        when="REPLACE",
    ),
    Rewrite("its colour is noted", "THE (FEATURE|NUMBERED) BE? (?=COMMA|AND|STOP|REPLACE|THEN)"),
    Rewrite(
        "the aces are removed and put back",
        "THE (CARD|COLOUR) THING? BE DRAW=away (FROM (A|THE) (DECK|CONTAINER))? AND (THEN|WORD)* REPLACE=yes",
        "UNREAD",
    ),
    Rewrite(
        "pull a king, put it back, pull a queen",
        """^ first:((CHANCE (OF|TO)?)? DRAW A (CARD|COLOUR)+ THING?) between:(COMMA* REPLACE (COMMA|AND)* | COMMA+)
        (?=DRAW A (CARD|COLOUR))""",
        "first between THEN",
    ),
    Rewrite("masing-masing satu kartu", "EACH NUMBER=1 THING (?=AND|COMMA|STOP|REPLACE)"),
]


def _packs_or_cards(found: Found) -> list[Token]:
    """There may be six packs in a shoe, but "a 60 deck" has 60 cards."""
    count = found.value("n")
    if count == 1:
        return found["deck"]
    return [found.made(Tag.PACKS if count <= MOST_PACKS else Tag.STOCK_SIZE, count), *found["deck"]]


def _hand_with_lands(found: Found) -> list[Token]:
    exactly = [] if having(found["count"], Tag.OR) else [Token(Tag.COMPARE, "=")]
    return [*exactly, *found["count"], *found["kind"], Token(Tag.IN), Token(Tag.HAND, "opening")]


OWN_SIZE = TagPattern("^ (OF|COLON)? NUMBER")


def _size_of(tag: Tag) -> Builder:
    def build(found: Found) -> list[Token] | None:
        """In "40 cards, hand of 5" the comma may be left out, and "2 aces in my hand" is no size."""
        (noun,) = found["noun"]
        is_apart = (noun.plural and OWN_SIZE.find(found.after)) or (having(found.tokens, Tag.IN) and not _is_all(found))
        return None if is_apart else [replace(found["n"][0], tag=tag), *found["deck"]]

    return build


def _is_all(found: Found) -> bool:
    """As in "my 2 cards in the hand"."""
    return found.value("noun") == "card" and found.before[-1:] != [] and found.before[-1].tag is Tag.THE


# After a number, these show that it counts a kind of thing or the draws.
COUNTED = "NAME|OF|STANDARD|NUMBERED|BE|SAME|DIFFERENT|COLON|DRAW|TIMES|FEATURE|WHICH|RANK_NUMBER|NON|EACH"
# "Opening 7" is the size of a hand, and "opening 2" the copies wanted in it.
NOT_A_FEW = "(?!NUMBER=0|NUMBER=1|NUMBER=2|NUMBER=3)"

SIZES = [
    Rewrite("empat kali pengambilan satu bola", "n:NUMBER TIMES DRAW (NUMBER=1|A) THING (?!NAME)", "REPEATS=n"),
    Rewrite("two different integers", "(?<=NUMBER) DIFFERENT (?=NUMBERED BE? DRAW (?!.*REPLACE))", "REPLACE=no"),
    Rewrite(
        "a two-land hand",
        "A count:(NUMBER (OR NUMBER)*) kind:(WORD=land (?=HAND)|WORD=lands) HAND? (?!NAME|DECK|IN)",
        _hand_with_lands,
    ),
    Rewrite("a selection of 5", "A verb:DRAW OF (?=NUMBER)", "verb"),
    Rewrite("dalam 3 kali pengambilan", "(IN|FROM) n:NUMBER TIMES DRAW THING? (?!NAME|NUMBER|A)", "DRAWS=n"),
    Rewrite("a 60-card deck", "n:NUMBER noun:THING (STANDARD|GAME|WORD)* deck:DECK", _size_of(Tag.STOCK_SIZE)),
    Rewrite("two decks", "n:NUMBER (STANDARD|SAME)* deck:DECK DECK?", _packs_or_cards),
    Rewrite("a five-card hand", "n:NUMBER noun:(THING|WORD) (IN THE?)? deck:(GAME* HAND)", _size_of(Tag.DRAWS)),
    Rewrite("five-card poker", "n:NUMBER THING game:GAME (?!DECK)", "DRAWS=n game"),
    Rewrite("a hand of 5 cards", "hand:HAND (OF|WHICH? HAVE|WITH)? n:NUMBER THING+ (?!NAME)", "DRAWS=n hand"),
    Rewrite(
        "a committee of 5",
        f"""hand:HAND (OF|HAVE|WITH|(?<!HAND=opening)|{NOT_A_FEW}) n:NUMBER
        (?!NAME|OF|NUMBER|RANK_NUMBER|(AND|OR) NUMBER|COMMA NUMBER (NAME|OR))""",
        "DRAWS=n hand",
    ),
    Rewrite("a sample of 5 widgets", "hand:HAND OF n:NUMBER WORD+ (?=BE|FROM|STOP|DRAW)", "DRAWS=n hand"),
    Rewrite("my opening 7,", f"hand:HAND COLON? {NOT_A_FEW} n:NUMBER (?=COMMA|STOP|$)", "DRAWS=n hand"),
    Rewrite(
        "my opening 5 of 41", f"hand:HAND=opening {NOT_A_FEW} n:NUMBER (?=OF THE? (NUMBER|STOCK_SIZE))", "DRAWS=n hand"
    ),
    Rewrite("until 4 have been drawn", "LIKEWISE? UNTIL n:NUMBER THING* (HAVE|BE)+ DRAW", "REPEATS=n"),
    Rewrite("until the bag is empty", "(UNTIL|TO) (THE? (CONTAINER|DECK|THING)|IT)? BE? EMPTY", "EMPTY=all"),
    Rewrite("the others are empty", "(?!EMPTY=all) word:EMPTY", plain_word),
    Rewrite("a group of 3 is chosen", "CONTAINER OF (?=NUMBER NAME* BE TO? BE? DRAW)"),
    Rewrite(
        "a card from a deck of 52 is red", "(?<=FROM A|OF A) holder:DECK OF n:NUMBER (?=BE)", "holder STOCK_SIZE=n"
    ),
    Rewrite(
        "a deck of 52",
        f"holder:(DECK|CONTAINER(?=OF)) (OF|WITH|HAVE|COLON)? n:NUMBER (?!{COUNTED})",
        "holder STOCK_SIZE=n",
    ),
]
