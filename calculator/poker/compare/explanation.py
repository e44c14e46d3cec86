"""Hands named, and what decided between two of them."""

from collections.abc import Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from calculator.poker import names
from calculator.poker.compare import omaha
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.engine.showdown import MadeHand
from calculator.poker.questions import Cards, CompareQuestion
from calculator.poker.rules_text import rules_used
from calculator.web.answer import Summary
from calculator.web.cards import rank_name, suit_name, symbols
from calculator.web.phrases import listed

CARDS_IN_TURN = {
    0: gettext_noop("the highest card"),
    1: gettext_noop("the second card"),
    2: gettext_noop("the third card"),
    3: gettext_noop("the fourth card"),
    4: gettext_noop("the fifth card"),
}
KICKER, FIRST_KICKER, SECOND_KICKER, THIRD_KICKER = (
    gettext_noop("the kicker"),
    gettext_noop("the first kicker"),
    gettext_noop("the second kicker"),
    gettext_noop("the third kicker"),
)
SET, PAIR = gettext_noop("the rank of the set"), gettext_noop("the pair")

# What each place in the order of comparison is called. Other hands are compared card by card.
PLACES = {
    Hand.FIVE_OF_A_KIND: {0: SET},
    Hand.FOUR_OF_A_KIND: {0: SET, 4: KICKER},
    Hand.FULL_HOUSE: {0: gettext_noop("the three of a kind"), 3: PAIR},
    Hand.THREE_OF_A_KIND: {0: SET, 3: FIRST_KICKER, 4: SECOND_KICKER},
    Hand.TWO_PAIR: {0: gettext_noop("the higher pair"), 2: gettext_noop("the lower pair"), 4: KICKER},
    Hand.ONE_PAIR: {0: PAIR, 2: FIRST_KICKER, 3: SECOND_KICKER, 4: THIRD_KICKER},
}


def summary(question: CompareQuestion, winning_seats: Sequence[int], best: MadeHand, reason: str) -> Summary:
    if len(winning_seats) > 1:
        result = _("Hands {seats} split the pot")
    else:
        result = _("Hand {seats} wins")
    result = result.format(seats=listed(list(map(str, winning_seats))))
    title = _("{result} with {hand}").format(result=result, hand=full_name(best))
    return Summary(title, f"{title}. {reason} {_cards_as_read(question)}", result)


def _cards_as_read(question: CompareQuestion) -> str:
    held = {_("Hand {seat}").format(seat=seat): hand for seat, hand in question.seated.items()}
    if question.board:
        held[_("Board")] = question.board
    return " ".join(f"{holder}: {symbols(cards)}." for holder, cards in held.items())


def notes(hole: Cards, made: MadeHand, beaten_by: MadeHand | None, question: CompareQuestion) -> str:
    """What stands under one player's cards."""
    sentences = []
    if question.game is Game.OMAHA:
        sentences += [
            omaha.which_played(hole, made),
            omaha.why_less_than_it_looks(hole, question.board, question.rules),
        ]
    sentences.append(wild_cards_play_as(made, question.rules))
    if beaten_by:
        sentences.append(what_decided(beaten_by, made))
    return " ".join(capfirst(sentence) for sentence in sentences if sentence)


def showdown_rules(question: CompareQuestion) -> str:
    sentences = [
        _(
            "Each hand’s best five cards are shown in the order that they are compared. A kicker is a card that "
            "matches nothing."
        ),
        rules_used(question.rules),
    ]
    if question.game is Game.OMAHA:
        sentences.insert(0, _("In Omaha a hand is exactly two of the player’s four cards, with three from the board."))
    return " ".join(sentences)


def full_name(made: MadeHand) -> str:
    first, second = names.plural_rank(made.ranks[0]), names.plural_rank(made.ranks[3])
    if made.hand is Hand.FULL_HOUSE:
        return _("a full house, {three} over {two}").format(three=first, two=second)
    if made.hand is Hand.TWO_PAIR:
        return _("two pair, {higher} and {lower}").format(higher=first, lower=second)
    return names.led_by(made.hand, made.ranks[0])


def wild_cards_play_as(made: MadeHand, rules: Rules) -> str:
    plays = []
    for card, stand_in in zip(made.cards, made.plays_as, strict=True):
        if rules.is_wild(card):
            plays.append(_("{card} as {stand_in}").format(card=symbols([card]), stand_in=symbols([stand_in])))
    if not plays:
        return ""
    text = _("Played wild: {plays}.").format(plays=listed(plays))
    if made.hand is Hand.FLUSH and len(set(made.plays_as)) < len(made.plays_as):
        text += " " + _("These rules allow a second ace in a flush.")
    return text


def what_decided(winner: MadeHand, loser: MadeHand) -> str:
    if winner.hand is not loser.hand:
        return _("{winner} beats {loser}.").format(winner=names.name(winner.hand), loser=names.in_sentence(loser.hand))
    for place, (higher, lower) in enumerate(zip(winner.ranks, loser.ranks, strict=True)):
        if higher != lower:
            return _("Both have {hand}, and {part} decides: {higher} beats {lower}.").format(
                hand=names.in_sentence(winner.hand),
                part=_(PLACES.get(winner.hand, CARDS_IN_TURN)[place]),
                higher=rank_name(higher),
                lower=rank_name(lower),
            )
    return _("The ranks are the same, so the suit of the leading card decides: {higher} beat {lower}.").format(
        higher=suit_name(winner.leading_suit), lower=suit_name(loser.leading_suit)
    )


def why_split(by_suit: bool) -> str:
    if by_suit:
        return _("Their best five cards have the same ranks, and their leading cards are of the same suit.")
    return _("Their best five cards have the same ranks. Suits and any other cards do not count.")
