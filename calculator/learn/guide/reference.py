"""Questions and answers, the glossary, and poker's rules."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from calculator.draws.engine.drawing import MAX_CARDS, MAX_DIGITS, Mode
from calculator.learn.guide.blocks import AN_ACE, ONE_ACE, Asked, Block, Page, opens, poker_chance
from calculator.poker import names
from calculator.poker.engine.examples import example_of
from calculator.poker.engine.rules import Hand, Rules
from calculator.web.numbers import in_words, percent, whole

DEALS_IN_A_SEASON = 1_000


def questions() -> list[Block]:
    put_back, quads = replace(AN_ACE, replace=True), poker_chance(Hand.FOUR_OF_A_KIND)
    return [
        Block(
            _("Why hypergeometric, and not binomial?"),
            _(
                "The binomial formula needs the same chance on every draw, which holds only if cards go back. For at "
                "least one ace in five cards it gives {binomial}, where the true figure is {true}."
            ).format(binomial=put_back.percent, true=AN_ACE.percent),
            links=[put_back.link(_("Putting cards back"))],
        ),
        Block(
            _("Exactly one, or at least one?"),
            _(
                "Ask whether a second would spoil it. If not, you want at least one ({at_least} for aces in five "
                "cards) and not exactly one ({exactly})."
            ).format(at_least=AN_ACE.percent, exactly=ONE_ACE.percent),
            links=[ONE_ACE.link(_("Exactly one ace"))],
        ),
        Block(
            _("When should I use the complement?"),
            _("When the opposite has fewer cases. For at least one it always has a single case: none."),
            links=[AN_ACE.link(_("At least one ace"))],
        ),
        Block(
            _("Does order matter in poker?"),
            _(
                "No. A hand is the same however it arrived. Counting orders makes both counts larger by the same "
                "factor."
            ),
        ),
        Block(
            _("Does this work for my own deck?"),
            _("Yes. Only the numbers matter: the deck’s size, the cards that would do, and how many you see."),
            links=[opens(_("Combo calculator"), "combo")],
        ),
        Block(
            _("Why do rare hands feel common?"),
            _(
                "You see many deals, and remember the striking ones. Four of a kind is {one}, but the chance of at "
                "least one in {deals} deals is {many}. Games with seven cards make it likelier again."
            ).format(
                one=in_words(quads),
                deals=whole(DEALS_IN_A_SEASON),
                many=percent(quads.at_least_once_in(DEALS_IN_A_SEASON)),
            ),
            links=[opens(_("Hold’em"), "hands", dealt=7)],
        ),
        Block(
            _("When must a table be worked out again?"),
            _(
                "Whenever the deck, the number of cards dealt, the wild cards or the straights change, and once you "
                "have seen some cards. With wild cards, even a change of ranking changes the counts."
            ),
            links=[opens(_("Deuces wild"), "hands", wild=2)],
        ),
        Block(
            _("What about zero, negative and huge numbers?"),
            _(
                "Zero is fine for targets and draws: there is one way to choose nothing. Negative numbers of cards "
                "mean nothing, and are refused. Decks of up to {cards} cards are exact while the count has up to "
                "{digits} digits."
            ).format(cards=whole(MAX_CARDS), digits=whole(MAX_DIGITS)),
            links=[Asked(Mode.EXACTLY, k=0, draws=0).link(_("Drawing nothing"))],
        ),
    ]


def glossary() -> list[Block]:
    terms = {
        _("Binomial distribution"): _("The chances of each number of targets when every card is put back."),
        _("Combination"): _("A choice of things in which order does not matter. There are C(n,k) of k things from n."),
        _("Complement"): _("The event that something does not happen. Its chance is 1 minus the chance that it does."),
        _("Conditional probability"): _("A chance worked out among only the outcomes that fit what you know."),
        _("Equity"): _("A player’s average share of the pot: the wins, and a part of each tie."),
        _("Expected frequency"): _("How often an event happens on average: the number of tries times its chance."),
        _("Hypergeometric distribution"): _("The chances of each number of targets when no card is put back."),
        _("Independent"): _("Two events are independent if knowing one does not change the chance of the other."),
        _("Kicker"): _("A card that matches nothing in a poker hand, and can break a tie."),
        _("Mean"): _("The average result over very many deals, also called the expected value."),
        _("Mulligan"): _("Giving up an opening hand and drawing a new one."),
        _("Odds"): _("The failures set against the successes."),
        _("Out"): _("An unseen card that would complete your hand."),
        _("Permutation"): _("An arrangement in which order matters."),
        _("Range"): _("The starting hands that a hold’em player might hold."),
        _("Sample space"): _("All the possible outcomes. Here, usually all the hands."),
        _("Variance"): _("How widely results spread: the average squared distance from the mean."),
        _("Wild card"): _("A card that stands for whichever card its holder needs."),
    }
    return [Block(term, meaning) for term, meaning in sorted(terms.items())]


def poker_rules() -> list[Block]:
    rules = Rules()
    ties = _(
        "The hands below run from best to worst. Between two hands of one kind, compare the largest set first, then "
        "the next, then the kickers from the highest down. Straights go by their top card, and in A-2-3-4-5 that is "
        "the 5. Flushes and high cards go card by card. Only five cards count, suits break no ties, and equal hands "
        "split the pot."
    )
    hands = [
        Block(
            names.name(hand),
            names.meaning(hand),
            links=[opens(in_words(chance), "hands", hand)],
            cards=example_of(hand, rules),
        )
        for hand in rules.order
        if not (chance := poker_chance(hand)).impossible
    ]
    return [Block(_("Who wins"), ties, links=[opens(_("Settle a showdown"), "compare")]), *hands]


PAGES = {
    "questions": Page(gettext_noop("Questions and answers"), questions),
    "glossary": Page(gettext_noop("Glossary"), glossary),
    "poker-rules": Page(gettext_noop("Poker’s ranking and tie-breaks"), poker_rules),
}
