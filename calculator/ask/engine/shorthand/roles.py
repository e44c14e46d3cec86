"""Telling the role of each count in a terse question, from its cues and its size.

Below, the 7 is cued as the draw. The largest bare count, 60, is all there is. Of two counts of one kind the larger, 24,
is in the deck, so the smaller is what is wanted.

>>> from calculator.ask.engine.reader import read
>>> situation = read("draw 7, 2 lands, 24 lands, 60 cards").situation
>>> [lot.count for lot in situation.stock.lots], situation.draws, situation.asked.bound
([24, 36], 7, 2)
"""

from dataclasses import dataclass, field

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rewriting import TagPattern
from calculator.ask.engine.shorthand.counts import Cue, TerseCount
from calculator.ask.engine.story.facts import COPIES
from calculator.ask.engine.tokens import Tag, Token, having, values_of, without

SMALLEST_HAND, LARGEST_HAND = 5, 13
AMOUNTS = (Tag.NUMBER, Tag.NUMBERS, Tag.NONE, Tag.ALL, Tag.BOTH, Tag.ANY)

ALL_THERE_ARE = TagPattern("(ALL (?=.{0,2} NUMBER)|BOTH) (OF? THE)? n:NUMBER? (OF THE)? COMBO? names:NAME+")
IN_THE_DRAW = TagPattern("mine:(THE|OF)? count:COUNT IN (THE|A)? (?=draw:(DRAWS|HAND|COUNT))")
OPENS_WITH_A_WHOLE = TagPattern("^ (FROM|OF) THE? COUNT")


@dataclass
class Roles:
    total: TerseCount | None = None
    kinds: list[TerseCount] = field(default_factory=list)
    draws: TerseCount | None = None

    def has(self, count: TerseCount) -> bool:
        return count in (self.total, self.draws, *self.kinds)


def roles_in_a_known_stock(tokens: list[Token], size: int) -> Roles:
    """Of the standard deck, or of things numbered from 1, only the number drawn is left to find."""
    counts: list[TerseCount] = values_of(tokens, Tag.COUNT)
    whole = [count for count in counts if count.number >= size]
    drawn = [count for count in counts if count.number < size]
    is_one_size = len({count.number for count in drawn}) == 1 and (len(drawn) == 1 or drawn[0].number > 1)
    _check_one_draw(drawn)
    return Roles(total=whole[-1] if whole else None, draws=drawn[0] if is_one_size else None)


def roles_in(tokens: list[Token], pieces: list[TerseCount]) -> Roles:
    """`pieces` are kinds that are known already."""
    counts: list[TerseCount] = values_of(tokens, Tag.COUNT)
    roles = Roles(kinds=pieces + _kinds_there(counts, _followed_by_the_draw(tokens)))
    others = sorted((count for count in counts if not count.kind and not roles.has(count)), key=_largest_first)
    _check_one_draw(others)
    roles.draws = next((count for count in others if count.cue is Cue.DRAWN), None)
    sizes = values_of(tokens, Tag.STOCK_SIZE, Tag.DRAWS)
    said_again = [count for count in others if count.cue is Cue.NONE and count.number in sizes]
    bare = [count for count in others if count.cue is not Cue.DRAWN and count not in said_again]

    if not having(tokens, Tag.STOCK_SIZE):
        _find_the_total(roles, bare, tokens)
    if not roles.kinds:
        roles.kinds = _unnamed_kind(tokens, [count for count in bare if not roles.has(count)], roles)
    bare = [count for count in bare if not roles.has(count)]
    if bare and not roles.draws and not having(tokens, Tag.DRAWS) and _may_be_drawn(bare, tokens):
        roles.draws = bare[0]

    # "4 copies, 7 cards" is more likely to lack the deck than the draw.
    if roles.total and roles.total.noun == "card" and roles.total.number <= LARGEST_HAND and not roles.draws:
        raise Doubt(Reason.NO_TOTAL)
    return roles


def _check_one_draw(counts: list[TerseCount]) -> None:
    """ "I draw 2 and he draws 2" are not the same two."""
    if sum(count.cue is Cue.DRAWN and count.number > 1 for count in counts) > 1:
        raise Doubt(Reason.DRAWS_DISAGREE)


def _largest_first(count: TerseCount) -> int:
    return -count.number


def _find_the_total(roles: Roles, bare: list[TerseCount], tokens: list[Token]) -> None:
    listed = sum(count.number for count in roles.kinds)
    if bare and bare[0].number >= listed:
        roles.total = bare[0]
    elif bare and bare[0] is values_of(tokens, Tag.COUNT)[0] and bare[0].number > roles.kinds[0].number:
        raise Doubt(Reason.COUNTS_DISAGREE)  # "10 marbles, 6 red, 5 blue"
    elif len(roles.kinds) > 1:
        first, *others = roles.kinds
        is_the_only_cards = first.noun == "card" and not any(other.noun for other in others)
        is_described = having(first.names, Tag.COLOUR, Tag.OPPOSED, Tag.CARD)
        if (is_the_only_cards or OPENS_WITH_A_WHOLE.find(tokens)) and 2 * first.number > listed and not is_described:
            roles.total, roles.kinds = first, others  # "25 development cards, 14 knights"


def _followed_by_the_draw(tokens: list[Token]) -> list[TerseCount]:
    """The counts in phrases such as "3 lands in my opening hand", which say what is wanted."""
    wanted = []
    while found := IN_THE_DRAW.find(tokens):
        draw = found.value("draw")
        is_the_draw = not isinstance(draw, TerseCount) or draw.cue is Cue.DRAWN
        is_owned = having(found["count"][0].parts, Tag.COMBO) or found.has("mine")
        if is_the_draw and not is_owned:
            wanted.append(found.value("count"))
        tokens = found.after
    return wanted


def _kinds_there(counts: list[TerseCount], wanted: list[TerseCount]) -> list[TerseCount]:
    """The largest count of each kind. Pens are a kind beside pencils, and all there is beside red and blue."""
    nouns = {count.noun for count in counts if not count.kind and count.cue is Cue.NONE} - {"", "card"}
    kinds: list[TerseCount] = []
    for count in sorted(counts, key=_largest_first):
        if count.kind:
            is_new = not any(_is_of_the_kind(count, other) for other in kinds)
        else:
            is_new = len(nouns) > 1 and count.noun in nouns - {other.noun for other in kinds}
        if is_new and count not in wanted:
            kinds.append(count)
    return [count for count in counts if count in kinds]


def _is_of_the_kind(count: TerseCount, larger: TerseCount) -> bool:
    """Beside 24 lands, "2 lands", "2 copies" and "2 basic lands" add nothing to the deck."""
    return count.kind <= larger.kind or (bool(larger.kind) and larger.kind < count.kind) or count.kind == {COPIES.label}


def _unnamed_kind(tokens: list[Token], bare: list[TerseCount], roles: Roles) -> list[TerseCount]:
    """With "I run 3" the kind has no name, and with "all 4 jacks" it has no count but that one."""
    if owned := [count for count in bare if count.cue is Cue.OWNED]:
        return owned[:1]
    has_draws = roles.draws or having(tokens, Tag.DRAWS, Tag.HAND) or len(bare) > 1
    # Of "1 in 40, five cards" the cards are the draw.
    uncued = [count for count in bare if count.cue is Cue.NONE and count.noun != "card"]
    if uncued and has_draws:
        return uncued[:1]
    if every := ALL_THERE_ARE.find(tokens):
        return [TerseCount(every.value("n", 2), tuple(without(every["names"], Tag.THING) or [COPIES]))]
    return []


def _may_be_drawn(bare: list[TerseCount], tokens: list[Token]) -> bool:
    """Where nothing else says what is wanted, "see 2" does."""
    if bare[0].cue is Cue.SEEN:
        return not having(tokens, Tag.HAND) and (len(bare) > 1 or bool(having(tokens, *AMOUNTS)))
    is_in_the_hand = having(tokens, Tag.HAND) and not (bare[0].noun or having(tokens, *AMOUNTS))
    return bare[0].cue is Cue.NONE and not (is_in_the_hand and bare[0].number < SMALLEST_HAND)
