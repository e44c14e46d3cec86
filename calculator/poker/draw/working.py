"""The worked count of one hold."""

from collections import defaultdict
from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.core.cards import Card
from calculator.core.formula import Choose, Formula, Number, sum_of
from calculator.poker import names
from calculator.poker.engine.draw_cases import DrawCases, MatchedCase
from calculator.poker.engine.holds import Goal, Hold
from calculator.poker.engine.rules import Hand
from calculator.poker.engine.showdown import best_five
from calculator.web.cards import rank_name, symbols
from calculator.web.numbers import whole
from calculator.web.phrases import cards, listed
from calculator.web.steps import Section, Step, divide_and_reduce, expanded


def draw_count(hold: Hold, pile: Sequence[Card], goal: Goal) -> list[Section]:
    cases = DrawCases(hold.cards, pile, hold.rules)
    if not cases.drawn:
        return []
    chance, order = hold.chance(goal), hold.rules.order
    text = _("You draw {drawn} from the {unseen} that you have not seen. Your discards do not come back.")
    total = Choose(len(pile), cases.drawn)
    steps = [
        Step(_("Count all the draws"), text.format(drawn=cards(cases.drawn), unseen=len(pile)), total, expanded(total))
    ]
    wanted = [hand for hand in reversed(order[: order.index(goal.hand) + 1]) if hold.counts[hand]]
    if chance.impossible or chance.certain:
        text = _("Every draw reaches the goal.") if chance.certain else _("No draw reaches the goal.")
        steps.append(Step(_("Count the favourable ways"), text, Number(chance.favourable)))
    else:
        if cases.drawn == 1:
            steps += _outs(cases, wanted)
        elif hold.rules.wilds:
            steps += _tallied(hold, wanted)
        else:
            steps += _worked(cases, hold, wanted)
        steps += _add_up(hold, wanted, goal)
    return [Section(_("How it is worked out"), steps + divide_and_reduce(chance))]


def _outs(cases: DrawCases, wanted: list[Hand]) -> list[Step]:
    outs = defaultdict(list)
    for card in cases.pile:
        outs[best_five([*cases.kept, card], cases.rules).hand].append(card)
    text = _("The cards that make it (the outs): {cards}.")
    return [Step(names.name(hand), text.format(cards=symbols(outs[hand])), Number(len(outs[hand]))) for hand in wanted]


def _tallied(hold: Hold, wanted: list[Hand]) -> list[Step]:
    text = _(
        "With wild cards there is no short formula. Each mix of ranks and wild cards that you could draw is weighed "
        "by its number of ways, and those in your suit are weighed apart. That gives: {counts}."
    )
    counts = [f"{whole(hold.counts[hand])} × {names.name(hand).lower()}" for hand in wanted]
    return [Step(_("Sort the draws"), text.format(counts="; ".join(counts)))]


def _of_rank(number: int, rank: int) -> str:
    return _("{number} of the {ranks}").format(number=number, ranks=names.plural_rank(rank))


def _what_is_left(cases: DrawCases) -> Step:
    own = [_of_rank(cases.left[rank], rank) for rank in cases.held]
    others = [
        ngettext("{ranks} rank with {cards}", "{ranks} ranks with {cards} each", ranks).format(
            ranks=ranks, cards=cards(left)
        )
        for left, ranks in cases.other_ranks
    ]
    text = _(
        "The deck still has {piles}. To draw new ranks, choose the ranks and then their cards. Each mix "
        "of full and short ranks is a term of its own."
    )
    return Step(_("See what is left"), text.format(piles=listed(own + others)))


def _worked(cases: DrawCases, hold: Hold, wanted: list[Hand]) -> list[Step]:
    matched = list(cases.matched())
    suited_runs = hold.counts[Hand.ROYAL_FLUSH] + hold.counts[Hand.STRAIGHT_FLUSH]

    def unless_suited_run(hand: Hand, text: str, formula: Formula) -> Step:
        if suited_runs:
            text, formula = f"{text} " + _("Take away the straight and royal flushes."), formula - suited_runs
        return Step(names.name(hand), text, formula)

    steps = [_what_is_left(cases)]
    for hand in wanted:
        if hand is Hand.STRAIGHT:
            text = _("For each run that is open ({runs}), multiply the cards left of the ranks that it lacks.")
            runs = ", ".join(map(names.run_name, cases.open_runs()))
            steps.append(unless_suited_run(hand, text.format(runs=runs), cases.in_a_row()))
        elif hand is Hand.FLUSH:
            steps.append(unless_suited_run(hand, _("Every card drawn has to be of the suit."), cases.of_one_suit()))
        elif hand in (Hand.ROYAL_FLUSH, Hand.STRAIGHT_FLUSH):
            text = _("One draw for each run in one suit whose missing cards are all still in the deck.")
            steps.append(Step(names.name(hand), text, Number(hold.counts[hand])))
        elif hand is Hand.HIGH_CARD:
            text = _("Every draw that makes nothing better.")
            steps.append(Step(names.name(hand), text, Number(hold.total) - (hold.total - hold.counts[hand])))
        else:
            steps += _matched_steps(hand, [case for case in matched if case.hand is hand])
    return steps


def _matched_steps(hand: Hand, cases: list[MatchedCase]) -> list[Step]:
    steps = []
    for case in cases:
        parts = [_of_rank(count, rank) for rank, count in case.more.items()]
        if case.fresh:
            parts.append(_("{pattern} of new ranks").format(pattern=names.pattern_name(case.fresh)))
        steps.append(Step(names.name(hand), _("Draw {cards}.").format(cards=listed(parts)), case.formula))
    if len(cases) > 1:
        title = _("{hand}, in all").format(hand=names.name(hand))
        steps.append(Step(title, "", sum_of(*(Number(case.formula.value) for case in cases))))
    return steps


def _add_up(hold: Hold, wanted: list[Hand], goal: Goal) -> list[Step]:
    formula, text = sum_of(*(Number(hold.counts[hand]) for hand in wanted)), ""
    if too_low := formula.count - hold.chance(goal).favourable:
        text = _("Take away the draws that make {hand} led by less than the {rank}.").format(
            hand=names.in_sentence(goal.hand), rank=rank_name(goal.lead)
        )
        formula -= too_low
    return [] if len(wanted) == 1 and not text and not hold.rules.wilds else [Step(_("Add up the goal"), text, formula)]
