"""The working for a deck: which cards are seen, the counts for one shuffle, and then the mulligans."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.core.chance import Chance
from calculator.core.formula import Formula, Number, sum_of
from calculator.deals.engine.conditions import Quantity, with_quantities
from calculator.deals.engine.counting import DealSolution
from calculator.deals.engine.experiments import Experiment
from calculator.deals.working import explanation as deals
from calculator.decks import words
from calculator.decks.engine.goals import HAND, LATER, PRIZES, TurnGoal, turn_named
from calculator.decks.engine.turns import TurnOdds
from calculator.web.numbers import fraction, whole
from calculator.web.steps import Section, Step, as_percent


def working(played: TurnOdds, in_detail: bool) -> list[Section]:
    """With mulligans it is an outline that leads to the answer. `in_detail` adds how each of its chances is counted."""
    goal, counted, heading = played.goal, played.counts, _("How it is worked out")
    if not (counted.kept and counted.kept_and_met and goal.keep):
        assert counted.met is not None
        return [Section(heading, [_cards_seen(goal), *_counting(counted.met)])]

    wanted, rule = words.wanted(goal), words.kept_hand(goal, goal.keep)
    counts = [
        (_("A hand is kept"), _("A fresh hand has {rule}."), counted.kept),
        (_("It is kept, and succeeds"), _("One shuffle gives such a hand, and then {wanted}."), counted.kept_and_met),
    ]
    if counted.met:
        text = _("The last hand is kept whatever it holds. This is the chance that it gives {wanted}.")
        counts.append((_("The last hand succeeds"), text, counted.met))

    outline, details = [_cards_seen(goal)], []
    for title, text, solution in counts:
        chance = solution.chance
        text = text.format(rule=rule, wanted=wanted)
        outline.append(Step(title, text, _ratio(chance), ending=as_percent(chance)))
        if in_detail:
            details.append(Section(_("The count in detail: {step}").format(step=title), _counting(solution)))
    outline.append(_with_mulligans(played, counted.kept_and_met.chance))
    return [Section(heading, outline), *details]


def _counting(solution: DealSolution) -> list[Step]:
    in_words = replace(solution, experiment=_with_parts_in_words(solution.experiment))
    return [step for section in deals.working(in_words) for step in section.steps]


def _with_parts_in_words(experiment: Experiment) -> Experiment:
    """In the deal, "turn3" holds only the draws since the part before it, and so is called "turns 2–3"."""
    names = {
        HAND: pgettext("in …", "hand"),
        PRIZES: pgettext("in …", "prizes"),
        LATER: pgettext("in …", "draws"),
    }
    first = 1
    for part in experiment.deal:
        if last := turn_named(part.name):
            text = pgettext("in …", "turn {last}") if first == last else pgettext("in …", "turns {first}–{last}")
            names[part.name] = text.format(first=first, last=last)
            first = last + 1

    def renamed(quantity: Quantity) -> Quantity:
        return replace(quantity, parts=tuple(names[name] for name in quantity.parts))

    deal = tuple(replace(part, name=names[part.name]) for part in experiment.deal)
    return replace(experiment, deal=deal, when=with_quantities(experiment.when, renamed))


def _ratio(chance: Chance) -> Formula:
    return Number(chance.favourable) / chance.total


def _cards_seen(goal: TurnGoal) -> Step:
    drawing = goal.drawing
    turn = max([goal.turn if goal.depends_on_the_turn else 0, *goal.named_turns])
    sentences = [_("The opening hand has {number} cards.").format(number=whole(drawing.hand))]
    if PRIZES in goal.named_parts:
        sentences.append(_("The next {number} are the prizes.").format(number=whole(drawing.prizes)))
    elif drawing.prizes and turn:
        sentences.append(_("The prizes are set aside unseen, which changes no chance."))
    if not turn:
        return Step(_("Count the cards seen"), " ".join(sentences))

    if drawing.skips_first_draw:
        text = _("Going first, you draw nothing on turn 1 and then one card a turn: {number} by turn {turn}.")
    else:
        text = _("You draw one card each turn: {number} by turn {turn}.")
    sentences.append(text.format(number=whole(drawing.drawn_by(turn)), turn=whole(turn)))
    return Step(_("Count the cards seen"), " ".join(sentences), Number(drawing.hand) + drawing.drawn_by(turn))


def _with_mulligans(played: TurnOdds, kept_and_met: Chance) -> Step:
    success, ending = Number(kept_and_met.fraction), as_percent(played.chance)
    if not played.counts.met:
        text = _("Every hand that is played has met the rule, so take the successes as a share of the kept hands.")
        return Step(_("Allow for the mulligans"), text, success / Number(played.kept.fraction), ending=ending)

    redrawn = Number(played.kept.opposite.fraction)

    def after(mulligans: int, chance: Formula) -> Formula:
        if mulligans == 0:
            return chance
        return redrawn * chance if mulligans == 1 else redrawn**mulligans * chance

    limit = played.goal.mulligans
    terms = [after(mulligans, success) for mulligans in range(limit)]
    terms.append(after(limit, Number(played.counts.met.chance.fraction)))
    text = _(
        "A hand is shuffled back with chance {redrawn}, and each new hand starts afresh. Add up the chance of "
        "succeeding with the first hand, with the next, and so on to the last."
    ).format(redrawn=fraction(redrawn.value))
    return Step(_("Allow for the mulligans"), text, sum_of(*terms), via=Number(played.chance.fraction), ending=ending)
