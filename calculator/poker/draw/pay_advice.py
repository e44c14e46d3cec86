"""Video poker in plain words: what a hold returns, what it costs, and why the best hold is best."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from django.utils.translation import gettext as _

from calculator.core.cards import JACK, Card
from calculator.poker import names
from calculator.poker.draw.advice import action, kept_cards, you_hold
from calculator.poker.engine.holds import Goal, Hold
from calculator.poker.engine.rules import HAND_SIZE, Hand
from calculator.poker.engine.video_poker import JACKS_OR_BETTER, PayTable, jacks_or_better
from calculator.web import numbers
from calculator.web.answer import Summary
from calculator.web.cards import symbols


def coins(value: Fraction) -> str:
    return numbers.approximate(value)


def cost(value: Fraction) -> str:
    """What stands under a hold's return."""
    return _("costs {coins}").format(coins=coins(value)) if value else _("the best")


def paying_name(paying: Goal) -> str:
    return _("Jacks or better") if paying == JACKS_OR_BETTER else names.name(paying.hand)


def _paying_in_sentence(paying: Goal) -> str:
    return _("a pair of jacks or better") if paying == JACKS_OR_BETTER else names.in_sentence(paying.hand)


def _machine(table: PayTable) -> str:
    full_house, flush = table.prize_for(Hand.FULL_HOUSE), table.prize_for(Hand.FLUSH)
    if table == jacks_or_better(full_house, flush):
        return _("{table} Jacks or Better").format(table=f"{full_house}/{flush}")
    return _("your pay table")


def doubt(table: PayTable) -> str:
    """Where the prizes look copied from a machine upside down, or from its column for several coins. Else empty."""
    royal_flush, high_pair = table.prizes[0], table.prizes[-1]
    prizes = {"royal_flush": numbers.whole(royal_flush), "pair": numbers.whole(high_pair)}
    if royal_flush < high_pair:
        text = _(
            "This table pays {royal_flush} for a royal flush and {pair} for jacks or better. "
            "If it is upside down, start with the royal flush."
        )
        return text.format(**prizes)
    if high_pair > 1 and all(prize % high_pair == 0 for prize in table.prizes):
        text = _("These prizes are read as being for one coin. If they are for {pair} coins, divide each by {pair}.")
        return text.format(**prizes)
    return ""


def summary(hand: Sequence[Card], hold: Hold, table: PayTable) -> Summary:
    words = {
        "hand": symbols(hand),
        "action": action(hold.cards),
        "coins": coins(table.average_return(hold)),
        "machine": _machine(table),
    }
    title = _("Video poker with {hand}: {action}, for {coins} a coin").format(**words)
    sentence = _("If you {action}, each coin that you bet returns {coins} on average, on {machine}.").format(**words)
    return Summary(title, f"{you_hold(hand)} {sentence}", _("{coins} a coin").format(**words))


def recommendation(hold: Hold, best: Hold, table: PayTable) -> str:
    loss = table.average_return(best) - table.average_return(hold)
    if not loss:
        return _("This is the best choice: no other returns more.")
    text = _("This choice costs you {cost} a coin. The best is to {action}, which returns {coins}.")
    return text.format(cost=coins(loss), action=action(best.cards), coins=coins(table.average_return(best)))


def rival(hand: Sequence[Card], hold: Hold, ranking: Sequence[Hold]) -> Hold:
    """What to set the best hold against: the visitor's own, else the hand as it stands, else the runner-up."""
    best = ranking[0]
    if hold is not best:
        return hold
    ranks = Counter(card.rank for card in hand)
    matched = {card for card in hand if ranks[card.rank] > 1}
    standing = next(other for other in ranking if len(other.cards) == HAND_SIZE)
    if matched:
        tempting = next(other for other in ranking if set(other.cards) == matched)
    elif standing.worst_tier:  # a straight or a flush
        tempting = standing
    else:
        tempting = best
    return ranking[1] if tempting is best else tempting


def hold_name(hold: Hold) -> str:
    return kept_cards(hold.cards) or _("no cards")


def why_best(best: Hold, other: Hold, table: PayTable) -> str:
    """Names the line of the pay table that does most to put the best hold ahead."""
    lead = table.average_return(best) - table.average_return(other)
    words = {"best": hold_name(best), "other": hold_name(other), "lead": coins(lead)}
    if not lead:
        return _("Keeping {best} and keeping {other} return the same.").format(**words)
    sentences = [_("Keeping {best} returns {lead} a coin more than keeping {other}.").format(**words)]

    pairs = zip(table.payouts(best), table.payouts(other), strict=True)
    ours, theirs = max(pairs, key=lambda pair: pair[0].worth - pair[1].worth)
    text = _("The biggest gain is from {hand}: it pays {prize} and comes {chance} of the time, which adds {worth}.")
    sentences.append(
        text.format(
            hand=_paying_in_sentence(ours.paying),
            prize=numbers.whole(ours.prize),
            chance=numbers.percent(ours.chance),
            worth=coins(ours.worth),
        )
    )
    if theirs.chance.impossible:
        sentences.append(_("Keeping {other} can never make it.").format(**words))
    else:
        sentences.append(_("Keeping {other} gets only {worth} from it.").format(worth=coins(theirs.worth), **words))

    if _is_a_low_pair(other.cards):
        sentences.append(_("A pair below jacks pays nothing unless it improves."))
    wins, other_wins = table.chance_of_a_prize(best), table.chance_of_a_prize(other)
    if other_wins > wins:
        text = _("Keeping {other} wins something more often ({often} against {seldom}), but the prizes are smaller.")
        sentences.append(text.format(often=numbers.percent(other_wins), seldom=numbers.percent(wins), **words))
    return " ".join(sentences)


def _is_a_low_pair(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and cards[0].rank == cards[1].rank < JACK
