"""Reading a question from end to end.

Every number, and every word that can change an answer, is either used by some rule or ends the reading in a Doubt.

>>> situation = read("A bag has 5 red and 3 green pens. Two are drawn. What is the chance that both are red?").situation
>>> [(lot.count, lot.labels) for lot in situation.stock.lots], situation.draws, situation.replace
([(5, ('red',)), (3, ('green',))], 2, False)
>>> read("A bag has 5 red and some green pens. What is the chance of a green one?").doubt
Doubt(<Reason.NO_COUNT: 7>, 'green')
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.phrases.jargon import JARGON
from calculator.ask.engine.phrases.manner import PUTTING_BACK, SIZES
from calculator.ask.engine.phrases.numerals import NUMERALS
from calculator.ask.engine.phrases.restating import LOOKALIKES, RESTATEMENTS
from calculator.ask.engine.phrases.setting import DrawSetting, setting_of
from calculator.ask.engine.phrases.word_order import NOUN_FIRST
from calculator.ask.engine.phrases.wording import BOXES, COMPARISONS, FILLERS, NAMES
from calculator.ask.engine.question.drawing import DrawReader
from calculator.ask.engine.question.how_many import ASKS_FOR_WAYS, choosing, shortfall
from calculator.ask.engine.question.narrative import Narrative
from calculator.ask.engine.question.poker import NAMES_A_HAND, POKER_HAND, holdem_deal, poker_deal, poker_sizes
from calculator.ask.engine.question.statements import StatementReader
from calculator.ask.engine.rewriting import rewrite
from calculator.ask.engine.situation import Situation
from calculator.ask.engine.stock import Stock
from calculator.ask.engine.story.clauses import ClauseRole, TextClause, tokens_in
from calculator.ask.engine.story.dividing import story_and_question
from calculator.ask.engine.story.stocktaking import counted_so_far, take_stock
from calculator.ask.engine.tokens import Tag, Token, having, text_of, values_of
from calculator.ask.engine.words.scanning import Scan, scan

PHRASES = [*FILLERS, *COMPARISONS, *BOXES, *NAMES, *LOOKALIKES, *RESTATEMENTS, *PUTTING_BACK, *SIZES, *JARGON]


@dataclass
class TextReading:
    """A situation, or else a doubt and as much as was read before it."""

    scanned: Scan
    assumptions: Assumptions
    situation: Situation | None = None
    doubt: Doubt | None = None
    stock: Stock | None = None
    draws: int = 0
    replace: bool | None = None


def read(text: str, chosen: Mapping[str, str] | None = None) -> TextReading:
    """`chosen` holds the visitor's own choices between the readings of what the text leaves unsaid."""
    reading = TextReading(scan(text), Assumptions(chosen or {}))
    try:
        reading.situation = _situation(reading)
    except Doubt as doubt:
        reading.doubt = doubt
    return reading


def phrases_of(scanned: Scan) -> list[Token]:
    word_order = NOUN_FIRST if scanned.language.noun_first else []
    return rewrite(scanned.tokens, [*NUMERALS, *word_order, *PHRASES])


def _situation(reading: TextReading) -> Situation:
    tokens = phrases_of(reading.scanned)
    for tag, reason in ((Tag.ELSEWHERE, Reason.OTHER_SUBJECT), (Tag.UNREAD, Reason.UNREAD)):
        if stray := having(tokens, tag):
            raise Doubt(reason, stray[0].text)
    setting, tokens = setting_of(tokens, reading.assumptions)
    reading.replace = setting.replace

    if ASKS_FOR_WAYS.find(tokens):
        return choosing(tokens, setting, reading.assumptions)
    if having(tokens, Tag.HOW_MANY) and having(tokens, Tag.SHARE):
        return shortfall(tokens, setting, reading.assumptions)
    if having(tokens, Tag.HOW_MANY) and not having(tokens, Tag.CHANCE):
        raise Doubt(Reason.NO_QUESTION)
    if having(tokens, Tag.HOLE_CARDS):
        return holdem_deal(tokens)
    return _chance(reading, tokens, setting)


def _chance(reading: TextReading, tokens: list[Token], setting: DrawSetting) -> Situation:
    story, question = story_and_question(tokens)
    try:
        inventory = take_stock(story, tokens, reading.scanned.language)
    except Doubt as doubt:
        if doubt.reason is Reason.NO_COUNT:
            reading.stock = counted_so_far(story)
            reading.draws = sum(step.count for step in values_of(tokens_in(story), Tag.STEP))
        raise
    reading.stock = inventory.stock = replace(inventory.stock, aces=setting.aces)

    narrative = Narrative(StatementReader(inventory, reading.assumptions, _words_of(story)), setting.one_by_one)
    narrative.follow(story)
    reading.draws = narrative.plan.draws

    if inventory.stock.playing_cards and NAMES_A_HAND.find(question):
        sizes = poker_sizes(question, narrative.plan.draws)
        if min(sizes, default=POKER_HAND) >= POKER_HAND:
            is_one_deal = len(narrative.plan.stages) < 2 and not any(stage.outcome for stage in narrative.plan.stages)
            has_extras = narrative.known or setting.replace or setting.repeats or setting.wants_mean or setting.turn
            if has_extras or not (is_one_deal and inventory.stock.is_standard):
                raise Doubt(Reason.UNREAD, text_of(having(question, Tag.POKER)))
            return poker_deal(question, sizes, setting.game, reading.assumptions)
    return DrawReader(setting, narrative).situation(question)


def _words_of(story: list[TextClause]) -> set[str]:
    """The labels of the story's scenery, which the question may use again."""
    scenery = tokens_in([clause for clause in story if clause.role is ClauseRole.STORY])
    drawn = [name for step in values_of(tokens_in(story), Tag.STEP) for name in step.names]
    return {token.label for token in scenery + drawn}
