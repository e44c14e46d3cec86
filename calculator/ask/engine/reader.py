"""Reading a question from end to end.

Every number, and every word that can change an answer, is either used by some rule or ends the reading in a Doubt.

>>> drawing = read("A bag has 5 red and 3 blue marbles. Two are drawn. What is the chance that both are red?").situation
>>> [(lot.count, lot.labels) for lot in drawing.stock.lots], drawing.draws
([(5, ('red',)), (3, ('blu',))], 2)
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.claims import SILENT
from calculator.ask.engine.clauses import Clause, Role, clauses
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.drawing import DrawingReader
from calculator.ask.engine.games import GAMES, holdem_deal, names_a_poker_hand, poker_deal
from calculator.ask.engine.how_many import choosing, shortfall
from calculator.ask.engine.phrases import phrases
from calculator.ask.engine.rules import Pattern, Rule, rewrite
from calculator.ask.engine.scanning import Scan, scan
from calculator.ask.engine.setting import Setting, setting_of
from calculator.ask.engine.situation import Situation
from calculator.ask.engine.stock import PACK_SIZE, Stock
from calculator.ask.engine.story import (
    is_about_playing_cards,
    take_stock,
    with_facts,
    with_purchases_as_stock,
    with_steps,
)
from calculator.ask.engine.tokens import Tag, Token, having, text_of, unfolded, without

TOLD = (Tag.STEP, Tag.FACT, Tag.CHANGE, Tag.DRAWS, Tag.REPEATS, Tag.STOCK_SIZE, Tag.PACKS)
EMPTY = (*SILENT - {Tag.SIZE, Tag.DRAWS}, Tag.COMMA, Tag.COLON, Tag.AND, Tag.A, Tag.IT, Tag.THING, Tag.THEN)
BEFORE_A_QUESTION = [
    Rule("exactly 15 are", "sign:COMPARE (?=NUMBER)", lambda found: [] if found.value("sign") == "=" else None),
    Rule(
        "one picky student likes",
        "^ (AND|THEN|IN)? n:NUMBER (WORD|THING)* (?=LIKES|STEP|COMMA|WHICH)(?!.*NUMBER)",
        lambda found: [] if found.value("n") == 1 else None,
    ),
]


@dataclass
class Reading:
    """A situation, or a doubt and as much as was read before it."""

    scanned: Scan
    assumptions: Assumptions
    situation: Situation | None = None
    doubt: Doubt | None = None
    stock: Stock | None = None
    draws: int = 0
    replace: bool | None = None


def read(text: str, chosen: Mapping[str, str] | None = None) -> Reading:
    """`chosen` holds the visitor's own choices between the readings of what the text leaves unsaid."""
    reading = Reading(scan(text), Assumptions(chosen or {}))
    try:
        reading.situation = _situation(reading)
    except Doubt as doubt:
        reading.doubt = doubt
    return reading


def _situation(reading: Reading) -> Situation:
    assumptions = reading.assumptions
    tokens = rewrite(phrases(reading.scanned.tokens, reading.scanned.language), GAMES)
    if elsewhere := having(tokens, Tag.ELSEWHERE):
        raise Doubt(Reason.OTHER_SUBJECT, elsewhere[0].text)
    if unread := having(tokens, Tag.UNREAD):
        raise Doubt(Reason.UNREAD, unread[0].text)
    setting, tokens = setting_of(tokens, assumptions)
    reading.replace = setting.replace
    if not having(tokens, Tag.CHANCE, Tag.SHARE) and having(tokens, Tag.WAYS, Tag.HOW_MANY):
        if having(tokens, Tag.WAYS) or Pattern("HOW_MANY (DIFFERENT|DRAWS|GAME)* HAND").find(tokens):
            return choosing(tokens, setting, assumptions)
        raise Doubt(Reason.NO_QUESTION)
    if having(tokens, Tag.HOW_MANY) and having(tokens, Tag.SHARE):
        return shortfall(tokens, setting, assumptions)
    if having(tokens, Tag.HOLE_CARDS):
        return holdem_deal(tokens)
    return _chance(reading, tokens, setting)


def _chance(reading: Reading, tokens: list[Token], setting: Setting) -> Situation:
    story, asked = _story_and_question(tokens)
    inventory = take_stock(story, tokens, reading.scanned.language)
    inventory.stock = replace(inventory.stock, aces=setting.aces)
    reading.stock = inventory.stock
    reader = DrawingReader(setting, inventory, reading.assumptions, story)
    reader.follow_story()
    reading.draws = reader.plan.draws
    if inventory.stock.playing_cards and names_a_poker_hand(asked):
        deal = poker_deal(asked, reader.plan.draws, setting.game, reading.assumptions)
        if (
            not inventory.stock.is_standard
            or setting.replace
            or setting.repeats
            or setting.wants_mean
            or reader.known
            or (reader.plan.awaits_a_draw and reader.plan.stages)
        ):
            raise Doubt(Reason.UNREAD, text_of(having(asked, Tag.POKER)))
        if deal.dealt >= 5:
            return deal
        reading.assumptions.made.clear()
    question = reader.question(asked)
    reader.settle_draws(question)
    reading.draws = reader.plan.draws
    return reader.drawing(question)


def _story_and_question(tokens: list[Token]) -> tuple[list[Clause], list[Token]]:
    every_clause = clauses(tokens)
    questions = [clause for clause in every_clause if clause.role is Role.ASKED and _says_something(clause)]
    if len(questions) > 1:
        raise Doubt(Reason.SEVERAL_QUESTIONS)
    story = with_purchases_as_stock([with_steps(clause) for clause in every_clause if clause.role is not Role.ASKED])
    told = with_facts(
        [
            replace(clause, tokens=rewrite(clause.tokens, BEFORE_A_QUESTION)) if clause.role is Role.STORY else clause
            for clause in story
        ]
    )
    cards_only = _speaks_only_of_cards(tokens)
    has_stock = any(
        token.value.names or token.value.numbers for clause in told for token in having(clause.tokens, Tag.FACT)
    )
    if questions and (has_stock or cards_only):
        return told, questions[0].tokens
    # As typed into a search box: nothing marks where the question starts, so it is whatever is not the story.
    unmarked = rewrite(tokens, [Rule("the chance", "CHANCE", "COMMA")])
    if not (has_stock or cards_only):
        unmarked = (
            rewrite(
                unmarked,
                [
                    Rule("all 5 pieces of Exodia", "ALL n:NUMBER names:(WORD+ THING?)", "n names COMMA ALL n names"),
                    Rule(
                        "one of each",
                        "NUMBER THING? OF EACH (?=COMMA|STOP|$)",
                        lambda found: [] if found.tokens[0].value == 1 else None,
                    ),
                ],
            )
            if not Pattern("(?<!ALL) NUMBER (WORD|COLOUR|OPPOSED)").find(unmarked)
            else unmarked
        )
    if not cards_only:
        unmarked = rewrite(
            unmarked,
            [
                Rule(
                    "lands 24,",
                    "(^|(?<=COMMA)|(?<=STOP)) WHICH? names:((WORD|COLOUR|CARD|OPPOSED|THING)+) (COLON|BE)? n:NUMBER (?=COMMA|STOP)",
                    "n names",
                ),
                Rule(
                    "scrabble: 100 tiles",
                    "^ (WORD|LETTER|AND)+ (?=COLON|COMMA NUMBER|STOCK_SIZE|NUMBER NAME(?!.*CHANCE)(?!NUMBER))",
                ),
            ],
        )
    story = [with_steps(clause) for clause in clauses(unmarked)]
    steps = [token for clause in story for token in having(clause.tokens, Tag.STEP, Tag.DRAWS)]
    results = [step for step in steps[1:] if any(part.value == "result" for part in step.parts)]
    story = [
        replace(clause, tokens=unfolded(clause.tokens, lambda token: any(token is step for step in results)))
        for clause in story
    ]
    return _question_among(story, cards_only)


def _says_something(clause: Clause) -> bool:
    things = [token for token in having(clause.tokens, Tag.THING) if token.label != "card"]
    if Pattern("^ (IN|WITH|FROM|OF|COMMA)* NUMBER THING $").find(clause.tokens):
        return bool(things)
    return bool(without(clause.tokens, *EMPTY) or things or having(clause.tokens, Tag.NUMBERED))


def _speaks_only_of_cards(tokens: list[Token]) -> bool:
    """Whether every count in the text can be of cards drawn from the 52, so that none says what there is."""
    counted = Pattern(
        "(NUMBER|COMBO) (THING? BE)? (WORD|OPPOSED) | NUMBER OF THE? NUMBER NAME* BE | NUMBERED NUMBERS | THING NUMBERS (?!NAME)"
    ).find(tokens)
    other_size = any(token.value != PACK_SIZE for token in having(tokens, Tag.STOCK_SIZE)) and not having(
        tokens, Tag.ADD, Tag.PACKS
    )
    sized = Pattern("DECK (COMMA|COLON|OF|WITH|HAVE)? n:NUMBER THING").find(tokens)
    other_size = other_size or bool(
        sized and sized.value("n") > 13 and sized.value("n") % PACK_SIZE and not having(tokens, Tag.ADD)
    )
    copies = any(token.label == "copy" for token in tokens) or having(tokens, Tag.COMBO)
    colours = Counter(token.label for token in having(tokens, Tag.COLOUR))
    is_a_bag = (
        not having(tokens, Tag.CARD, Tag.DECK, Tag.STANDARD)
        and len(colours) > 1
        and (max(colours.values()) > 1 or having(tokens, Tag.SAME, Tag.DIFFERENT))
    )
    return is_about_playing_cards(tokens) and not (counted or other_size or copies or is_a_bag)


def _question_among(story: list[Clause], cards_only: bool) -> tuple[list[Clause], list[Token]]:
    story = [
        replace(clause, tokens=unfolded(clause.tokens, _is_outcome)) if clause.role is Role.STORY else clause
        for clause in story
    ]
    if not cards_only:
        story = with_facts(story)
        repeated = _repeated_counts([token for clause in story for token in having(clause.tokens, Tag.FACT)])
        story = [
            replace(clause, tokens=unfolded(clause.tokens, lambda token: any(token is other for other in repeated)))
            for clause in story
        ]
    candidates = [
        clause
        for clause in story
        if clause.role is Role.STORY and without(clause.tokens, *TOLD, *EMPTY, Tag.WORD, Tag.REST)
    ]
    if cards_only:
        candidates = [clause for clause in candidates if without(clause.tokens, *TOLD, *EMPTY, Tag.WORD, Tag.NUMBER)]
    question = candidates[-1] if candidates else None
    asked = without(question.tokens, *TOLD) if question else []
    story = [
        replace(clause, tokens=having(clause.tokens, *TOLD, Tag.HAVE)) if clause is question else clause
        for clause in story
    ]
    return (with_facts(story) if cards_only else story), asked


def _is_outcome(token: Token) -> bool:
    return token.tag is Tag.STEP and bool(without(token.value.names, Tag.THING))


def _repeated_counts(facts: list[Token]) -> list[Token]:
    """Of "3 lands" and "24 lands", the larger says what there is and the smaller what is wanted."""

    def exceeds(other: Token, fact: Token, later: bool) -> bool:
        kinds, other_kinds = (
            set(token.value.labels) - {name.label for name in having(token.value.names, Tag.THING)}
            for token in (fact, other)
        )
        counts = (other.value.count, fact.value.count)
        return (
            bool(kinds)
            and kinds <= other_kinds
            and all(isinstance(count, int) for count in counts)
            and (counts[0] > counts[1] or (later and counts[0] == counts[1]))
        )

    return [
        fact
        for place, fact in enumerate(facts)
        if any(exceeds(other, fact, place > at) for at, other in enumerate(facts) if at != place)
    ]
