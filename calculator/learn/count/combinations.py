"""The combinations of some cards, a page at a time."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.core.cards import spell
from calculator.core.formula import Choose
from calculator.learn.count.forms import CombinationsForm
from calculator.learn.engine.listing import PAGE_SIZE, combinations_from
from calculator.web import data
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, address, path_of
from calculator.web.numbers import whole
from calculator.web.phrases import cards
from calculator.web.registry import Example, Menu, Tool
from calculator.web.steps import Step, expanded

EXAMPLES = [
    Example(gettext_noop("Three of five spades"), "from=2s3s4s5s6s&choose=3"),
    Example(gettext_noop("Two of the aces"), "from=AsAhAdAc&choose=2"),
    Example(gettext_noop("Every poker hand"), "choose=5"),
]


class CombinationsAnswer(Answer):
    def __init__(self, form: CombinationsForm) -> None:
        listing = self.listing = form.question()
        self.query = form.parameters()
        start = (listing.page - 1) * PAGE_SIZE
        self.numbered = list(enumerate(combinations_from(listing.cards, listing.choose, start, PAGE_SIZE), start + 1))

    def summary(self) -> Summary:
        listing = self.listing
        figures = {"choose": listing.choose, "cards": cards(len(listing.cards)), "total": whole(listing.total)}
        title = _("Ways to choose {choose} from {cards}: {total}").format(**figures)
        page = _("This is page {page} of {pages}.").format(page=whole(listing.page), pages=whole(listing.pages))
        return Summary(title, f"{title}. {page}", whole(listing.total))

    def steps(self) -> list[Step]:
        formula = Choose(len(self.listing.cards), self.listing.choose)
        return [Step(_("By the formula"), _("It counts the list without writing it out."), formula, expanded(formula))]

    def other_pages(self) -> list[Link]:
        page, last = self.listing.page, self.listing.pages
        pages = [(_("First"), 1), (_("Previous"), page - 1), (_("Next"), page + 1), (_("Last"), last)]
        path = path_of("combinations")
        return [
            Link(label, address(path, self.query, page=to)) for label, to in pages if to != page and 1 <= to <= last
        ]

    def json(self) -> data.Json:
        combinations = [spell(chosen) for _number, chosen in self.numbered]
        return {"total": str(self.listing.total), "pages": str(self.listing.pages), "combinations": combinations}

    def table(self) -> data.Table:
        return [["number", "cards"], *([str(number), spell(chosen)] for number, chosen in self.numbered)]


TOOL = Tool(
    name="combinations",
    path="count/combinations/",
    heading=gettext_lazy("List the combinations"),
    introduction=gettext_lazy("Every way to choose some cards, written out in dictionary order."),
    asks=gettext_lazy("What are all the ways to choose three of these cards?"),
    menu=Menu.LEARN,
    tab=gettext_lazy("Combinations"),
    templates="learn/combinations",
    form=CombinationsForm,
    solve=CombinationsAnswer,
    examples=EXAMPLES,
    styles=["learn/count.css"],
)
