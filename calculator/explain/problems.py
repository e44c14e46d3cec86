"""A practice problem in words, with its hint, its solution and the check of an answer to it."""

from collections.abc import Callable
from dataclasses import dataclass

from calculator.engine.chance import Chance
from calculator.engine.drawing import Mode, solve
from calculator.engine.groups.conditions import Count
from calculator.engine.groups.decks import standard_deck
from calculator.engine.learning.attempts import Attempt
from calculator.engine.learning.problems import DrawProblem, PokerProblem, Problem
from calculator.engine.poker.rules import Hand
from calculator.engine.poker.table import ranking_table
from calculator.explain import checking
from calculator.explain.drawing.sentences import wanted_phrase
from calculator.explain.drawing.walkthrough import walkthrough
from calculator.explain.groups.words import label, read_back
from calculator.explain.phrases import cards, target_cards
from calculator.explain.poker import names
from calculator.explain.poker.derivation import derivation
from calculator.explain.poker.rules import rules_used
from calculator.explain.steps import Section
from calculator.render.language import gettext as _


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
