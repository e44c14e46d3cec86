"""Cards in a set order."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from markupsafe import Markup

from calculator.core.chance import Chance
from calculator.core.work import TooMuchWorkError
from calculator.deals.answer import DealAnswer
from calculator.deals.controls.choices import Choices
from calculator.deals.controls.follow_on import WANTS, checksum
from calculator.deals.controls.menus import Menus
from calculator.deals.controls.things import Source, Things
from calculator.deals.engine.sequences import ANY, OrderSolution, count_order, in_any_order
from calculator.deals.examples import SEQUENCE_EXAMPLES
from calculator.deals.form import SCRIPTS, STYLES
from calculator.deals.lists.as_read import AsRead, as_read, left_out_lines
from calculator.deals.questions import SequenceQuestion
from calculator.deals.sequence import notes
from calculator.deals.sequence.form import SequenceForm
from calculator.deals.working.refusals import too_much_work
from calculator.web import data
from calculator.web.answer import RefusalError
from calculator.web.registry import Menu, Tool


@dataclass
class SequenceAnswer(DealAnswer[OrderSolution]):
    @cached_property
    def any_order(self) -> Chance | None:
        return in_any_order(self.solution.order)

    @property
    def beside_any_order(self) -> str:
        return notes.beside_any_order(self.chance, self.any_order)

    def json(self) -> data.Json:
        return super().json() | {"any_order": None if self.any_order is None else data.probability(self.any_order)}

    def table(self) -> data.Table:
        yield ["card", "group", *data.chance_headings("so_far")]
        for number, turn in enumerate(self.solution.turns, start=1):
            yield [str(number), turn.group.name if turn.group else ANY, *data.chance_cells(turn.so_far)]


def solve(form: SequenceForm) -> SequenceAnswer:
    order = form.question()
    try:
        solution = count_order(order)
    except TooMuchWorkError:
        raise RefusalError("order", too_much_work()) from None
    return SequenceAnswer(
        solution,
        deck_size=order.deck.size,
        left_out=left_out_lines(form),
        attempt=form.cleaned_data["answer"],
    )


@dataclass(frozen=True)
class SequenceInputs:
    things: Things
    as_read: AsRead | None
    adder: Markup
    checksums: dict[str, str]  # of the order, while it is an example's


def sequence_inputs(form: SequenceForm) -> SequenceInputs:
    form.is_valid()
    groups = Menus(form.setting).groups_to_type
    adder = Choices({"": {"": _("+ Add the next"), ANY: _("anything")}}).joined_with(groups)
    return SequenceInputs(
        things=form.things,
        as_read=as_read(form) if form.things.source is Source.LIST else None,
        adder=adder.showing(""),
        checksums={WANTS: checksum(WANTS, [("order", form.order_shown)])} if form.wants_an_example else {},
    )


TOOL = Tool(
    name="sequence",
    path="sequence/",
    heading=gettext_lazy("Cards in order"),
    introduction=gettext_lazy("The chance that cards, or things from a bag, come in just the order you name."),
    asks=gettext_lazy("What is the chance of an ace, then a king, then a queen?"),
    menu=Menu.DEALS,
    tab=gettext_lazy("In order"),
    templates="deals/sequence",
    form=SequenceForm,
    solve=solve,
    questions=[SequenceQuestion],
    inputs=sequence_inputs,
    examples=SEQUENCE_EXAMPLES,
    presets=True,
    styles=STYLES,
    scripts=[*SCRIPTS, "deals/order.js"],
)
