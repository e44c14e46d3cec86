"""Will I hit? The headline, remarks and tables for one hand alone."""

from dataclasses import dataclass, replace

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from calculator.core.chance import Chance
from calculator.draws.engine.drawing import Mode
from calculator.draws.questions import ChanceQuestion
from calculator.holdem.engine.deals import Street
from calculator.holdem.engine.development import Development, hand_before_the_flop, is_pocket_pair
from calculator.holdem.explanation import next_card, words
from calculator.holdem.questions import HoldemQuestion
from calculator.poker import names
from calculator.poker.engine.rules import Hand
from calculator.web import numbers
from calculator.web.answer import Summary
from calculator.web.cards import symbols
from calculator.web.links import Link, link_to


@dataclass(frozen=True)
class ChanceRow:
    name: str
    chances: list[Chance]
    is_picked: bool = False


@dataclass(frozen=True)
class ChanceTable:
    headings: list[str]
    rows: list[ChanceRow]
    total: ChanceRow | None = None  # of the picked rows


def summary(development: Development) -> Summary:
    deal, chance = development.deal, development.chance
    figures = {"cards": symbols(deal.known[0]), "moment": words.moment(deal)}
    if chance is None:
        made = words.hand_so_far(0, deal)
        title = _("{cards} {moment} makes {hand}").format(hand=made, **figures)
        return Summary(title, f"{title}.", capfirst(made))

    figures |= {"aim": _aim(development), "street": _street(development.by)}
    percent = numbers.percent(chance)
    title = _("{percent} for {cards} {moment} to {aim} by the {street}").format(percent=percent, **figures)
    sentence = _("With {cards} {moment}, the chance to {aim} by the {street} is {percent}.")
    sentence = sentence.format(percent=numbers.in_words(chance), **figures)
    if development.is_asked:
        sentence += " " + _("What the board makes counts too.")
    elif not deal.board:
        sentence += " " + _("A pair on the board counts too.")
    if development.goal and (development.is_asked or deal.board):
        return Summary(title, sentence, f"{names.name(development.goal)}+: {percent}")
    return Summary(title, sentence, _("{percent} to improve").format(percent=percent))


def _street(street: Street) -> str:
    return _(words.STREETS[street]).lower()


def _aim(development: Development) -> str:
    if development.goal is None:
        outs = development.draw.outs.cards if development.draw else []
        return _("hit one of {outs}").format(outs=words.out_count(len(outs)))
    if development.is_asked or development.deal.board:
        return _("make {hand} or better").format(hand=names.in_sentence(development.goal))
    now = hand_before_the_flop(development.deal.known[0])
    return _("make something better than {hand}").format(hand=names.in_sentence(now))


def remarks(development: Development) -> list[str]:
    chance = development.chance
    if chance is None or not development.is_asked:
        return []
    figures = {"street": _street(development.by)}
    if chance.impossible:
        return [_("No board can make that from these cards by the {street}.").format(**figures)]
    if chance.certain:
        return [_("These cards have at least that on every possible board.")]
    if not development.set_outs:
        return []
    text = _(
        "A set is three of a kind made with your pair. The chance that another card of its rank comes "
        "by the {street} is {percent}. The rest comes from the board’s other cards."
    )
    return [text.format(percent=numbers.percent(development.set_outs.within(development.by)), **figures)]


def outs_for_each_goal(development: Development) -> ChanceTable | None:
    if len(development.draws) < 2:
        return None
    cards_to_come = range(1, development.deal.to_come + 1)
    rows = []
    for draw in development.draws:
        rows.append(ChanceRow(next_card.draw_heading(draw), [draw.outs.within(cards) for cards in cards_to_come]))
    return ChanceTable(next_card.streets_to_come(development.deal.to_come), rows)


def street_by_street(development: Development) -> ChanceTable:
    to_come = {street: odds for street, odds in development.streets.items() if street > len(development.deal.board)}
    rows = []
    for hand in development.odds.endings[0]:
        chances = [odds.endings[0][hand] for odds in to_come.values()]
        if not all(chance.impossible for chance in chances):
            rows.append(ChanceRow(names.name(hand), chances, is_picked=hand in development.good_hands))
    total = None
    if development.goal:
        name = capfirst(names.or_better(development.goal))
        total = ChanceRow(name, [odds.at_least(development.goal) for odds in to_come.values()])
    return ChanceTable([_(words.STREETS[street]) for street in to_come], rows, total)


def onward(question: HoldemQuestion) -> list[Link]:
    deal, links = question.deal, []
    hole = deal.known[0]
    if deal.pile - deal.game.hole_cards >= deal.to_come:
        against_one = replace(question, hands=(hole,), opponents=1, goal=None, by=Street.RIVER)
        links.append(link_to(_("How often does it beat a random hand?"), against_one))
    if is_pocket_pair(hole) and not deal.board:
        if question.goal is None:
            flop_a_set = replace(question, goal=Hand.THREE_OF_A_KIND, by=Street.FLOP)
            links.append(link_to(_("Will I flop a set?"), flop_a_set))
        dealt = ChanceQuestion(deck=deal.rules.size, targets=deal.rules.suits, draws=2, mode=Mode.EXACTLY, k=2)
        label = _("How often is a pair of {ranks} dealt?").format(ranks=names.plural_rank(hole[0].rank))
        links.append(link_to(label, dealt))
    return [*links, words.lesson_on_outs()]
