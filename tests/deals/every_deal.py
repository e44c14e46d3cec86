"""The oracle for the whole language: random small experiments, answered by dealing out every order.

It shares nothing with the engine. A card is the set of names that it answers to, and each random piece of a question
is a pair: its text, and a function of the deal.
"""

import operator
from collections import Counter
from fractions import Fraction
from random import Random
from typing import NamedTuple

from calculator.deals.engine.decks import Deck, Entry
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.grammar import parse_condition, parse_deal, parse_quantity

BATCH = 30
NAMES = ("red", "blue", "green", "white")
TAGS = ("big", "old")
SIGNS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Sample(NamedTuple):
    experiment: Experiment
    deals: dict  # each deal, as a tuple of hands, with its chance
    when: object
    given: object
    measure: object

    def chance(self, wanted):
        known = {deal: chance for deal, chance in self.deals.items() if not self.given or self.given(deal)}
        return sum(chance for deal, chance in known.items() if wanted(deal)) / sum(known.values()) if known else None

    def distribution(self):
        known = [deal for deal in self.deals if not self.given or self.given(deal)]
        ways = Counter()
        for deal in known:
            ways[self.measure(deal)] += self.deals[deal]
        return {value: chance / ways.total() for value, chance in ways.items()}


def every_deal(cards, parts, put_back):
    """Card by card, each from what its box still holds. None if a box can run out."""
    deals = {(): Fraction(1)}
    for size, box in parts:
        deals = {(*deal, ()): chance for deal, chance in deals.items()}
        for _ in range(size):
            following = Counter()
            for deal, chance in deals.items():
                left = Counter(cards) - Counter([] if put_back else [card for hand in deal for card in hand])
                left = {card: copies for card, copies in left.items() if not box or box in card}
                if not left:
                    return None
                for card, copies in left.items():
                    hand = tuple(sorted((*deal[-1], card)))
                    following[(*deal[:-1], hand)] += chance * copies / sum(left.values())
            deals = following
    return deals


class Writer:
    def __init__(self, random, part_names, simple):
        self.random, self.part_names, self.simple = random, part_names, simple

    def group(self):
        name, tag = self.random.choice(NAMES + TAGS), self.random.choice(TAGS)
        return self.random.choice(
            [
                *[(name, lambda card: name in card)] * 4,
                (f"non-{name}", lambda card: name not in card),
                (f"{tag} {name}", lambda card: name in card and tag in card),
            ]
        )

    def place(self):
        chosen = [place for place in range(len(self.part_names)) if self.random.random() < 0.4]
        text = " in " + " + ".join(self.part_names[place] for place in chosen) if chosen else ""
        return text, lambda deal: [card for place in chosen or range(len(deal)) for card in deal[place]]

    def family(self, function):
        where, seen = self.place()
        groups = dict(self.group() for _ in range(3))
        text = ", ".join(groups)
        if self.random.random() < 0.7:
            text, groups = "names", {name: lambda card, name=name: name in card for name in NAMES}
        return f"{function}({text}{where})", lambda deal: [sum(map(test, seen(deal))) for test in groups.values()]

    def quantity(self):
        kind = self.random.choice(["count"] * (9 if self.simple else 2) + ["kinds", "most", "total"])
        if kind in ("kinds", "most"):
            text, counts = self.family(kind)
            return text, lambda deal: sum(map(bool, counts(deal))) if kind == "kinds" else max(counts(deal))
        where, seen = self.place()
        groups = dict(self.group() for _ in range(self.random.choice([1, 1, 2])))
        if kind == "count":
            text = " + ".join(groups) + where
            return text, lambda deal: sum(any(test(card) for test in groups.values()) for card in seen(deal))
        values = {name: self.random.choice([-2, 0, 1, 1, 2, 3, 50_000]) for name in groups}
        text = ", ".join(f"{name} = {value}" for name, value in values.items())
        return (
            f"total({text}{where})",
            lambda deal: sum(values[name] for card in seen(deal) for name, test in groups.items() if test(card)),
        )

    def shape(self):
        text, counts = self.family("shape")
        return text, lambda deal: sorted(filter(None, counts(deal)))

    def comparison(self):
        if self.random.random() < 0.12:
            counts = self.random.choice([[1], [2], [1, 1], [1, 2], [0, 2, 1], [1, 1, 1], [2, 2], [3, 1], [1, 2, 1]])
            written = "-".join(map(str, counts)), lambda deal: sorted(filter(None, counts))
            left, right = self.shape(), self.random.choice([written, written, self.shape()])
            sign = self.random.choice(["=", "!="])
        else:
            number = self.random.choice([0, 1, 1, 1, 2, 2, 3])
            written = str(number), lambda deal: number
            left, right = self.quantity(), self.random.choice([written] * 4 + [self.quantity()])
            sign = self.random.choice(list(SIGNS))
        return f"{left[0]} {sign} {right[0]}", lambda deal: SIGNS[sign](left[1](deal), right[1](deal))

    def condition(self, depth):
        if not depth or self.random.random() < 0.4:
            return self.comparison()
        (one, first), (other, second) = self.condition(depth - 1), self.condition(depth - 1)
        return self.random.choice(
            [
                (f"({one}) and ({other})", lambda deal: first(deal) and second(deal)),
                (f"({one}) or ({other})", lambda deal: first(deal) or second(deal)),
                (f"not ({one}) and ({other})", lambda deal: not first(deal) and second(deal)),
            ]
        )


def sample(seed, simple=False):
    """None where the deal cannot be made. `simple` leans to the counts that textbooks ask about."""
    random = Random(seed)
    entries = [Entry(name, random.choice([1, 2, 2, 3])) for name in NAMES]
    for tag in TAGS:
        for place in random.sample(range(len(NAMES)), random.randint(1, 3)):
            entries[place] = entries[place]._replace(tags=(*entries[place].tags, tag))
    cards = [(entry.name, *entry.tags) for entry in entries for _ in range(entry.copies)]
    cards += [()] * random.choice([0, 0, 2])
    deck = Deck.of(entries).padded(len(cards))

    sizes = random.choice([[1], [2], [3], [4], [1, 1], [2, 1], [1, 2], [2, 2], [1, 1, 1], [1, 0, 2], [1, 1, 1, 1]])
    in_parts, boxes = len(sizes) > 1, len(sizes) > 1 and random.random() < 0.3
    parts = [(size, random.choice(["", *TAGS, "red"]) if boxes else "") for size in sizes]
    put_back = random.random() < 0.35
    deals = every_deal(cards, parts, put_back)
    if deals is None:
        return None
    names = list("abcd"[: len(sizes)]) if in_parts else []
    pieces = [f"{name} {size}" + (box and f" from {box}") for name, (size, box) in zip(names, parts, strict=False)]

    writer = Writer(random, names, simple)
    when = writer.condition(2)
    given = writer.condition(1) if random.random() < 0.3 else None
    measure = writer.quantity() if random.random() < 0.3 else None
    experiment = Experiment(
        deck,
        parse_condition(when[0], deck, names),
        draws=sizes[0],
        deal=parse_deal(", ".join(pieces)) if in_parts else (),
        replace=put_back,
        given=given and parse_condition(given[0], deck, names),
        measure=measure and parse_quantity(measure[0], deck, names),
    )
    return Sample(experiment, deals, when[1], given and given[1], measure and measure[1])


def samples(batch, simple=False):
    return filter(None, (sample(seed, simple) for seed in range(batch * BATCH, (batch + 1) * BATCH)))
