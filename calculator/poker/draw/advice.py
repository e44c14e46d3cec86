"""Draw poker in plain words: the goal, the recommendation, and whether to keep a kicker."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _

from calculator.core.cards import JOKER, Card
from calculator.poker import names
from calculator.poker.engine.holds import Goal, Hold
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.web.cards import rank_name, symbols
from calculator.web.numbers import brief_percent, percent


def goal_name(goal: Goal) -> str:
    hand = names.led_by(goal.hand, goal.lead) if goal.lead else names.in_sentence(goal.hand)
    return _("{hand} or better").format(hand=hand)


def _kept(cards: Sequence[Card]) -> str:
    """A joker is a word among symbols, so it needs commas."""
    return (", " if JOKER in cards else " ").join(symbols([card]) for card in cards)


def action(kept: Sequence[Card]) -> str:
    if len(kept) == HAND_SIZE:
        return _("keep all five cards")
    if not kept:
        return _("change all five cards")
    return _("keep {cards} and draw {number}").format(cards=_kept(kept), number=HAND_SIZE - len(kept))


def outcome(hold: Hold, goal: Goal) -> str:
    return _("If you {action}, the chance of {goal} is {percent}.").format(
        action=action(hold.cards), goal=goal_name(goal), percent=percent(hold.chance(goal))
    )


def _why_out_of_reach(goal: Goal, rules: Rules) -> str:
    if goal.hand is Hand.FIVE_OF_A_KIND and not rules.wilds:
        return _("No choice of cards can reach this goal: five of a kind needs a wild card.")
    return _("No choice of cards can reach this goal.")


def recommendation(hold: Hold, ranking: Sequence[Hold], goal: Goal) -> str:
    best, chance = ranking[0], hold.chance(goal).fraction
    figures = {"action": action(best.cards), "percent": percent(best.chance(goal))}
    if best.chance(goal).impossible:
        return _why_out_of_reach(goal, hold.rules)
    if chance < best.chance(goal).fraction:
        return _("You can do better: {action}, for {percent}.").format(**figures)
    if sorted(hold.cards) != sorted(best.cards):
        return _("No choice reaches the goal more often. To aim higher as well, {action}.").format(**figures)
    return _("This is the best choice for your goal.")


def kicker(hand: Sequence[Card], holds: Sequence[Hold]) -> tuple[str, list[Goal]]:
    """For a pair and its best kicker: how the two usual holds differ, and the goals that show it."""
    rules, ranks = holds[0].rules, Counter(card.rank for card in hand)
    if len(ranks) != HAND_SIZE - 1 or any(map(rules.is_wild, hand)):
        return "", []
    pair = ranks.most_common(1)[0][0]
    top = max(card for card in hand if card.rank != pair)
    by_cards = {frozenset(hold.cards): hold for hold in holds}
    alone = frozenset(card for card in hand if card.rank == pair)
    three, two = by_cards[alone], by_cards[alone | {top}]
    improve, high = Goal(Hand.TWO_PAIR), Goal(Hand.TWO_PAIR, top.rank)
    chances = [three.chance(improve), two.chance(improve), two.chance(high), three.chance(high)]
    if chances[0].fraction <= chances[1].fraction:
        return "", []
    text = _(
        "Keep the {rank}? It depends on your goal. Drawing three makes {improve} more often ({three} against {two}). "
        "Keeping the {rank} makes {high} more often ({two_high} against {three_high})."
    )
    helps = chances[2].fraction > chances[3].fraction
    if not helps:
        text = _("Keep the {rank}? No: drawing three makes {improve} more often ({three} against {two}).")
    words = {"rank": rank_name(top.rank), "improve": goal_name(improve), "high": goal_name(high)}
    figures = zip(("three", "two", "two_high", "three_high"), map(brief_percent, chances), strict=True)
    return text.format(**words, **dict(figures)), [high] if helps else []
