"""Slow, plain ways to the same answers. They share no code with the engine."""

import ast
import operator
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import combinations, product
from math import comb

OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}

MODES = {
    "at-least": lambda hits, k, k2: hits >= k,
    "exactly": lambda hits, k, k2: hits == k,
    "at-most": lambda hits, k, k2: hits <= k,
    "more-than": lambda hits, k, k2: hits > k,
    "fewer-than": lambda hits, k, k2: hits < k,
    "between": lambda hits, k, k2: k <= hits <= k2,
}

SHAPES = {
    (5,): "five-of-a-kind",
    (4, 1): "four-of-a-kind",
    (3, 2): "full-house",
    (3, 1, 1): "three-of-a-kind",
    (2, 2, 1): "two-pair",
    (2, 1, 1, 1): "one-pair",
}


def exact(text):
    """A fraction of any length, from its text."""
    return Fraction(*(int(Decimal(part)) for part in text.split("/")))


def evaluate(formula):
    """The value of a step's formula, read as the docs describe it."""

    def value(node):
        match node:
            case ast.Constant(value=int(number)):
                return Fraction(number)
            case ast.BinOp(left, sign, right):
                return OPERATORS[type(sign)](value(left), value(right))
            case ast.Call(func=ast.Name(id="C"), args=[n, k]):
                return Fraction(comb(int(value(n)), int(value(k))))
        raise ValueError(ast.dump(node))

    return value(ast.parse(formula.replace("^", "**"), mode="eval").body)


def deal_every_draw(deck, targets, draws, replace):
    """The chance of each number of targets."""
    cards = [1] * targets + [0] * (deck - targets)
    tally = Counter(map(sum, product(cards, repeat=draws) if replace else combinations(cards, draws)))
    return {hits: Fraction(count, tally.total()) for hits, count in tally.items()}


def name_five(ranks, one_suit, lowest=2, ace_low=True):
    """The kind of five natural cards, and the rank that leads them."""
    held = sorted(Counter(ranks).items(), key=lambda item: (item[1], item[0]), reverse=True)
    lead = held[0][0]
    if kind := SHAPES.get(tuple(count for _rank, count in held)):
        return kind, lead
    in_a_row = max(ranks) - min(ranks) == 4
    if not in_a_row and ace_low and set(ranks) == {14, *range(lowest, lowest + 4)}:
        in_a_row, lead = True, lowest + 3
    if in_a_row and one_suit:
        return ("royal-flush" if lead == 14 else "straight-flush"), lead
    return ("straight" if in_a_row else "flush" if one_suit else "high-card"), lead
