"""The problems at the end of a lesson, each with the reader's answer and the verdict on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.http import QueryDict

from calculator.learn.guide.pages import LessonProblem
from calculator.web.checking.feedback import Feedback
from calculator.web.checking.field import AttemptField


@dataclass(frozen=True)
class AttemptedProblem:
    problem: LessonProblem
    number: int
    parameter: str
    typed: str
    feedback: Feedback | None = None
    error: str = ""  # why the answer could not be read


def attempted(problems: Sequence[LessonProblem], query: QueryDict) -> list[AttemptedProblem]:
    return [_attempted(problem, number, query) for number, problem in enumerate(problems, start=1)]


def _attempted(problem: LessonProblem, number: int, query: QueryDict) -> AttemptedProblem:
    parameter = f"answer{number}"
    typed = str(query.get(parameter, ""))
    try:
        attempt = AttemptField().clean(typed)
    except ValidationError as error:
        return AttemptedProblem(problem, number, parameter, typed, error=" ".join(error.messages))
    feedback = problem.figure.check(attempt) if attempt else None
    return AttemptedProblem(problem, number, parameter, typed, feedback)
