"""The combinations of some cards, a page at a time."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.core.cards import Card, spell
from calculator.learn.count import sentences
from calculator.learn.count.forms import CombinationsForm
from calculator.learn.count.questions import CombinationsQuestion, WaysQuestion
from calculator.learn.engine.listing import Listing
from calculator.web import data
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, link_to
from calculator.web.registry import Example, Menu, Tool
from calculator.web.steps import Step

EXAMPLES = [
    Example(gettext_noop("Three of five spades"), "from=2s3s4s5s6s&choose=3"),
    Example(gettext_noop("Two of the aces"), "from=AsAhAdAc&choose=2"),
    Example(gettext_noop("Every poker hand"), "choose=5"),
]


@dataclass(frozen=True)
class CombinationsAnswer(Answer):
    question: CombinationsQuestion
    listing: Listing
    by_number: dict[int, list[Card]]

    def summary(self) -> Summary:
        return sentences.of_a_listing(self.listing)

    def steps(self) -> list[Step]:
        return [sentences.by_the_formula(self.listing)]

    def other_pages(self) -> list[Link]:
        page, last = self.listing.page, self.listing.pages
        links = []
        for label, other in [(_("First"), 1), (_("Previous"), page - 1), (_("Next"), page + 1), (_("Last"), last)]:
            if other != page and 1 <= other <= last:
                links.append(link_to(label, replace(self.question, page=other)))
        return links

    def onward(self) -> list[Link]:
        in_order = WaysQuestion(n=len(self.listing.cards), r=self.listing.choose, order=True)
        return [link_to(_("What if order matters?"), in_order)]

    def json(self) -> data.Json:
        combinations = [spell(chosen) for chosen in self.by_number.values()]
        return {"total": str(self.listing.total), "pages": str(self.listing.pages), "combinations": combinations}

    def table(self) -> data.Table:
        yield ["number", "cards"]
        for number, chosen in self.by_number.items():
            yield [str(number), spell(chosen)]


def answer(form: CombinationsForm) -> CombinationsAnswer:
    listing = form.listing()
    return CombinationsAnswer(form.question(), listing, listing.on_the_page())


TOOL = Tool(
    name="combinations",
    path="count/combinations/",
    heading=gettext_lazy("List the combinations"),
    introduction=gettext_lazy("Every way to choose some cards, written out in dictionary order."),
    asks=gettext_lazy("What are all the ways to choose three of these cards?"),
    menu=Menu.LEARN,
    templates="learn/combinations",
    form=CombinationsForm,
    solve=answer,
    questions=[CombinationsQuestion],
    examples=EXAMPLES,
    styles=["learn/count.css"],
)
