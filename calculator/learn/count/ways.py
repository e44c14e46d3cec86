"""How many ways: permutations, combinations and divisions into groups."""

from dataclasses import asdict, dataclass, replace
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.core.formula import exact_text
from calculator.draws.engine.drawing import MAX_DIGITS
from calculator.draws.forms import HEAVY_DIGITS
from calculator.learn.count import ways_explanation as words
from calculator.learn.count.questions import CombinationsQuestion, WaysQuestion
from calculator.learn.count.ways_form import WaysForm
from calculator.learn.count.ways_working import working
from calculator.learn.engine.listing import IN_ORDER
from calculator.learn.engine.ways import Selection, Split
from calculator.web import data
from calculator.web.answer import Answer, Summary
from calculator.web.fields import NO, YES
from calculator.web.links import Link, address_of, link_to
from calculator.web.registry import Example, Menu, Tool
from calculator.web.steps import Section, steps_json

# A list is shown whole up to the first length, and is otherwise cut to the second, or the third if each way is long.
WHOLE_LIST, FIRST_FEW, FIRST_FEW_LONG = 36, 12, 4
LONGEST_SHORT_WAY = 10
LONGEST_WAY_LISTED = 60

EXAMPLES = [
    Example(gettext_noop("Five cards from 52"), "n=52&r=5"),
    Example(gettext_noop("A team of 3 from 5"), "n=5&r=3"),
    Example(gettext_noop("Gold, silver and bronze among 8"), "n=8&r=3&order=yes"),
    Example(gettext_noop("Four-digit PINs"), "n=10&r=4&order=yes&repeat=yes"),
    Example(gettext_noop("3 scoops from 4 flavours"), "n=4&r=3&repeat=yes"),
    Example(gettext_noop("Bridge deals"), "n=52&split=13,13,13,13"),
]


@dataclass(frozen=True)
class Alternative:
    """One of the four ways to choose r of n."""

    selection: Selection
    is_asked: bool

    @property
    def count(self) -> int | None:
        """None where it is too long to work out in passing."""
        limit = MAX_DIGITS if self.is_asked else HEAVY_DIGITS
        return self.selection.formula.count if self.selection.log10_count < limit else None

    @property
    def link(self) -> Link:
        return Link(words.kind(self.selection), address_of(WaysQuestion(**asdict(self.selection))), self.is_asked)


@dataclass(frozen=True)
class WaysAnswer(Answer):
    question: Selection | Split
    count: int

    def summary(self) -> Summary:
        ways = words.ways(self.count)
        return Summary(f"{self.kind}: {ways}", words.sentence(self.question, self.count), ways)

    @property
    def kind(self) -> str:
        return words.kind(self.question)

    @property
    def in_full(self) -> str:
        return words.in_full(self.count)

    @property
    def note(self) -> str:
        return words.note(self.question)

    @cached_property
    def sections(self) -> list[Section]:
        return [Section(_("How it is worked out"), working(self.question))]

    @cached_property
    def first_ways(self) -> list[str]:
        question = self.question
        length = sum(question.sizes) if isinstance(question, Split) else question.r
        if not 0 < length <= LONGEST_WAY_LISTED:
            return []
        most = WHOLE_LIST if self.count <= WHOLE_LIST else FIRST_FEW
        if length > LONGEST_SHORT_WAY:
            most = FIRST_FEW_LONG
        if isinstance(question, Selection):
            return [words.spelled(chosen, question.n) for chosen in question.first(most)]
        return [words.spelled_groups(groups, question.n) for groups in question.first(most)]

    def list_caption(self) -> str:
        return words.list_caption(self.question.n, len(self.first_ways), self.count)

    @cached_property
    def alternatives(self) -> list[Alternative]:
        """The four answers for the same n and r."""
        asked = self.question
        if isinstance(asked, Split):
            return []
        four = [replace(asked, order=order, repeat=repeat) for repeat in (False, True) for order in (False, True)]
        return [Alternative(selection, selection == asked) for selection in four]

    def onward(self) -> list[Link]:
        asked = self.question
        if isinstance(asked, Split) or asked.order or asked.repeat or not 0 < asked.r <= asked.n <= len(IN_ORDER):
            return []
        cards = IN_ORDER[: asked.n] if asked.n < len(IN_ORDER) else None
        return [link_to(_("List them all, as cards"), CombinationsQuestion(cards=cards, choose=asked.r))]

    def json(self) -> data.Json:
        return {"count": exact_text(self.count), "steps": steps_json(self.sections)}

    def table(self) -> data.Table:
        if isinstance(self.question, Split):
            yield ["n", "split", "count"]
            yield [str(self.question.n), " ".join(map(str, self.question.sizes)), exact_text(self.count)]
            return
        yield ["n", "r", "order", "repeat", "count"]
        for alternative in self.alternatives:
            selection, count = alternative.selection, alternative.count
            choices = [YES if chosen else NO for chosen in (selection.order, selection.repeat)]
            yield [str(selection.n), str(selection.r), *choices, "" if count is None else exact_text(count)]


def answer(form: WaysForm) -> WaysAnswer:
    question = form.question()
    return WaysAnswer(question, question.formula.count)


TOOL = Tool(
    name="ways",
    path="count/ways/",
    heading=gettext_lazy("How many ways?"),
    introduction=gettext_lazy("Permutation or combination? Two questions decide which formula you need."),
    asks=gettext_lazy("In how many ways can I choose, arrange or share out some things?"),
    menu=Menu.LEARN,
    tab=gettext_lazy("Counting"),
    templates="learn/ways",
    form=WaysForm,
    solve=answer,
    questions=[WaysQuestion],
    examples=EXAMPLES,
    styles=["learn/count.css"],
)
