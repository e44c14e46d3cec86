"""Questions that ask "how many": ways to choose, and copies or draws needed for a chance.

>>> from calculator.ask.engine.reader import read
>>> read("In how many ways can 3 of 7 books be chosen?").situation
Choosing(things=7, chosen=3, ordered=False, repeats=False)
"""

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.phrases.setting import DrawSetting
from calculator.ask.engine.rewriting import Rewrite, TagPattern, rewrite
from calculator.ask.engine.situation import Choosing, Shortfall
from calculator.ask.engine.stock import PACK_SIZE, STANDARD_DECK, Lot, Stock
from calculator.ask.engine.tokens import SMALL_WORDS, Tag, Token, having, text_of, values_of, without

COUNTS = (Tag.NUMBER, Tag.DRAWS, Tag.STOCK_SIZE)
# Any other word may put a condition on what is counted.
PLAIN_WORDS = (
    *SMALL_WORDS,
    *COUNTS,
    *(Tag.HOW_MANY, Tag.A, Tag.THING, Tag.WORD, Tag.PERSON, Tag.IT, Tag.THEY, Tag.AND, Tag.COMMA, Tag.COLON, Tag.STOP),
)

ASKS_FOR_WAYS = TagPattern("^ (?!.*(CHANCE|SHARE)) .* (WAYS | HOW_MANY (DIFFERENT|DRAWS|GAME)* HAND)")
SOURCE = TagPattern("FROM (A|THE|CONTAINER|OF)* n:(NUMBER|STOCK_SIZE)")
TWO_KINDS = TagPattern("NUMBER NAME+ (AND|COMMA) NUMBER (?!NAME* BE? DRAW)")
ROLES = TagPattern("(WORD|THING) COMMA A? WORD | A WORD AND A WORD")  # "a chair, a clerk and a treasurer"


def choosing(tokens: list[Token], setting: DrawSetting, assumptions: Assumptions) -> Choosing:
    conditions = without(tokens, *PLAIN_WORDS, Tag.WAYS, Tag.DIFFERENT, Tag.PUT)
    listed = TWO_KINDS.find(tokens) or ROLES.find(tokens)
    if conditions or listed:
        raise Doubt(Reason.UNREAD, text_of(listed.tokens if listed else conditions))
    counts = sorted(values_of(tokens, *COUNTS))
    is_arranged = "ordered" in values_of(tokens, Tag.WAYS)
    if counts != [PACK_SIZE] and len(counts) == 1 and having(tokens, Tag.DECK, Tag.STANDARD, Tag.GAME, Tag.DRAWS):
        counts.append(PACK_SIZE)
    elif len(counts) == 1 and is_arranged:
        counts *= 2
    if len(counts) != 2:
        raise Doubt(Reason.UNREAD, text_of(having(tokens, *COUNTS))) if counts[1:] else Doubt(Reason.NO_TOTAL)

    chosen, things = counts
    source = SOURCE.find(tokens)
    if source and source.value("n") == chosen:
        chosen, things = things, chosen
    elif setting.replace and not source:
        raise Doubt(Reason.UNREAD, text_of(having(tokens, *COUNTS)))
    ordered = setting.ordered
    if ordered is None:
        ordered = is_arranged or (not setting.is_dealt and assumptions.assume("order", "no") == "yes")
    return Choosing(things, chosen, ordered, bool(setting.replace))


SOUGHT = TagPattern("HOW_MANY names:NAME*")
SHORTFALL = [
    Rewrite("at least 90%", "(COMPARE=>=|COMPARE=>) share:SHARE", "share"),
    Rewrite("the first 10 cards", "THE? ORDINAL=1 n:NUMBER", "n"),
    Rewrite("at least 2", "COMPARE=>= n:NUMBER", "AMOUNT=n"),
    Rewrite("of 2 in 7", "(?<=CHANCE OF) n:NUMBER (?=IN NUMBER)", "AMOUNT=n"),
    Rewrite("in 7 cards", "(IN|BY) THE? n:NUMBER (?=THING|DRAW|COMMA|STOP|FROM|$)", "SIZE=n"),
    Rewrite("to draw one", "DRAW n:NUMBER (?!THING)", "AMOUNT=n"),
    Rewrite("3 copies", "n:NUMBER (?=(?!THING=card) NAME)", "FACT=n"),
    Rewrite("a 4-of", "n:COMBO", "FACT=n"),
    Rewrite("of 60", "n:NUMBER", "SIZE=n"),
]
SHORTFALL_WORDS = (
    *PLAIN_WORDS,
    Tag.SHARE,
    Tag.CHANCE,
    Tag.NEEDED,
    Tag.AMOUNT,
    Tag.FACT,
    Tag.SIZE,
    Tag.CARD,
    Tag.COLOUR,
)


def shortfall(tokens: list[Token], setting: DrawSetting, assumptions: Assumptions) -> Shortfall:
    """As in "how many lands in 60 cards give a 90% chance of at least 2 in my opening hand?"."""
    sought = SOUGHT.find(tokens)
    tokens = rewrite(tokens, SHORTFALL)
    chances, amounts, counts = (values_of(tokens, tag) for tag in (Tag.SHARE, Tag.AMOUNT, Tag.FACT))
    unread = without(tokens, *SHORTFALL_WORDS, Tag.TIMES)
    if (
        not sought
        or unread
        or len(chances) > 1
        or len(amounts) > 1
        or len(counts) > 1
        or setting.replace
        or setting.turn
    ):
        raise Doubt(Reason.UNREAD, text_of(unread))
    sizes = sorted(set(values_of(tokens, Tag.SIZE, Tag.DRAWS, Tag.STOCK_SIZE)))

    if names := [name for name in sought["names"] if name.label != "card"]:
        if len(sizes) == 1 and (hand := setting.hand_size(Stock((Lot(sizes[0], (names[0].label,)),)), assumptions)):
            sizes.insert(0, hand)
        if len(sizes) != 2 or (counts and amounts):
            raise Doubt(Reason.NO_DRAWS if sizes else Reason.NO_TOTAL)
        return Shortfall(sizes[1], None, sizes[0], max([*amounts, *counts, 1]), chances[0], text_of(names))

    cards = {token.label for token in having(tokens, Tag.CARD, Tag.COLOUR)}
    at_least = max([*amounts, 1])
    if len(cards) == 1 and not counts and sizes in ([], [PACK_SIZE]) and STANDARD_DECK.labelled(min(cards)):
        return Shortfall(PACK_SIZE, len(STANDARD_DECK.labelled(min(cards))), None, at_least, chances[0], min(cards))
    if len(counts) != 1 or len(sizes) != 1 or len(cards) > 1:
        raise Doubt(Reason.NO_TOTAL)
    name = tokens[[token.tag for token in tokens].index(Tag.FACT) + 1 :][:1]
    return Shortfall(
        sizes[0], counts[0], None, at_least, chances[0], text_of(having(name, Tag.WORD, Tag.THING, Tag.CARD))
    )
