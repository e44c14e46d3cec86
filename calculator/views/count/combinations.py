"""The combinations of some cards, a page at a time."""

from django.http import HttpRequest, HttpResponse

from calculator.engine.formula import Choose
from calculator.engine.learning.listing import PAGE_SIZE, combinations_from
from calculator.engine.poker.cards import spell
from calculator.explain.phrases import cards
from calculator.explain.steps import Step, expanded
from calculator.forms.count import CombinationsForm
from calculator.render import data
from calculator.render.language import gettext as _
from calculator.render.language import gettext_noop
from calculator.render.numbers import whole
from calculator.views.layout import Link, address, path_of
from calculator.views.tool import Answer, Example, Summary, Tool, respond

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


def view(request: HttpRequest) -> HttpResponse:
    introduction = _("Every way to choose some cards, written out in dictionary order.")
    tool = Tool("combinations", "combinations", _("List the combinations"), introduction, EXAMPLES, ["css/count.css"])
    return respond(request, tool, CombinationsForm(request.GET), CombinationsAnswer)
