"""What a walkthrough is made of, and the steps that all of them share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import gcd

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from markupsafe import Markup

from calculator.core.chance import Chance
from calculator.core.formula import Cancelled, Choose, Formula, Number, Product, Series, exact_text
from calculator.web import mathml, numbers
from calculator.web.data import Json
from calculator.web.languages import once_per_language
from calculator.web.phrases import cards

# A fraction cannot wrap, so these keep the widest ones within a phone's width.
LARGEST_EXPANDED = 999
LARGEST_CANCELLED_INSIDE = 10**12


@dataclass
class Step:
    title: str
    text: str
    formula: Formula | None = None
    via: Formula | None = None  # a line between the formula and its value, in place of the usual one
    items: Sequence[str] = ()  # a list under the text
    opening: str = ""  # MathML to come before the formula
    ending: str = ""  # MathML to follow the value
    unreduced: bool = False  # stop at the formula, because a later step reduces it

    @property
    def equation(self) -> Markup | None:
        if self.formula is None:
            return None
        if self.unreduced:
            return mathml.equation([self.formula], self.opening)
        sides = [self.formula, self.via or self.formula.simplified(), Number(self.formula.value)]
        return mathml.equation(sides, self.opening, self.ending)

    def json(self) -> Json:
        text = " ".join([f"{self.title}.", self.text, "; ".join(self.items)]).strip()
        if self.formula is None:
            return {"text": text}
        return {"text": text, "formula": str(self.formula), "value": exact_text(self.formula.value)}


@dataclass(frozen=True)
class Section:
    heading: str
    steps: list[Step]


def steps_json(sections: Iterable[Section]) -> list[Json]:
    return [step.json() for section in sections for step in section.steps]


def as_percent(chance: Chance) -> str:
    if numbers.all_nines(chance):
        return ""
    return mathml.rounded_to(numbers.percent(chance), numbers.rounded_percent(chance).exact)


def expanded(formula: Formula) -> Formula | None:
    """C(52,2) as (52 × 51) / (2 × 1), where that is short enough to help."""
    if not isinstance(formula, Choose) or not 2 <= formula.k < formula.n <= LARGEST_EXPANDED:
        return None
    n, k = formula.n, formula.k
    return Series(Product, Number, range(n, n - k, -1)) / Series(Product, Number, range(k, 0, -1))


def count_all_hands(total: Formula, deck: int, drawn: int) -> Step:
    text = _(
        "Every hand is equally likely, and the order of its cards does not matter. So count the ways to "
        "choose {drawn} from {cards}: “{deck}\u00a0choose\u00a0{drawn}”."
    ).format(drawn=numbers.whole(drawn), deck=numbers.whole(deck), cards=cards(deck))
    return Step(_("Count all the hands"), text, total, via=expanded(total))


@once_per_language
def _favourable_over_all() -> str:
    return mathml.word_ratio(
        pgettext("in a formula", "chance"), pgettext("in a formula", "favourable"), pgettext("in a formula", "all")
    )


def divide_and_reduce(chance: Chance) -> list[Step]:
    """The last steps of every count: the ratio, then the cancelling that reduces it."""
    ratio = Number(chance.favourable) / chance.total
    title, text = _("Divide"), _("The chance is the favourable count over the whole count.")
    opening = _favourable_over_all()
    if chance.impossible or chance.certain:
        return [Step(title, text, ratio, opening=opening)]
    common = gcd(chance.favourable, chance.total)
    if common == 1:
        text += " " + _("The two share no factor, so the fraction is already in its lowest terms.")
        return [Step(title, text, ratio, opening=opening, ending=as_percent(chance))]
    shared, top, bottom = Cancelled(common), chance.favourable // common, chance.total // common
    if chance.total <= LARGEST_CANCELLED_INSIDE:
        cancelling: Formula = (shared * top) / (shared * bottom)
    else:
        cancelling = (shared / shared) * (Number(top) / bottom)
    why = _("The largest number that divides both counts is {factor}. Cancel it.")
    return [
        Step(title, text, ratio, opening=opening, unreduced=True),
        Step(
            _("Reduce the fraction"),
            why.format(factor=numbers.whole(common)),
            cancelling,
            via=Number(chance.fraction),
            ending=as_percent(chance),
        ),
    ]
