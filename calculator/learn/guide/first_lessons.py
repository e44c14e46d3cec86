"""The lessons on drawing cards."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from calculator.core.formula import Choose, Number
from calculator.deals.engine.combos import Combo
from calculator.deals.engine.decks import standard_deck
from calculator.deals.engine.grammar import parse_condition
from calculator.deals.engine.sequences import Order
from calculator.deals.working import sequence
from calculator.draws.chance.factors import factor_by_factor
from calculator.draws.chance.walkthrough import walkthrough
from calculator.draws.engine.drawing import Mode
from calculator.learn.guide.blocks import AN_ACE, ONE_ACE, POCKET_ACES, Asked, Block, Page, opens
from calculator.web import numbers
from calculator.web.steps import Step, as_percent, expanded


def counting() -> list[Block]:
    pairs, hands = Choose(52, 2), Choose(52, 5)
    return [
        Block(
            _("A chance is a count over a count"),
            _(
                "After a fair shuffle, no hand is likelier than any other. So the chance of something is the number of "
                "hands in which it happens, divided by the number of all hands. The rest is counting."
            ),
        ),
        Block(
            _("Multiply choices, then remove the order"),
            _(
                "When one choice follows another, multiply the numbers of options. That counts the ace then the king "
                "apart from the king then the ace. If you only care which cards you hold, divide by the number of "
                "orders."
            ),
            [
                Step(_("Two cards, in order"), "", Number(52) * 51),
                Step(_("Two cards, in any order"), _("Each pair was counted twice."), pairs, expanded(pairs)),
            ],
            [opens(_("See a short list written out"), "combinations", **{"from": "2s3s4s5s6s", "choose": 2})],
        ),
        Block(
            _("Combinations"),
            _(
                "The number of ways to choose k things from n, ignoring order, is written C(n,k), or as n above k in "
                "tall brackets. Multiply k numbers counting down from n, and divide by the orders of k things, which "
                "is k! (k factorial)."
            ),
            [Step(_("Count all the hands"), "", hands, expanded(hands))],
            [opens(_("Every poker hand"), "combinations", choose=5)],
        ),
    ]


def dependent_draws() -> list[Block]:
    put_back = replace(POCKET_ACES, replace=True)
    return [
        Block(
            _("Each card changes the deck"),
            _(
                "Once an ace is drawn, the deck has one ace fewer and one card fewer. The second draw depends on the "
                "first, so work out each chance from what is left, and multiply."
            ),
            walkthrough(POCKET_ACES.solution)[-1].steps,
            [POCKET_ACES.link(_("Pocket aces")), opens(_("Practise this"), "practice", topic="exactly")],
        ),
        Block(
            _("Putting the card back"),
            _(
                "If the card goes back and the deck is shuffled, the draws are independent. Two aces then have a "
                "chance of {back}, against {out} without putting back. Read which of the two a problem means before "
                "you start."
            ).format(back=put_back.percent, out=POCKET_ACES.percent),
            walkthrough(put_back.solution)[-1].steps,
            [
                put_back.link(_("Two aces, putting back")),
                opens(_("Practise putting back"), "practice", topic="replacement"),
            ],
        ),
    ]


def hypergeometric() -> list[Block]:
    two_hearts = Asked(Mode.EXACTLY, k=2, targets=13)
    counted = two_hearts.solution.counting
    whole = counted.ways(2) / counted.total
    return [
        Block(
            _("Two piles"),
            _(
                "Split the deck in your mind into the target cards and the rest. A hand with exactly k targets is a "
                "choice from the first pile together with a choice from the second. Here are exactly two hearts in "
                "five cards."
            ),
            factor_by_factor(counted, 2),
        ),
        Block(
            _("The formula"),
            _(
                "With N cards, K targets and n draws, the chance of exactly k targets is C(K,k) × C(N−K,n−k) / C(N,n). "
                "This is the hypergeometric formula. To check yours, add up the top numbers of the two choices, and "
                "then the bottom ones: you should get N and n."
            ),
            [Step(_("Divide"), "", whole, ending=as_percent(two_hearts.chance))],
            [two_hearts.link(_("Exactly two hearts")), opens(_("Practise this"), "practice", topic="exactly", level=2)],
        ),
    ]


def at_least() -> list[Block]:
    none = Asked(Mode.EXACTLY, k=0)
    twice = Number(4) * Choose(51, 4) / Choose(52, 5)
    return [
        Block(
            _("At least is several cases"),
            _(
                "Exactly one ace in five cards has a chance of {exactly}. At least one also takes in two, three and "
                "four aces, which makes {at_least}. No hand is in two of those cases, so their chances add."
            ).format(exactly=ONE_ACE.percent, at_least=AN_ACE.percent),
            links=[ONE_ACE.link(_("Exactly one ace")), AN_ACE.link(_("At least one ace"))],
        ),
        Block(
            _("The complement"),
            _(
                "Something either happens or does not, so the two chances add up to 1. The opposite of at least one is "
                "none, which is a single case. Count that and subtract."
            ),
            [
                Step(
                    _("Take that from 1"),
                    "",
                    Number(1) - Number(none.chance.fraction),
                    ending=as_percent(AN_ACE.chance),
                )
            ],
            [opens(_("Practise this"), "practice", topic="at-least")],
        ),
        Block(
            _("A tempting mistake"),
            _(
                "Why not choose one ace, and let the other cards be anything? Because a hand with two aces is then "
                "counted twice, once from each ace. The result is too large."
            ),
            [Step(_("What that slip gives"), "", twice)],
            [AN_ACE.link(_("See the answer check catch it"), answer=str(twice))],
        ),
    ]


def order() -> list[Block]:
    in_order = Order(standard_deck(), ("aces", "kings", "queens"))
    together = in_order.in_any_order()
    return [
        Block(
            _("A sequence"),
            _("An ace, then a king, then a queen is one particular sequence. Follow it card by card."),
            sequence.working(in_order)[0].steps,
            [opens(_("Ace, king, queen"), "sequence", order="aces,kings,queens")],
        ),
        Block(
            _("A hand"),
            (sequence.beside_any_order(in_order, together.chance) + " " if together else "")
            + _(
                "Each order of the three is another way to get the same hand. You may count with order or without it, "
                "as long as the top and the bottom of your fraction do the same."
            ),
            links=[opens(_("The same cards as a hand"), "combo", draws=3, when="aces and kings and queens")],
        ),
    ]


def given_that() -> list[Block]:
    def two_aces(given: str) -> Combo:
        return Combo(standard_deck(), 5, parse_condition("aces >= 2"), parse_condition(given))

    any_ace, that_ace = two_aces("aces").chance, two_aces("As").chance
    return [
        Block(
            _("Knowing something removes hands"),
            _(
                "If you know that a hand has an ace, the hands without one are ruled out. Divide by the hands "
                "that are left, and not by all hands. The chance of two aces or more goes from {before} to {after}."
            ).format(before=Asked(k=2).percent, after=numbers.percent(any_ace)),
            [
                Step(
                    _("Divide"),
                    _("Hands with two aces or more, over hands with an ace."),
                    Number(any_ace.favourable) / any_ace.total,
                    ending=as_percent(any_ace),
                )
            ],
            [opens(_("Two or more, given an ace"), "combo", when="aces >= 2", given="aces")],
        ),
        Block(
            _("The exact wording matters"),
            _(
                "If you know that it has the ace of spades, the chance is {chance}. A hand with several aces is "
                "likelier to hold that particular ace than a hand with one, so this news removes more of the one-ace "
                "hands."
            ).format(chance=numbers.percent(that_ace)),
            links=[opens(_("Two or more, given the ace of spades"), "combo", when="aces >= 2", given="As")],
        ),
    ]


def reading_chances() -> list[Block]:
    chance = POCKET_ACES.chance
    tries = round(1 / chance.fraction)
    return [
        Block(
            _("Five ways to say one thing"),
            _(
                "Pocket aces have a chance of {fraction}. Divide, and that is the decimal {decimal}. Multiply by 100, "
                "and it is {percent}. Turn the fraction over, and it is {one_in}. As odds, it is {odds}."
            ).format(
                fraction=numbers.fraction(chance.fraction),
                decimal=numbers.decimal(chance),
                percent=numbers.percent(chance),
                one_in=numbers.one_in(chance),
                odds=numbers.odds(chance),
            ),
            links=[POCKET_ACES.link(_("Pocket aces"))],
        ),
        Block(
            _("Odds are not one in so many"),
            _(
                "“1 in N” sets a success against all the tries. Odds set the failures against the successes, so the "
                "number is one less. Only the fraction is sure to be exact, so round at the very end."
            ),
        ),
        Block(
            _("One in N is no promise"),
            _(
                "In {tries} deals you get pocket aces once on average, but the chance of getting them at all is only "
                "{percent}. The deck does not remember, so they are never due."
            ).format(tries=tries, percent=numbers.percent(chance.at_least_once_in(tries))),
            links=[POCKET_ACES.link(_("Try it by dealing"), trials=10_000)],
        ),
    ]


PAGES = {
    "counting": Page(gettext_noop("Counting and combinations"), counting),
    "dependent-draws": Page(gettext_noop("Dependent draws"), dependent_draws),
    "hypergeometric": Page(gettext_noop("The hypergeometric formula"), hypergeometric),
    "at-least": Page(gettext_noop("Exactly, at least and the complement"), at_least),
    "order": Page(gettext_noop("When order matters"), order),
    "given-that": Page(gettext_noop("“Given that”"), given_that),
    "reading-chances": Page(gettext_noop("Reading percentages, decimals and odds"), reading_chances),
}
