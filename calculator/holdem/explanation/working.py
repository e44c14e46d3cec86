"""How the boards are counted, and how wins and ties become equity."""

from collections import Counter
from math import prod

from django.utils.translation import gettext as _

from calculator.core.chance import Chance
from calculator.core.formula import Choose, Formula, Number, product_of, sum_of
from calculator.holdem.engine.deals import STARTING_HANDS, Deal, Street
from calculator.holdem.engine.development import Development
from calculator.holdem.engine.odds import Odds
from calculator.holdem.engine.ranges import holes_of, parts_of
from calculator.holdem.engine.tallies import Record, endings, records
from calculator.holdem.explanation import words
from calculator.poker import names
from calculator.poker.engine.games import Game
from calculator.web import estimates, numbers
from calculator.web.phrases import cards as card_count
from calculator.web.steps import Section, Step, as_percent, divide_and_reduce, expanded

# A sum cannot wrap above a fraction bar, so a longer one is multiplied by a fraction instead.
LARGEST_TOTAL_UNDER_A_SUM = 10**8


def showdown_working(odds: Odds, seats: list[int]) -> list[Section]:
    deal = odds.deal
    steps = []
    groups = words.seats_alike(deal, seats)
    for position, alike in groups.items():
        if position in deal.ranges:
            steps.append(_range_size(deal, position, alike))
    if odds.simulated:
        steps += _simulation(odds, seats[0])
    else:
        steps += _showdowns(odds) if deal.ranges else [_boards(deal)]
        steps.append(_wins(odds, seats[0]))
        for position, alike in groups.items():
            record = odds.records[position]
            steps.append(_equity(record, alike, ending=as_percent(record.equity)))
    return [Section(_("How it is worked out"), steps)]


def lone_working(development: Development) -> list[Section]:
    """For the chance of the goal or better."""
    odds = development.odds
    boards = {hand: odds.endings[0][hand].favourable for hand in development.good_hands}
    made = {hand: count for hand, count in boards.items() if count}
    if odds.by_ranks is None:
        text = _("Play each board out, and count it once, under the best hand that it makes.")
        count = sum_of(*map(Number, made.values() or [0]))
    else:
        text = _("Count by ranks alone, then add the boards that get there only by a flush.")
        [by_ranks] = endings(odds.by_ranks, odds.deal.rules)
        count = _corrected(sum(by_ranks[hand].favourable for hand in boards), sum(made.values()))
    items = [f"{names.name(hand)}: {numbers.whole(count)}" for hand, count in made.items()]
    steps = [
        _boards(odds.deal),
        Step(_("Count the boards that make it"), text, count, items=items),
        *divide_and_reduce(Chance(count.count, odds.total)),
    ]
    return [Section(_("How it is worked out"), steps)]


def _boards(deal: Deal) -> Step:
    if not deal.to_come:
        return Step(_("Count the boards"), _("The board is complete, so there is only one."), Number(1))
    text = _("The deck has {pile} left, and the board needs {more} more. The order does not matter.")
    total = Choose(deal.pile, deal.to_come)
    text = text.format(pile=card_count(deal.pile), more=deal.to_come)
    return Step(_("Count the boards"), text, total, via=expanded(total))


def _range_size(deal: Deal, position: int, seats: list[int]) -> Step:
    title = _("Count the hands of {player}").format(player=words.each_of(seats))
    hands, left = deal.ranges[position], deal.hand_count(position)
    any_cards = Choose(len(deal.unseen), deal.game.hole_cards)
    if left == any_cards.value:
        text = _("Any {size} of the {unseen} unseen cards, all equally likely.")
        return Step(title, text.format(size=deal.game.hole_cards, unseen=len(deal.unseen)), any_cards)

    parts = parts_of(hands.holes)
    pairs_then_suited = sorted(parts.classes, key=lambda hand_class: (not hand_class.is_pair, not hand_class.suited))
    classes_by_size = Counter(len(holes_of(hand_class)) for hand_class in pairs_then_suited)
    terms: list[Formula] = [Number(classes) * size for size, classes in classes_by_size.items()]
    if parts.singles:
        terms.append(Number(len(parts.singles)))
    count = sum_of(*terms)

    sentences = []
    if hands.top_percent is not None:
        text = _("Take the hands that do best against one random hand, until at least {percent}% of all {all} are in.")
        sentences.append(text.format(percent=words.in_full(hands.top_percent), all=numbers.whole(STARTING_HANDS)))
    sentences.append(
        _("A pair can be dealt in 6 ways, a suited hand in 4 and an offsuit hand in 12. All are equally likely.")
    )
    if blocked := len(hands.holes) - left:
        text = _("Take off the {hands} that would need a card that is no longer in the deck.")
        sentences.append(text.format(hands=words.hand_count(blocked)))
        count -= blocked
    return Step(title, " ".join(sentences), count)


def _showdowns(odds: Odds) -> list[Step]:
    deal, steps = odds.deal, []
    match_ups = odds.total // deal.boards
    if len(deal.ranges) > 1:
        sizes = [deal.hand_count(position) for position in deal.ranges]
        text = _("Give each player one of those hands in every way, and take off the ways that use a card twice.")
        steps.append(Step(_("Count the match-ups"), text, product_of(*map(Number, sizes)) - (prod(sizes) - match_ups)))
    text = _("Every match-up meets every board, and each of these showdowns is equally likely.")
    return [*steps, _boards(deal), Step(_("Count the showdowns"), text, Number(match_ups) * deal.boards)]


def _corrected(by_ranks: int, true: int) -> Formula:
    if true >= by_ranks:
        return Number(by_ranks) + (true - by_ranks)
    return Number(by_ranks) - (by_ranks - true)


def _wins(odds: Odds, seat: int) -> Step:
    title = _("Count the wins of {player}").format(player=words.player(seat))
    deal, wins = odds.deal, odds.records[0].wins
    if odds.by_ranks is not None:
        text = _(
            "Boards with the same ranks have the same winner unless someone makes a flush. So count the wins by ranks "
            "alone, then correct for the flushes."
        )
        return Step(title, text, _corrected(records(odds.by_ranks)[0].wins, wins))
    if len(deal.board) > Street.FLOP or deal.ranges or not wins:
        text = _("Play each one out, and compare the best five cards of each player.")
        if deal.game is Game.OMAHA:
            text = _("Play each one out, and compare each player’s best two cards with three of the board.")
        return Step(title, text, Number(wins))

    turns_by_rivers = Counter(after[0].wins for after in odds.after_each_card.values() if after[0].wins)
    text = _(
        "Group the turn cards by how many rivers then win: each term is turns × rivers. That meets every board twice, "
        "once in each order, so halve it."
    )
    doubled = sum_of(*(Number(turns) * rivers for rivers, turns in sorted(turns_by_rivers.items(), reverse=True)))
    return Step(title, text, doubled * (Number(1) / 2))


def _equity(record: Record, seats: list[int], ending: str = "") -> Step:
    title = _("Equity of {player}").format(player=words.each_of(seats))
    text, items = _("There are no ties, so it is the chance to win."), []
    if record.splits:
        text = _("A win takes the whole pot, and a tie takes an equal share of it.")
        items.append(_("Wins: {count}").format(count=numbers.whole(record.wins)))
    taken: list[Formula] = [Number(record.wins)]
    for winners, count in record.splits.items():
        ties = _("Ties among {players} players: {count}")
        items.append(ties.format(players=winners, count=numbers.whole(count)))
        taken.append(Number(count) / winners)

    formula: Formula = sum_of(*taken) * (Number(1) / record.total)
    if len(record.splits) < 2 and record.total <= LARGEST_TOTAL_UNDER_A_SUM:
        formula = sum_of(*taken) / record.total
    return Step(title, text, formula, via=formula, items=items, ending=ending)


def _simulation(odds: Odds, seat: int) -> list[Step]:
    deal, record = odds.deal, odds.records[0]
    text = _(
        "There are too many showdowns to count while you wait. So {trials} deals were played at random. "
        "This link always plays the same ones."
    )
    sentences = [text.format(trials=numbers.whole(odds.total))]
    if len(deal.ranges) > 1:
        sentences.append(_("Every way to give the players hands that share no card was equally likely."))
    if any(other.total > odds.total for other in odds.records):
        sentences.append(_("Players with the same range have the same odds, so their results are pooled."))
    margin = _("Other deals would give a slightly different figure. The equity is {percent}.")
    return [
        Step(_("Simulate"), " ".join(sentences)),
        _equity(record, [seat]),
        Step(_("Allow for chance"), margin.format(percent=estimates.labelled(odds.figure(record.equity)))),
    ]
