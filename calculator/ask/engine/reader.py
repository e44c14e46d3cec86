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
from calculator.ask.engine.phrases.boxes import BOXES, LETTERED_BOXES, check_the_boxes
from calculator.ask.engine.phrases.comparisons import COMPARISONS
from calculator.ask.engine.phrases.conditions import UNMARKED_CONDITIONS
from calculator.ask.engine.phrases.deck_building import DECK_BUILDING
from calculator.ask.engine.phrases.defined_events import DEFINED_EVENTS
from calculator.ask.engine.phrases.holdem import HOLDEM
from calculator.ask.engine.phrases.lookalikes import LOOKALIKES
from calculator.ask.engine.phrases.lotteries import LOTTERIES
from calculator.ask.engine.phrases.manner import PUTTING_BACK, SIZES
from calculator.ask.engine.phrases.numerals import NUMERALS
from calculator.ask.engine.phrases.outs import OUTS_TO_COME
from calculator.ask.engine.phrases.people import PEOPLE, PEOPLE_CHOSEN
from calculator.ask.engine.phrases.ranks import DECK_UNDERSTOOD, RANKS_NAMED
from calculator.ask.engine.phrases.restating import RESTATEMENTS
from calculator.ask.engine.phrases.setting import DrawSetting, setting_of
from calculator.ask.engine.phrases.shares import SHARES
from calculator.ask.engine.phrases.verbs import VERBS
from calculator.ask.engine.phrases.word_order import NOUN_FIRST
from calculator.ask.engine.phrases.wording import FILLERS, WORDS_WITH_TWO_USES
from calculator.ask.engine.question.drawing import DrawReader
from calculator.ask.engine.question.how_many import ASKS_FOR_WAYS, choosing, shortfall
from calculator.ask.engine.question.narrative import Narrative
from calculator.ask.engine.question.poker import NAMES_A_HAND, POKER_HAND, holdem_deal, poker_deal, poker_sizes
from calculator.ask.engine.question.statements import StatementReader
from calculator.ask.engine.rewriting import TagPattern, rewrite
from calculator.ask.engine.shorthand.spelling_out import spelled_out
from calculator.ask.engine.situation import DrawSituation, Situation, requirements_in
from calculator.ask.engine.stock import Stock
from calculator.ask.engine.story.clauses import ClauseRole, TextClause, tokens_in
from calculator.ask.engine.story.dividing import DividedText, divided, speaks_only_of_cards
from calculator.ask.engine.story.stocktaking import counted_so_far, take_stock
from calculator.ask.engine.tokens import Tag, Token, having, outline, text_of, values_of
from calculator.ask.engine.words.scanning import Scan, scan

# In the order in which they apply.
PHRASES = [
    *(*VERBS, *LETTERED_BOXES, *FILLERS, *WORDS_WITH_TWO_USES, *COMPARISONS, *BOXES, *PEOPLE, *RANKS_NAMED),
    *(*DEFINED_EVENTS, *LOOKALIKES, *PEOPLE_CHOSEN, *RESTATEMENTS, *PUTTING_BACK),
    *(*OUTS_TO_COME, *LOTTERIES, *SIZES, *HOLDEM, *DECK_BUILDING, *DECK_UNDERSTOOD, *SHARES),
    *UNMARKED_CONDITIONS,
]
LONGEST_TERSE_TEXT = 45  # tokens
# A story told in sentences, or a question that is a sentence itself.
PROSE = TagPattern(
    """(HAVE|BE|PERSON) ~STOP* STOP .* (BE|CHANCE) | STOP .* (CHANCE WHICH|BE .* STOP $)
    | BE THE CHANCE .* (HAVE|DECK|CONTAINER)"""
)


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
    is_terse: bool = False
    names_a_person: bool = False

    @property
    def is_plain(self) -> bool:
        """Whether it is simple enough to be believed, should it turn out to be certain or impossible."""
        if not isinstance(self.situation, DrawSituation):
            return True
        is_a_stated_draw = self.situation.draws == self.draws < self.situation.stock.size
        requirements = requirements_in(self.situation.asked)
        is_one_count = len(requirements) == 1 and is_a_stated_draw
        is_one_card = self.situation.draws == 1 and len(requirements) <= 2 and not self.names_a_person
        return (is_one_count or is_one_card) and not (self.is_terse or self.situation.known)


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


def outline_of(text: str) -> str:
    """What the rules of `phrases` make of a text, to read while writing one."""
    return outline(phrases_of(scan(text)))


def _situation(reading: TextReading) -> Situation:
    if reading.scanned.parts:
        raise Doubt(Reason.SEVERAL_QUESTIONS)
    tokens = phrases_of(reading.scanned)
    reading.names_a_person = bool(having(tokens, Tag.PERSON))
    for tag, reason in ((Tag.ELSEWHERE, Reason.OTHER_SUBJECT), (Tag.UNREAD, Reason.UNREAD), (Tag.OUTS, Reason.UNREAD)):
        if stray := having(tokens, tag):
            raise Doubt(reason, stray[0].text)
    check_the_boxes(tokens)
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
    return _as_set_or_as_typed(reading, tokens, setting)


def _as_set_or_as_typed(reading: TextReading, tokens: list[Token], setting: DrawSetting) -> Situation:
    """A text is read as a schoolbook sets it. If that fails, a short one is spelled out and read again."""
    if len(tokens) > LONGEST_TERSE_TEXT or PROSE.find(tokens):
        return _chance(reading, divided(tokens), setting)
    cards_only = speaks_only_of_cards(tokens)
    assumed_so_far = dict(reading.assumptions.made)
    doubt_as_set = None
    if having(tokens, Tag.CHANCE) and (text := divided(tokens)).is_set_out(cards_only):
        try:
            return _chance(reading, text, setting)
        except Doubt as doubt:
            if doubt.reason is Reason.AMBIGUOUS:
                raise
            doubt_as_set = doubt
    reading.assumptions.made, reading.is_terse = assumed_so_far, True
    read_as_set = reading.stock, reading.draws
    try:
        return _chance(reading, divided(spelled_out(tokens, cards_only)), setting)
    except Doubt:
        if doubt_as_set is None:
            raise
        reading.stock, reading.draws = read_as_set
        raise doubt_as_set from None


def _chance(reading: TextReading, text: DividedText, setting: DrawSetting) -> Situation:
    story, question = text.story, text.question
    try:
        inventory = take_stock(story, text.tokens, reading.scanned.language)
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
            has_extras = has_extras or setting.game not in (None, "poker", "holdem")
            if has_extras or not (is_one_deal and inventory.stock.is_standard):
                raise Doubt(Reason.UNREAD, text_of(having(question, Tag.POKER)))
            return poker_deal(question, sizes, setting.game, reading.assumptions)
    return DrawReader(setting, narrative).situation(question)


def _words_of(story: list[TextClause]) -> set[str]:
    """The labels of the story's scenery, which the question may use again."""
    scenery = tokens_in([clause for clause in story if clause.role is ClauseRole.STORY])
    drawn = [name for step in values_of(tokens_in(story), Tag.STEP) for name in step.names]
    return {token.label for token in scenery + drawn}
