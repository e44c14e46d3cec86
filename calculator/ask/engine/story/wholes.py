"""Telling the counts of a whole from those of its lots, and lots from their parts.

In "20 bulbs, 5 faulty" the first count covers the second. In "20 bulbs and 5 fuses" it does not.

>>> from calculator.ask.engine.reader import read
>>> read("There are 20 bulbs, 5 faulty. Chance of a faulty one?").stock.size
20
>>> read("There are 20 bulbs and 5 fuses. Chance of a fuse?").stock.size
25
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from calculator.ask.engine.story.facts import Fact
from calculator.ask.engine.tokens import Tag, having, without
from calculator.ask.engine.words.languages import SAME_IN_THE_PLURAL, Language

ADJECTIVES = (Tag.COLOUR, Tag.OPPOSED, Tag.PROPERTY)
# Nouns that never tell one lot from another.
VAGUE_NOUNS = {"card", "item", "thing", "object", "person"}


def is_whole(fact: Fact, facts: list[Fact], drawn_nouns: set[str], language: Language) -> bool:
    """`drawn_nouns` are the labels in phrases such as "two bulbs are drawn"."""
    labels = set(fact.labels)
    if fact.is_part or not isinstance(fact.count, int) or having(fact.names, *ADJECTIVES) or "copy" in labels:
        return False
    if fact.numbers:
        return not any(other.numbers for other in facts if other is not fact)
    if labels <= VAGUE_NOUNS:
        return True
    letters = [other for other in facts if having(other.names, Tag.LETTER) and other.is_part]
    if letters and adds_up(fact.count, letters):
        return True
    if _is_a_noun_with_faults(fact, facts, language):
        return True
    if _is_listed_with_others(fact, facts):
        return False
    others = [other for other in facts if other is not fact and other.box == fact.box and other.names]
    if not others:
        return bool(labels & drawn_nouns) or any(other.numbers for other in facts)
    return (
        _is_named_again(fact, others)
        or _is_divided(fact, others)
        or (fact is facts[0] and _stands_apart(fact, others) and len(others) > 1 and adds_up(fact.count, others))
        or _is_what_is_drawn(fact, others, drawn_nouns, is_first=fact is facts[0])
        or (fact is facts[0] and fact.has_noun and all(_only_describes(other, fact, others) for other in others))
    )


def _is_a_noun_with_faults(fact: Fact, facts: list[Fact], language: Language) -> bool:
    """As in "20 jeruk, 2 busuk" and "20 fish, 2 dead", where no plural ending shows that the word is a noun."""
    if fact is not facts[0] or len(facts) != 2 or len(fact.names) != 1:
        return False
    is_a_noun = language.noun_first or fact.names[0].text in SAME_IN_THE_PLURAL
    return is_a_noun and [name.value for name in facts[1].names] == ["-sound"]


def _stands_apart(fact: Fact, others: list[Fact]) -> bool:
    """By a full stop, or as the only one with a noun."""
    return others[0].sentence > fact.sentence or (fact.has_noun and not any(other.has_noun for other in others))


def _is_listed_with_others(fact: Fact, facts: list[Fact]) -> bool:
    """As in "6 red and 9 striped marbles"."""
    place = facts.index(fact)
    if fact.after_and and place > 0 and not facts[place - 1].is_part:
        return True
    following = [other for other in facts[place + 1 : place + 2] if other.after_and]
    return any(
        (other.is_beside and not other.says_of) or not (other.is_part or having(other.names, Tag.OPPOSED))
        for other in following
    )


def _is_named_again(fact: Fact, others: list[Fact]) -> bool:
    """As in "12 pens, with 5 red pens"."""
    is_qualified = any(set(fact.labels) < set(other.labels) for other in others)
    return is_qualified and not any(other.is_part for other in others[1:])


def _is_divided(fact: Fact, others: list[Fact]) -> bool:
    """As in "20 bulbs, of which 5 are faulty"."""
    if all(other.is_part or other.numbers for other in others):
        return True
    return others[0].is_part and len(others) > 1 and adds_up(fact.count, others)


def _is_what_is_drawn(fact: Fact, others: list[Fact], drawn_nouns: set[str], is_first: bool) -> bool:
    """As in "30 animals: 12 cats and 18 dogs. Two animals are chosen"."""
    labels = set(fact.labels)
    if not labels & drawn_nouns or any(labels & set(other.labels) for other in others):
        return False
    is_largest = all(other.count <= (fact.count or 0) for other in others if isinstance(other.count, int))
    return is_largest and ((is_first and len(fact.names) == 1) or len(others) == 1 or adds_up(fact.count, others))


def _only_describes(other: Fact, whole: Fact, others: list[Fact]) -> bool:
    """As in "20 bulbs, 5 faulty" and "30 pupils, 12 boys", but not "3 apples and 1 orange"."""
    if other.is_part or all(name.tag is Tag.OPPOSED for name in other.names):
        return True
    if other.has_noun or others[0].after_and:
        return False
    is_an_open_list = not any(fact.after_and for fact in others)
    return adds_up(whole.count, others) or is_an_open_list or bool(having(other.names, Tag.COLOUR))


def adds_up(total: int | Fraction | None, parts: Sequence[Fact]) -> bool:
    counts = [part.count for part in parts]
    shares = [count for count in counts if isinstance(count, Fraction)]
    return None in counts or sum(shares) == 1 or total == sum(count or 0 for count in counts)


@dataclass
class DividedLot:
    """A lot of the whole stock, and the parts that it is divided into, if any."""

    fact: Fact
    parts: list[Fact] = field(default_factory=list)


def branches_of(facts: list[Fact], nouns: set[str]) -> list[DividedLot]:
    """`nouns` are the labels of the whole stock."""
    branches: list[DividedLot] = []
    dividing: DividedLot | None = None
    for fact, following in zip(facts, [*facts[1:], None], strict=False):
        named = {name.label for name in fact.whole} - nouns
        if meant := _branch_named(named, branches):
            dividing = meant
        elif fact.is_part and branches and _may_divide(fact, branches[-1].fact):
            dividing = branches[-1]
        elif dividing and ((following and following.is_part) or not _is_another_part(fact, dividing)):
            dividing = None

        if dividing:
            dividing.parts.append(fact)
        else:
            # "3 apples are red" names no earlier lot, so these are red apples.
            own_names = tuple(name for name in fact.whole if name.label in named)
            branches.append(DividedLot(replace(fact, names=own_names + fact.names)))
    return branches


def _branch_named(labels: set[str], branches: list[DividedLot]) -> DividedLot | None:
    """The black lot for "the black pens", though other lots are pens too."""

    def likeness(branch: DividedLot) -> int:
        shared = [name for name in branch.fact.names if name.label in labels]
        if branch.fact.is_part and not (having(shared, *ADJECTIVES) or len(branch.fact.names) == len(shared) == 1):
            return 0
        return len(shared) + len(having(shared, *ADJECTIVES))

    best = max(map(likeness, branches), default=0)
    likest = [branch for branch in branches if likeness(branch) == best]
    return likest[0] if best and len(likest) == 1 else None


def _may_divide(part: Fact, lot: Fact) -> bool:
    """Red ones are no part of the blue ones, nor faulty ones of the good."""
    are_alternatives = _scales_of(part) & _scales_of(lot) or (part.after_and and not part.says_of)
    return not (lot.is_part or are_alternatives) and part.count is not None and part.sentence == lot.sentence


def _scales_of(fact: Fact) -> set[str]:
    return {
        name.value[1:] if name.tag is Tag.OPPOSED else "colour" for name in having(fact.names, Tag.COLOUR, Tag.OPPOSED)
    }


def _is_another_part(fact: Fact, branch: DividedLot) -> bool:
    has_room = sum(part.count or 0 for part in [*branch.parts, fact]) <= (branch.fact.count or 0)
    return has_room and fact.sentence == branch.parts[-1].sentence and (fact.is_part or not fact.has_noun)


def sharing_nouns(facts: list[Fact], language: Language) -> list[Fact]:
    """In "5 red and 3 blue marbles" the red ones are marbles too."""
    shared = []
    for place, fact in enumerate(facts):
        earlier, later = facts[:place][::-1], facts[place + 1 :]
        neighbours = earlier if language.noun_first else later + earlier
        lender = next((other for other in neighbours if len(other.names) > 1), None)
        # One of something has no plural to show that it is a noun.
        is_adjective = not fact.has_noun and (fact.count != 1 or not without(fact.names, *ADJECTIVES))
        if lender and is_adjective and (len(fact.names) == 1 or lender.has_noun):
            noun = lender.names[:1] if language.noun_first else lender.names[1:]
            fact = replace(fact, names=fact.names + tuple(name for name in noun if name.tag not in ADJECTIVES))
        shared.append(fact)
    return shared
