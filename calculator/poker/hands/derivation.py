"""How the count of one kind of hand is derived."""

from collections import Counter

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from calculator.core.formula import Formula, Number, sum_of
from calculator.poker import names
from calculator.poker.engine import textbook
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.poker.engine.table import HandRow, LeadRow
from calculator.poker.engine.textbook import Factors
from calculator.poker.hands.cases import case_steps
from calculator.poker.hands.factors import factor_steps
from calculator.web import numbers
from calculator.web.steps import Section, Step, count_all_hands, divide_and_reduce


def derivation(row: HandRow, rules: Rules) -> list[Section]:
    hand = row.hand
    if row.chance.impossible:
        counting = [Step(_("Count the favourable ways"), why_impossible(hand, rules), Number(0))]
    elif rules.is_textbook:
        counting = _choose_and_multiply(textbook.factors_of(hand, rules), hand, rules)
    else:
        counting = case_steps(hand, rules)
    steps = [count_all_hands(textbook.all_hands(rules), rules.size, rules.dealt), *counting]
    sections = [Section(_("How it is worked out"), steps + divide_and_reduce(row.chance))]
    if row.chance.impossible:
        return sections
    if rules.is_textbook:
        if hand is Hand.THREE_OF_A_KIND:
            sections.append(_by_subtracting_full_houses(rules))
    elif formula := textbook.suited_run_and_anything(hand, rules):
        sections.append(_run_and_anything(hand, formula))
    return sections


def with_better_hands(
    own: list[Section], table: dict[Hand, HandRow], hand: Hand, lead: LeadRow | None, rules: Rules
) -> list[Section]:
    """The sum of this hand and the better ones, followed by the derivation of this hand alone."""
    chance = lead.at_least if lead else table[hand].at_least
    better = {names.name(other): table[other].chance.favourable for other in reversed(rules.better_than(hand))}
    name = names.name(hand)
    if lead:
        name = _("{hand} or higher").format(hand=capfirst(names.led_by(hand, lead.lead)))
    counts = {name: chance.favourable - sum(better.values())}
    counts |= {name: count for name, count in better.items() if count}
    items = [f"{name}: {numbers.whole(count)}" for name, count in counts.items()]
    steps = [
        count_all_hands(textbook.all_hands(rules), rules.size, rules.dealt),
        Step(_("Add the hands that are good enough"), "", sum_of(*map(Number, counts.values())), items=items),
        *divide_and_reduce(chance),
    ]
    alone = Section(_("{hand}, without the better hands").format(hand=names.name(hand)), own[0].steps)
    return [Section(_("How it is worked out"), steps), alone, *own[1:]]


def lead_derivation(lead: int, leads: dict[int, LeadRow], hand: Hand, rules: Rules) -> Section:
    """The textbook count of the hands led by one rank, and of those or better."""
    row, described = leads[lead], names.led_by(hand, lead)
    steps = _choose_and_multiply(textbook.factors_led_by(lead, hand, rules), hand, rules, lead)
    rows_by_count = Counter(other.chance.favourable for rank, other in leads.items() if rank >= lead)
    terms = [_times(rows, count) for count, rows in reversed(rows_by_count.items())]
    better = row.at_least.favourable - sum(term.count for term in terms)
    text = _("Add the rows of the table from this one up, and the {better} hands of a better kind.")
    title = capfirst(names.or_better(hand, lead))
    steps.append(Step(title, text.format(better=numbers.whole(better)), sum_of(*terms, Number(better))))
    ratio = Number(row.at_least.favourable) / row.at_least.total
    text = _("The chance is {chance}.").format(chance=numbers.in_words(row.at_least))
    steps.append(Step(_("Divide"), text, ratio))
    return Section(_("Worked example: {hand}").format(hand=described), steps)


def _times(rows: int, count: int) -> Formula:
    return Number(count) if rows == 1 else Number(rows) * count


def why_impossible(hand: Hand, rules: Rules) -> str:
    if textbook.SET_SIZES.get(hand, 0) > rules.suits * rules.packs and not rules.wilds:
        return _("This cannot happen. The deck has too few cards of each rank, and nothing is wild.")
    if rules.is_textbook and rules.ranks == HAND_SIZE and hand in (Hand.STRAIGHT_FLUSH, Hand.FLUSH, Hand.HIGH_CARD):
        return _("This cannot happen. With only five ranks, five different ones always run from the 10 to the ace.")
    return _("This cannot happen. With these rules, no deal has this as its best hand.")


def _run_and_anything(hand: Hand, formula: Formula) -> Section:
    if hand is Hand.ROYAL_FLUSH:
        text = _("Choose the suit. The other cards can be any of the rest.")
    else:
        text = _(
            "Choose the suit and a run other than the royal one. The other cards can be anything but the next card "
            "up in that suit, which would make a higher run."
        )
    return Section(_("The same count, more quickly"), [Step(_("Start from the run"), text, formula)])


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
