"""What a tool gives back: an answer, or a refusal."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from calculator.web.checking.feedback import Feedback
from calculator.web.data import Json, Table
from calculator.web.links import Link


class RefusalError(Exception):
    """For a fault that only the counting finds, such as too much work or a `given` that cannot happen."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(field, message)
        self.field = field
        self.message = message


class Summary(NamedTuple):
    title: str  # for the tab and the link preview
    sentence: str  # for the link preview, the top of a shared page and screen readers
    glance: str  # stays in sight on a phone while the form is edited
    remark: str = ""  # for screen readers, before the sentence
    other_readings: tuple[Link, ...] = ()  # of what the sentence says was assumed

    def with_feedback(self, feedback: Feedback | None) -> "Summary":
        """A student who is typing an answer is waiting for the verdict on it."""
        if feedback is None:
            return self
        return self._replace(glance=feedback.heading, remark=feedback.in_full)


class Answer(ABC):
    """A solved question. The tool's answer.html sees it as `answer`."""

    @abstractmethod
    def summary(self) -> Summary: ...

    def onward(self) -> list[Link]:
        """Other tools, opened on the same numbers or cards."""
        return []

    @abstractmethod
    def json(self) -> Json: ...

    @abstractmethod
    def table(self) -> Table:
        """The page's main table, headings first."""
