"""What each topic of practice is called, the hint that goes with it, and the lesson that teaches it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy

from calculator.learn.engine.problems import Topic

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class TopicNotes:
    name: StrOrPromise
    lesson: str = ""  # a mixed topic has neither a lesson nor a hint
    hint: StrOrPromise = ""


TOPICS = {
    Topic.STORIES: TopicNotes(gettext_lazy("Story problems from every lesson")),
    Topic.SAMPLE_SPACE: TopicNotes(
        gettext_lazy("Sample space"),
        "sample-space",
        gettext_lazy("Count all the outcomes, n(S), and the outcomes in the event, n(A). Then P(A) = n(A)/n(S)."),
    ),
    Topic.COUNTING: TopicNotes(
        gettext_lazy("Permutations and combinations"),
        "counting",
        gettext_lazy(
            "Does swapping two of the things give a different result? If so, count permutations. If not, count "
            "combinations, one colour at a time where there are several."
        ),
    ),
    Topic.COMPLEMENT: TopicNotes(
        gettext_lazy("The complement"),
        "at-least",
        gettext_lazy("Say what the opposite event is. Find its probability, and take that from 1."),
    ),
    Topic.ADDITION_RULE: TopicNotes(
        gettext_lazy("The addition rule"),
        "addition-rule",
        gettext_lazy("Can both happen at once? If so, adding their probabilities counts the overlap twice."),
    ),
    Topic.INDEPENDENT: TopicNotes(
        gettext_lazy("Independent events"),
        "independent-events",
        gettext_lazy(
            "Every draw starts from the same things. Multiply along each path of the tree, and add the paths that fit."
        ),
    ),
    Topic.DEPENDENT: TopicNotes(
        gettext_lazy("Dependent draws"),
        "dependent-draws",
        gettext_lazy(
            "Write down what is left after each draw. Multiply along each path of the tree, and add the paths that fit."
        ),
    ),
    Topic.CONDITIONAL: TopicNotes(
        gettext_lazy("Conditional probability"),
        "given-that",
        gettext_lazy("Keep only the outcomes that fit what you are told. They are the new sample space."),
    ),
    Topic.BAYES: TopicNotes(
        gettext_lazy("Total probability and Bayes’ rule"),
        "bayes",
        gettext_lazy(
            "Draw the tree, and add every path that ends with this second draw. To work back to the first draw, divide "
            "its own path by that sum."
        ),
    ),
    Topic.HYPERGEOMETRIC: TopicNotes(
        gettext_lazy("The hypergeometric formula"),
        "hypergeometric",
        gettext_lazy("Choose from each of the two kinds separately and multiply. Divide by all the ways to choose."),
    ),
    Topic.BINOMIAL: TopicNotes(
        gettext_lazy("The binomial formula"),
        "binomial",
        gettext_lazy("Every draw has the same chance, so multiply. Remember the different orders."),
    ),
    Topic.EXPECTED_FREQUENCY: TopicNotes(
        gettext_lazy("Expected frequency"),
        "expected-frequency",
        gettext_lazy("Find the probability for one experiment, and multiply it by the number of experiments."),
    ),
    Topic.EXPECTED_VALUE: TopicNotes(
        gettext_lazy("Expected value"),
        "expected-value",
        gettext_lazy("On average, each draw adds its own probability of success. The answer need not be whole."),
    ),
    Topic.MIXED: TopicNotes(gettext_lazy("Cards: mixed")),
    Topic.EXACTLY: TopicNotes(
        gettext_lazy("Cards: exactly"),
        "hypergeometric",
        gettext_lazy("Choose from each of the two kinds separately and multiply. Divide by all the ways to choose."),
    ),
    Topic.AT_LEAST: TopicNotes(
        gettext_lazy("Cards: at least"), "at-least", gettext_lazy("Is the opposite quicker to count?")
    ),
    Topic.REPLACEMENT: TopicNotes(
        gettext_lazy("Cards: with replacement"),
        "binomial",
        gettext_lazy("Every draw has the same chance, so multiply. Remember the different orders."),
    ),
    Topic.POKER: TopicNotes(
        gettext_lazy("Poker hands"), "poker-hands", gettext_lazy("Choose the ranks first, then the suits.")
    ),
}
