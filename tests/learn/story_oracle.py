"""The answer to a story, found by going through every draw. It shares no counting with the engines."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product

from calculator.learn.engine import stories
from tests.oracles import MODES

RANK_GROUPS = {"A": {"aces"}, "7": {"sevens"}, "J": {"faces"}, "Q": {"faces", "queens"}, "K": {"faces", "kings"}}
SUIT_GROUPS = [{"spades", "black"}, {"clubs", "black"}, {"hearts", "red"}, {"diamonds", "red"}]


def groups_of_number(number):
    divisors = [divisor for divisor in range(1, number + 1) if number % divisor == 0]
    prime = {"prime"} if len(divisors) == 2 else set()
    return {"odd" if number % 2 else "even", *prime, *(f"multiples of {divisor}" for divisor in divisors)}


def things_in(things):
    """Each thing as the set of its groups."""
    match things:
        case stories.StandardDeck():
            return [suit | RANK_GROUPS.get(rank, set()) for suit in SUIT_GROUPS for rank in "A23456789TJQK"]
        case stories.Tickets(size):
            return [groups_of_number(number) for number in range(1, size + 1)]
        case stories.Bulbs(size, defective):
            return [{"defective"}] * defective + [{"good"}] * (size - defective)
    return [{colour} for colour, count in things.colours for _ in range(count)]


def draws_of(story, named):
    """Every sequence of kinds of thing, with its probability. Things are of a kind if the named groups agree."""
    kinds = Counter(frozenset(thing & named) for thing in things_in(story.things))
    for drawn in product(kinds, repeat=story.draws):
        left, probability = kinds.copy(), Fraction(1)
        for kind in drawn:
            probability *= Fraction(max(left[kind], 0), left.total())
            if story.manner is not stories.Manner.PUT_BACK:
                left[kind] -= 1
        yield drawn, probability


def happens(event, drawn):
    def number(group):
        return sum(group in thing for thing in drawn)

    match event:
        case None:
            return True
        case stories.OneOf(groups):
            return any(map(number, groups))
        case stories.NoneOf(groups):
            return not any(map(number, groups))
        case stories.NumberDrawn(group, mode, k):
            return MODES[mode](number(group), k, None)
        case stories.Mixture(counts):
            return all(number(group) == count for group, count in counts)
        case stories.InOrder(groups):
            return all(group in thing for group, thing in zip(groups, drawn, strict=True))
        case stories.Nth(position, group):
            return group in drawn[position - 1]
        case stories.SameColour():
            return drawn[0] == drawn[1]


def answer_of(story):
    """The JSON key that answers the story, and its value."""
    if isinstance(story, stories.SelectionStory):
        choices = permutations if story.ordered else combinations
        return "count", len(list(choices(range(story.n), story.r)))
    if isinstance(story, stories.Average):
        draws = draws_of(story, {story.group})
        return "mean", sum(probability * sum(map(len, drawn)) for drawn, probability in draws)

    named = {group for thing in things_in(story.things) for group in thing if repr(group) in repr(story)}
    known = [(drawn, probability) for drawn, probability in draws_of(story, named) if happens(story.given, drawn)]
    wanted = sum(probability for drawn, probability in known if happens(story.event, drawn))
    chance = wanted / sum(probability for _drawn, probability in known)
    return ("expected", story.repeats * chance) if story.repeats else ("probability", chance)
