"""Questions that ask "how many": ways to choose, and copies or draws needed for a chance."""

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rules import Pattern, Rule, rewrite
from calculator.ask.engine.setting import Setting
from calculator.ask.engine.situation import Choosing, Shortfall
from calculator.ask.engine.stock import PACK_SIZE, STANDARD_DECK
from calculator.ask.engine.tokens import Tag, Token, having, text_of

# Any of these puts a condition on the ways, which is more than choosing.
CONDITIONS = (
    *(Tag.COMPARE, Tag.NOT, Tag.NONE, Tag.COLOUR, Tag.CARD, Tag.OPPOSED, Tag.POKER, Tag.SAME, Tag.EACH, Tag.ORDINAL),
    *(Tag.PROPERTY, Tag.SPELLING, Tag.BOTH, Tag.OR, Tag.NEEDED, Tag.NEXT, Tag.SHARE, Tag.NUMBERS, Tag.ONLY, Tag.BOX),
)
COUNTS = (Tag.NUMBER, Tag.DRAWS, Tag.STOCK_SIZE)


def choosing(tokens: list[Token], setting: Setting, assumptions: Assumptions) -> Choosing:
    if conditions := having(tokens, *CONDITIONS):
        raise Doubt(Reason.UNREAD, text_of(conditions))
    counts = sorted(token.value for token in having(tokens, *COUNTS))
    arranged = any(token.value == "ordered" for token in having(tokens, Tag.WAYS))
    if len(counts) == 1 and having(tokens, Tag.DECK, Tag.STANDARD, Tag.GAME, Tag.DRAWS) and counts != [PACK_SIZE]:
        counts.append(PACK_SIZE)
    if len(counts) == 1 and arranged:
        counts *= 2
    if len(counts) != 2 or Pattern("NUMBER NAME+ AND NUMBER").find(tokens):
        raise Doubt(Reason.UNREAD, text_of(having(tokens, *COUNTS))) if len(counts) > 1 else Doubt(Reason.NO_TOTAL)
    chosen, things = counts
    if source := Pattern("FROM (A|THE|CONTAINER|OF)* n:(NUMBER|STOCK_SIZE)").find(tokens):
        chosen, things = (things, chosen) if source.value("n") == chosen else (chosen, things)
    elif setting.replace:
        raise Doubt(Reason.AMBIGUOUS, text_of(having(tokens, *COUNTS)))
    ordered = setting.ordered
    if ordered is None:
        ordered = arranged or (not setting.is_a_hand and assumptions.assume("order", "no") == "yes")
    return Choosing(things, chosen, ordered, bool(setting.replace))


WANTED = Pattern("HOW_MANY names:NAME* draws:(DRAW|TIMES)?")
SHORTFALL = [
    Rule("at least 90%", "COMPARE share:SHARE", "share"),
    Rule("the first 10 cards", "THE? ORDINAL n:NUMBER", "n"),
    Rule(
        "at least 2",
        "sign:COMPARE n:NUMBER",
        lambda found: [found.made(Tag.AMOUNT, found.value("n"))] if found.value("sign") == ">=" else None,
    ),
    Rule("in 7 cards", "(IN|BY) THE? n:NUMBER (?=THING|DRAW|COMMA|STOP|$|FROM)", "SIZE=n"),
    Rule("to draw one", "DRAW n:NUMBER (?!THING)", "AMOUNT=n"),
    Rule(
        "3 copies",
        "n:NUMBER name:NAME",
        lambda found: (
            [found.made(Tag.SIZE, found.value("n"))]
            if found["name"][0].label == "card"
            else [found.made(Tag.FACT, found.value("n"))]
        ),
    ),
    Rule("a 4-of", "n:COMBO", "FACT=n"),
    Rule("of 60", "n:NUMBER", "SIZE=n"),
]


def shortfall(tokens: list[Token], setting: Setting, assumptions: Assumptions) -> Shortfall:
    """ "How many lands do I need in 60 cards for a 90% chance of at least 2 in my opening hand?"."""
    wanted = WANTED.find(tokens)
    tokens = rewrite(tokens, SHORTFALL)
    shares, amounts, facts = (having(tokens, tag) for tag in (Tag.SHARE, Tag.AMOUNT, Tag.FACT))
    unread = having(
        tokens,
        Tag.COMPARE,
        Tag.NOT,
        Tag.NONE,
        Tag.ORDINAL,
        Tag.POKER,
        Tag.ALL,
        Tag.BOTH,
        Tag.OR,
        Tag.SAME,
        Tag.EACH,
        Tag.NUMBERS,
        Tag.NON,
        Tag.ADD,
        Tag.LACKING,
        Tag.PACKS,
    )
    if (
        wanted is None
        or unread
        or len(shares) != 1
        or len(amounts) > 1
        or len(facts) > 1
        or setting.replace
        or setting.turn
    ):
        raise Doubt(Reason.UNREAD, text_of(unread or shares))
    sizes = sorted({token.value for token in having(tokens, Tag.SIZE, Tag.DRAWS, Tag.STOCK_SIZE)})
    at_least = amounts[0].value if amounts else 1
    names = [name for name in wanted["names"] if name.label != "card"]
    if names:
        if len(sizes) == 1 and (
            hand := setting.hand_size(STANDARD_DECK, assumptions)
            if setting.game
            else 7
            if setting.hand == "opening" and sizes[0] > 45
            else None
        ):
            sizes.insert(0, hand)
        if facts and not amounts:
            at_least, facts = facts[0].value, []
        if len(sizes) != 2 or facts:
            raise Doubt(Reason.NO_DRAWS if sizes else Reason.NO_TOTAL)
        return Shortfall(sizes[1], None, sizes[0], at_least, shares[0].value, text_of(names))
    cards = having(tokens, Tag.CARD, Tag.COLOUR)
    if len(cards) == 1 and not facts and sizes in ([], [PACK_SIZE]) and STANDARD_DECK.labelled(cards[0].label):
        return Shortfall(
            PACK_SIZE, len(STANDARD_DECK.labelled(cards[0].label)), None, at_least, shares[0].value, cards[0].label
        )
    if len(facts) != 1 or len(sizes) != 1 or len({card.label for card in cards}) > 1:
        raise Doubt(Reason.NO_TOTAL)
    return Shortfall(sizes[0], facts[0].value, None, at_least, shares[0].value, text_of(facts[0].parts[1:]))
