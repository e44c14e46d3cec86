"""The questions of the practice pages. Each field is the parameter of that name."""

from dataclasses import dataclass

from calculator.learn.engine.problems import Topic


@dataclass(frozen=True, kw_only=True)
class PracticeQuestion:
    topic: Topic
    level: int = 1
    seed: str = "1"


@dataclass(frozen=True, kw_only=True)
class WorksheetQuestion:
    topic: Topic
    level: int = 1
    seed: str = "1"
    key: bool = True
