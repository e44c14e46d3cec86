"""Practice problems made from a seed.

A released seed's problem must never change. So nothing that a choice is made from may be edited: a new kind of problem
needs a new topic, outside CARD_TOPICS and STORY_TOPICS.

>>> problem(Topic.POKER, 1, "1").hand
<Hand.FULL_HOUSE: 'full-house'>
"""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial

from calculator.draws.engine.drawing import Draw, Mode, Wanted
from calculator.learn.engine import story_topics
from calculator.learn.engine.listing import seed_after
from calculator.learn.engine.picking import Picker
from calculator.learn.engine.stories import CARD_GROUPS, StandardDeck, StoryProblem
from calculator.poker.engine.rules import Hand, Rules

LEVELS = (1, 2, 3)
ON_A_WORKSHEET = 10

# "Next" follows the seeds 7, 7-1, 7-2 and so on, so a seed alone tells which problems came before it.
IN_A_SERIES = re.compile(r"(?P<first>.+)-(?P<place>[1-9][0-9]{0,2})")
LAST_PLACE = 999
LONGEST_FIRST_SEED = 36  # leaves room for "-999" in a seed


class Topic(StrEnum):
    STORIES = "stories"
    SAMPLE_SPACE = "sample-space"
    COUNTING = "counting"
    COMPLEMENT = "complement"
    ADDITION_RULE = "addition-rule"
    INDEPENDENT = "independent"
    DEPENDENT = "dependent"
    CONDITIONAL = "conditional"
    BAYES = "bayes"
    HYPERGEOMETRIC = "hypergeometric"
    BINOMIAL = "binomial"
    EXPECTED_FREQUENCY = "expected-frequency"
    EXPECTED_VALUE = "expected-value"
    MIXED = "mixed"
    EXACTLY = "exactly"
    AT_LEAST = "at-least"
    REPLACEMENT = "replacement"
    POKER = "poker"


STORY_TOPICS: dict[Topic, Callable[[Picker], StoryProblem]] = {
    Topic.SAMPLE_SPACE: story_topics.sample_space,
    Topic.COUNTING: story_topics.counting,
    Topic.COMPLEMENT: story_topics.complement,
    Topic.ADDITION_RULE: story_topics.addition_rule,
    Topic.INDEPENDENT: story_topics.independent,
    Topic.DEPENDENT: story_topics.dependent,
    Topic.CONDITIONAL: story_topics.conditional,
    Topic.BAYES: story_topics.bayes,
    Topic.HYPERGEOMETRIC: story_topics.hypergeometric,
    Topic.BINOMIAL: story_topics.binomial,
    Topic.EXPECTED_FREQUENCY: story_topics.expected_frequency,
    Topic.EXPECTED_VALUE: story_topics.expected_value,
}
CARD_TOPICS = (Topic.EXACTLY, Topic.AT_LEAST, Topic.REPLACEMENT, Topic.POKER)
MIXTURES = {Topic.MIXED: CARD_TOPICS, Topic.STORIES: tuple(STORY_TOPICS)}
GROUPS = ("aces", "kings", "sevens", "hearts", "spades", "faces", "red")
POKER_HANDS = {
    1: (Hand.ROYAL_FLUSH, Hand.FOUR_OF_A_KIND, Hand.FULL_HOUSE),
    2: (Hand.THREE_OF_A_KIND, Hand.TWO_PAIR, Hand.ONE_PAIR),
    3: (Hand.STRAIGHT_FLUSH, Hand.FLUSH, Hand.STRAIGHT, Hand.HIGH_CARD),
}
POKER_RANKS = (13, 13, 12, 11, 10, 9, 8)


@dataclass(frozen=True)
class DrawProblem:
    draw: Draw
    wanted: Wanted
    # Of the standard deck, or empty. Aces and sevens make the same problem, so a worksheet has only one of them.
    group: str = field(default="", compare=False)


@dataclass(frozen=True)
class PokerProblem:
    hand: Hand
    rules: Rules


Problem = DrawProblem | PokerProblem | StoryProblem


def single_topic(topic: Topic, level: int, seed: str) -> Topic:
    """The topic itself or, for a mixed one, the one that this seed takes from it."""
    return Picker(level, seed).pick("topic", MIXTURES[topic]) if topic in MIXTURES else topic


def problem(topic: Topic, level: int, seed: str) -> Problem:
    topic, picker = single_topic(topic, level, seed), Picker(level, seed)
    if topic in STORY_TOPICS:
        return STORY_TOPICS[topic](picker)
    if topic is Topic.POKER:
        return PokerProblem(picker.pick("hand", POKER_HANDS[level]), Rules(ranks=picker.pick("ranks", POKER_RANKS)))
    return _draw_problem(topic, picker)


def _draw_problem(topic: Topic, picker: Picker) -> DrawProblem:
    level, put_back = picker.level, topic is Topic.REPLACEMENT
    if level == 3:
        group = ""
        deck = picker.pick("deck", range(20, 65, 5))
        targets = picker.between("targets", 4, 12)
        draws = picker.between("draws", 5, 8)
    else:
        group = picker.pick("group", GROUPS)
        deck = StandardDeck.size
        targets = len(CARD_GROUPS[group])
        draws = picker.between("draws", level + 1, level + 3)

    if topic is Topic.AT_LEAST or (put_back and picker.either("mode")):
        mode, numbers = Mode.AT_LEAST, {1: (1, 1), 2: (1, 2), 3: (2, 3)}
    else:
        mode, numbers = Mode.EXACTLY, {1: (0, draws), 2: (1, 2), 3: (2, 3)}
    wanted = Wanted(mode, picker.pick("k", numbers[level]))
    return DrawProblem(Draw(deck, targets, draws, put_back), wanted, group)


def next_seed(topic: Topic, level: int, seed: str) -> str | None:
    """The next seed of the series whose problem has not come up in it yet. None when the series has no more."""
    found = IN_A_SERIES.fullmatch(seed)
    first, place = (found["first"], int(found["place"])) if found else (seed, 0)
    if len(first) > LONGEST_FIRST_SEED:
        first = _short_seed_like(topic, level, first)
    series = [first, *(f"{first}-{number}" for number in range(1, LAST_PLACE + 1))]

    seen = {problem(topic, level, earlier) for earlier in (seed, *series[: place + 1])}
    return next((later for later in series[place + 1 :] if problem(topic, level, later) not in seen), None)


def _short_seed_like(topic: Topic, level: int, seed: str) -> str:
    """A short seed with the same problem. Where none turns up, that problem is too rare to come again soon."""
    same = problem(topic, level, seed)
    short_seeds = map(str, range(LAST_PLACE))
    return next((short for short in short_seeds if problem(topic, level, short) == same), seed_after(seed))


def worksheet(topic: Topic, level: int, seed: str) -> list[str]:
    """The seeds of ten different problems. Mixed stories come from ten different lessons, in the course's order."""
    if topic is not Topic.STORIES:
        return list(_first_different(seed, partial(problem, topic, level)).values())
    by_lesson = _first_different(seed, partial(single_topic, topic, level))
    return [by_lesson[lesson] for lesson in STORY_TOPICS if lesson in by_lesson]


def _first_different(seed: str, result_of: Callable[[str], Hashable]) -> dict[Hashable, str]:
    """Enough different results for a worksheet, each with the first seed that gave it."""
    found = {result_of(seed): seed}
    tries = 0
    while len(found) < ON_A_WORKSHEET:
        tries += 1
        another = seed_after(f"{seed}:{tries}")
        found.setdefault(result_of(another), another)
    return found
