"""The guide: its contents, and each of its pages."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from calculator.learn.guide.exercises import AttemptedProblem, attempted
from calculator.learn.guide.pages import PageOpening, Prose, opening_of, prose_of
from calculator.learn.guide.syllabus import COURSE, LESSON_PARTS, LESSONS, OTHER_PARTS, PAGES, GuidePart
from calculator.learn.questions import PracticeQuestion, WorksheetQuestion
from calculator.web.layout import layout, render
from calculator.web.links import Link, alternates, link_to, origin_of
from calculator.web.registry import Menu, Page
from calculator.web.respond import REFUSED


def _opening(topic: str) -> PageOpening:
    return opening_of(topic, get_language())


@dataclass(frozen=True)
class ListedPart:
    heading: str
    pages: list[PageOpening]

    @classmethod
    def of(cls, part: GuidePart) -> "ListedPart":
        return cls(_(part.heading), [_opening(topic) for topic in part.pages])


@dataclass(frozen=True)
class GuidePage:
    topic: str
    prose: Prose
    problems: list[AttemptedProblem]

    @property
    def place(self) -> str:
        if self.topic not in COURSE:
            return ""
        return _("Lesson {number} of {all}").format(number=list(COURSE).index(self.topic) + 1, all=len(COURSE))

    @property
    def practice(self) -> list[Link]:
        topic = LESSONS[self.topic]
        return [
            link_to(_("More problems like these"), PracticeQuestion(topic=topic)),
            link_to(_("A worksheet to print"), WorksheetQuestion(topic=topic)),
        ]

    @property
    def before(self) -> PageOpening | None:
        return self._neighbour(-1)

    @property
    def after(self) -> PageOpening | None:
        return self._neighbour(+1)

    def _neighbour(self, step: int) -> PageOpening | None:
        place = PAGES.index(self.topic) + step
        return _opening(PAGES[place]) if 0 <= place < len(PAGES) else None


def _around(request: HttpRequest, heading: str, description: str) -> dict[str, object]:
    return layout(request, route="learn") | {
        "heading": heading,
        "description": description,
        "alternates": alternates(origin_of(request), request.path),
        "has_query": bool(request.GET),
    }


def contents(request: HttpRequest) -> HttpResponse:
    description = _(
        "A school course in probability, taught with cards and marbles. Each lesson has worked examples, problems that "
        "are checked on the spot, and a worksheet to print."
    )
    parts = {
        "lesson_parts": [ListedPart.of(part) for part in LESSON_PARTS],
        "other_parts": [ListedPart.of(part) for part in OTHER_PARTS],
    }
    return render("learn/guide/contents.html", _around(request, str(CONTENTS.heading), description) | parts)


def lesson(request: HttpRequest, topic: str) -> HttpResponse:
    opening, prose = _opening(topic), prose_of(topic, get_language())
    page = GuidePage(topic, prose, attempted(prose.problems, request.GET))
    status = REFUSED if any(problem.error for problem in page.problems) else 200
    context = _around(request, opening.title, opening.question) | {"page": page}
    return render("learn/guide/lesson.html", context, status=status)


CONTENTS = Page(
    name="learn",
    path="learn/",
    heading=gettext_lazy("Learn probability"),
    asks=gettext_lazy("How do I work these out myself?"),
    menu=Menu.LEARN,
    tab=gettext_lazy("Lessons"),
    view=contents,
)
LESSON = Page(
    name="lesson",
    path="learn/<topic>/",
    arguments=PAGES,
    heading=gettext_lazy("Lessons"),
    menu=Menu.LEARN,
    view=lesson,
)
