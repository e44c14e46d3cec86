"""What one claim means for some draws: "a king" in one draw is that card, and in five it is at least one of them.

>>> from calculator.ask.engine.reader import read
>>> read("a king").situation.asked.sign, read("a king in 5 cards").situation.asked.sign
('=', '>=')
"""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import Kind, groups_by
from calculator.ask.engine.question.arithmetic import arithmetic_event, ranking_event
from calculator.ask.engine.question.claims import Arithmetic, Contest, DrawClaim, HowMany, Likeness, Ranking, Said
from calculator.ask.engine.situation import (
    Counted,
    DrawPlaces,
    Event,
    KindCount,
    Largest,
    Negation,
    Requirement,
    Variety,
    either,
    every,
    one_of,
)
from calculator.ask.engine.stock import Stock
from calculator.ask.engine.tokens import Tag


@dataclass
class ClaimScope:
    """The draws that a clause speaks of, and what else it needs to become an event."""

    stock: Stock
    assumptions: Assumptions
    draws: int
    places: range  # those meant where a claim names none
    replace: bool
    ordered: bool | None = None  # whether a list is in the order drawn, where the text says
    one_by_one: bool = False
    in_a_row: bool = False
    spoken_of: int = 0  # the last draw before "the next"
    boxes: dict[int, DrawPlaces] = field(default_factory=dict)
    more_will_do: bool = False  # as in "3 lands by turn 3"


def meaning_of(claim: DrawClaim, places: DrawPlaces, scope: ClaimScope) -> Event:
    event: Event
    match claim.topic:
        case Kind() as kind if claim.denied and (claim.amount.is_unstated or claim.amount == HowMany(Said.PLAIN, 1)):
            return Requirement(KindCount(kind, places), "=", 0)
        case Kind() as kind:
            event = _count(claim, KindCount(~kind if claim.opposite else kind, places), scope)
            return Negation(event) if claim.denied else event
        case Likeness(Tag.SAME | Tag.DIFFERENT, "") if scope.replace and scope.stock.playing_cards:
            raise Doubt(Reason.AMBIGUOUS, claim.text)  # of one rank, or the very same card?
        case Likeness(how, "card"):
            event = _the_very_same_card(how, places, scope.stock)
        case Likeness() as likeness:
            event = _likeness(claim, likeness, places, scope.stock)
        case Contest() if not claim.amount.is_unstated:
            raise Doubt(Reason.UNREAD, claim.text)  # "one more red than blue"
        case Contest(first, sign, second):
            event = Requirement(KindCount(first, places), sign, KindCount(second, places))
        case Ranking() as ranking:
            event = ranking_event(ranking, scope.stock)
        case Arithmetic() as arithmetic:
            event = arithmetic_event(arithmetic, places, scope.stock)
        case _:
            raise Doubt(Reason.UNREAD, claim.text)
    return Negation(event) if claim.denied != claim.opposite else event


def _count(claim: DrawClaim, count: KindCount, scope: ClaimScope) -> Event:
    amount, size = claim.amount, len(count.places)
    is_a_run = scope.in_a_row and 1 < amount.number < size
    if is_a_run or min(amount.choices, default=0) > size:
        raise Doubt(Reason.AMBIGUOUS, claim.text)
    if amount == HowMany(Said.ALL) and scope.stock.labelled("copy"):
        claim = replace(claim, amount=HowMany(Said.WHOLE_KIND))  # "all my copies"
    if _is_of_them_all(claim, size, scope):
        # "Both are red or black" would be certain, so it means that both are red or both are black.
        if size > 1 and len(count.kind.alternatives) > 1 and count.kind.size(scope.stock) == scope.stock.size:
            return either([Requirement(KindCount(kind, count.places), "=", size) for kind in count.kind.choices])
        return Requirement(count, "=", size)
    if amount.is_unstated:
        if claim.said is Said.BARE and claim.subject is Tag.IT and scope.one_by_one:
            raise Doubt(Reason.AMBIGUOUS, claim.text)
        is_unique = count.kind.size(scope.stock) == 1 and not scope.replace
        return Requirement(count, ">=" if is_unique else _assumed_sign(scope, "at-least"), 1)
    if claim.said is Said.WHOLE_KIND:
        return Requirement(count, "=", size if scope.replace else min(size, count.kind.size(scope.stock)))
    if claim.said is Said.ALL_BUT:
        return Requirement(count, "=", max(size - amount.number, 0))
    if claim.said is Said.PARITY:
        return one_of(count, tuple(range(amount.number, size + 1, 2)))
    if claim.said is Said.REST:
        raise Doubt(Reason.AMBIGUOUS, claim.text)
    if claim.said is Said.ALL:
        # "Both copies" in a larger hand are all that the deck has.
        if amount.number != count.kind.size(scope.stock) or amount.number > size or scope.replace:
            raise Doubt(Reason.DRAWS_DISAGREE)
        return Requirement(count, "=", amount.number)
    if claim.said is Said.PLAIN:
        most = size if scope.replace else min(size, count.kind.size(scope.stock))
        one_will_do = amount.number == 1 and scope.stock.labelled("copy")
        usual = "at-least" if scope.more_will_do or one_will_do else "exactly"
        return Requirement(count, _assumed_sign(scope, usual) if 0 < amount.number < most else "=", amount.number)
    return _compared(count, amount)


def _is_of_them_all(claim: DrawClaim, size: int, scope: ClaimScope) -> bool:
    match claim.said:
        case Said.ALL:
            return claim.amount.number in (0, size)
        case Said.REST:
            return claim.place is not None or size < scope.draws
        case Said.BARE if claim.kind and claim.kind.size(scope.stock) == 1 < size and not scope.replace:
            return False  # "the ace of hearts is in the top ten"
        case Said.BARE:
            return size == 1 or claim.subject is Tag.THEY or claim.place is not None or (claim.plural and size == 2)
    return claim.said is Said.ARTICLE and size == 1


def _assumed_sign(scope: ClaimScope, usual: str) -> str:
    """The usual reading differs between "a king" and "two kings", so only a visitor's choice overrides it."""
    scope.assumptions.assume("count", usual)
    return "=" if scope.assumptions.chosen.get("count", usual) == "exactly" else ">="


def _compared(quantity: Counted, amount: HowMany) -> Event:
    if amount.said is Said.CHOICE:
        return one_of(quantity, amount.choices)
    if amount.said is not Said.SHARE:
        return Requirement(quantity, amount.sign, amount.number)
    share = amount.share * len(quantity.places)
    if share.denominator == 1:
        return Requirement(quantity, amount.sign, int(share))
    if amount.sign == "=":
        raise Doubt(Reason.DRAWS_DISAGREE)
    return Requirement(quantity, ">" if amount.sign.startswith(">") else "<=", int(share))


def _likeness(claim: DrawClaim, likeness: Likeness, places: DrawPlaces, stock: Stock) -> Event:
    # "One of each" is of the kinds that the story names, and the stock may hold others.
    groups = groups_by(likeness.feature, stock, must_cover=likeness != Likeness(Tag.EACH))
    amount, size, variety = claim.amount, len(places), Variety(groups, places)
    if size < 2 or (claim.said is Said.ALL and amount.number not in (0, size)):
        raise Doubt(Reason.DRAWS_DISAGREE)
    if likeness.how is Tag.SAME and amount in ONE_OR_MORE:  # "any pair"
        amount = HowMany(Said.COMPARED, 2, ">=") if size > 2 else HowMany()
    is_of_all = amount.is_unstated or claim.said is Said.ALL or amount == HowMany(Said.PLAIN, size)

    if likeness.how is Tag.ALTERNATE:
        if len(groups) != 2:
            raise Doubt(Reason.AMBIGUOUS, claim.text)
        return every([Requirement(Variety(groups, frozenset(pair)), "=", 2) for pair in pairwise(sorted(places))])
    if likeness.how is Tag.FEATURE:
        return _compared(variety, amount)
    if likeness.how is Tag.EACH:
        if amount.is_unstated or claim.said is Said.ALL or amount in ONE_OR_MORE:
            return Requirement(variety, "=", len(groups))
        return every([_compared(KindCount(group, places), amount) for group in groups])
    if likeness.how is Tag.SAME and is_of_all:
        return Requirement(variety, "=", 1)
    all_differ = is_of_all if likeness.how is Tag.DIFFERENT else amount == HowMany(Said.COMPARED, 0)
    if all_differ and size <= len(groups):
        return Requirement(variety, "=", size)
    # "Two of four are alike" might or might not allow two pairs.
    if likeness.how is Tag.SAME and (amount.sign in (">=", ">") or amount.number * 2 > size):
        return _compared(Largest(groups, places), amount)
    raise Doubt(Reason.AMBIGUOUS, claim.text)


def _the_very_same_card(how: Tag, places: DrawPlaces, stock: Stock) -> Event:
    if not stock.is_standard or len(places) < 2 or (how is Tag.DIFFERENT and len(places) > 2):
        raise Doubt(Reason.AMBIGUOUS)
    alike = [Requirement(Variety(groups_by(feature, stock, True), places), "=", 1) for feature in ("rank", "suit")]
    return every([*alike]) if how is Tag.SAME else Negation(every([*alike]))


ONE_OR_MORE = (HowMany(Said.PLAIN, 1), HowMany(Said.COMPARED, 1, ">="))
