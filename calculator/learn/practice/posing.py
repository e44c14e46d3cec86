"""Each kind of problem is put into words, and paired with the question that a tool solves it by."""

from dataclasses import replace

from django.utils.translation import gettext as _

from calculator.draws.questions import ChanceQuestion
from calculator.learn.count.questions import WaysQuestion
from calculator.learn.engine.problems import DrawProblem, PokerProblem, Problem
from calculator.learn.engine.stories import (
    Average,
    ColouredThings,
    Manner,
    NumberDrawn,
    SelectionStory,
    StandardDeck,
    Story,
    Thing,
)
from calculator.learn.practice.explanation import (
    PosedBinomial,
    PosedCount,
    PosedFrequency,
    PosedMean,
    PosedProbability,
    PosedProblem,
)
from calculator.learn.practice.tool_questions import average_question, story_question
from calculator.learn.practice.vocabulary import group_words
from calculator.learn.practice.wording import story_text
from calculator.poker import names
from calculator.poker.engine.rules import Hand
from calculator.poker.questions import HandQuestion
from calculator.poker.rules_text import rules_used

# Whether five cards make one of these depends on which straights count.
DEPEND_ON_STRAIGHTS = (Hand.STRAIGHT_FLUSH, Hand.FLUSH, Hand.STRAIGHT, Hand.HIGH_CARD)


def posed(problem: Problem) -> PosedProblem:
    match problem:
        case PokerProblem():
            return _poker(problem)
        case DrawProblem():
            return _story(_as_story(problem))
        case Story():
            return _story(problem)
        case SelectionStory(n=n, r=r, ordered=ordered):
            ways = WaysQuestion(n=n, r=r, order=ordered)
            return PosedCount(text=story_text(problem), question=ways, selection=problem)
        case Average():
            asked = average_question(problem)
            return PosedMean(text=story_text(problem), question=asked, draw=asked.draw)


def _as_story(problem: DrawProblem) -> Story:
    draw, wanted = problem.draw, problem.wanted
    manner = Manner.PUT_BACK if draw.replace else Manner.TOGETHER
    if problem.group:
        return Story(StandardDeck(), NumberDrawn(problem.group, wanted.mode, wanted.k), draw.draws, manner)
    cards = ColouredThings(Thing.CARD, (("green", draw.targets), ("white", draw.deck - draw.targets)))
    return Story(cards, NumberDrawn("green", wanted.mode, wanted.k), draw.draws, manner)


def _story(story: Story) -> PosedProblem:
    text, question = story_text(story), story_question(story)
    facts = _deck_facts(story)
    if story.repeats:
        one_try = story_question(replace(story, repeats=None))
        return PosedFrequency(text=text, question=question, facts=facts, one_try=one_try, repeats=story.repeats)
    if isinstance(question, ChanceQuestion) and question.replace:
        return PosedBinomial(text=text, question=question, facts=facts)
    return PosedProbability(text=text, question=question, facts=facts)


def _deck_facts(story: Story) -> str:
    """Not every student has played cards."""
    deck, event = story.things, story.event
    if not isinstance(deck, StandardDeck):
        return ""
    if isinstance(event, NumberDrawn):
        counted = group_words(deck, event.group).noun.counted(deck.count(event.group))
        return _("The deck has {things}.").format(things=counted)
    return _(
        "Hearts and diamonds are red, and spades and clubs are black. Each suit has an ace, the numbers 2 to 10, and "
        "three face cards: the jack, the queen and the king."
    )


def _poker(problem: PokerProblem) -> PosedProblem:
    hand, rules = problem.hand, problem.rules
    deck = _("A deck of {size} cards has {ranks} ranks in four suits.").format(size=rules.size, ranks=rules.ranks)
    facts = names.meaning(hand)
    if hand in DEPEND_ON_STRAIGHTS:
        deck = rules_used(rules)
        facts += " " + _("Take out whatever makes a better hand.")
    question = _("You are dealt five cards at random. What is the probability that your hand is {hand}?")
    text = f"{deck} {question.format(hand=names.in_sentence(hand))}"
    return PosedProbability(text=text, question=HandQuestion(hand=hand, rules=rules), facts=facts)
