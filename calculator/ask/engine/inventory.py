"""Putting the facts together into one stock, and checking that they agree.

"Of 20 bulbs, 5 are faulty" has a whole and a part. "5 red and 3 blue marbles" has two lots that share a noun.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import lcm

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.facts import Fact
from calculator.ask.engine.languages import Language
from calculator.ask.engine.stock import MAX_NUMBERS, Lot, Stock
from calculator.ask.engine.tokens import Tag, Token, having

ADJECTIVES = (Tag.COLOUR, Tag.OPPOSED, Tag.PROPERTY)
# Nouns that never tell one lot from another.
VAGUE_NOUNS = {"card", "item", "thing", "object", "person", "orang"}


@dataclass
class Inventory:
    stock: Stock
    nouns: set[str] = field(default_factory=set)  # labels that fit everything in it
    names: dict[str, Token] = field(default_factory=dict)  # by label
    may_overlap: set[str] = field(default_factory=set)  # labels of parts that the text does not say are apart
    spare_count: int | None = None  # a count that is not the stock's, and so is the number drawn
    in_proportion: bool = False  # the text gives only shares, so the stock is the smallest that has them


def box_label(box: int) -> str:
    return f"box {box}"


def take_inventory(facts: list[Fact], size: int | None, drawn_nouns: set[str], language: Language) -> Inventory:
    """`size` is the total, where the text gives it as such."""
    facts = _without_repeats(facts)
    overlaps = [fact for fact in facts if fact.of_both]
    facts = [fact for fact in facts if not fact.of_both]
    wholes = [fact for fact in facts if _is_whole(fact, facts, drawn_nouns)]
    parts = [fact for fact in facts if fact not in wholes]
    whole_names = [name for fact in wholes for name in fact.names]
    nouns = {name.label for name in whole_names}
    tops, subdivisions = _by_level(parts, nouns)
    tops = _sharing_nouns(tops, language)
    size, spare_count = _total(wholes, tops, size)
    shares = [
        fact.count
        for fact in [*tops, *(piece for pieces in subdivisions.values() for piece in pieces)]
        if isinstance(fact.count, Fraction)
    ]
    in_proportion = size is None and bool(shares) and not any(isinstance(fact.count, int) for fact in parts)
    if in_proportion:
        size = lcm(*(share.denominator for share in shares)) ** (2 if subdivisions else 1)
    if overlaps:
        tops = _apart(tops, overlaps, size)
    lots = _top_lots(tops, size)
    may_overlap = set() if overlaps else _doubtful(tops, size)
    for at, pieces in subdivisions.items():
        whole = tops[at]
        lots = _subdivided(lots, whole, pieces)
        may_overlap |= _doubtful(pieces, whole.count)
    lots = _numbered(lots, wholes)
    names = {name.label: name for fact in reversed([*tops, *facts]) for name in fact.names}
    nouns |= _shared_labels(lots, names)
    lots = [
        replace(lot, labels=tuple(label for label in lot.labels if label not in nouns)) for lot in lots if lot.count
    ]
    return Inventory(_stock(lots, names, nouns, facts), nouns, names, may_overlap - nouns, spare_count, in_proportion)


def _without_repeats(facts: list[Fact]) -> list[Fact]:
    seen: dict[object, Fact] = {}
    for place, fact in enumerate(facts):
        is_restatement = fact.names and not fact.is_part
        seen.setdefault((fact.count, fact.labels, fact.box, fact.numbers) if is_restatement else place, fact)
    return list(seen.values())


def _is_whole(fact: Fact, facts: list[Fact], drawn_nouns: set[str]) -> bool:
    """Whether a count covers everything, where it could be one lot beside the others."""
    if fact.is_part or not isinstance(fact.count, int) or having(fact.names, *ADJECTIVES):
        return False
    labels = set(fact.labels)
    others = [other for other in facts if other is not fact and other.box == fact.box and other.names]
    if fact.numbers:
        return not any(other.numbers for other in facts if other is not fact)
    if labels <= VAGUE_NOUNS:
        return True
    place = facts.index(fact)
    following = facts[place + 1 : place + 2]
    beside = [
        other for other in following if other.after_and and not other.is_part and not having(other.names, Tag.OPPOSED)
    ]
    if (fact.after_and and place and not facts[place - 1].is_part) or beside:
        return False
    if "copy" in labels:
        return False
    if not others:
        return bool(labels & drawn_nouns) or any(other.numbers for other in facts)
    if any(labels < set(other.labels) for other in others) and not any(other.is_part for other in others[1:]):
        return True
    if all(other.is_part or other.numbers for other in others) or (
        others[0].is_part and len(others) > 1 and _adds_up(fact, others)
    ):
        return True
    if labels & drawn_nouns and not any(labels & set(other.labels) for other in others):
        return all(not isinstance(other.count, int) or other.count <= fact.count for other in others) and (
            fact is facts[0] or _adds_up(fact, others) or len(others) == 1
        )
    return fact is facts[0] and _has_noun(fact) and all(_describes(other, fact, others) for other in others)


def _describes(other: Fact, whole: Fact, others: list[Fact]) -> bool:
    """ "20 bulbs, 5 faulty" and "30 pupils, 12 boys and 18 girls", but not "3 apples and 1 orange"."""
    if other.is_part or all(name.tag is Tag.OPPOSED for name in other.names):
        return True
    if _has_noun(other) or others[0].after_and:
        return False
    return (
        _adds_up(whole, others) or not any(fact.after_and for fact in others) or bool(having(other.names, Tag.COLOUR))
    )


def _adds_up(whole: Fact, parts: Sequence[Fact]) -> bool:
    shares = [part.count for part in parts if isinstance(part.count, Fraction)]
    return (
        any(part.count is None for part in parts)
        or sum(shares) == 1
        or whole.count == sum(part.count or 0 for part in parts)
    )


def _has_noun(fact: Fact) -> bool:
    return any(name.plural or name.tag is Tag.THING for name in fact.names)


def _by_level(facts: list[Fact], nouns: set[str]) -> tuple[list[Fact], dict[int, list[Fact]]]:
    """The lots of the whole stock, and the lots that are divided again, each with its parts."""
    tops: list[Fact] = []
    divided: dict[int, list[Fact]] = {}
    open_whole: int | None = None
    for place, fact in enumerate(facts):
        has_parts = place + 1 < len(facts) and facts[place + 1].is_part
        named = {name.label for name in fact.whole} - nouns
        matches = [at for at, top in enumerate(tops) if named & set(top.labels) and not _too_general(named, top, tops)]
        if len(matches) == 1:
            open_whole = matches[0]
        elif fact.is_part and tops and _divides(fact, tops[-1]):
            open_whole = len(tops) - 1
        elif open_whole is not None and (has_parts or not _fits(fact, tops[open_whole], divided[open_whole])):
            open_whole = None
        if open_whole is None:
            tops.append(replace(fact, names=tuple(name for name in fact.whole if name.label in named) + fact.names))
        else:
            divided.setdefault(open_whole, []).append(fact)
    return tops, divided


def _too_general(named: set[str], top: Fact, tops: list[Fact]) -> bool:
    """ "The black pens" are the black lot, though other lots are pens too. "3 pens are red" divides no lot."""
    best = max(
        len(named & set(other.labels)) + (other.labels[:1] <= tuple(named) and other.labels[0] in named)
        for other in tops
        if other.labels
    )
    mine = len(named & set(top.labels)) + (top.labels[0] in named)
    return mine < best or (top.is_part and not having([name for name in top.names if name.label in named], *ADJECTIVES))


def _divides(part: Fact, before: Fact) -> bool:
    both_colours = having(part.names, Tag.COLOUR) and having(before.names, Tag.COLOUR)
    return not before.is_part and part.count is not None and not both_colours and part.sentence == before.sentence


def _fits(fact: Fact, whole: Fact, pieces: list[Fact]) -> bool:
    taken = sum(piece.count or 0 for piece in [*pieces, fact])
    return (
        fact.sentence == pieces[-1].sentence and taken <= (whole.count or 0) and (fact.is_part or not _has_noun(fact))
    )


def _sharing_nouns(facts: list[Fact], language: Language) -> list[Fact]:
    """In "5 red and 3 blue marbles" the red ones are marbles too."""
    shared = []
    for place, fact in enumerate(facts):
        neighbours = facts[:place][::-1] if language.noun_first else facts[place + 1 :] + facts[:place][::-1]
        lender = next((other for other in neighbours if len(other.names) > 1), None)
        is_adjective = not _has_noun(fact) and (fact.count != 1 or having(fact.names, *ADJECTIVES))
        if lender and is_adjective and (len(fact.names) == 1 or _has_noun(lender)):
            noun = lender.names[:1] if language.noun_first else lender.names[1:]
            fact = replace(fact, names=fact.names + tuple(name for name in noun if name.tag not in ADJECTIVES))
        shared.append(fact)
    return shared


def _total(wholes: list[Fact], tops: list[Fact], size: int | None) -> tuple[int | None, int | None]:
    """The size of the stock, and another bare count if there is one."""
    listed = sum(fact.count for fact in tops if isinstance(fact.count, int))
    if len({fact.box for fact in wholes}) > 1 or any(fact.box for fact in tops):
        if wholes and sum(fact.count or 0 for fact in wholes) != listed:
            raise Doubt(Reason.COUNTS_DISAGREE)
        return None, None
    counts = {int(fact.count or 0) for fact in wholes}
    if size is None and counts and max(counts) >= listed:
        size = max(counts)
    spare = counts - {size}
    if len(spare) > 1 or any(count > (size or listed) for count in spare):
        raise Doubt(Reason.COUNTS_DISAGREE)
    return size, min(spare, default=None)


def _apart(tops: list[Fact], overlaps: list[Fact], size: int | None) -> list[Fact]:
    """ "18 play chess, 12 play golf and 5 play both" is three lots, of 13, 7 and 5."""
    counts = [fact.count for fact in [*tops, *overlaps] if isinstance(fact.count, int)]
    if (len(tops), len(counts)) != (2, 3) or size is None or counts[2] > min(counts[:2]):
        raise Doubt(Reason.MAY_OVERLAP)
    alone = [replace(fact, count=count - counts[2]) for fact, count in zip(tops, counts, strict=False)]
    return [*alone, Fact(counts[2], tops[0].names + tops[1].names)]


def _top_lots(tops: list[Fact], size: int | None) -> list[Lot]:
    if len({(frozenset(fact.labels), fact.box, fact.negated, fact.numbers) for fact in tops}) < len(tops):
        raise Doubt(Reason.COUNTS_DISAGREE)
    if size is None and any(not isinstance(fact.count, int) for fact in tops):
        uncounted = [fact.names[0].text for fact in tops if fact.count is None and fact.names]
        raise Doubt(Reason.NO_COUNT, uncounted[0]) if uncounted else Doubt(Reason.NO_TOTAL)
    total = sum(int(fact.count or 0) for fact in tops) if size is None else size
    return _split(Lot(total), tops)


def _subdivided(lots: list[Lot], whole: Fact, pieces: list[Fact]) -> list[Lot]:
    matches = [lot for lot in lots if lot.labels == _labels_of(whole)]
    if len(matches) != 1:
        raise Doubt(Reason.COUNTS_DISAGREE)
    place = lots.index(matches[0])
    return lots[:place] + _split(lots[place], pieces) + lots[place + 1 :]


def _split(whole: Lot, parts: list[Fact]) -> list[Lot]:
    """The parts of a lot, and what is left of it."""
    counts = [part.count * whole.count if isinstance(part.count, Fraction) else part.count for part in parts]
    left = whole.count - sum(count or 0 for count in counts)
    if left < 0 or counts.count(None) > 1 or any(count and count.denominator != 1 for count in counts):
        raise Doubt(Reason.COUNTS_DISAGREE)
    lots, unsaid = [], whole.labels
    for part, count in zip(parts, counts, strict=True):
        size = int(left if count is None else count)
        if part.negated:
            # "3 are not red" says that all the rest are.
            lots.append(Lot(size, whole.labels))
            unsaid = (
                whole.labels if any(set(part.labels) & set(lot.labels) for lot in lots) else whole.labels + part.labels
            )
        else:
            lots += _with_numbers(Lot(size, whole.labels + _labels_of(part)), part.numbers)
    return lots if None in counts else [*lots, Lot(int(left), unsaid)]


def _labels_of(fact: Fact) -> tuple[str, ...]:
    return fact.labels + ((box_label(fact.box),) if fact.box else ())


def _with_numbers(lot: Lot, numbers: tuple[int, ...]) -> list[Lot]:
    if not numbers:
        return [lot]
    if len(numbers) > MAX_NUMBERS:
        raise Doubt(Reason.TOO_LARGE)
    if len(numbers) != lot.count:
        raise Doubt(Reason.COUNTS_DISAGREE)
    return [Lot(count, lot.labels, number) for number, count in Counter(numbers).items()]


def _numbered(lots: list[Lot], wholes: list[Fact]) -> list[Lot]:
    """Numbers on the whole stock say nothing of which lot has which."""
    numbers = next((fact.numbers for fact in wholes if fact.numbers), ())
    if numbers and len(lots) > 1:
        raise Doubt(Reason.MAY_OVERLAP)
    return _with_numbers(lots[0], numbers) if numbers else lots


def _doubtful(parts: list[Fact], size: int | Fraction | None) -> set[str]:
    """ "18 are girls and 10 wear glasses" may count some twice. Colours, and parts that fill the whole, do not."""
    described = [part for part in parts if part.is_part and not having(part.names, Tag.COLOUR, Tag.CARD, Tag.LETTER)]
    if size is None or len(parts) < 2 or _adds_up(Fact(size), parts) or all(map(_is_one_noun, described)):
        return set()
    return {label for part in parts for label in part.labels}


def _is_one_noun(fact: Fact) -> bool:
    return len(fact.names) == 1 and fact.names[0].plural and fact.names[0].tag is Tag.WORD and " are " in fact.text


def _shared_labels(lots: list[Lot], names: dict[str, Token]) -> set[str]:
    """The noun that all the lots have in common, as in "3 faulty calculators in a box of 100"."""
    labelled = [set(lot.labels) for lot in lots if lot.labels]
    shared = set.intersection(*labelled) if labelled else set()
    if len({frozenset(labels) for labels in labelled}) > 1 or any(lot.number is not None for lot in lots):
        return (
            shared
            if all(lot.labels for lot in lots if lot.count)
            else {label for label in shared if names[label].tag not in ADJECTIVES}
        )
    if any(names[label].tag in ADJECTIVES for label in shared if label in names):
        return {label for label in shared if label in names and names[label].tag not in (*ADJECTIVES, Tag.CARD)}
    return shared & {"card", "copy"} if len(shared) > 1 else set()


def _stock(lots: list[Lot], names: dict[str, Token], nouns: set[str], facts: list[Fact]) -> Stock:
    used = list(dict.fromkeys(label for lot in lots for label in lot.labels))
    colours = tuple(label for label in used if label in names and names[label].tag is Tag.COLOUR)
    noun = " ".join(name.text for label, name in names.items() if label in nouns)
    spellings = {label: names[label].text for label in used if label in names}
    boxes = tuple(dict.fromkeys(box_label(fact.box) for fact in facts if fact.box))
    return Stock(tuple(lots), noun=noun, spellings=spellings, features={"colour": colours, "box": boxes})
