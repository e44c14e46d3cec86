"""What each usual mistake would give for a deal or an order, so that a wrong answer can be recognised.

A slip is the right answer to a nearby question, so most are found by counting that question.

>>> from calculator.deals.engine.decks import standard_deck
>>> from calculator.deals.engine.sequences import Order, count_order
>>> first = next(mistakes(count_order(Order(standard_deck(), ("aces", "aces")))))
>>> str(first.slip), str(first.formula)
('with-replacement', '(4/52)*(4/52)')
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import comb, factorial, perm, prod

from calculator.core.answers.slips import Mistake, Slip, complement, ordering_mistakes, out_by_orders
from calculator.core.chance import Chance
from calculator.core.formula import Choose, Formula, Number, product_of, sum_of
from calculator.core.work import Budget, TooMuchWorkError
from calculator.deals.engine.conditions import AnyOf, Comparison, Condition, Drawn, without_not
from calculator.deals.engine.counting import DealSolution, count
from calculator.deals.engine.experiments import Experiment, QuestionError, check
from calculator.deals.engine.plans import MAX_STEPS
from calculator.deals.engine.sequences import OrderSolution, count_order, in_any_order

MOST_ADDED = 13  # chances, in one slip


def mistakes(solution: DealSolution | OrderSolution) -> Iterator[Mistake]:
    """The likeliest first. Each is worked out only when it is asked for."""
    return _in_an_order(solution) if isinstance(solution, OrderSolution) else _in_a_deal(solution)


def _in_an_order(solution: OrderSolution) -> Iterator[Mistake]:
    order, deck = solution.order, solution.order.deck
    turns = [(place, turn) for place, turn in enumerate(solution.turns) if turn.group]
    copies = [deck.copies(turn.group) for _place, turn in turns if turn.group]
    if turns and not order.replace:
        yield Mistake(Slip.WITH_REPLACEMENT, _fractions(copies, [deck.size] * len(turns)))
        still_there = [min(turn.fitting, default=0) for _place, turn in turns]
        yield Mistake(Slip.DECK_NOT_REDUCED, _fractions(still_there, [deck.size] * len(turns)))
        yield Mistake(Slip.TARGETS_NOT_REDUCED, _fractions(copies, [deck.size - place for place, _turn in turns]))
    elif turns and len(order.names) <= deck.size:
        try:
            kept_out = count_order(replace(order, replace=False))
        except TooMuchWorkError:
            pass
        else:
            yield Mistake(Slip.WITHOUT_REPLACEMENT, Number(kept_out.chance.fraction))
    yield complement(solution.chance)
    yield from ordering_mistakes(solution.chance, len(order.names))
    if not solution.chance.impossible and (together := in_any_order(order)):
        yield out_by_orders(solution.chance, together.fraction / solution.chance.fraction)


def _fractions(tops: Sequence[int], bottoms: Sequence[int]) -> Formula:
    return product_of(*(Number(top) / bottom for top, bottom in zip(tops, bottoms, strict=True)))


def _in_a_deal(solution: DealSolution) -> Iterator[Mistake]:
    experiment, chance = replace(solution.experiment, measure=None), solution.chance
    budget = Budget(MAX_STEPS)

    def answer_to(slip: Slip, question: Experiment) -> Iterator[Mistake]:
        if found := _counted(question, budget):
            yield Mistake(slip, Number(found.fraction))

    if not experiment.replace and experiment.size > 1:
        put_back = _counted(replace(experiment, replace=True), budget)
        if put_back:
            yield Mistake(Slip.WITH_REPLACEMENT, Number(put_back.fraction))
            yield from _half_reduced(experiment, chance, put_back)
    yield from _overlap_counted_twice(experiment, budget)
    if experiment.given:
        yield from answer_to(Slip.GIVEN_IGNORED, replace(experiment, given=None))
        yield from answer_to(Slip.GIVEN_REVERSED, replace(experiment, when=experiment.given, given=experiment.when))
    yield complement(chance)
    asked = without_not(experiment.when)
    if isinstance(asked, Comparison) and asked.sign == ">=" and isinstance(asked.other, int):
        yield from answer_to(Slip.EXACTLY_FOR_AT_LEAST, replace(experiment, when=replace(asked, sign="=")))
    yield from _double_counted(experiment, asked)
    yield from ordering_mistakes(chance, experiment.size)
    if orders := _orders_of_one_case(experiment, asked):
        yield out_by_orders(chance, Fraction(1, orders))
    if isinstance(asked, Comparison) and asked.sign == "=" and isinstance(asked.other, int):
        yield from answer_to(Slip.AT_LEAST_FOR_EXACTLY, replace(experiment, when=replace(asked, sign=">=")))
    if experiment.replace:
        yield from answer_to(Slip.WITHOUT_REPLACEMENT, replace(experiment, replace=False))
    if experiment.given:
        # P(A and B), never divided by P(B).
        yield Mistake(Slip.GIVEN_IGNORED, Number(solution.both.fraction))


def _counted(experiment: Experiment, budget: Budget) -> Chance | None:
    try:
        check(experiment)
        return count(experiment, budget=budget).chance
    except (QuestionError, TooMuchWorkError):
        return None


def _half_reduced(experiment: Experiment, chance: Chance, put_back: Chance) -> Iterator[Mistake]:
    """The tops of the fractions from one way of drawing, over the bottoms from the other."""
    if experiment.given or experiment.mulligans or any(part.source for part in experiment.deal):
        return
    shrinking, constant = perm(experiment.deck.size, experiment.size), experiment.deck.size**experiment.size
    yield Mistake(Slip.DECK_NOT_REDUCED, Number(chance.fraction * shrinking) / constant)
    yield Mistake(Slip.TARGETS_NOT_REDUCED, Number(put_back.fraction * constant) / shrinking)


def _overlap_counted_twice(experiment: Experiment, budget: Budget) -> Iterator[Mistake]:
    asked = experiment.when
    alternatives: Sequence[Condition] = ()
    if isinstance(asked, AnyOf):
        alternatives = asked.parts
    elif isinstance(asked, Comparison) and isinstance(asked.quantity, Drawn):
        count_of = asked.quantity
        alternatives = [replace(asked, quantity=replace(count_of, names=(name,))) for name in count_of.names]
        if (asked.sign, asked.other) != (">=", 1) and experiment.size > 1:
            return
    if 1 < len(alternatives) <= MOST_ADDED:
        chances = [_counted(replace(experiment, when=alternative), budget) for alternative in alternatives]
        if all(chances):
            terms = [Number(chance.favourable) / chance.total for chance in chances if chance]
            yield Mistake(Slip.OVERLAP_COUNTED_TWICE, sum_of(*terms))


def _wanted_counts(experiment: Experiment, asked: Condition) -> list[tuple[int, int]]:
    """For “2 of these and 1 of those”, each group's size and the cards wanted from it. Otherwise nothing."""
    if experiment.given or experiment.mulligans or any(part.source for part in experiment.deal):
        return []
    wanted, seen = [], set[int]()
    for need in [] if isinstance(asked, AnyOf) else getattr(asked, "parts", [asked]):
        if not isinstance(need, Comparison) or not isinstance(need.quantity, Drawn) or need.quantity.parts:
            return []
        members = {place for name in need.quantity.names for place in experiment.deck.group(name).members}
        if need.sign not in (">=", "=") or not isinstance(need.other, int) or members & seen:
            return []
        seen |= members
        wanted.append((sum(experiment.deck.sizes[place] for place in members), need.other))
    return wanted if sum(cards for _size, cards in wanted) <= experiment.size else []


def _double_counted(experiment: Experiment, asked: Condition) -> Iterator[Mistake]:
    """The wanted cards chosen first, and the rest from anything."""
    wanted = _wanted_counts(experiment, asked)
    deck, drawn, first = experiment.deck.size, experiment.size, sum(cards for _size, cards in wanted)
    if first and not experiment.replace:
        chosen = product_of(*(Choose(size, cards) for size, cards in wanted), Choose(deck - first, drawn - first))
        yield Mistake(Slip.DOUBLE_COUNTED, chosen / Choose(deck, drawn))


def _orders_of_one_case(experiment: Experiment, asked: Condition) -> int:
    """Red, red, blue is one of three orders, and the slip is to count only that one."""
    counts = [cards for _size, cards in _wanted_counts(experiment, asked)]
    if not counts:
        return 0
    return comb(experiment.size, sum(counts)) * factorial(sum(counts)) // prod(map(factorial, counts))
