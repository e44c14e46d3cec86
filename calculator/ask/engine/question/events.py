"""From a list of claims to one event: sharing the draws among them, in order or not.

With "then" each claim has its own draw. With "and" each counts all of them.

>>> from calculator.ask.engine.reader import read
>>> [set(part.quantity.places) for part in read("a king then an ace").situation.asked.parts]
[{1}, {2}]
>>> [set(part.quantity.places) for part in read("a king and an ace").situation.asked.parts]
[{1, 2}, {1, 2}]
"""

from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import Kind
from calculator.ask.engine.question.claims import DrawClaim, HowMany, Likeness, Said, WhichDraws, alternatives
from calculator.ask.engine.question.meaning import ClaimScope, meaning_of
from calculator.ask.engine.situation import Event, either, every
from calculator.ask.engine.story.plan import MAX_DRAWS_IN_WORDS
from calculator.ask.engine.tokens import Tag


def event_of(claims: list[DrawClaim], scope: ClaimScope) -> Event:
    claims = _with_topics(claims)
    runs = alternatives(claims)
    first, *others = claims
    # How far does the "not" reach in "not a king and a queen"? And the "or" in "a king and a queen or a jack"?
    has_loose_not = first.denied and not first.place and any(not (claim.denied or claim.place) for claim in others)
    has_loose_or = len({len(run) for run in runs}) > 1 and all(claim.width == 1 for claim in claims)
    if has_loose_not or has_loose_or:
        raise _ambiguous(claims)
    return either([_conjunction(run, scope) for run in runs])


def _ambiguous(claims: list[DrawClaim]) -> Doubt:
    return Doubt(Reason.AMBIGUOUS, ", ".join(claim.text for claim in claims))


def _with_topics(claims: list[DrawClaim]) -> list[DrawClaim]:
    """A claim may borrow its neighbour's kind: "the first or the second is red", "one is red and one is not"."""
    filled: list[DrawClaim] = []
    for claim, following in zip(claims, [*claims[1:], None], strict=True):
        if claim.topic:
            filled.append(claim)
        elif following and following.joint is Tag.OR and following.topic:
            is_only_a_place = claim.place and following.place and claim.said is Said.BARE and not claim.denied
            if is_only_a_place:
                filled.append(replace(following, place=claim.place, joint=claim.joint))
            else:
                filled.append(replace(claim, topic=following.topic))
        elif filled and (
            claim.denied or claim.opposite or (claim.place and claim.joint is Tag.AND and filled[-1].place)
        ):
            filled.append(replace(claim, topic=filled[-1].topic))
        elif filled and filled[-1].positions and claim.positions and claim.joint is None:
            filled[-1:] = _with_two_places(filled[-1], claim)
        else:
            raise Doubt(Reason.UNREAD, claim.text)
    return filled


def _with_two_places(claim: DrawClaim, second: DrawClaim) -> list[DrawClaim]:
    if isinstance(claim.topic, Likeness):  # "the second matches the first"
        return [replace(claim, place=WhichDraws(claim.positions + second.positions))]
    (nth, *_), last = claim.positions, second.positions[-1]
    if not claim.kind or claim.denied or len(claim.positions) > 1 or not 0 < nth <= last:
        raise Doubt(Reason.UNREAD, second.text)
    if len(second.positions) > 1:  # "the first ace is among the first five cards"
        return [replace(claim, place=second.place, amount=HowMany(Said.COMPARED, nth, ">="))]
    return nth_comes_at(claim.kind, nth, last, claim.joint)


def nth_comes_at(kind: Kind, nth: int, draw: int, joint: Tag | None = None) -> list[DrawClaim]:
    """The second ace is the fifth card when there is one ace in the first four, and the fifth is another."""
    earlier = DrawClaim(joint, HowMany(Said.COMPARED, nth - 1), WhichDraws(tuple(range(1, draw))), kind)
    hit = DrawClaim(Tag.AND if draw > 1 else joint, HowMany(), WhichDraws((draw,)), kind)
    return [earlier, hit] if draw > 1 else [hit]


def _conjunction(run: list[DrawClaim], scope: ClaimScope) -> Event:
    is_placed = any(claim.place for claim in run)
    is_listed_in_order = _is_in_order(run, scope) and not (is_placed and run[-1].said is Said.COMPARED)
    is_a_series = any(claim.joint is Tag.THEN for claim in run[1:]) or is_listed_in_order
    if is_a_series or is_placed:
        return _draw_by_draw(run, scope, is_a_series)
    claims = _counted_together(run, scope) if len(run) > 1 else run
    if run[0].amount.sign == ">=":  # "at least one forest and one island"
        scope = replace(scope, more_will_do=True)
    return every([meaning_of(claim, frozenset(scope.places), scope) for claim in claims])


def _is_in_order(run: list[DrawClaim], scope: ClaimScope) -> bool:
    if len(run) < 2 or scope.ordered is not None:
        return len(run) > 1 and bool(scope.ordered)
    is_one_each = len(run) == len(scope.places) and all(claim.width == 1 and not claim.place for claim in run)
    could_be = is_one_each and scope.one_by_one and len({claim.topic for claim in run}) > 1
    # Nobody says "red, red, blue" for two reds and a blue.
    is_spelled_out = all(claim.said is Said.BARE for claim in run) and len({claim.topic for claim in run}) < len(run)
    if is_one_each and is_spelled_out and len({claim.topic for claim in run}) > 1:
        return scope.assumptions.assume("order", "yes") == "yes"
    return could_be and scope.assumptions.assume("order", "no") == "yes"


def _draw_by_draw(run: list[DrawClaim], scope: ClaimScope, is_a_series: bool) -> Event:
    has_a_next = any(claim.place and claim.place.following for claim in run)
    last = scope.places[0] - 1
    if run[0].place and run[0].place.following:
        last = max(last, scope.spoken_of)
        # "The next three" of seven draws must come after something.
        if not last and len(run) == 1 and run[0].place.following < scope.draws:
            raise Doubt(Reason.DRAWS_DISAGREE)
    for before, claim in pairwise(run):
        # In "the first two hold an ace and no kings", are there none in those two, or none at all?
        is_loose = claim.kind and claim.said is Said.COMPARED and not claim.place
        if is_loose and len(before.positions) > 1 and not (is_a_series or has_a_next):
            raise _ambiguous(run)
    events = []
    for claim in run:
        positions = _positions_of(claim, last, scope, is_a_series or has_a_next)
        if not positions or min(positions) < 1 or max(positions) > scope.draws:
            raise Doubt(Reason.DRAWS_DISAGREE)
        events.append(meaning_of(claim, frozenset(positions), scope))
        last = max(positions)
    if not any(claim.place for claim in run) and last != scope.places[-1]:
        raise Doubt(Reason.DRAWS_DISAGREE)
    return every(events)


def _positions_of(claim: DrawClaim, last: int, scope: ClaimScope, is_a_series: bool) -> list[int]:
    """A claim that names no draws takes those after `last`, where the claim before it ended."""
    if claim.positions:
        positions = [position if position > 0 else scope.draws + 1 + position for position in claim.positions]
        is_a_run_from_there = len(positions) == 1 and claim.said is Said.PLAIN  # "first two kings, then…"
        return _after(positions[0] - 1, max(claim.amount.number, 1)) if is_a_run_from_there else positions
    if claim.place:
        return list(scope.boxes.get(claim.place.box, ())) if claim.place.box else _after(last, claim.place.following)
    if is_a_series and claim.width:
        return _after(last, claim.width)
    if claim.said is Said.REST:
        return _after(last, scope.draws - last)
    if not is_a_series and (claim.said is Said.COMPARED or claim.kind is None):
        return list(scope.places)
    raise _ambiguous([claim])


def _after(last: int, count: int) -> list[int]:
    return list(range(last + 1, last + 1 + min(count, MAX_DRAWS_IN_WORDS + 1)))


def _counted_together(run: list[DrawClaim], scope: ClaimScope) -> list[DrawClaim]:
    """A list in no order. If it accounts for every draw, as "two kings and a queen" does for three, it is exact."""
    size = len(scope.places)
    run = [
        replace(claim, topic=~claim.kind, opposite=False) if claim.opposite and claim.kind else claim for claim in run
    ]
    counted = [claim for claim in run if _takes_draws(claim)]
    rest = [claim for claim in run if claim.said is Said.REST and claim.kind]
    others = [claim for claim in run if claim not in counted + rest]
    kinds = [claim.kind for claim in counted + rest if claim.kind]
    overlap = any(first != second and first.lots & second.lots for first, second in combinations(kinds, 2))
    taken = sum(claim.amount.number or 1 for claim in counted)

    if size == 1 and (overlap or len(counted) < 2 or scope.stock.is_numbered):
        return run  # all are said of the one card
    if len(counted) == 1 and counted[0].said is Said.BARE and any(isinstance(it.topic, Likeness) for it in others):
        # In "they are aces of different colours" all are aces.
        if counted[0].subject is Tag.THEY or (counted[0].plural and size == 2):
            return run
        if counted[0].plural:
            raise _ambiguous(run)
    if len(counted) > 1 and taken < size and any(_compares_them_all(claim) for claim in others):
        raise _ambiguous(run)  # in five cards, "an ace and a king of the same suit"
    if taken > size or (counted and any(claim.said is Said.ALL for claim in run)):
        raise Doubt(Reason.DRAWS_DISAGREE)
    if overlap and (rest or any(claim.said is Said.PLAIN for claim in counted)):
        raise _ambiguous(run)
    if overlap or (taken < size and not rest):
        if len(set(kinds)) < len(kinds):
            raise _ambiguous(run)
        one = HowMany(Said.ARTICLE, 1)
        return [replace(claim, amount=one) if claim in counted and claim.said is Said.BARE else claim for claim in run]

    totals: Counter[Kind] = Counter()
    for claim, kind in zip(counted + rest, kinds, strict=True):
        totals[kind] += size - taken if claim in rest else claim.amount.number or 1
    return [DrawClaim(amount=HowMany(Said.COMPARED, count), topic=kind) for kind, count in totals.items()] + others


def _compares_them_all(claim: DrawClaim) -> bool:
    is_a_likeness = isinstance(claim.topic, Likeness) and claim.topic.how in (Tag.SAME, Tag.DIFFERENT)
    return is_a_likeness and claim.said is not Said.ALL


def _takes_draws(claim: DrawClaim) -> bool:
    is_exact = claim.said in (Said.PLAIN, Said.COMPARED) and claim.amount.sign == "=" and claim.amount.number > 0
    return claim.kind is not None and not claim.denied and (claim.amount.is_unstated or is_exact)
