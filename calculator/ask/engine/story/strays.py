"""Counts that look like lots of the stock, and may be something else. Any of them ends the reading.

"Two mints melt" takes mints away and adds none, and "three friends share a bag" puts no friends in it.

>>> from calculator.ask.engine.reader import read
>>> read("A jar has 8 toffees and 6 mints. Two mints melt. What is the chance of a mint?").doubt
Doubt(<Reason.UNREAD: 1>, 'two mints melt')
"""

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.story.facts import Fact
from calculator.ask.engine.story.wholes import VAGUE_NOUNS
from calculator.ask.engine.tokens import Tag, Token, having, without
from calculator.ask.engine.words.languages import stem

ADJECTIVES = (Tag.COLOUR, Tag.OPPOSED)
YOUNG = {stem(noun) for noun in ("student", "pupil", "child", "kid", "siswa", "murid", "anak")}
GROWN_UP = {stem(noun) for noun in ("teacher", "adult", "parent", "guru", "dewasa")}


def check_for_strays(facts: list[Fact], wholes: list[Fact], drawn_nouns: set[str], question: list[Token]) -> None:
    parts = [fact for fact in facts if fact not in wholes]
    lots = [fact for fact in parts if not fact.is_part]
    _check_the_wholes(wholes, parts, drawn_nouns)
    _check_who_is_drawn(lots, drawn_nouns)

    asked_about = {token.label for token in question}
    for fact in parts:
        other_lots = _beside(fact, lots)
        earlier = [lot for lot in other_lots if lot.sentence < fact.sentence]
        if (
            _tells_of_some(fact, earlier, facts, asked_about)
            or _stands_alone(fact, other_lots, asked_about)
            or _is_somewhere_else(fact, earlier, asked_about)
            or _is_an_aside(fact, _beside(fact, facts), asked_about)
            or (fact.is_afterthought and not (fact.is_part or facts[0].is_afterthought))
            or (fact.sentence > facts[0].sentence and _befalls_some(fact, asked_about))
        ):
            raise Doubt(Reason.UNREAD, fact.text)
        if earlier and not wholes and _may_overlap(fact, earlier):
            raise Doubt(Reason.MAY_OVERLAP)


def _beside(fact: Fact, facts: list[Fact]) -> list[Fact]:
    """The others in its box."""
    return [other for other in facts if other is not fact and other.box == fact.box]


def _check_the_wholes(wholes: list[Fact], parts: list[Fact], drawn_nouns: set[str]) -> None:
    if _are_of_different_things(wholes):
        raise Doubt(Reason.COUNTS_DISAGREE)
    for whole in wholes:
        if _counts_something_else(whole, _beside(whole, parts), drawn_nouns):
            raise Doubt(Reason.UNREAD, whole.text)


def _check_who_is_drawn(lots: list[Fact], drawn_nouns: set[str]) -> None:
    """Among boys, girls and teachers, "a pupil is chosen" leaves some out."""
    for drawn, not_drawn in ((YOUNG, GROWN_UP), (GROWN_UP, YOUNG)):
        left_out = [lot for lot in lots if not_drawn & set(lot.labels)]
        if left_out and drawn & drawn_nouns and not not_drawn & drawn_nouns:
            raise Doubt(Reason.AMBIGUOUS, left_out[0].text)


def _are_of_different_things(wholes: list[Fact]) -> bool:
    """Of "45 balls" and "60 people", neither is the number drawn of the other."""
    counted = [whole for whole in wholes if whole.names and whole.count != 1 and not whole.box]
    return len({whole.count for whole in counted}) > 1 and not set.intersection(*(set(it.labels) for it in counted))


def _counts_something_else(whole: Fact, parts: list[Fact], drawn_nouns: set[str]) -> bool:
    """A total above its parts adds things that the text never names, so it has to be a total beyond doubt."""
    listed = sum(part.count or 0 for part in parts)
    if whole.is_loose:
        return whole.count not in (1, listed)
    lots = [part for part in parts if not part.is_part or having(part.names, Tag.LETTER)]
    listed_apart = [lot for lot in lots if lot.sentence != whole.sentence]
    if (whole.count or 0) <= listed or len(listed_apart) < 2:
        return False
    nouns = {label for part in parts for label in part.labels} | drawn_nouns | {"card"}
    have_own_noun = any(part.has_noun or without(part.names, *ADJECTIVES) for part in listed_apart)
    if not whole.names:
        return whole.is_afterthought
    return have_own_noun and not nouns & set(whole.labels)


def _is_somewhere_else(fact: Fact, earlier: list[Fact], asked_about: set[str]) -> bool:
    """Once "and" has closed a list, only a plain "it also has" adds to it, and not "Tom has 3 green ones at home"."""
    if fact.is_part or not any(lot.after_and for lot in earlier):
        return False
    nouns = {name.label for lot in earlier for name in without(lot.names, Tag.COLOUR)}
    own_nouns = {name.label for name in without(fact.names, Tag.COLOUR)}
    return fact.among_scenery or bool(nouns and own_nouns - nouns - asked_about)


def _is_an_aside(fact: Fact, others: list[Fact], asked_about: set[str]) -> bool:
    """As in "the table has four legs": a sentence of its own, with no word that the rest of the text uses."""
    has_own_noun = fact.whole or (fact.names and not fact.is_part)
    if not has_own_noun or len(others) < 2 or any(other.sentence == fact.sentence for other in others):
        return False
    if len({other.sentence for other in others}) == len(others):
        return False  # each kind has a sentence
    own_words = {name.label for name in (*fact.whole, *fact.names)}
    used = asked_about | {name.label for other in others for name in (*other.whole, *other.names)}
    return not (own_words & used or having(fact.names, *ADJECTIVES))


def _tells_of_some(fact: Fact, earlier: list[Fact], facts: list[Fact], asked_about: set[str]) -> bool:
    """Whether it says something new of some of an earlier lot, which the question has no use for."""
    counted = {label for lot in earlier for label in lot.labels}
    named = {name.label for name in (*fact.whole, *fact.names)}
    news = {name.label for name in having(fact.names, Tag.WORD, Tag.OPPOSED)} - counted
    is_of_a_lot = any(set(lot.labels) <= named for lot in earlier if lot.labels)
    is_said_of_others = any(news & set(other.labels) for other in facts if other is not fact)
    return bool(news and is_of_a_lot and not (news & asked_about or is_said_of_others))


def _befalls_some(fact: Fact, asked_about: set[str]) -> bool:
    """As in "two good bulbs are sold"."""
    verbs = {name.label for name in having(fact.names[-1:], Tag.WORD) if not name.plural}
    return bool(verbs - asked_about and having([*fact.whole, *fact.names[:-1]], Tag.OPPOSED))


def _may_overlap(fact: Fact, earlier: list[Fact]) -> bool:
    """After 6 red and 4 white bulbs, "two are faulty" counts no more bulbs."""
    are_colours = all(having(lot.names, Tag.COLOUR) for lot in earlier)
    return fact.is_part and not fact.whole and are_colours and bool(having(fact.names, Tag.OPPOSED))


def _stands_alone(lot: Fact, others: list[Fact], asked_about: set[str]) -> bool:
    """Whether the others are one list, and this is outside it and unlike them."""
    if lot.is_part or len(others) < 2 or len({other.run for other in others}) > 1 or lot.run == others[0].run:
        return False
    is_alike = any(set(lot.labels) & set(other.labels) for other in others) or having(lot.names, *ADJECTIVES)
    is_asked_about = asked_about & set(lot.labels) - VAGUE_NOUNS
    return not (is_alike or is_asked_about)
