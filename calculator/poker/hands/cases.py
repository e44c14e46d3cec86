"""The count of a hand that has no one-line formula, as cases that add up."""

from itertools import groupby

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.core.formula import Choose, Formula, Number, Sum, product_of, sum_of
from calculator.poker import names
from calculator.poker.engine.census import CensusCase, CensusPart, census
from calculator.poker.engine.naturals import Naturals
from calculator.poker.engine.patterns import card_choices, rank_choices
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.web.numbers import whole
from calculator.web.phrases import listed
from calculator.web.steps import Step

# Single wild cards split a case into parts. More than this are given as their total.
MOST_WRITTEN_PARTS = 4


def case_steps(hand: Hand, rules: Rules) -> list[Step]:
    steps = []
    for wilds, group in groupby(census(rules), key=lambda case: case.wilds):
        cases = list(group)
        always_this_hand = all(case.by_hand(rules)[hand] == case.total for case in cases)
        if len(cases) > 1 and always_this_hand:
            steps.append(_whatever_the_rest(wilds, hand, rules))
        else:
            steps += [_case_step(case, hand, rules) for case in cases if case.by_hand(rules)[hand]]
    counts = tuple(Number(step.formula.value) for step in steps if step.formula)
    if len(steps) > 1:
        steps.append(Step(_("Add the cases"), "", Sum(counts)))
    return [_split(rules), *steps]


def _split(rules: Rules) -> Step:
    if rules.wilds:
        text = _(
            "Sort the deals by how many wild cards they hold, and by how their natural (not wild) cards match. Each "
            "case chooses the wild cards from the deck’s {wilds}, then a rank for each set, then the cards of each set."
        ).format(wilds=rules.wilds)
    else:
        text = _("Sort the deals by how their cards match. Each case chooses a rank for each set, then its cards.")
    if rules.wild_cards:
        short_ranks = sorted({card.rank for card in rules.wild_cards})
        why = _("The {ranks} have fewer natural cards, so each way of using them is a term of its own.")
        text += " " + why.format(ranks=listed(list(map(names.plural_rank, short_ranks))))
    return Step(_("Split it into cases"), text)


def _wild_count(wilds: int) -> str:
    if wilds == 0:
        return _("no wild card")
    return ngettext("{number} wild card", "{number} wild cards", wilds).format(number=wilds)


def _whatever_the_rest(wilds: int, hand: Hand, rules: Rules) -> Step:
    text = _("That is {hand}, whatever the other cards are.").format(hand=names.in_sentence(hand))
    formula = Choose(rules.wilds, wilds) * Choose(rules.size - rules.wilds, rules.dealt - wilds)
    return Step(capfirst(_wild_count(wilds)), text, formula)


def _case_step(case: CensusCase, hand: Hand, rules: Rules) -> Step:
    title = names.pattern_name(case.pattern)
    if rules.wilds:
        wilds = _wild_count(case.wilds)
        title = _("{wilds}, with {pattern}").format(wilds=wilds, pattern=title) if case.pattern else wilds
    if hand in (Hand.ROYAL_FLUSH, Hand.STRAIGHT_FLUSH):
        sentences, formula = _suited_run(case, hand, rules)
    else:
        sentences, formula = _ranks_times_cards(case, hand, rules)
    if case.wilds:
        formula = product_of(Choose(rules.wilds, case.wilds), formula)
    return Step(capfirst(title), " ".join(sentences), formula)


def _less(formula: Formula, number: int) -> Formula:
    return formula - number if number else formula


def _suited_run(case: CensusCase, hand: Hand, rules: Rules) -> tuple[list[str], Formula]:
    count, naturals = case.by_hand(rules)[hand], sum(case.pattern)
    if not naturals:
        return [], Number(count)
    royal = hand is Hand.ROYAL_FLUSH
    if rules.dealt == HAND_SIZE and not rules.wild_cards:
        copies = [Number(rules.packs) ** naturals] if rules.packs > 1 else []
        one_suit = product_of(Number(rules.suits), *copies)
        sets = count // one_suit.count
        if royal:
            text = _("Sets of ranks that fit between the 10 and the ace: {sets}. All the cards share one suit.")
        else:
            text = _("Sets of ranks that fit in a run, but not the royal one: {sets}. All the cards share one suit.")
        return [text.format(sets=whole(sets))], product_of(Number(sets), one_suit)
    found = case.royals if royal else case.suited_runs
    if royal:
        text = _("Of the {total} ways to choose such cards, {found} have enough of one suit from the 10 to the ace.")
    else:
        text = _("Of the {total} ways to choose such cards, {found} have enough of one suit within a run.")
    sentences = [text.format(total=whole(case.total), found=whole(found))]
    if found != count:
        sentences.append(_("Take away the royal flushes."))
    return sentences, _less(Number(found), found - count)


def _choices(part: CensusPart, deck: Naturals) -> tuple[Formula, Formula]:
    """All the choices of ranks, and all the choices of their cards."""
    ranks, cards = [], []
    for group, pattern in zip(deck.groups, part.patterns, strict=True):
        ranks += rank_choices(pattern, group.size)
        cards += card_choices(pattern, group.suits * deck.packs)
    if not ranks:  # every card is wild
        return Number(1), Number(1)
    return product_of(*ranks), product_of(*cards)


def _ranks_times_cards(case: CensusCase, hand: Hand, rules: Rules) -> tuple[list[str], Formula]:
    below_straight = rules.best_of(hand, Hand.STRAIGHT) is not hand
    deck, terms = Naturals.of(rules), []
    for part in case.parts:
        ranks, cards = _choices(part, deck)
        if hand is Hand.FLUSH:
            cards = Number(part.flush_suitings)
        elif hand is Hand.STRAIGHT:
            ranks, cards = Number(part.straight_ranks), _less(cards, part.flush_suitings)
        elif below_straight:
            ranks, cards = _less(ranks, part.straight_ranks), _less(cards, part.flush_suitings)
        if ranks.value and cards.value:
            terms.append(product_of(ranks, cards))
    formula = sum_of(*terms) if len(terms) <= MOST_WRITTEN_PARTS else Number(Sum(tuple(terms)).value)
    counts = case.by_hand(rules)
    better = formula.count - counts[hand]
    sentences = _what_is_counted(case, hand, below_straight)
    if better:
        higher = [other for other in +counts if rules.best_of(hand, other) is not hand]
        text = _("Take away those that make {hands} instead: {number}.")
        sentences.append(text.format(hands=names.all_in_sentence(higher), number=whole(better)))
    return sentences, _less(formula, better)


def _what_is_counted(case: CensusCase, hand: Hand, below_straight: bool) -> list[str]:
    def figure(values: list[int]) -> str:
        return f" ({whole(values[0])})" if len(values) == 1 else ""

    straights = [part.straight_ranks for part in case.parts]
    flushes = [part.flush_suitings for part in case.parts]
    sentences = []
    if hand is Hand.STRAIGHT:
        sentences.append(_("Keep the choices of ranks that make a straight{number}.").format(number=figure(straights)))
    elif below_straight and any(straights):
        text = _("Leave out the choices of ranks that make a straight{number}.")
        sentences.append(text.format(number=figure(straights)))
    if hand is Hand.FLUSH:
        sentences.append(_("Keep the choices of cards that make a flush{number}.").format(number=figure(flushes)))
    elif (below_straight or hand is Hand.STRAIGHT) and any(flushes):
        sentences.append(_("Leave out the choices of cards that make a flush{number}.").format(number=figure(flushes)))
    return sentences
