"""How many draws make one kind of hand, with every case and every factor named."""

from collections.abc import Mapping

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.core.formula import Formula, Number, sum_of
from calculator.poker import names
from calculator.poker.engine.draw_cases import DrawCases, MatchedCase, MoreOfARank, NewSets
from calculator.poker.engine.holds import Goal, Hold
from calculator.poker.engine.rules import Hand
from calculator.web.cards import rank_name, rank_symbol, suit_name, symbols
from calculator.web.numbers import whole
from calculator.web.phrases import listed
from calculator.web.steps import Section, Step


def outs_text(cases: DrawCases, kind: Goal) -> str:
    """Where one card is drawn, those that make this kind of hand, to follow their number."""
    if cases.drawn != 1:
        return ""
    outs = [card for card in cases.pile if cases.makes([card], kind)]
    return " " + _("(the outs: {cards})").format(cards=symbols(outs))


def wild_cards_note(cases: DrawCases) -> str:
    if cases.drawn == 1 or not cases.rules.wilds:
        return ""
    return _(
        "With wild cards there is no short formula. Each mix of ranks and wild cards that you could draw is weighed "
        "by its number of ways, and those in your suit are weighed apart."
    )


def kind_sections(cases: DrawCases, hold: Hold, kinds: Mapping[Goal, str]) -> list[Section]:
    """A section for each of these named kinds, where there are formulas to show."""
    if cases.drawn == 1 or cases.rules.wilds:
        return []
    sections = []
    for kind, name in kinds.items():
        count = hold.count(kind)
        heading = ngettext("{hand}: {count} draw", "{hand}: {count} draws", count)
        sections.append(Section(heading.format(hand=name, count=whole(count)), _steps(cases, hold, kind)))
    return sections


def _steps(cases: DrawCases, hold: Hold, kind: Goal) -> list[Step]:
    match kind.hand:
        case Hand.ROYAL_FLUSH | Hand.STRAIGHT_FLUSH:
            return _suited_runs(cases, kind)
        case Hand.STRAIGHT:
            steps = [_in_a_row(cases), *_less_suited_runs(hold, Hand.STRAIGHT)]
        case Hand.FLUSH:
            steps = [_of_one_suit(cases), *_less_suited_runs(hold, Hand.FLUSH)]
        case Hand.HIGH_CARD:
            better = hold.total - hold.counts[Hand.HIGH_CARD]
            text = _("Every draw that makes nothing better.")
            steps = [Step(names.name(kind.hand), text, Number(hold.total) - better)]
        case _:
            return _matched(list(cases.matched(kind)))
    return steps + _less_low_leads(hold, kind)


def _suited_runs(cases: DrawCases, kind: Goal) -> list[Step]:
    draws = [symbols(drawn) for drawn in cases.suited_runs() if cases.makes(drawn, kind)]
    text = _("One draw for each run in one suit whose missing cards are all still in the deck.")
    return [Step(_("List the draws"), text, Number(len(draws)), items=draws)]


def _in_a_row(cases: DrawCases) -> Step:
    items, terms = [], []
    for run in cases.open_runs():
        lacking = [_left_of(cases.left[rank], rank) for rank in cases.lacking(run)]
        items.append(f"{names.run_name(run)}: {' × '.join(lacking)}")
        terms.append(cases.completing(run))
    text = _("For each run that is open, multiply the cards left of the ranks that it lacks.")
    return Step(_("Complete a run"), text, sum_of(*terms), items=items)


def _left_of(number: int, rank: int) -> str:
    return _("{number} of the {ranks}").format(number=number, ranks=names.plural_rank(rank))


def _of_one_suit(cases: DrawCases) -> Step:
    line = _("Choose {drawn} of the {left} {suit} that are left")
    items = [
        line.format(drawn=cases.drawn, left=left, suit=suit_name(suit)) for suit, left in cases.suits_left().items()
    ]
    return Step(_("Complete a suit"), _("Every card drawn has to be of the suit."), cases.of_one_suit(), items=items)


def _less_suited_runs(hold: Hold, hand: Hand) -> list[Step]:
    suited_runs = hold.counts[Hand.ROYAL_FLUSH] + hold.counts[Hand.STRAIGHT_FLUSH]
    if not suited_runs:
        return []
    formula = Number(hold.counts[hand] + suited_runs) - suited_runs
    return [Step(_("Subtract"), _("Take away the straight and royal flushes."), formula)]


def _less_low_leads(hold: Hold, kind: Goal) -> list[Step]:
    too_low = hold.counts[kind.hand] - hold.count(kind)
    if not too_low:
        return []
    text = _("Take away the draws that make {hand} led by less than the {rank}.").format(
        hand=names.in_sentence(kind.hand), rank=rank_name(kind.lead)
    )
    return [Step(_("Subtract"), text, Number(hold.counts[kind.hand]) - too_low)]


def _matched(cases: list[MatchedCase]) -> list[Step]:
    steps = [Step(_case_name(case), "", case.formula, items=_factors(case)) for case in cases]
    if len(cases) > 1:
        steps.append(Step(_("Add the cases"), "", sum_of(*(Number(case.formula.value) for case in cases))))
    return steps


def _case_name(case: MatchedCase) -> str:
    parts = [_left_of(more.drawn, more.rank) for more in case.more]
    parts += [_new_sets_name(new) for new in case.new]
    return capfirst(_("draw {cards}").format(cards=listed(parts)))


def _new_sets_name(new: NewSets) -> str:
    ranks = new.group.ranks
    if len(ranks) == 1:
        return _left_of(new.size, ranks[0])
    return _("{sets} from {ranks}").format(sets=_sets(new), ranks=" ".join(map(rank_symbol, ranks)))


def _sets(new: NewSets) -> str:
    return names.pattern_name((new.size,) * new.sets)


def _factors(case: MatchedCase) -> list[str]:
    """In the order of the case's formula."""
    factors = [_more_of_a_rank(more) for more in case.more]
    for new in case.new:
        if len(new.group.ranks) == 1:
            factors.append(_more_of_a_rank(MoreOfARank(new.group.ranks[0], new.group.cards_left, new.size)))
        else:
            factors += [_choose_ranks(new), _choose_cards(new)]
    return factors


def _more_of_a_rank(more: MoreOfARank) -> str:
    text = _("Choose {drawn} of the {ranks}, with {left} left")
    return _with_ways(
        text.format(drawn=more.drawn, left=more.cards_left, ranks=names.plural_rank(more.rank)), more.formula
    )


def _choose_ranks(new: NewSets) -> str:
    if new.ranks_used:
        text = _("For {sets}, choose {number} of the {ranks} ranks still unused")
    else:
        text = _("For {sets}, choose {number} of those {ranks} ranks")
    choices = len(new.group.ranks) - new.ranks_used
    return _with_ways(text.format(sets=_sets(new), number=new.sets, ranks=choices), new.rank_choices)


def _choose_cards(new: NewSets) -> str:
    if new.sets == 1:
        text = _("Choose {size} of the {left} cards left of that rank")
    else:
        text = _("Choose {size} of the {left} cards left of each of those ranks")
    return _with_ways(text.format(size=new.size, left=new.group.cards_left), new.card_choices)


def _with_ways(choice: str, ways: Formula) -> str:
    text = ngettext("{choice}: {number} way", "{choice}: {number} ways", ways.count)
    return text.format(choice=choice, number=whole(ways.count))
