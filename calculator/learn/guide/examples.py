"""Worked examples."""

from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from calculator.core.cards import ACE, read_cards, spell
from calculator.core.chance import Chance
from calculator.core.formula import Number
from calculator.deals.engine.combos import Combo
from calculator.deals.engine.decks import standard_deck
from calculator.deals.engine.grammar import parse_condition
from calculator.draws.chance.sentences import sentence
from calculator.draws.chance.walkthrough import walkthrough
from calculator.holdem.engine.deals import Deal
from calculator.holdem.engine.outs import draws
from calculator.holdem.explanation import next_card
from calculator.learn.guide.blocks import (
    A_FOUR_OF,
    AN_ACE,
    ONE_ACE,
    POCKET_ACES,
    Asked,
    Block,
    Page,
    opens,
    poker_count,
)
from calculator.learn.guide.game_lessons import hand_block
from calculator.poker.draw import advice
from calculator.poker.draw.working import draw_count
from calculator.poker.engine.holds import Goal, all_holds
from calculator.poker.engine.rules import Hand, Rules
from calculator.web.cards import symbols
from calculator.web.numbers import percent
from calculator.web.steps import Step, as_percent


def drawing(asked: Asked, story: str) -> list[Block]:
    link = asked.link(_("Change the numbers in the calculator"))
    working = [Block(section.heading, "", section.steps) for section in walkthrough(asked.solution)]
    return [Block(_("The question"), f"{_(story)} {sentence(asked.solution)}", links=[link]), *working]


def ace_or_heart() -> list[Block]:
    def chance(when: str) -> Chance:
        return Combo(standard_deck(), 1, parse_condition(when)).chance

    chances = map(chance, ("aces", "hearts", "aces and hearts"))
    aces, hearts, both = (Number(one.favourable) / one.total for one in chances)
    either = aces + hearts - both
    steps = [
        Step(_("Add the two chances"), _("First the aces, then the hearts."), aces + hearts, via=aces + hearts),
        Step(
            _("Take off what was counted twice"),
            _("The ace of hearts is in both groups. So P(A or B) = P(A) + P(B) − P(A and B)."),
            either,
            via=either,
            ending=as_percent(chance("aces or hearts")),
        ),
    ]
    question = _("One card is drawn from a standard deck. What is the chance that it is an ace or a heart?")
    links = [
        opens(_("An ace or a heart"), "combo", draws=1, when="aces or hearts"),
        opens(_("An ace or a king"), "combo", draws=1, when="aces or kings"),
    ]
    apart = _("No card is both an ace and a king. Such events are mutually exclusive, and their chances simply add.")
    return [Block(_("The question"), question, steps, links[:1]), Block(_("With no overlap"), apart, links=links[1:])]


def flush_or_straight() -> list[Block]:
    text = _(
        "Which is rarer in five cards? There are {flush} flushes and {straight} straights, so the flush ranks higher."
    )
    return [
        Block(_("The question"), text.format(flush=poker_count(Hand.FLUSH), straight=poker_count(Hand.STRAIGHT))),
        hand_block(_("Flush"), _("Many choices of ranks, but few of suits."), Hand.FLUSH),
        hand_block(_("Straight"), _("Few choices of ranks, but many of suits."), Hand.STRAIGHT),
    ]


def keeping_a_kicker() -> list[Block]:
    rules, hand, goal = Rules(), read_cards("9c9dAh7s4c"), Goal(Hand.TWO_PAIR)
    holds = all_holds(hand, rules)
    blocks = [Block(_("The question"), advice.kicker(hand, holds)[0], cards=hand)]
    for heading, kept in ((_("A pair, changing three"), hand[:2]), (_("A pair, changing two"), hand[:3])):
        hold = next(hold for hold in holds if hold.cards == kept)
        steps = draw_count(hold, rules.without(hand), goal)[0].steps
        link = opens(heading, "draw", hand=spell(hand), keep=spell(kept))
        blocks.append(Block(heading, advice.outcome(hold, goal), steps, [link]))
    aces_up = Goal(Hand.TWO_PAIR, ACE)
    with_ace, without = (next(hold for hold in holds if hold.cards == kept) for kept in (hand[:3], hand[:2]))
    text = " ".join(advice.outcome(hold, aces_up) for hold in (without, with_ace))
    steps = draw_count(with_ace, rules.without(hand), aces_up)[0].steps
    link = opens(_("Aiming for aces up"), "draw", hand=spell(hand), goal_rank="A")
    return [*blocks, Block(link.label, text, steps, [link])]


def counting_outs() -> list[Block]:
    deal = Deal((read_cards("8h9h"),), read_cards("3hJsQh"))
    hole = deal.known[0]
    draw = next(draw for draw in draws(hole, deal) if draw.goal is Hand.STRAIGHT)
    text = _(
        "In hold’em you hold {hole}, and the flop is {board}. Two shared cards are still to come. What is the chance "
        "that one of them gives you a straight or a flush?"
    ).format(hole=symbols(hole), board=symbols(deal.board))
    shortcut = _(
        "At the table, players take 4% for each out with two cards to come: {rule}%, beside the true {true}."
    ).format(rule=draw.outs.rule_of_thumb(deal.to_come), true=percent(draw.outs.within(deal.to_come)))
    link = opens(_("Count my outs"), "holdem", hand=spell(hole), board=spell(deal.board))
    return [
        Block(_("The question"), text, cards=hole + deal.board),
        Block(next_card.draw_heading(draw), "", next_card.counting_outs(draw, deal.to_come)),
        Block(_("Rule of 2 and 4"), shortcut, links=[link]),
    ]


PAGES = {
    "exactly-one-ace": Page(
        gettext_noop("Exactly one ace"),
        partial(drawing, ONE_ACE, gettext_noop("The aces are the targets, and the other four cards must not be aces.")),
    ),
    "at-least-one-ace": Page(
        gettext_noop("At least one ace"),
        partial(drawing, AN_ACE, gettext_noop("The aces are the targets, and any number of them but none will do.")),
    ),
    "pocket-aces": Page(
        gettext_noop("Pocket aces"),
        partial(drawing, POCKET_ACES, gettext_noop("In hold’em you get two cards of your own. Both have to be aces.")),
    ),
    "opening-hand": Page(
        gettext_noop("An opening hand in a trading card game"),
        partial(drawing, A_FOUR_OF, gettext_noop("You play four copies of your best card, and want one at the start.")),
    ),
    "ace-or-heart": Page(gettext_noop("An ace or a heart"), ace_or_heart),
    "flush-or-straight": Page(gettext_noop("Flush or straight?"), flush_or_straight),
    "keeping-a-kicker": Page(gettext_noop("Keeping a kicker"), keeping_a_kicker),
    "counting-outs": Page(gettext_noop("Counting outs in hold’em"), counting_outs),
}
