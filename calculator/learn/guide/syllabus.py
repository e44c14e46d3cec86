"""The pages of the guide, in order. Each is a folder of templates/learn/guide/, named as its address is."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop

from calculator.learn.engine.problems import Topic

# Each lesson, with the topic that practises it.
COURSE = {
    "sample-space": Topic.SAMPLE_SPACE,
    "counting": Topic.COUNTING,
    "at-least": Topic.COMPLEMENT,
    "addition-rule": Topic.ADDITION_RULE,
    "independent-events": Topic.INDEPENDENT,
    "dependent-draws": Topic.DEPENDENT,
    "order": Topic.DEPENDENT,
    "given-that": Topic.CONDITIONAL,
    "bayes": Topic.BAYES,
    "hypergeometric": Topic.HYPERGEOMETRIC,
    "binomial": Topic.BINOMIAL,
    "expected-frequency": Topic.EXPECTED_FREQUENCY,
    "expected-value": Topic.EXPECTED_VALUE,
}
AT_THE_TABLE = {
    "reading-chances": Topic.MIXED,
    "poker-hands": Topic.POKER,
    "changing-the-deck": Topic.POKER,
    "consistent-decks": Topic.AT_LEAST,
}
LESSONS = COURSE | AT_THE_TABLE
EXAMPLES = [
    "exactly-one-ace",
    "at-least-one-ace",
    "pocket-aces",
    "opening-hand",
    "ace-or-heart",
    "flush-or-straight",
    "keeping-a-kicker",
    "counting-outs",
]
REFERENCE = ["questions", "glossary", "poker-rules"]
PAGES = [*LESSONS, *EXAMPLES, *REFERENCE]


@dataclass(frozen=True)
class GuidePart:
    heading: str  # marked with gettext_noop
    pages: list[str]


LESSON_PARTS = [
    GuidePart(gettext_noop("The school course"), list(COURSE)),
    GuidePart(gettext_noop("At the card table"), list(AT_THE_TABLE)),
]
OTHER_PARTS = [GuidePart(gettext_noop("Worked examples"), EXAMPLES), GuidePart(gettext_noop("To look up"), REFERENCE)]
