"""A combo question as a sentence, and its working."""

from collections.abc import Sequence
from string import ascii_uppercase

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.core.formula import Choose, Formula, Number, Series, Sum, product_of, sum_of
from calculator.deals.engine.combos import Combo
from calculator.deals.engine.conditions import Condition, counts_in, without_not
from calculator.deals.working.words import label, read_back
from calculator.web import numbers
from calculator.web.phrases import cards, listed
from calculator.web.steps import Section, Step, as_percent, count_all_hands, divide_and_reduce

MAX_LISTED_CASES = 12
MAX_CASES_LOOKED_AT = 1_000

Case = tuple[int, ...]


def sentence(combo: Combo) -> str:
    deck = combo.deck
    parts = [_("Draw {drawn} from a deck of {deck}.").format(drawn=cards(combo.draws), deck=numbers.whole(deck.size))]
    if combo.given:
        parts.append(_("You know that the hand has {given}.").format(given=read_back(combo.given, deck)))
    if combo.mulligans:
        text = ngettext(
            "If it fails, you may draw a whole new hand once.",
            "If it fails, you may draw a whole new hand up to {number} times.",
            combo.mulligans,
        )
        parts.append(text.format(number=combo.mulligans))
        if combo.given:
            parts.append(_("What you know is taken to hold for each new hand too."))
    text = _("The chance of {wanted} is {chance}.")
    return " ".join([*parts, text.format(wanted=read_back(combo.when, deck), chance=numbers.headline(combo.chance))])


def verdict(combo: Combo) -> str:
    if combo.chance.impossible:
        for count in counts_in(without_not(combo.when)):
            stock = sum(size for pile, size in enumerate(combo.sizes) if combo.piles_of(count.names) >> pile & 1)
            if count.sign in (">=", "=") and count.number > stock:
                text = _("This cannot happen. You ask for {wanted}, and the deck has only {stock}.")
                return text.format(wanted=read_back(count, combo.deck), stock=stock)
        return _("This cannot happen. No hand of this size from this deck meets every part of the question.")
    return _("This always happens. Every hand of this size from this deck meets it.") if combo.chance.certain else ""


def working(combo: Combo) -> list[Section]:
    hand, cases = combo.one_hand, combo.cases(MAX_CASES_LOOKED_AT)
    everything = Choose(combo.deck.size, combo.draws)
    steps = [count_all_hands(everything, combo.deck.size, combo.draws), _piles(combo)]
    if combo.given:
        text = _("Only the hands that meet what you know are still possible. They take the place of all the hands.")
        steps += [Step(_("Count what is given"), text), *_count(combo, combo.given, combo.ways[1], cases)]
        steps.append(Step(_("Count what you want among those"), _("These hands have to meet both conditions.")))
    steps += [*_count(combo, combo.both, combo.ways[0], cases), *divide_and_reduce(hand)]
    if combo.mulligans:
        text = _(
            "Each new hand is full size and comes from the whole deck, so you fail only if each of the {hands} "
            "hands does. Take that from 1."
        ).format(hands=combo.mulligans + 1)
        formula = Number(1) - Number(hand.opposite.fraction) ** (combo.mulligans + 1)
        steps.append(Step(_("Allow for the mulligans"), text, formula, via=formula, ending=as_percent(combo.chance)))
    return [Section(_("How it is worked out"), steps)]


def _letter(pile: int) -> str:
    rounds, place = divmod(pile, len(ascii_uppercase))
    return f"{ascii_uppercase[place]}{rounds or ''}"


def _piles(combo: Combo) -> Step:
    items = []
    for place, pile in enumerate(combo.piles):
        inside = [label(group, combo.deck) for group in combo.groups if group in pile.groups]
        shared = {group for other in combo.piles if pile.groups < other.groups for group in other.groups - pile.groups}
        name = listed(inside) if len(inside) == 1 else _("in {groups} at once").format(groups=listed(inside))
        if shared:
            outside = " / ".join(label(group, combo.deck) for group in combo.groups if group in shared)
            name = _("{groups}, but not {others}").format(groups=name, others=outside)
        items.append(f"{_letter(place)}: {name} ({cards(pile.size)})")
    if combo.others:
        items.append(f"{_letter(len(items))}: " + _("all the rest") + f" ({cards(combo.others)})")
    text = _("Sort the cards so that each is in just one pile. Then only the number drawn from each pile matters.")
    return Step(_("Split the deck into piles"), text, items=items)


def _count(combo: Combo, condition: Condition, ways: list[int], cases: Sequence[Case] | None) -> list[Step]:
    if cases is not None:
        meeting = [case for case in cases if combo.meets(condition, case)]
        failing = sorted(set(cases) - set(meeting))
        if not meeting:
            return [Step(_("Count the favourable ways"), _("No share of the piles meets the condition."), Number(0))]
        if len(meeting) <= min(len(failing), MAX_LISTED_CASES):
            return _listed(combo, meeting)
        if len(failing) <= MAX_LISTED_CASES:
            return _backwards(combo, failing)
    return _totals(combo, ways)


def _case_step(combo: Combo, case: Case) -> Step:
    taken = [
        (pile, size, count)
        for pile, (size, count) in enumerate(zip([*combo.sizes, combo.others], case, strict=True))
        if count
    ]
    title = listed(
        [_("{number} from {pile}").format(number=count, pile=_letter(pile)) for pile, _size, count in taken]
        or [cards(0)]
    )
    return Step(title, "", product_of(*[Choose(size, count) for _pile, size, count in taken] or [Choose(0, 0)]))


def _listed(combo: Combo, cases: Sequence[Case]) -> list[Step]:
    steps = [_case_step(combo, case) for case in cases]
    if len(steps) > 1:
        steps.append(
            Step(_("Add the cases"), "", sum_of(*(Number(step.formula.value) for step in steps if step.formula)))
        )
    return steps


def _backwards(combo: Combo, failing: Sequence[Case]) -> list[Step]:
    total = Choose(combo.deck.size, combo.draws).count
    if not failing:
        return [Step(_("Count the favourable ways"), _("Every share of the piles meets the condition."), Number(total))]
    steps = _listed(combo, failing)
    opening = Step(_("Work backwards"), _("Fewer cases fail than succeed, so count those that fail."))
    failures = steps[-1].formula or Number(0)
    return [opening, *steps, Step(_("Take that from the whole count"), "", Number(total) - failures.count)]


def _totals(combo: Combo, ways: list[int]) -> list[Step]:
    """Too many cases to list: one term for each number of cards from the named piles."""
    useful = [taken for taken in range(max(0, combo.draws - combo.others), combo.draws + 1) if ways[taken]]
    if not combo.others or not useful:
        text = _(
            "There are too many cases to list. Going pile by pile and keeping the ways that meet the "
            "condition gives this total."
        )
        return [Step(_("Count the favourable ways"), text, Number(ways[combo.draws] if useful else 0))]

    def term(place: int) -> Formula:
        return Number(ways[useful[place]]) * Choose(combo.others, combo.draws - useful[place])

    text = _(
        "There are too many cases to list, so they are totalled by the number of cards that come from the named "
        "piles. Each total is multiplied by the ways to fill up the hand from the rest."
    )
    items = [f"{cards(taken)}: {numbers.whole(ways[taken])}" for taken in useful[:MAX_LISTED_CASES]]
    return [Step(_("Total the cases"), text, Series(Sum, term, range(len(useful))), items=items)]
