"""The worked count of one hold. It opens with the goal, and the count of each kind of hand follows on its own."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from calculator.core.cards import Card
from calculator.core.formula import Choose, Number, sum_of
from calculator.poker.draw.advice import goal_name, kind_name
from calculator.poker.draw.kinds import kind_sections, outs_text, wild_cards_note
from calculator.poker.draw.pay_advice import paying_name
from calculator.poker.engine.draw_cases import DrawCases
from calculator.poker.engine.holds import Goal, Hold
from calculator.poker.engine.video_poker import PayTable
from calculator.web import mathml
from calculator.web.numbers import whole
from calculator.web.phrases import cards
from calculator.web.steps import Section, Step, divide_and_reduce, expanded


def draw_count(hold: Hold, pile: Sequence[Card], goal: Goal) -> list[Section]:
    """The first section reaches the chance of the goal. Each of the others counts one kind of hand."""
    cases, chance = DrawCases(hold.cards, pile, hold.rules), hold.chance(goal)
    if not cases.drawn:
        return []
    if chance.impossible or chance.certain:
        text = _("Every draw reaches the goal.") if chance.certain else _("No draw reaches the goal.")
        settled = Step(_("Count the favourable ways"), text, Number(chance.favourable))
        return [Section(_("How it is worked out"), [_all_draws(cases), settled, *divide_and_reduce(chance)])]

    better = [Goal(hand) for hand in reversed(hold.rules.better_than(goal.hand))]
    kinds = {kind: kind_name(kind) for kind in (goal, *better) if hold.count(kind)}
    items = [f"{name}: {whole(hold.count(kind))}{outs_text(cases, kind)}" for kind, name in kinds.items()]
    favourable = sum_of(*(Number(hold.count(kind)) for kind in kinds))
    title = _("Count the draws that make {goal}").format(goal=goal_name(goal))
    reaching = Step(title, wild_cards_note(cases), favourable, items=items)
    overview = Section(_("How it is worked out"), [_all_draws(cases), reaching, *divide_and_reduce(chance)])
    return [overview, *kind_sections(cases, hold, kinds)]


def return_count(hold: Hold, pile: Sequence[Card], table: PayTable) -> list[Section]:
    """The first section reaches the hold's return. Each of the others counts one paying hand."""
    cases = DrawCases(hold.cards, pile, hold.rules)
    if not cases.drawn:
        return []
    payouts = [payout for payout in table.payouts(hold) if payout.prize and payout.chance.favourable]
    items, terms = [], []
    for payout in payouts:
        line = _("{hand} pays {prize}, and is made by {count} of the draws").format(
            hand=paying_name(payout.paying), prize=whole(payout.prize), count=whole(payout.chance.favourable)
        )
        items.append(line + outs_text(cases, payout.paying))
        terms.append(Number(payout.prize) * payout.chance.favourable)
    if terms:
        text = _("Multiply each prize by the number of draws that win it.")
        prizes = sum_of(*terms)
    else:
        text, prizes = _("No draw wins a prize."), Number(0)

    average = Number(prizes.value) / hold.total
    why = _("Every draw is equally likely, so the return is the average prize.")
    steps = [
        _all_draws(cases),
        Step(_("Add up the prizes of all the draws"), text, prizes, items=items),
        Step(_("Divide"), why, average, ending=mathml.as_decimal(average.value)),
    ]
    kinds = {payout.paying: paying_name(payout.paying) for payout in payouts}
    return [Section(_("How it is worked out"), steps), *kind_sections(cases, hold, kinds)]


def _all_draws(cases: DrawCases) -> Step:
    text = _("You draw {drawn} from the {unseen} that you have not seen. Your discards do not come back.")
    total = Choose(len(cases.pile), cases.drawn)
    text = text.format(drawn=cards(cases.drawn), unseen=len(cases.pile))
    return Step(_("Count all the draws"), text, total, via=expanded(total))
