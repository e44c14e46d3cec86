"""A practice problem in words, with its hint, its solution and the check of an answer to it."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from calculator.core.answers.attempts import Attempt
from calculator.core.chance import Chance
from calculator.deals.engine.conditions import Count
from calculator.deals.engine.decks import standard_deck
from calculator.deals.working.words import label, read_back
from calculator.draws.chance.sentences import wanted_phrase
from calculator.draws.chance.walkthrough import walkthrough
from calculator.draws.engine.drawing import Mode, solve
from calculator.learn.engine.problems import DrawProblem, PokerProblem, Problem
from calculator.poker import names
from calculator.poker.engine.rules import Hand
from calculator.poker.engine.table import ranking_table
from calculator.poker.hands.derivation import derivation
from calculator.poker.rules_text import rules_used
from calculator.web.checking import feedback as checking
from calculator.web.phrases import cards, target_cards
from calculator.web.steps import Section


@dataclass(frozen=True)
class Posed:
    text: str
    hint: str
    chance: Chance
    solution: Callable[[], list[Section]]
    check: Callable[[Attempt], checking.Feedback]


def posed(problem: Problem) -> Posed:
    return _poker(problem) if isinstance(problem, PokerProblem) else _drawing(problem)


def _drawing(problem: DrawProblem) -> Posed:
    draw, wanted = problem.draw, problem.wanted
    solution = solve(draw, wanted)
    if problem.group:
        opening = _("You draw {drawn} from a standard deck of {deck}.")
        asked = read_back(
            Count((problem.group,), "=" if wanted.mode is Mode.EXACTLY else ">=", wanted.k), standard_deck()
        )
    else:
        opening, asked = _("You draw {drawn} from a deck of {deck} that holds {targets}."), wanted_phrase(wanted)
    sentences = [
        opening.format(drawn=cards(draw.draws), deck=draw.deck, targets=target_cards(draw.targets)),
        _("Each card goes back before the next is drawn.") if draw.replace else _("No card is put back."),
        _("What is the chance of getting {wanted}?").format(wanted=asked),
    ]
    if problem.group and wanted.k == 0:
        group = label(standard_deck().groups[problem.group], standard_deck())
        sentences[-1] = _("What is the chance of getting no {group}?").format(group=group)
    hints = [_("The deck has {targets}.").format(targets=target_cards(draw.targets))]
    if draw.replace:
        hints.append(_("Every draw has the same chance, so multiply. Remember the different orders."))
    else:
        hints.append(_("Choose the target cards and the other cards separately, and divide by all the hands."))
    if wanted.mode is Mode.AT_LEAST:
        hints.append(_("Is the opposite quicker to count?"))
    return Posed(
        " ".join(sentences),
        " ".join(hints),
        solution.chance,
        lambda: walkthrough(solution),
        lambda attempt: checking.on_a_draw(attempt, solution),
    )


def _poker(problem: PokerProblem) -> Posed:
    hand, rules = problem.hand, problem.rules
    row = ranking_table(rules)[hand]
    question = _("You are dealt five cards. What is the chance that your hand is {hand}?")
    advice = _("Choose the ranks first, then the suits.")
    deck = _("A deck of {size} cards has {ranks} ranks in four suits.").format(size=rules.size, ranks=rules.ranks)
    if hand in (Hand.STRAIGHT_FLUSH, Hand.FLUSH, Hand.STRAIGHT, Hand.HIGH_CARD):
        deck = rules_used(rules)
        advice += " " + _("Take out whatever makes a better hand.")
    return Posed(
        f"{deck} {question.format(hand=names.in_sentence(hand))}",
        f"{names.meaning(hand)} {advice}",
        row.chance,
        lambda: derivation(row, rules),
        lambda attempt: checking.on_a_hand(attempt, hand, rules, row.chance),
    )
