"""Counts that look like lots of the stock, and may be something else. Any of them ends the reading.

"Two mints melt" takes mints away and adds none, and "three friends share a bag" puts no friends in it.

>>> from calculator.ask.engine.reader import read
>>> read("A jar has 8 toffees and 6 mints. Two mints melt. What is the chance of a mint?").doubt
Doubt(<Reason.UNREAD: 1>, 'two mints melt')
"""

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.story.facts import Fact
from calculator.ask.engine.tokens import Tag, Token, having, without

ADJECTIVES = (Tag.COLOUR, Tag.OPPOSED)


def check_for_strays(facts: list[Fact], wholes: list[Fact], question: list[Token]) -> None:
    lots = [fact for fact in facts if not fact.is_part and fact not in wholes]
    asked_about = {token.label for token in question}
    for fact in facts:
        earlier = [lot for lot in lots if lot.sentence < fact.sentence and lot.box == fact.box]
        if earlier and fact not in wholes and _tells_of_some(fact, earlier, facts, asked_about):
            raise Doubt(Reason.UNREAD, fact.text)
        if fact.sentence > facts[0].sentence and _befalls_some(fact, asked_about):
            raise Doubt(Reason.UNREAD, fact.text)
        if earlier and not wholes and _may_overlap(fact, earlier):
            raise Doubt(Reason.MAY_OVERLAP)
    for lot in lots:
        if _stands_alone(lot, [other for other in lots if other is not lot and other.box == lot.box], asked_about):
            raise Doubt(Reason.UNREAD, lot.text)


def _tells_of_some(fact: Fact, earlier: list[Fact], facts: list[Fact], asked_about: set[str]) -> bool:
    """Whether it says something new of some of an earlier lot, which the question has no use for."""
    counted = {label for lot in earlier for label in lot.labels}
    named = {name.label for name in (*fact.whole, *fact.names)}
    news = {name.label for name in having(fact.names, Tag.WORD)} - counted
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
    if len(others) < 2 or len({other.run for other in others}) > 1 or lot.run == others[0].run:
        return False
    is_alike = any(set(lot.labels) & set(other.labels) for other in others) or having(lot.names, *ADJECTIVES)
    is_asked_about = asked_about & {name.label for name in without(lot.names, Tag.THING)}
    return not (is_alike or is_asked_about)
