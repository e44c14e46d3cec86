"""From claims to an event: settling what "a", "all", "the others" and "then" mean for the draws in question."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.claims import Amount, Claim, Contest, Likeness, Manner, Total
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import PROPERTIES, Kind, labelled, named, numbered
from calculator.ask.engine.situation import (
    Count,
    Event,
    Largest,
    Negation,
    Places,
    Quantity,
    Sum,
    Test,
    Variety,
    either,
    every,
)
from calculator.ask.engine.stock import Stock
from calculator.ask.engine.tokens import Tag

MAX_TOTALS = 40
NONE = Amount(Manner.COMPARED, 0)


@dataclass
class Scope:
    """The draws that a clause speaks of, and what else it needs to become an event."""

    stock: Stock
    assumptions: Assumptions
    draws: int
    places: Sequence[int]  # those meant where a claim names none
    ordered: bool | None = None  # whether a list is in the order drawn, where the text says
    one_by_one: bool = False
    spoken_of: int = 0  # the last draw that is already known
    boxes: dict[int, Places] = field(default_factory=dict)
    more_will_do: bool = False  # as in "3 lands by turn 3"


def alternatives(claims: list[Claim]) -> list[list[Claim]]:
    """ "Or" binds more loosely than "and" and "then"."""
    runs: list[list[Claim]] = [[]]
    for claim in claims:
        if claim.joint is Tag.OR and runs[-1]:
            runs.append([])
        runs[-1].append(claim)
    return runs


def implied_draws(claims: list[Claim], after: int = 0) -> int | None:
    """How many draws the claims account for, if they fix it: two for "a king and a queen", none for "no kings"."""
    counts = {_implied(run, after) for run in alternatives(claims)}
    if any(claim.place for claim in claims):
        return max(count or 0 for count in counts) or None
    return counts.pop() if len(counts) == 1 else None


def _implied(run: list[Claim], after: int) -> int | None:
    drawn = 0
    for claim in run:
        width = _width(claim)
        if claim.place and claim.place.positions:
            drawn = max(drawn, max(claim.place.positions) - after)
        elif claim.place:
            drawn += claim.place.following
        elif isinstance(claim.topic, Likeness) and claim.amount is None and len(run) > 1:
            continue  # "an ace and a king of the same suit"
        elif width is None:
            return None
        else:
            drawn += width
    is_one_thing = len(run) > 1 and all(
        claim.denied and claim.joint is not Tag.THEN and not claim.place for claim in run
    )
    return 1 if is_one_thing else drawn or None


def _width(claim: Claim) -> int | None:
    """How many draws a claim takes up."""
    amount = claim.amount
    if amount is None or amount.manner is Manner.ARTICLE:
        return 1 if isinstance(claim.topic, Kind) and claim.subject is not Tag.THEY else None
    return amount.number or None if amount.manner in (Manner.PLAIN, Manner.ALL) else None


def event_of(claims: list[Claim], scope: Scope) -> Event:
    runs = alternatives(_with_topics(claims))
    first, *others = (claim for run in runs for claim in run)
    if first.denied and not first.place and any(not claim.denied and not claim.place for claim in others):
        raise Doubt(Reason.AMBIGUOUS, first.text)  # "not a king and a queen": how far does the "not" reach?
    if len(runs) > 1 and len({len(run) for run in runs}) > 1 and all(_width(claim) == 1 for claim in claims):
        raise Doubt(Reason.AMBIGUOUS, " ".join(claim.text for claim in claims))
    return either([_conjunction(run, scope) for run in runs])


def _with_topics(claims: list[Claim]) -> list[Claim]:
    """A claim may borrow its neighbour's kind: "the first is red and the second is not"."""
    filled: list[Claim] = []
    for place, claim in enumerate(claims):
        following = claims[place + 1] if place + 1 < len(claims) else None
        if claim.topic is None and following and following.joint is Tag.OR:
            claim = replace(claim, topic=following.topic)
        elif claim.topic is None and filled and (claim.denied or claim.opposite):
            claim = replace(claim, topic=filled[-1].topic)
        elif claim.topic is None and filled and claim.place and claim.joint is None:
            filled[-1:] = _with_second_place(filled[-1], claim)
            continue
        if claim.topic is None:
            raise Doubt(Reason.UNREAD, claim.text)
        filled.append(claim)
    return filled


def _with_second_place(claim: Claim, second: Claim) -> list[Claim]:
    """ "The second matches the first", or "the first ace is the fifth card"."""
    assert second.place
    mine, theirs = claim.place.positions if claim.place else (), second.place.positions
    if isinstance(claim.topic, Likeness) and mine and theirs:
        return [replace(claim, place=replace(second.place, positions=mine + theirs))]
    if (
        not isinstance(claim.topic, Kind)
        or len(mine) != 1
        or len(theirs) != 1
        or claim.denied
        or not 0 < mine[0] <= theirs[0]
    ):
        if (
            isinstance(claim.topic, Kind)
            and mine == (1,)
            and theirs == tuple(range(1, len(theirs) + 1))
            and not claim.denied
        ):
            return [replace(claim, place=second.place, amount=Amount(Manner.COMPARED, 1, ">="))]
        raise Doubt(Reason.UNREAD, second.text)
    earlier = replace(second.place, positions=tuple(range(1, theirs[0])))
    hit = Claim(Tag.AND, None, second.place, claim.topic)
    before = Claim(claim.joint, Amount(Manner.COMPARED, mine[0] - 1), earlier, claim.topic)
    return [before, hit] if earlier.positions else [hit]


def _conjunction(run: list[Claim], scope: Scope) -> Event:
    if any(claim.place or claim.joint is Tag.THEN for claim in run[1:]) or run[0].place or _is_ordered(run, scope):
        return every([_test(claim, places, scope) for claim, places in _placed(run, scope)])
    places = frozenset(scope.places)
    if len(run) == 1:
        return _test(run[0], places, scope)
    return every([_test(claim, places, scope) for claim in _counted_together(run, scope)])


def _is_ordered(run: list[Claim], scope: Scope) -> bool:
    if len(run) < 2 or scope.ordered is not None:
        return len(run) > 1 and bool(scope.ordered)
    one_each = all(_width(claim) == 1 for claim in run) and len(run) == len(scope.places)
    is_unsaid = one_each and scope.one_by_one and len({claim.topic for claim in run}) > 1
    return is_unsaid and scope.assumptions.assume("order", "no") == "yes"


def _placed(run: list[Claim], scope: Scope) -> list[tuple[Claim, Places]]:
    """Give each claim its draws. One that names none takes those after the claim before it."""
    placed = []
    last = scope.places[0] - 1
    for index, claim in enumerate(run):
        place, width = claim.place, _width(claim)
        in_series = (
            any(other.joint is Tag.THEN or (other.place and other.place.following) for other in run) or scope.ordered
        )
        if place and place.box:
            if place.box not in scope.boxes:
                raise Doubt(Reason.UNREAD, claim.text)
            positions = list(scope.boxes[place.box])
        elif place and place.positions:
            positions = [position if position > 0 else scope.draws + 1 + position for position in place.positions]
            if len(positions) == 1 and claim.amount and claim.amount.manner is Manner.PLAIN and claim.amount.number > 1:
                positions = list(range(positions[0], positions[0] + claim.amount.number))
        elif place:
            last = last if index else max(last, scope.spoken_of)
            positions = list(range(last + 1, last + 1 + place.following))
        elif in_series and width:
            positions = list(range(last + 1, last + 1 + width))
        elif claim.amount and claim.amount.manner is Manner.REST:
            positions = list(range(last + 1, scope.draws + 1))
        elif (claim.amount and claim.amount.manner is Manner.COMPARED) or isinstance(claim.topic, Total):
            positions = list(scope.places)
        else:
            raise Doubt(Reason.AMBIGUOUS, claim.text)
        if not positions or min(positions) < 1 or max(positions) > scope.draws:
            raise Doubt(Reason.DRAWS_DISAGREE)
        placed.append((claim, frozenset(positions)))
        last = max(positions)
    if not any(claim.place for claim in run) and last != scope.places[-1]:
        raise Doubt(Reason.DRAWS_DISAGREE)
    return placed


def _counted_together(run: list[Claim], scope: Scope) -> list[Claim]:
    """A list in no order, such as "two kings and a queen" or "one red and the others blue"."""
    size = len(scope.places)
    run = [
        replace(claim, topic=~claim.topic, opposite=False)
        if claim.opposite and isinstance(claim.topic, Kind)
        else claim
        for claim in run
    ]
    counted = [claim for claim in run if isinstance(claim.topic, Kind) and not claim.denied and _is_count(claim)]
    taken = sum(claim.amount.number if claim.amount else 1 for claim in counted)
    has_rest = any(claim.amount and claim.amount.manner is Manner.REST for claim in run)
    kinds = [claim.topic for claim in counted if isinstance(claim.topic, Kind)]
    overlap = any(first != second and first.lots & second.lots for first, second in combinations(kinds, 2))
    if size == 1 and (overlap or len(counted) < 2 or scope.stock.is_numbered):
        return run
    if taken > size or (any(claim.amount and claim.amount.manner is Manner.ALL for claim in run) and counted):
        raise Doubt(Reason.DRAWS_DISAGREE)
    if overlap and (has_rest or any(claim.amount and claim.amount.manner is Manner.PLAIN for claim in counted)):
        raise Doubt(Reason.AMBIGUOUS, " ".join(claim.text for claim in run))
    if overlap or not (has_rest or taken == size):
        if len(set(kinds)) < len(kinds):
            raise Doubt(Reason.AMBIGUOUS, " ".join(claim.text for claim in run))
        return [
            replace(claim, amount=claim.amount or Amount(Manner.ARTICLE, 1), subject=None)
            if claim in counted
            else claim
            for claim in run
        ]
    totals: dict[Kind, int] = {}
    others = []
    for claim in run:
        is_rest = claim.amount is not None and claim.amount.manner is Manner.REST
        if isinstance(claim.topic, Kind) and (is_rest or claim in counted):
            if is_rest and any(kind != claim.topic and kind.lots & claim.topic.lots for kind in kinds):
                raise Doubt(Reason.AMBIGUOUS, claim.text)
            count = size - taken if is_rest else claim.amount.number if claim.amount else 1
            totals[claim.topic] = totals.get(claim.topic, 0) + count
        else:
            others.append(claim)
    return [Claim(amount=Amount(Manner.COMPARED, count), topic=kind) for kind, count in totals.items()] + others


def _is_count(claim: Claim) -> bool:
    amount = claim.amount
    exact = amount is not None and amount.manner is Manner.COMPARED and amount.sign == "=" and amount.number > 0
    return amount is None or amount.manner in (Manner.PLAIN, Manner.ARTICLE) or exact


def _test(claim: Claim, places: Places, scope: Scope) -> Event:
    topic = claim.topic
    if isinstance(topic, Kind):
        if claim.denied and (claim.amount is None or claim.amount.manner is Manner.ARTICLE):
            return Test(Count(topic, places), "=", 0)
        event = _count_test(claim, ~topic if claim.opposite else topic, places, scope)
        return Negation(event) if claim.denied else event
    if isinstance(topic, Likeness):
        event = _likeness_test(claim, topic, places, scope)
    elif isinstance(topic, Contest):
        event = Test(Count(topic.first, places), topic.sign, Count(topic.second, places))
    else:
        assert isinstance(topic, Total)
        event = _total_test(topic, places, scope.stock)
    return Negation(event) if claim.denied != claim.opposite else event


def _count_test(claim: Claim, kind: Kind, places: Places, scope: Scope) -> Event:
    amount, size, count = claim.amount, len(places), Count(kind, places)
    speaks_of_all = claim.subject is Tag.THEY or (claim.place and claim.plural) or (claim.place and amount is None)
    if amount is None or amount.manner is Manner.ARTICLE:
        if size == 1 or (amount is None and (speaks_of_all or (claim.plural and size == 2))):
            return _all_test(kind, places, scope.stock)
        if claim.subject is Tag.IT and amount is None and scope.one_by_one:
            raise Doubt(Reason.AMBIGUOUS, claim.text)
        return Test(count, _assumed_sign(scope, "at-least"), 1)
    if amount.manner is Manner.ALL:
        if amount.number not in (0, size):
            return _all_copies(claim, count, scope.stock)
        return _all_test(kind, places, scope.stock)
    if amount.manner is Manner.REST:
        if not claim.place and size == scope.draws:
            raise Doubt(Reason.AMBIGUOUS, claim.text)
        return _all_test(kind, places, scope.stock)
    if amount.manner is Manner.PLAIN:
        could_be_more = 0 < amount.number < size and (
            amount.number < kind.size(scope.stock) or scope.assumptions.made.get("replace") != "no"
        )
        usual = "at-least" if scope.more_will_do or (amount.number == 1 and scope.stock.labelled("copy")) else "exactly"
        return Test(count, _assumed_sign(scope, usual) if could_be_more else "=", amount.number)
    return _compared(count, amount, size)


def _all_copies(claim: Claim, count: Count, stock: Stock) -> Event:
    """ "Both copies" in a larger hand are all that the deck has."""
    assert claim.amount
    if claim.amount.number != count.kind.size(stock):
        raise Doubt(Reason.DRAWS_DISAGREE)
    return Test(count, "=", claim.amount.number)


def _all_test(kind: Kind, places: Places, stock: Stock) -> Event:
    if len(places) > 1 and len(kind.alternatives) > 1 and kind.size(stock) == stock.size:
        raise Doubt(Reason.AMBIGUOUS)  # "both are red or black" would be certain, so it means something else
    return Test(Count(kind, places), "=", len(places))


def _assumed_sign(scope: Scope, usual: str) -> str:
    """The usual reading differs between "a king" and "two kings", so only a visitor's choice overrides it."""
    scope.assumptions.assume("count", usual)
    return "=" if (scope.assumptions.chosen.get("count") or usual) == "exactly" else ">="


def _compared(quantity: Quantity, amount: Amount, size: int) -> Event:
    if amount.manner is Manner.SHARE:
        share = amount.share * size
        if share.denominator == 1:
            return Test(quantity, amount.sign, int(share))
        if amount.sign == "=":
            raise Doubt(Reason.DRAWS_DISAGREE)
        return Test(quantity, ">" if amount.sign.startswith(">") else "<=", int(share))
    if amount.manner is not Manner.CHOICE:
        return Test(quantity, amount.sign, amount.number)
    choices = amount.choices
    if not choices:
        raise Doubt(Reason.AMBIGUOUS)
    if len(choices) > 1 and choices == tuple(range(choices[0], choices[-1] + 1)):
        return every([Test(quantity, ">=", choices[0]), Test(quantity, "<=", choices[-1])])
    return either([Test(quantity, "=", choice) for choice in choices])


def _likeness_test(claim: Claim, likeness: Likeness, places: Places, scope: Scope) -> Event:
    groups = groups_by(likeness.feature, scope.stock, everything=likeness.how is not Tag.EACH or bool(likeness.feature))
    amount, size = claim.amount, len(places)
    of_all = (
        amount is None
        or amount.manner in (Manner.ALL, Manner.ARTICLE)
        or (amount.manner is Manner.PLAIN and amount.number == size)
    )
    if size < 2 or (amount and amount.manner is Manner.ALL and amount.number not in (0, size)):
        raise Doubt(Reason.DRAWS_DISAGREE)
    if likeness.how is Tag.FEATURE and amount:
        return _compared(Variety(groups, places), amount, size)
    if likeness.how is Tag.EACH:
        if (
            amount is None
            or amount.manner in (Manner.ALL, Manner.ARTICLE)
            or (amount.number == 1 and (amount.sign == ">=" or amount.manner is Manner.PLAIN))
        ):
            return Test(Variety(groups, places), "=", len(groups))
        return every([_compared(Count(group, places), amount, size) for group in groups])
    if likeness.how is Tag.DIFFERENT:
        if not of_all or size > len(groups):
            raise Doubt(Reason.AMBIGUOUS, claim.text)
        return Test(Variety(groups, places), "=", size)
    if of_all or amount is None:
        return Test(Variety(groups, places), "=", 1)
    if amount == NONE or (amount.number == 0 and amount.sign == "="):
        return Test(Variety(groups, places), "=", size)
    if amount.sign in (">=", ">") or (amount.manner is not Manner.CHOICE and amount.number * 2 > size):
        return _compared(Largest(groups, places), amount, size)
    raise Doubt(Reason.AMBIGUOUS, claim.text)


def groups_by(feature: str, stock: Stock, everything: bool = True) -> tuple[Kind, ...]:
    """The colours, suits or other sorts that the stock falls into."""
    if stock.playing_cards:
        labels = stock.features.get("rank" if feature in ("", "number") else feature, ())
        groups = [labelled(stock, label) for label in labels]
    elif feature == "colour" and stock.features["colour"]:
        groups = [labelled(stock, label) for label in stock.features["colour"]]
    elif stock.is_numbered and feature in ("", "number", "rank"):
        numbers = dict.fromkeys(lot.number for lot in stock.lots)
        groups = [numbered(stock, str(number), number.__eq__) for number in numbers if number is not None]
    else:
        groups = _sorts(stock)
    covered = sum(group.size(stock) for group in groups)
    if not groups or covered > stock.size or (everything and covered < stock.size):
        raise Doubt(Reason.AMBIGUOUS, feature)
    return tuple(groups)


def _sorts(stock: Stock) -> list[Kind]:
    """One group for each description in the story, whichever box it is in."""
    lots_by_labels: dict[tuple[str, ...], set[int]] = {}
    for place, lot in enumerate(stock.lots):
        labels = tuple(label for label in lot.labels if label not in stock.features["box"])
        lots_by_labels.setdefault(labels, set()).add(place)
    words = [label for labels in lots_by_labels for label in labels]
    if any(all(words.count(label) > 1 for label in labels) for labels in lots_by_labels if labels):
        raise Doubt(Reason.AMBIGUOUS)  # red pens, blue pens and red pencils could be alike in two ways
    return [
        named(stock, " ".join(map(stock.spelling, labels)), frozenset(lots))
        for labels, lots in lots_by_labels.items()
        if labels
    ]


def _total_test(total: Total, places: Places, stock: Stock) -> Event:
    numbers = [lot.number for lot in stock.lots if lot.number is not None]
    if len(numbers) < len(stock.lots):
        raise Doubt(Reason.ACE_VALUE if stock.playing_cards else Reason.UNREAD, total.operation)
    size = len(places)
    if total.parity:
        odd = Count(numbered(stock, "odd", PROPERTIES["odd"]), places)
        if total.operation == "product":
            return Test(odd, "=" if total.parity == "odd" else "<", size)
        return _compared(odd, Amount(Manner.CHOICE, choices=tuple(range(total.parity == "odd", size + 1, 2))), size)
    if total.operation == "product":
        raise Doubt(Reason.UNREAD, total.operation)
    if total.fits is None:
        return Test(Sum(places), total.sign, total.bound)
    if (max(numbers) - min(numbers)) * size > MAX_TOTALS * 10:
        raise Doubt(Reason.TOO_LARGE)
    totals = tuple(filter(total.fits, range(min(numbers) * size, max(numbers) * size + 1)))
    return _compared(Sum(places), Amount(Manner.CHOICE, choices=totals), size)
