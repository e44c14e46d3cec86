"""Practice problems made from a seed.

A released seed's problem must never change. So choices come from SHA-256, and nothing that a choice is made from
may be edited: a new kind of problem needs a new topic, outside MIXED_TOPICS.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256
from typing import TypeVar

from calculator.draws.engine.drawing import Draw, Mode, Wanted
from calculator.learn.engine.listing import seed_after
from calculator.poker.engine.rules import Hand, Rules

Option = TypeVar("Option")

LEVELS = (1, 2, 3)
ON_A_WORKSHEET = 10


class Topic(StrEnum):
    MIXED = "mixed"
    EXACTLY = "exactly"
    AT_LEAST = "at-least"
    REPLACEMENT = "replacement"
    POKER = "poker"


MIXED_TOPICS = (Topic.EXACTLY, Topic.AT_LEAST, Topic.REPLACEMENT, Topic.POKER)
GROUPS = (("aces", 4), ("kings", 4), ("sevens", 4), ("hearts", 13), ("spades", 13), ("faces", 12), ("red", 26))
POKER_HANDS = {
    1: (Hand.ROYAL_FLUSH, Hand.FOUR_OF_A_KIND, Hand.FULL_HOUSE),
    2: (Hand.THREE_OF_A_KIND, Hand.TWO_PAIR, Hand.ONE_PAIR),
    3: (Hand.STRAIGHT_FLUSH, Hand.FLUSH, Hand.STRAIGHT, Hand.HIGH_CARD),
}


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


Problem = DrawProblem | PokerProblem


def problem(topic: Topic, level: int, seed: str) -> Problem:
    def pick(what: str, options: Sequence[Option]) -> Option:
        return options[int.from_bytes(sha256(f"{what}:{level}:{seed}".encode()).digest()) % len(options)]

    if topic is Topic.MIXED:
        topic = pick("topic", MIXED_TOPICS)
    if topic is Topic.POKER:
        return PokerProblem(pick("hand", POKER_HANDS[level]), Rules(ranks=pick("ranks", (13, 13, 12, 11, 10, 9, 8))))
    put_back = topic is Topic.REPLACEMENT
    group, targets = pick("group", GROUPS)
    deck, draws = 52, pick("draws", (2, 3, 4) if level == 1 else (3, 4, 5))
    if level == 3:
        group, deck = "", pick("deck", range(20, 65, 5))
        targets, draws = pick("targets", range(4, 13)), pick("draws", range(5, 9))
    if topic is Topic.AT_LEAST or (put_back and pick("mode", (True, False))):
        wanted = Wanted(Mode.AT_LEAST, 1 if level == 1 else pick("k", (1, 2) if level == 2 else (2, 3)))
    else:
        wanted = Wanted(Mode.EXACTLY, pick("k", (0, draws) if level == 1 else (1, 2) if level == 2 else (2, 3)))
    return DrawProblem(Draw(deck, targets, draws, put_back), wanted, group)


def worksheet(topic: Topic, level: int, seed: str) -> dict[Problem, str]:
    """Different problems, each with its own seed."""
    problems: dict[Problem, str] = {}
    tried = [seed]
    while len(problems) < ON_A_WORKSHEET:
        problems.setdefault(problem(topic, level, tried[-1]), tried[-1])
        tried.append(seed_after(f"{seed}:{len(tried)}"))
    return problems
