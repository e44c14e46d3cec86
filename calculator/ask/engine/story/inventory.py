"""Putting the facts together into one stock, and checking that they agree.

What a total leaves uncounted is a lot with no labels.

>>> from calculator.ask.engine.reader import read
>>> [(lot.count, lot.labels) for lot in read("Of 20 bulbs, 4 are dead. Chance of a dead one?").stock.lots]
[(4, ('dead',)), (16, ())]
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import lcm

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.stock import MAX_NUMBERS, Lot, Stock, box_label
from calculator.ask.engine.story.facts import Fact
from calculator.ask.engine.story.naming import loose_nouns, named_stock, shared_labels
from calculator.ask.engine.story.strays import check_for_strays
from calculator.ask.engine.story.wholes import DividedLot, adds_up, branches_of, is_whole, sharing_nouns
from calculator.ask.engine.tokens import Tag, Token, having
from calculator.ask.engine.words.languages import Language


@dataclass
class Inventory:
    """A stock, and what the question's words need in order to be matched with it."""

    stock: Stock
    nouns: set[str] = field(default_factory=set)  # labels that fit everything in it
    names: dict[str, Token] = field(default_factory=dict)  # by label
    may_overlap: set[str] = field(default_factory=set)  # labels of parts that the text does not say are apart
    overlapping: tuple[str, ...] = ()  # the labels of two kinds, where the text counts those of both
    spare_count: int | None = None  # a count that is not the stock's, and so is the number drawn
    in_proportion: bool = False  # the text gives only shares, so the stock is the smallest that has them


def take_inventory(
    facts: list[Fact], size: int | None, drawn_nouns: set[str], language: Language, question: list[Token]
) -> Inventory:
    """`size` is the total, where the text gives it as such."""
    overlaps = [fact for fact in facts if fact.of_both]
    facts = _without_repeats([fact for fact in facts if not fact.of_both])
    wholes = [fact for fact in facts if is_whole(fact, facts, drawn_nouns, language)]
    check_for_strays(facts, wholes, drawn_nouns, question)
    parts = [fact for fact in facts if fact not in wholes]
    nouns = {label for fact in wholes for label in fact.labels} | _nouns_of_shares(parts)

    branches = branches_of(parts, nouns)
    for branch, fact in zip(branches, sharing_nouns([branch.fact for branch in branches], language), strict=True):
        branch.fact = fact
    size, spare_count = _total(wholes, [] if overlaps else branches, size)
    in_proportion = size is None and _are_all_shares(parts)
    if in_proportion:
        size = _smallest_size(branches)
    if overlaps:
        branches = _apart(branches, overlaps, size)

    lots = _numbered(_lots(branches, size), wholes)
    with_shared_nouns = [branch.fact for branch in branches]
    names = {name.label: name for fact in facts + with_shared_nouns for name in fact.names}
    nouns |= shared_labels(lots, names) | loose_nouns(lots, names, drawn_nouns)
    may_overlap = set() if overlaps else _doubtful_labels(branches, size) - nouns
    stock = named_stock(lots, names, nouns, facts, language)
    overlapping = _telling_labels(branches[:2], nouns) if overlaps else ()
    return Inventory(stock, nouns, names, may_overlap, overlapping, spare_count, in_proportion)


def _nouns_of_shares(parts: list[Fact]) -> set[str]:
    """With "30% of the pegs are red" all are pegs, unless pegs were counted as one kind of several."""
    counted = {label for fact in parts for label in fact.labels}
    shares = [fact for fact in parts if not isinstance(fact.count, int)]
    return {name.label for fact in shares for name in having(fact.whole, Tag.THING)} - counted


def _without_repeats(facts: list[Fact]) -> list[Fact]:
    kept: dict[object, Fact] = {}
    for place, fact in enumerate(facts):
        may_be_repeated = fact.names and not fact.is_part
        kept.setdefault((fact.count, fact.labels, fact.box, fact.numbers) if may_be_repeated else place, fact)
    return list(kept.values())


def _total(wholes: list[Fact], branches: list[DividedLot], size: int | None) -> tuple[int | None, int | None]:
    """The size of the stock, and another bare count if there is one."""
    listed = sum(branch.fact.count for branch in branches if isinstance(branch.fact.count, int))
    counts = [int(fact.count or 0) for fact in wholes]
    if any(branch.fact.box for branch in branches):
        if counts and sum(counts) != listed:
            raise Doubt(Reason.COUNTS_DISAGREE)
        return None, None
    # In "10 marbles: 6 red and 5 blue" the 10 is a wrong total, and no number of draws.
    largest = max((branch.fact.count for branch in branches if isinstance(branch.fact.count, int)), default=0)
    if size is None and counts and largest <= max(counts) < listed:
        raise Doubt(Reason.COUNTS_DISAGREE)
    if size is None and counts and max(counts) >= listed:
        size = max(counts)
    spare = set(counts) - {size}
    if len(spare) > 1:
        spare.discard(1)  # "one" is as often a pronoun
    if len(spare) > 1 or any(count > (size or listed) for count in spare):
        raise Doubt(Reason.COUNTS_DISAGREE)
    return size, min((count for count in spare if count is not None), default=None)


def _are_all_shares(facts: list[Fact]) -> bool:
    counts = [fact.count for fact in facts if fact.count is not None]
    return bool(counts) and all(isinstance(count, Fraction) for count in counts)


def _smallest_size(branches: list[DividedLot]) -> int:
    shares = []
    for branch in branches:
        share = Fraction(branch.fact.count or 1)
        shares += [share, *(share * (part.count or 1) for part in branch.parts)]
    return lcm(*(share.denominator for share in shares))


def _apart(branches: list[DividedLot], overlaps: list[Fact], size: int | None) -> list[DividedLot]:
    """If 18 play chess, 12 play golf and 5 play both, there are three lots, of 13, 7 and 5."""
    facts = [branch.fact for branch in branches if not branch.parts]
    counts = [fact.count for fact in facts + overlaps if isinstance(fact.count, int)]
    if (len(branches), len(facts), len(counts)) != (2, 2, 3) or size is None or counts[2] > min(counts[:2]):
        raise Doubt(Reason.MAY_OVERLAP)
    (first, second), both = facts, counts[2]
    apart = [replace(first, count=counts[0] - both), replace(second, count=counts[1] - both)]
    return [DividedLot(fact) for fact in (*apart, Fact(both, first.names + second.names))]


def _telling_labels(pair: list[DividedLot], nouns: set[str]) -> tuple[str, ...]:
    """For each of two lots, a label that only it has."""
    first, second = (set(branch.fact.labels) - nouns for branch in pair)
    return min(first - second, default=""), min(second - first, default="")


def _lots(branches: list[DividedLot], size: int | None) -> list[Lot]:
    facts = [branch.fact for branch in branches]
    if len({(frozenset(fact.labels), fact.box, fact.negated, fact.numbers) for fact in facts}) < len(facts):
        raise Doubt(Reason.COUNTS_DISAGREE)
    if size is None:
        for fact in facts:
            if not isinstance(fact.count, int):
                raise Doubt(Reason.NO_COUNT, fact.names[0].text) if fact.names else Doubt(Reason.NO_TOTAL)
        size = sum(int(fact.count or 0) for fact in facts)
        # A first count that stands apart, and equals all the others together, may be their total.
        if len(facts) > 2 and size == 2 * (facts[0].count or 0) and facts[0].sentence < facts[1].sentence:
            raise Doubt(Reason.COUNTS_DISAGREE)

    *named, unnamed = _split(Lot(size), facts)
    lots = []
    for lot, branch in zip(named, branches, strict=True):
        if branch.parts and branch.fact.numbers:
            raise Doubt(Reason.MAY_OVERLAP)
        pieces = _split(lot, branch.parts)
        for piece, part in zip(pieces, [*branch.parts, branch.fact], strict=True):
            lots += _with_numbers(piece, part.numbers)
    return [lot for lot in (*lots, unnamed) if lot.count]


def _split(whole: Lot, parts: list[Fact]) -> list[Lot]:
    """A lot for each part, and one more for what is left."""
    counts = [part.count * whole.count if isinstance(part.count, Fraction) else part.count for part in parts]
    left = whole.count - sum(count or 0 for count in counts)
    if left < 0 or counts.count(None) > 1 or any(count and count.denominator != 1 for count in counts):
        raise Doubt(Reason.COUNTS_DISAGREE)
    lots, labels_left = [], whole.labels
    for part, count in zip(parts, counts, strict=True):
        box = (box_label(part.box),) if part.box and not whole.labels else ()
        labels = whole.labels + (() if part.negated else part.labels) + box
        lots.append(Lot(int(left if count is None else count), labels))
        # "3 are not red" says that the rest are, unless the red ones were counted too.
        if part.negated and not any(other.labels == part.labels and not other.negated for other in parts):
            labels_left += part.labels
    return [*lots, Lot(0 if None in counts else int(left), labels_left)]


def _with_numbers(lot: Lot, numbers: tuple[int, ...]) -> list[Lot]:
    if not numbers:
        return [lot]
    if len(numbers) > MAX_NUMBERS:
        raise Doubt(Reason.TOO_LARGE)
    if len(numbers) != lot.count:
        raise Doubt(Reason.COUNTS_DISAGREE)
    return [Lot(count, lot.labels, number) for number, count in Counter(numbers).items()]


def _numbered(lots: list[Lot], wholes: list[Fact]) -> list[Lot]:
    numbers = next((fact.numbers for fact in wholes if fact.numbers), ())
    if not numbers:
        return lots
    # Numbers on the whole stock say nothing of which lot has which.
    if len(lots) != 1:
        raise Doubt(Reason.MAY_OVERLAP)
    return _with_numbers(lots[0], numbers)


def _doubtful_labels(branches: list[DividedLot], size: int | None) -> set[str]:
    """ "18 are girls and 10 wear glasses" may count some twice. Colours, and parts that fill a whole, cannot."""
    divisions = [(size, [branch.fact for branch in branches])]
    divisions += [(branch.fact.count, branch.parts) for branch in branches]  # type: ignore[misc]
    labels: set[str] = set()
    for total, parts in divisions:
        is_open = total is not None and len(parts) > 1 and not adds_up(total, parts)
        if is_open and not all(map(_excludes_others, parts)):
            labels.update(label for part in parts for label in part.labels)
    return labels


def _excludes_others(fact: Fact) -> bool:
    is_one_noun = len(fact.names) == 1 and fact.names[0].plural and " are " in fact.text
    if fact.count == 1 or (is_one_noun and fact.names[0].tag is Tag.WORD):
        return True
    return not fact.is_part or bool(having(fact.names, Tag.COLOUR, Tag.CARD, Tag.LETTER, Tag.RANK_NUMBER))
