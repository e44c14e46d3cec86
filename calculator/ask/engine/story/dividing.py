"""Dividing a text into its story and its question.

A schoolbook marks the question with a word such as "probability". In a search box there may be no such word, or the
story may come after it. Then the question is whatever is left when the story has been read.
"""

from collections import Counter
from collections.abc import Callable

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rewriting import Rewrite, TagPattern, rewrite
from calculator.ask.engine.stock import PACK_SIZE
from calculator.ask.engine.story.changes import CHANGES
from calculator.ask.engine.story.clauses import ClauseRole, TextClause, clauses, tokens_in
from calculator.ask.engine.story.facts import FACTS, Fact
from calculator.ask.engine.story.playing_cards import CARD_LABELS, is_about_playing_cards
from calculator.ask.engine.story.steps import STEPS
from calculator.ask.engine.tokens import SMALL_WORDS, Tag, Token, having, unfolded, values_of, without

TOLD = (Tag.STEP, Tag.FACT, Tag.CHANGE, Tag.DRAWS, Tag.REPEATS, Tag.STOCK_SIZE, Tag.PACKS)
EMPTY = (*SMALL_WORDS, Tag.COMMA, Tag.COLON, Tag.AND, Tag.A, Tag.IT, Tag.THEN, Tag.PERSON)
LARGEST_HAND = 13

ONLY_A_SIZE = TagPattern("^ (IN|WITH|FROM|OF|COMMA)* (NUMBER THING=card|DRAWS GAME? HAND?) (COMMA|DRAW)* $")
SAYS_WHAT_THERE_IS = TagPattern(
    "(CONTAINER|DECK|BOX|STOCK_SIZE|STANDARD) .* (HAVE|OF|WITH|COLON|INCLUDING) .* FACT | FROM THE? FACT"
)
COUNTS_OTHER_THINGS = TagPattern(
    """NUMBER (THING? BE)? (WORD|OPPOSED) | COMBO | THING=copy | NUMBER OF THE? NUMBER NAME* BE
    | NUMBERED NUMBERS | THING NUMBERS (?!NAME) | NUMBER THING? OF THING? LETTER"""
)
HAND_COMES_FIRST = TagPattern("^ (A|GAME|HAND)* POKER (GAME|HAND|OR_BEYOND|COMMA)* CHANCE")
DECK_SIZE = TagPattern("DECK (COMMA|COLON|OF|WITH|HAVE)? n:NUMBER THING")

BEFORE_A_QUESTION = [
    Rewrite("exactly 15 are", "COMPARE== (?=NUMBER)"),
    Rewrite("one boy likes", "^ (AND|THEN|IN)? NUMBER=1 (WORD|THING)* (?=LIKES|STEP|COMMA|WHICH) (?!.*NUMBER)"),
]
UNMARKED = [Rewrite("the chance", "CHANCE", "COMMA")]
SHORTHAND = [
    Rewrite(
        "all 5 pieces of Exodia",
        "ALL n:NUMBER names:(WORD+ THING?) rest:(.*?) (NUMBER=1 THING? OF EACH)? $",
        "n names COMMA ALL n names rest",
        unless="(?<!ALL) NUMBER (WORD|COLOUR|OPPOSED)",
    ),
    Rewrite(
        "lands 24,",
        "(^|(?<=COMMA)|(?<=STOP)) WHICH? names:(((?!LETTER) NAME)+) (COLON|BE)? n:NUMBER (?=COMMA|STOP)",
        "n names",
    ),
    Rewrite("scrabble: 100 tiles", "^ (WORD|LETTER|AND)+ (?=COLON|COMMA NUMBER|STOCK_SIZE|NUMBER NAME)"),
]


def story_and_question(tokens: list[Token]) -> tuple[list[TextClause], list[Token]]:
    every_clause = clauses(tokens)
    questions = [clause for clause in every_clause if clause.role is ClauseRole.ASKED and _asks_something(clause)]
    if len(questions) > 1:
        raise Doubt(Reason.SEVERAL_QUESTIONS)
    cards_only = _speaks_only_of_cards(tokens)
    if questions and not (cards_only and HAND_COMES_FIRST.find(tokens)):
        story = _with_purchases_as_stock(
            _with_steps([clause for clause in every_clause if clause.role is not ClauseRole.ASKED])
        )
        story = _with_facts(_in_the_story(story, lambda told: rewrite(told, BEFORE_A_QUESTION)))
        if cards_only or any(fact.names or fact.numbers for fact in values_of(tokens_in(story), Tag.FACT)):
            return story, questions[0].tokens
    tokens = rewrite(tokens, UNMARKED if cards_only else [*UNMARKED, *SHORTHAND])
    return _question_left_over(_with_steps(clauses(tokens)), cards_only)


def _asks_something(clause: TextClause) -> bool:
    telling = [token for token in without(clause.tokens, *EMPTY) if token.value != "card"]
    return bool(telling or having(clause.tokens, Tag.NUMBERED)) and not ONLY_A_SIZE.find(clause.tokens)


def _speaks_only_of_cards(tokens: list[Token]) -> bool:
    """Whether every count in the text can be of cards drawn from the 52, so that none says what there is."""
    sizes = values_of(tokens, Tag.STOCK_SIZE)
    if (deck := DECK_SIZE.find(tokens)) and deck.value("n") > LARGEST_HAND:
        sizes.append(deck.value("n"))
    is_another_deck = any(size % PACK_SIZE for size in sizes) and not having(tokens, Tag.ADD)
    # "5 red 3 black, both red" names a colour twice, or compares them.
    colours = Counter(token.label for token in having(tokens, Tag.COLOUR))
    compares_colours = len(colours) > 1 and (colours.total() > 2 or having(tokens, Tag.SAME, Tag.DIFFERENT))
    is_a_bag = compares_colours and not having(tokens, Tag.CARD, Tag.DECK, Tag.STANDARD)
    return is_about_playing_cards(tokens) and not (is_another_deck or is_a_bag or COUNTS_OTHER_THINGS.find(tokens))


def _in_the_story(story: list[TextClause], change: Callable[[list[Token]], list[Token]]) -> list[TextClause]:
    """With a change made to every clause but the conditions."""
    return [
        clause.with_tokens(change(clause.tokens)) if clause.role is ClauseRole.STORY else clause for clause in story
    ]


def _with_steps(story: list[TextClause]) -> list[TextClause]:
    return [clause.with_tokens(rewrite(clause.tokens, [*CHANGES, *STEPS])) for clause in story]


def _in_own_words(story: list[TextClause], phrases: list[Token]) -> list[TextClause]:
    """With some phrases, which turn out to be something else, put back into their words."""

    def is_wanted(token: Token) -> bool:
        return any(token is phrase for phrase in phrases)

    return [clause.with_tokens(unfolded(clause.tokens, is_wanted)) for clause in story]


def _with_purchases_as_stock(story: list[TextClause]) -> list[TextClause]:
    """Before the draw, "she buys 15 eggs" says what there is, and "he buys 5 tickets" how many are his."""
    counts = having(tokens_in(story), Tag.STEP, Tag.NUMBER, Tag.STOCK_SIZE)
    steps = having(counts, Tag.STEP)
    purchases = [step for step in steps[:-1] if any(part.value == "acquire" for part in step.parts)]
    is_a_raffle = any(name.label == "ticket" for step in purchases for name in step.value.names)
    return _in_own_words(story, [step for step in purchases if step is counts[0] or is_a_raffle])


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


def _question_left_over(story: list[TextClause], cards_only: bool) -> tuple[list[TextClause], list[Token]]:
    # "Draw 3, get 2 clubs": the second is what is asked.
    steps = having(tokens_in([clause for clause in story if clause.role is ClauseRole.STORY]), Tag.STEP, Tag.DRAWS)
    results = [step for step in steps[1:] if any(part.value == "result" for part in step.parts)]
    outcomes = [step for step in having(steps, Tag.STEP) if without(step.value.names, Tag.THING)]
    story = _in_own_words(story, results + outcomes)
    if not cards_only:
        story = _with_facts(story)
        story = _in_own_words(story, _counts_wanted(having(tokens_in(story), Tag.FACT)))

    untelling = (*TOLD, *EMPTY, Tag.THING, Tag.WORD, Tag.REST, *([Tag.NUMBER] if cards_only else []))
    candidates = [clause for clause in story if clause.role is ClauseRole.STORY and without(clause.tokens, *untelling)]
    asked: list[Token] = []
    if candidates:
        asked = without(candidates[-1].tokens, *TOLD)
        candidates[-1].tokens = having(candidates[-1].tokens, *TOLD, Tag.HAVE)
    return (_with_facts(story) if cards_only else story), asked


def _counts_wanted(tokens: list[Token]) -> list[Token]:
    """Of "3 lands" and "24 lands", the larger says what there is and the smaller what is wanted."""
    counts = [token for token in tokens if isinstance(token.value.count, int) and _kinds_of(token.value)]
    largest_first = sorted(counts, key=lambda token: -token.value.count)
    wanted = []
    for place, token in enumerate(largest_first):
        if any(_kinds_of(token.value) <= _kinds_of(other.value) for other in largest_first[:place]):
            wanted.append(token)
    return wanted
