"""Draw poker in plain words: the goal, the recommendation, and whether to keep a kicker."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from calculator.core.cards import ACE, JOKER, Card
from calculator.poker import names
from calculator.poker.engine.holds import Goal, Hold
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.web.answer import Summary
from calculator.web.cards import rank_name, symbols
from calculator.web.numbers import brief_percent, percent


class KickerAdvice(NamedTuple):
    text: str = ""
    goals: Sequence[Goal] = ()  # those for which the kicker helps


def goal_name(goal: Goal) -> str:
    return names.or_better(goal.hand, goal.lead)


def kind_name(goal: Goal) -> str:
    """The goal's own kind of hand, without the better kinds: "Two pair, kings or higher"."""
    if not goal.lead or goal.hand is Hand.ROYAL_FLUSH:
        return names.name(goal.hand)
    hand = capfirst(names.led_by(goal.hand, goal.lead))
    return hand if goal.lead == ACE else _("{hand} or higher").format(hand=hand)


def lower_kind_name(goal: Goal) -> str:
    """The hands of the goal's kind that fall short of it."""
    return _("{hand}, lower than that").format(hand=names.name(goal.hand))


def kept_cards(cards: Sequence[Card]) -> str:
    """A joker is a word among symbols, so it needs commas."""
    separator = ", " if JOKER in cards else " "
    return separator.join(symbols([card]) for card in cards)


def action(kept: Sequence[Card]) -> str:
    if len(kept) == HAND_SIZE:
        return _("keep all five cards")
    if not kept:
        return _("change all five cards")
    return _("keep {cards} and draw {number}").format(cards=kept_cards(kept), number=HAND_SIZE - len(kept))


def outcome(hold: Hold, goal: Goal) -> str:
    return _("If you {action}, the chance of {goal} is {percent}.").format(
        action=action(hold.cards), goal=goal_name(goal), percent=percent(hold.chance(goal))
    )


def you_hold(hand: Sequence[Card]) -> str:
    return _("You hold {cards}.").format(cards=kept_cards(hand))


def summary(hand: Sequence[Card], hold: Hold, goal: Goal) -> Summary:
    figure = percent(hold.chance(goal))
    title = _("{percent} for {goal} from {hand}: {action}").format(
        percent=figure, goal=goal_name(goal), hand=symbols(hand), action=action(hold.cards)
    )
    return Summary(title, f"{you_hold(hand)} {outcome(hold, goal)}", figure)


def ranked_by(goal: Goal) -> str:
    text = _("Ranked by the chance of {goal}. Among equals, the choice that risks least comes first.")
    return text.format(goal=goal_name(goal))


def _why_out_of_reach(goal: Goal, rules: Rules) -> str:
    if goal.hand is Hand.FIVE_OF_A_KIND and not rules.wilds:
        return _("No choice of cards can reach this goal: five of a kind needs a wild card.")
    return _("No choice of cards can reach this goal.")


def recommendation(hold: Hold, best: Hold, goal: Goal) -> str:
    if best.chance(goal).impossible:
        return _why_out_of_reach(goal, hold.rules)
    if hold.chance(goal) < best.chance(goal):
        text = _("You can do better: {action}, for {percent}.")
    elif hold.worst_tier < best.worst_tier:
        text = _("No choice reaches the goal more often, but this one can end lower. To risk less, {action}.")
    elif hold is not best and not _end_alike(hold, best):
        text = _("No choice reaches the goal more often. To aim higher as well, {action}.")
    else:
        text = _("This is the best choice for your goal.")
    return text.format(action=action(best.cards), percent=percent(best.chance(goal)))


def _end_alike(one: Hold, other: Hold) -> bool:
    return all(one.chance(Goal(hand)) == other.chance(Goal(hand)) for hand in Hand)


def kicker(hand: Sequence[Card], holds: Sequence[Hold]) -> KickerAdvice:
    """For a pair and its best kicker: how the two usual holds differ, and the goals that show it."""
    rules, ranks = holds[0].rules, Counter(card.rank for card in hand)
    if len(ranks) != HAND_SIZE - 1 or any(map(rules.is_wild, hand)):
        return KickerAdvice()
    pair_rank = ranks.most_common(1)[0][0]
    pair = frozenset(card for card in hand if card.rank == pair_rank)
    top = max(set(hand) - pair)
    by_cards = {frozenset(hold.cards): hold for hold in holds}
    drawing_three, drawing_two = by_cards[pair], by_cards[pair | {top}]

    improve, high = Goal(Hand.TWO_PAIR), Goal(Hand.TWO_PAIR, top.rank)
    if drawing_three.chance(improve) <= drawing_two.chance(improve):
        return KickerAdvice()
    words = {
        "rank": rank_name(top.rank),
        "improve": goal_name(improve),
        "three": brief_percent(drawing_three.chance(improve)),
        "two": brief_percent(drawing_two.chance(improve)),
        "high": goal_name(high),
        "three_high": brief_percent(drawing_three.chance(high)),
        "two_high": brief_percent(drawing_two.chance(high)),
    }
    if drawing_two.chance(high) <= drawing_three.chance(high):
        text = _("Keep the {rank}? No: drawing three makes {improve} more often ({three} against {two}).")
        return KickerAdvice(text.format(**words))
    text = _(
        "Keep the {rank}? It depends on your goal. Drawing three makes {improve} more often ({three} against {two}). "
        "Keeping the {rank} makes {high} more often ({two_high} against {three_high})."
    )
    return KickerAdvice(text.format(**words), [high])
