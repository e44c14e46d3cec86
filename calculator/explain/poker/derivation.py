"""How the count of one kind of hand is derived."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from calculator.engine.formula import Number
from calculator.engine.poker import textbook
from calculator.engine.poker.rules import HAND_SIZE, Hand, Rules
from calculator.engine.poker.table import HandRow, LeadRow
from calculator.engine.poker.textbook import Factors
from calculator.explain.poker import names
from calculator.explain.poker.factors import factor_steps
from calculator.explain.steps import Section, Step, as_percent, count_all_hands, divide_and_reduce
from calculator.render import numbers


def derivation(row: HandRow, rules: Rules) -> list[Section]:
    steps = [
        count_all_hands(textbook.all_hands(rules), rules.size, HAND_SIZE),
        *_choose_and_multiply(textbook.factors_of(row.hand, rules), row.hand, rules),
        *divide_and_reduce(row.chance),
    ]
    sections = [Section(_("How it is worked out"), steps)]
    if row.hand is Hand.THREE_OF_A_KIND:
        sections.append(_by_subtracting_full_houses(rules))
    return sections


def lead_derivation(row: LeadRow, hand: Hand, rules: Rules) -> Section:
    """The count of the hands led by one rank, and of those or better."""
    described = names.led_by(hand, row.lead)
    steps = _choose_and_multiply(textbook.factors_led_by(row.lead, hand, rules), hand, rules, row.lead)
    better = row.at_least.favourable - row.chance.favourable
    text = _(
        "Add the {better} hands that are led by a higher rank or are of a better kind, and divide by all the "
        "hands. That is {one_in}."
    ).format(better=numbers.whole(better), one_in=numbers.roughly_one_in(row.at_least))
    formula = (Number(row.chance.favourable) + better) / row.chance.total
    title = capfirst(_("{hand} or better").format(hand=described))
    steps.append(Step(title, text, formula, ending=as_percent(row.at_least)))
    return Section(_("Worked example: {hand}").format(hand=described), steps)


def why_impossible(hand: Hand, rules: Rules) -> str:
    if textbook.SET_SIZES.get(hand, 0) > rules.suits:
        return _("This cannot happen. The deck has too few cards of each rank, and nothing is wild.")
    return _("This cannot happen. With only five ranks, five different ones always run from the 10 to the ace.")


def _choose_and_multiply(factors: Factors, hand: Hand, rules: Rules, lead: int | None = None) -> list[Step]:
    steps = factor_steps(factors, hand, rules, lead)
    if len(steps) > 1:
        text = _("Each choice goes with each of the others, so multiply them.")
        steps.append(Step(_("Multiply"), text, textbook.multiplied(factors)))
    return steps


def _by_subtracting_full_houses(rules: Rules) -> Section:
    loose = textbook.three_with_any_two(rules)
    full_houses = textbook.multiplied(textbook.factors_of(Hand.FULL_HOUSE, rules))
    any_two = _(
        "Choose the rank and the suits of the three as before. Then take any 2 of the {others} cards of other ranks."
    ).format(others=rules.size - rules.suits)
    return Section(
        _("The same count, by subtracting full houses"),
        [
            Step(_("Let the last two cards be anything"), any_two, loose),
            Step(
                _("Count the full houses"),
                _("Sometimes those two cards are a pair, and then the hand is a full house."),
                full_houses,
            ),
            Step(
                _("Subtract"),
                _("What is left is three of a kind: the same number as the direct count."),
                Number(loose.value) - full_houses.count,
            ),
        ],
    )
