"""What the others hold, step by step: one opponent first, and then the table."""

from django.utils.translation import gettext as _

from calculator.core.chance import Chance, Estimate
from calculator.core.formula import Choose, Formula, Number, sum_of
from calculator.poker import names
from calculator.poker.engine import at_least_one
from calculator.poker.engine.opponents import GoalOdds
from calculator.poker.engine.rules import HAND_SIZE, Hand
from calculator.poker.questions import OpponentsQuestion, Stage
from calculator.web import estimates
from calculator.web.numbers import percent, whole
from calculator.web.steps import Section, Step, as_percent, count_all_hands, divide_and_reduce


def working(question: OpponentsQuestion, odds: dict[Hand, GoalOdds]) -> list[Section]:
    goal, players = odds[question.goal], question.players
    size, single = len(question.opposition.pile), goal.terms.one
    if single.impossible or single.certain:
        return [Section(_("How it is worked out"), _settled(single, size))]
    if question.stage is Stage.DRAWN:
        first = _one_after_the_draw(goal, size)
    else:
        first = _one_as_dealt(question, odds, size)
    if players == 1:
        return [Section(_("How it is worked out"), first)]

    sections = [Section(_("First, one opponent"), first)]
    heading = _("Then all {number} opponents").format(number=players)
    figure = goal.among(players)
    if isinstance(figure, Estimate):
        return [*sections, Section(heading, _from_the_shortcut(goal, players, size, figure))]
    shortcut = [_start_from_one(single), _shortcut(goal, players), Step(_("Compare"), _why_the_shortcut_is_off())]
    sections.append(Section(heading, _counted(goal, players, size, figure)))
    return [*sections, Section(_("The textbook shortcut"), shortcut)]


def _all_hands(size: int) -> Step:
    return count_all_hands(Choose(size, HAND_SIZE), size, HAND_SIZE)


def _settled(single: Chance, size: int) -> list[Step]:
    hands = Choose(size, HAND_SIZE).count
    if single.certain:
        text, chance = _("Every five of these cards make that or better."), Chance(hands, hands)
    else:
        text, chance = _("No five of these cards make that or better."), Chance(0, hands)
    favourable = Step(_("Count the favourable ways"), text, Number(chance.favourable))
    return [_all_hands(size), favourable, *divide_and_reduce(chance)]


def _one_as_dealt(question: OpponentsQuestion, odds: dict[Hand, GoalOdds], size: int) -> list[Step]:
    counts: dict[Hand, int] = {}
    for hand in question.rules.or_better(question.goal):
        if exactly_this := odds[hand].terms.one.favourable - sum(counts.values()):
            counts[hand] = exactly_this
    items = [f"{names.name(hand)}: {whole(counts[hand])}" for hand in reversed(counts)]
    total = sum_of(*map(Number, reversed(counts.values())))
    add = Step(_("Add the hands that are good enough"), "", total, items=items)
    return [_all_hands(size), add, *divide_and_reduce(odds[question.goal].terms.one)]


def _one_after_the_draw(goal: GoalOdds, size: int) -> list[Step]:
    how = _("On top, those dealt hands with each draw that ends well; underneath, all hands with all such draws.")
    holds = [
        (_("Change nothing"), _("A straight or better.") + " " + how),
        (_("Change one card"), _("Two pair, four of a suit, or four ranks in a row.")),
        (_("Change two cards"), _("Three of a kind.")),
        (_("Change three cards"), _("One pair, or the two highest cards.")),
    ]
    steps, shares = [], []
    for changed, (title, text) in enumerate(holds):
        outcomes = Choose(size, HAND_SIZE) * Choose(size - HAND_SIZE, changed)
        share = Number(goal.good_draws[changed]) / outcomes
        steps.append(Step(title, text, share))
        shares.append(Number(share.value))
    return [*steps, Step(_("Add the cases"), "", sum_of(*shares), ending=as_percent(goal.terms.one))]


def _both(both: Chance, size: int) -> Step:
    text = _(
        "Take all the pairs of good hands, and remove those that share a card (by inclusion and exclusion over the "
        "shared cards). Divide by all the ways to deal five cards and then five more. Call this chance b."
    )
    deals = Choose(size, HAND_SIZE) * Choose(size - HAND_SIZE, HAND_SIZE)
    return Step(
        _("Count two opponents who both have it"), text, Number(both.favourable) / deals, ending=as_percent(both)
    )


def _counted(goal: GoalOdds, players: int, size: int, chance: Chance) -> list[Step]:
    """Only hands as dealt are counted exactly for several opponents, so `both` is known."""
    single, both = goal.terms.one, goal.terms.both
    assert both is not None
    p = Number(single.fraction)
    formula: Formula
    if both.impossible:
        text, formula = _("No two opponents can both have it, so their chances add up."), Number(players) * p
    else:
        text = _("Add the chances of two opponents. That counts the deals where both have it twice, so take away b.")
        formula = p + p - Number(both.fraction)
        if players > 2:
            text += " " + _("Among two it is already certain, and so it is among more.")
    return [_both(both, size), Step(_("Add the opponents"), text, formula, ending=as_percent(chance))]


def _from_the_shortcut(goal: GoalOdds, players: int, size: int, figure: Estimate) -> list[Step]:
    steps = [_start_from_one(goal.terms.one), _shortcut(goal, players)]
    exact = Chance.of(at_least_one.exact_part(goal.terms, players))
    if goal.terms.both is not None:
        steps += [_both(goal.terms.both, size), _pair_correction(goal.terms.one, goal.terms.both, players)]
        left = _("All that is left is the effect of three or more hands on each other, which is too much to count.")
    else:
        left = _why_the_shortcut_is_off()
    simulated = _(
        "So {trials} deals are played out to measure that small difference alone. The shuffles are fixed by your "
        "question, so this link always gives the same figure."
    ).format(trials=whole(figure.trials))
    result = _(
        "It comes to {change}, which makes {percent}. With 95% confidence, the true chance is {interval}."
    ).format(
        change=_signed(Chance.of(figure.middle) - exact),
        percent=estimates.percent(figure),
        interval=estimates.interval(figure),
    )
    return [*steps, Step(_("Simulate the rest"), f"{left} {simulated} {result}")]


def _signed(change: Chance) -> str:
    size = Chance(abs(change.favourable), change.total)
    sign = "−" if change.favourable < 0 else "+"
    return sign + percent(size, figures=2)


def _pair_correction(single: Chance, both: Chance, players: int) -> Step:
    p, b = Number(single.fraction), Number(both.fraction)
    formula = Choose(players, 2) * (Number(1) - p) ** (players - 2) * (p**2 - b)
    text = _(
        "The hands share one deck, so b is not quite p². The difference matters for each pair of opponents, when all "
        "the others fall short. It changes the shortcut’s figure by {change}."
    ).format(change=_signed(Chance.of(formula.value)))
    return Step(_("Correct for the shared deck"), text, formula, unreduced=True)


def _start_from_one(single: Chance) -> Step:
    text = _("Call it p: {percent}.").format(percent=percent(single))
    return Step(_("Start from one opponent"), text, Number(single.fraction))


def _shortcut(goal: GoalOdds, players: int) -> Step:
    formula = Number(1) - (Number(1) - Number(goal.terms.one.fraction)) ** players
    text = _(
        "If the hands were independent, the chance that everyone falls short would be 1 − p to the power {number}. "
        "Take that from 1: {percent}."
    ).format(number=players, percent=percent(goal.if_independent(players)))
    return Step(_("Work backwards"), text, formula, unreduced=True)


def _why_the_shortcut_is_off() -> str:
    return _(
        "The formula treats each hand as if it came from a deck of its own. At a real table they share one deck, so "
        "the cards that one opponent holds change what the next can get. That is why it is slightly off."
    )
