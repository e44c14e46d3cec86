"""Dividing a text into its story and its question, which a word such as "probability" marks.

The story's clauses come back with their facts and steps found.

>>> from calculator.ask.engine.tokens import outline
>>> from calculator.ask.engine.words.scanning import scan
>>> text = divided(scan("3 red, 2 blue. Draw 2. Chance both red").tokens)
>>> outline(tokens_in(text.story)), outline(text.question)
('FACT COMMA FACT STEP', 'BOTH COLOUR=red')
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rewriting import Rewrite, TagPattern, rewrite
from calculator.ask.engine.stock import PACK_SIZE
from calculator.ask.engine.story.changes import CHANGES
from calculator.ask.engine.story.clauses import ClauseRole, TextClause, clauses, tokens_in
from calculator.ask.engine.story.facts import FACTS, Fact
from calculator.ask.engine.story.playing_cards import CARD_LABELS, is_about_playing_cards
from calculator.ask.engine.story.steps import STEPS
from calculator.ask.engine.tokens import SMALL_WORDS, Tag, Token, having, replaced, values_of, without

EMPTY = (*SMALL_WORDS, Tag.COMMA, Tag.COLON, Tag.AND, Tag.A, Tag.IT, Tag.THEN, Tag.PERSON)
LARGEST_HAND = 13

ONLY_A_SIZE = TagPattern("^ (IN|WITH|FROM|OF|COMMA)* (NUMBER THING=card|DRAWS GAME? HAND?) (COMMA|DRAW)* $")
SAYS_WHAT_THERE_IS = TagPattern(
    "(CONTAINER|DECK|BOX|STOCK_SIZE|STANDARD) .* (HAVE|OF|WITH|COLON|INCLUDING) .* FACT | FROM THE? FACT"
)
COUNTS_OTHER_THINGS = TagPattern(
    """NUMBER (THING? BE)? (WORD|OPPOSED) | COMBO | PARTICULAR | THING=copy | NUMBER OF THE? NUMBER NAME* BE
    | NUMBERED NUMBERS | THING NUMBERS (?!NAME) | NUMBER THING? OF THING? LETTER"""
)
HAND_COMES_FIRST = TagPattern("^ (A|GAME|HAND)* POKER (GAME|HAND|OR_BEYOND|COMMA)* CHANCE")
SHORT_DECK_COUNTED = TagPattern("(GAME=euchre|GAME=piquet|GAME=pinochle|GAME=short) COMMA? NUMBER THING")
ADDS_CARDS = TagPattern("ADD | WITH NUMBER? CARD=jokers")
DECK_SIZE = TagPattern("DECK (COMMA|COLON|OF|WITH|HAVE)? n:NUMBER THING")

BEFORE_A_QUESTION = [
    Rewrite("exactly 15 are", "COMPARE== (?=NUMBER)"),
    Rewrite(
        "one boy likes",
        "^ (AND|THEN|IN)? NUMBER=1 (WORD|THING|OPPOSED(?=LIKES))* (?=LIKES|STEP|COMMA|WHICH) (?!.*NUMBER)",
    ),
]


@dataclass(frozen=True)
class DividedText:
    tokens: list[Token]  # all of them
    story: list[TextClause]
    question: list[Token]  # empty where no word marks one

    def is_set_out(self, cards_only: bool) -> bool:
        """Whether a word marks the question, and what there is stands apart from it."""
        if cards_only:
            return bool(self.question) and not HAND_COMES_FIRST.find(self.tokens)
        facts = values_of(tokens_in(self.story), Tag.FACT)
        return bool(self.question) and any(fact.names or fact.numbers for fact in facts)


def divided(tokens: list[Token]) -> DividedText:
    every_clause = clauses(tokens)
    questions = [clause for clause in every_clause if clause.role is ClauseRole.ASKED and _asks_something(clause)]
    if len(questions) > 1:
        raise Doubt(Reason.SEVERAL_QUESTIONS)
    story = _with_steps([clause for clause in every_clause if clause.role is not ClauseRole.ASKED])
    story = _in_the_story(_with_purchases_as_stock(story), lambda told: rewrite(told, BEFORE_A_QUESTION))
    return DividedText(tokens, _with_facts(story), questions[0].tokens if questions else [])


def _asks_something(clause: TextClause) -> bool:
    telling = [token for token in without(clause.tokens, *EMPTY) if token.value != "card"]
    return bool(telling or having(clause.tokens, Tag.NUMBERED)) and not ONLY_A_SIZE.find(clause.tokens)


def speaks_only_of_cards(tokens: list[Token]) -> bool:
    """Whether every count in the text can be of cards drawn from the 52, so that none says what there is."""
    sizes = values_of(tokens, Tag.STOCK_SIZE)
    if (deck := DECK_SIZE.find(tokens)) and deck.value("n") > LARGEST_HAND:
        sizes.append(deck.value("n"))
    is_another_deck = any(size % PACK_SIZE for size in sizes) and not ADDS_CARDS.find(tokens)
    # "5 red 3 black, both red" names a colour twice, or compares them.
    colours = Counter(token.label for token in having(tokens, Tag.COLOUR))
    compares_colours = len(colours) > 1 and (colours.total() > 2 or having(tokens, Tag.SAME, Tag.DIFFERENT))
    is_a_bag = (compares_colours or having(tokens, Tag.CONTAINER)) and not having(
        tokens, Tag.CARD, Tag.DECK, Tag.STANDARD
    )
    is_another_deck = is_another_deck or bool(SHORT_DECK_COUNTED.find(tokens))
    return is_about_playing_cards(tokens) and not (is_another_deck or is_a_bag or COUNTS_OTHER_THINGS.find(tokens))


def _in_the_story(story: list[TextClause], change: Callable[[list[Token]], list[Token]]) -> list[TextClause]:
    """With a change made to every clause but the conditions."""
    return [
        clause.with_tokens(change(clause.tokens)) if clause.role is ClauseRole.STORY else clause for clause in story
    ]


def _with_steps(story: list[TextClause]) -> list[TextClause]:
    return [clause.with_tokens(rewrite(clause.tokens, [*CHANGES, *STEPS])) for clause in story]


def _with_purchases_as_stock(story: list[TextClause]) -> list[TextClause]:
    """Before the draw, "she buys 15 eggs" says what there is, and "he buys 5 tickets" how many are his."""
    counts = having(tokens_in(story), Tag.STEP, Tag.NUMBER, Tag.STOCK_SIZE)
    steps = having(counts, Tag.STEP)
    purchases = [step for step in steps[:-1] if "acquire" in values_of(step.parts, Tag.DRAW)]
    is_a_raffle = any(name.label == "ticket" for step in purchases for name in step.value.names)
    no_draws = [id(step) for step in purchases if step is counts[0] or is_a_raffle]

    def words_of(step: Token) -> tuple[Token, ...]:
        return step.parts if id(step) in no_draws else (step,)

    return [clause.with_tokens(replaced(clause.tokens, Tag.STEP, words_of)) for clause in story]


def _with_facts(story: list[TextClause]) -> list[TextClause]:
    """Counts in a condition say what there is only if they are new: "if 4 are faulty", but not "if 2 are red"."""
    read = [clause.with_tokens(rewrite(clause.tokens, FACTS)) for clause in story]
    told = values_of(tokens_in([clause for clause in read if clause.role is ClauseRole.STORY]), Tag.FACT)
    counted = {label for fact in told for label in fact.labels}
    if counted <= {*CARD_LABELS, "card"} and having(tokens_in(story), Tag.CARD, Tag.DECK, Tag.STANDARD):
        counted |= CARD_LABELS

    def is_new(fact: Fact) -> bool:
        return bool(fact.numbers or _kinds_of(fact) - counted or not (told or fact.is_part))

    kept = []
    for unread, clause in zip(story, read, strict=True):
        has_new_facts = any(map(is_new, values_of(clause.tokens, Tag.FACT)))
        is_told = clause.role is ClauseRole.STORY or has_new_facts or SAYS_WHAT_THERE_IS.find(clause.tokens)
        kept.append(clause if is_told else unread)
    return kept


def _kinds_of(fact: Fact) -> set[str]:
    return {name.label for name in without(fact.names, Tag.THING)}
