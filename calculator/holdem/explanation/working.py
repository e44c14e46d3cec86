"""How the boards are counted, and how wins and ties become equity."""

from collections import Counter

from django.utils.translation import gettext as _

from calculator.core.chance import Chance
from calculator.core.formula import Choose, Formula, Number, sum_of
from calculator.holdem.engine.deals import FLOP, Deal, Hole, Range
from calculator.holdem.engine.odds import Odds
from calculator.holdem.engine.ranges import holes_of, split
from calculator.holdem.engine.tallies import Record, endings, records
from calculator.holdem.explanation import words
from calculator.poker import names
from calculator.poker.engine.rules import Hand
from calculator.web import numbers
from calculator.web.phrases import cards as card_count
from calculator.web.steps import Section, Step, as_percent, divide_and_reduce, expanded

# A sum cannot wrap above a fraction bar, so a longer one is multiplied by a fraction instead.
MAX_TOTAL_UNDER_A_SUM = 10**8


def _boards(deal: Deal) -> Step:
    if not deal.to_come:
        return Step(_("Count the boards"), _("The board is complete, so there is only one."), Number(1))
    text = _("The deck has {pile} left, and the board needs {more} more. The order does not matter.")
    total = Choose(deal.pile, deal.to_come)
    text = text.format(pile=card_count(deal.pile), more=deal.to_come)
    return Step(_("Count the boards"), text, total, via=expanded(total))


def _range_size(seat: int, hands: Range, left: list[Hole], deal: Deal) -> Step:
    title = _("Count the hands of {player}").format(player=words.player(seat))
    if len(left) == Choose(len(deal.unseen), 2).value:
        text = _("Any two of the {unseen} unseen cards, all equally likely.").format(unseen=len(deal.unseen))
        return Step(title, text, Choose(len(deal.unseen), 2))
    whole, singles = split(hands.holes)
    sizes = Counter(len(holes_of(kind)) for kind in sorted(whole, key=lambda kind: (not kind.is_pair, not kind.suited)))
    terms = [Number(classes) * size for size, classes in sizes.items()]
    count = sum_of(*terms, *([Number(len(singles))] if singles else []))
    text = _("A pair can be dealt in 6 ways, a suited hand in 4 and an offsuit hand in 12. All are equally likely.")
    if blocked := len(hands.holes) - len(left):
        text += " " + _("Take off the {hands} that would need a card that is no longer in the deck.").format(
            hands=words.hand_count(blocked)
        )
        count -= blocked
    return Step(title, text, count)


def _range_sizes(deal: Deal, seats: list[int]) -> list[Step]:
    return [
        _range_size(seat, hands, left, deal)
        for seat, hands, left in zip(seats, deal.seats, deal.holes, strict=True)
        if isinstance(hands, Range)
    ]


def _showdowns(odds: Odds) -> list[Step]:
    deal, steps = odds.deal, []
    pairs = odds.total // deal.boards
    if not deal.known:
        first, second = map(len, deal.holes)
        text = _("Pair each hand of one range with each of the other, and take off the pairs that share a card.")
        every = Number(first) * second
        steps.append(Step(_("Count the match-ups"), text, every - (first * second - pairs)))
    text = _("Every match-up meets every board, and each of these showdowns is equally likely.")
    return [*steps, _boards(deal), Step(_("Count the showdowns"), text, Number(pairs) * deal.boards)]


def _corrected(by_ranks: int, true: int) -> Formula:
    return Number(by_ranks) + (true - by_ranks) if true >= by_ranks else Number(by_ranks) - (by_ranks - true)


def _wins(odds: Odds, seat: int) -> Step:
    title = _("Count the wins of {player}").format(player=words.player(seat))
    wins = odds.records[0].wins
    if odds.by_ranks is not None:
        text = _(
            "Boards with the same ranks have the same winner unless someone makes a flush. So count the wins by ranks "
            "alone, then correct for the flushes."
        )
        return Step(title, text, _corrected(records(odds.by_ranks)[0].wins, wins))
    if len(odds.deal.board) > FLOP or odds.deal.has_range or not wins:
        return Step(title, _("Play each one out, and compare the best five cards of each player."), Number(wins))
    rivers = Counter(after[0].wins for after in odds.after_each_card.values() if after[0].wins)
    text = _(
        "Group the turn cards by how many rivers then win: each term is turns × rivers. That meets every board twice, "
        "once in each order, so halve it."
    )
    doubled = sum_of(*(Number(turns) * winning for winning, turns in sorted(rivers.items(), reverse=True)))
    return Step(title, text, doubled * (Number(1) / 2))


def _equity(record: Record, seat: int) -> Step:
    title = _("Equity of {player}").format(player=words.player(seat))
    ties = [
        _("Ties among {players} players: {count}").format(players=winners, count=numbers.whole(count))
        for winners, count in record.splits.items()
    ]
    shares = [Number(count) / winners for winners, count in record.splits.items()]
    text = _("A win takes the whole pot, and a tie takes an equal share of it.")
    if not shares:
        text = _("There are no ties, so it is the chance to win.")
    taken = sum_of(Number(record.wins), *shares)
    fits = len(shares) < 2 and record.total <= MAX_TOTAL_UNDER_A_SUM
    formula = taken / record.total if fits else taken * (Number(1) / record.total)
    chance = Chance(*record.pots)
    items = [_("Wins: {count}").format(count=numbers.whole(record.wins)), *ties] if ties else []
    return Step(title, text, formula, via=formula, items=items, ending=as_percent(chance))


def showdown_working(odds: Odds, seats: list[int]) -> list[Section]:
    deal = odds.deal
    steps = _range_sizes(deal, seats)
    if odds.simulated:
        text = _(
            "Two wide ranges with dead cards or unusual rules are too much to count while you wait. So {trials} deals "
            "were played at random. This link always plays the same ones. Narrow a range for an exact answer."
        )
        steps.append(Step(_("Simulate"), text.format(trials=numbers.whole(odds.total))))
    else:
        steps += _showdowns(odds) if deal.has_range else [_boards(deal)]
        steps += [_wins(odds, seats[0]), *map(_equity, odds.records, seats)]
    return [Section(_("How it is worked out"), steps)]


def lone_working(odds: Odds, good: list[Hand]) -> list[Section]:
    """For the chance of ending with one of these hands."""
    counts = {hand: boards for hand in good if (boards := odds.endings[0][hand])}
    items = [f"{names.name(hand)}: {numbers.whole(boards)}" for hand, boards in counts.items()]
    if odds.by_ranks is None:
        text = _("Play each board out, and count it once, under the best hand that it makes.")
        count = sum_of(*map(Number, counts.values() or [0]))
    else:
        text = _("Count by ranks alone, then add the boards that get there only by a flush.")
        [by_ranks] = endings(odds.by_ranks, odds.deal.rules)
        count = _corrected(sum(by_ranks[hand] for hand in good), sum(counts.values()))
    steps = [
        _boards(odds.deal),
        Step(_("Count the boards that make it"), text, count, items=items),
        *divide_and_reduce(Chance(count.count, odds.total)),
    ]
    return [Section(_("How it is worked out"), steps)]
