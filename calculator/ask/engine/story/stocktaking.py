"""From the story's clauses to what there is to draw from: playing cards, or else things that the story counts.

>>> from calculator.ask.engine.reader import read
>>> read("Chance of a king").stock.size, read("3 red, 2 blue. Chance of red").stock.size
(52, 5)
"""

from dataclasses import replace
from itertools import takewhile

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rewriting import TagPattern
from calculator.ask.engine.stock import SUITS, Lot, Stock
from calculator.ask.engine.story.changes import with_changes
from calculator.ask.engine.story.clauses import TextClause, tokens_in
from calculator.ask.engine.story.facts import COPIES, Fact
from calculator.ask.engine.story.inventory import Inventory, take_inventory
from calculator.ask.engine.story.playing_cards import is_about_playing_cards, playing_cards
from calculator.ask.engine.story.steps import EACH_BOX
from calculator.ask.engine.tokens import Tag, Token, having, text_of, values_of, without
from calculator.ask.engine.words.languages import Language

COMMANDER_LIBRARY = 99
DECK_NOUNS = {"card", "copy", "land"}

MOVED = TagPattern(
    """^ ((?!STEP|BOX) .)* (STEP|BOX) .* (PUT|ADD|REPLACE) (?!FACT) .{0,4} (BOX|IN THE CONTAINER .* STEP)
    | ^ (~STEP)* STEP (~STEP)* STEP .* (PUT|ADD) .{0,3} IN THE CONTAINER"""
)
A_KIND = "(COLOUR|OPPOSED|WORD) THING?"
KINDS_LISTED = TagPattern(f"((ONLY|EITHER) | (?=COLOUR|OPPOSED)) {A_KIND} (COMMA {A_KIND})* COMMA? (AND|OR) {A_KIND}")
WHOLE_QUESTION = TagPattern("(?=CHANCE|IF|GIVEN) .* (CHANCE|IF|GIVEN) (~STOP)*")
OF_EACH_SUIT = TagPattern("n:NUMBER (OF|IN|FROM)? EACH FEATURE=suit")
OWN_COPIES = TagPattern("(?!HAVE=exists|HAVE=among) (HAVE|DRAW=acquire) fact:FACT")


def take_stock(clauses: list[TextClause], text: list[Token], language: Language) -> Inventory:
    """`clauses` are the story's, and `text` is all the tokens, with those of the question."""
    story, facts = tokens_in(clauses), _facts_in(clauses, _sentence_of_the_question(text))
    if MOVED.find(story):
        raise Doubt(Reason.MOVED)
    sizes = set() if any(fact.box for fact in facts) else set(values_of(text, Tag.STOCK_SIZE))
    if len(sizes) > 1:
        raise Doubt(Reason.COUNTS_DISAGREE)
    size = min(sizes, default=None)
    cards = playing_cards(facts, size, story, text) if is_about_playing_cards(text) else None
    inventory = cards or _other_things(facts, size, story, text, language)
    if not inventory.stock.size:
        raise Doubt(Reason.NO_STOCK)
    return inventory


def counted_so_far(clauses: list[TextClause]) -> Stock | None:
    """The kinds that do have a count, to show when another has none."""
    facts = [fact for fact in values_of(tokens_in(clauses), Tag.FACT) if fact.names and not fact.is_part]
    lots = [Lot(fact.count, (text_of(fact.names),)) for fact in facts if isinstance(fact.count, int) and fact.count]
    return Stock(tuple(lots)) if lots else None


def _sentence_of_the_question(text: list[Token]) -> int:
    before = takewhile(lambda token: token.tag is not Tag.CHANCE, text)
    return len(having(before, Tag.STOP))


def _facts_in(clauses: list[TextClause], asked_in: int) -> list[Fact]:
    """Each with where it stands."""
    facts, box, run = [], None, 0
    for clause in clauses:
        near_each = bool(having(clause.tokens, Tag.EACH, Tag.FEATURE))
        has_scenery = bool(having(clause.tokens, Tag.WORD))
        run += 1
        for token in clause.tokens:
            if token.tag is Tag.BOX:
                box = token.value
            if token.tag is Tag.FACT:
                fact = replace(token.value, box=box, sentence=clause.sentence, run=run, near_each=near_each)
                facts.append(replace(fact, is_afterthought=clause.sentence > asked_in, among_scenery=has_scenery))
            elif token.tag in (Tag.CONTAINER, Tag.PUT, Tag.BE, Tag.STEP):
                run += 1
    boxes = {fact.box for fact in facts if fact.names}
    if EACH_BOX in boxes or {None, 1} <= boxes:
        raise Doubt(Reason.UNREAD, text_of(having(tokens_in(clauses), Tag.BOX)))
    # What comes before "another bag" is in the first.
    return [replace(fact, box=(fact.box or 1) if len(boxes) > 1 else None) for fact in facts]


def _other_things(
    facts: list[Fact], size: int | None, story: list[Token], text: list[Token], language: Language
) -> Inventory:
    if having(text, Tag.PACKS):
        raise Doubt(Reason.UNREAD, text_of(having(text, Tag.PACKS)))
    for fact in facts:
        if fact.lacks or (len(having(fact.names, Tag.COLOUR)) > 1 and not fact.whole):
            raise Doubt(Reason.AMBIGUOUS, fact.text)
    if size is None and "commander" in values_of(text, Tag.GAME) and all(fact.names for fact in facts):
        size = COMMANDER_LIBRARY

    facts = _with_suits(facts, story)
    facts = _with_copies(_with_the_uncounted(facts, story), size, story)
    drawn_nouns = {name.label for step in values_of(story, Tag.STEP) for name in step.names}
    if having(text, Tag.DECK):
        drawn_nouns.add("card")
    inventory = take_inventory(facts, size, drawn_nouns, language, _question_in(text))
    if not any(lot.labels or lot.number is not None for lot in inventory.stock.lots):
        raise _what_is_missing(inventory, text)

    inventory.stock = with_changes(inventory.stock, values_of(story, Tag.CHANGE))
    is_a_deck = having(text, Tag.DECK, Tag.GAME, Tag.COMBO) or DECK_NOUNS & inventory.names.keys()
    inventory.stock = replace(inventory.stock, own_deck=bool(is_a_deck))
    return inventory


def _question_in(text: list[Token]) -> list[Token]:
    """With any condition, which may stand before it."""
    question = WHOLE_QUESTION.find(text)
    return question.tokens if question else text


def _with_suits(facts: list[Fact], story: list[Token]) -> list[Fact]:
    """A pack of 32 with "8 of each suit" has 8 hearts."""
    found = OF_EACH_SUIT.find(story)
    suits = [Token(Tag.CARD, suit, suit, suit, plural=True) for suit in SUITS]
    return [*facts, *(Fact(found.value("n"), (suit,), is_part=True) for suit in suits)] if found else facts


def _what_is_missing(inventory: Inventory, text: list[Token]) -> Doubt:
    for kind in having(text, Tag.COLOUR, Tag.OPPOSED, Tag.CARD):
        if kind.label not in inventory.names:
            return Doubt(Reason.NO_COUNT, kind.text)
    return Doubt(Reason.NO_TOTAL if inventory.stock.size else Reason.NO_STOCK)


def _with_the_uncounted(facts: list[Fact], story: list[Token]) -> list[Fact]:
    """Where only shares are given, the kinds may be listed apart, and the one without a share is the rest."""
    counted = {label for fact in facts for label in fact.labels}
    listed = KINDS_LISTED.find(story)
    kinds = having(listed.tokens, Tag.COLOUR, Tag.OPPOSED, Tag.WORD) if listed else []
    if not all(isinstance(fact.count, int) for fact in facts):
        # Letters in a list count one each, unless each has its own share too.
        shared = {fact.labels[0] for fact in facts if fact.names and not isinstance(fact.count, int)}
        letters = [fact for fact in facts if fact.count == 1 and fact.names and fact.names[0].tag is Tag.LETTER]
        facts, counted = [fact for fact in facts if fact not in letters], shared
        kinds += [fact.names[0] for fact in letters]
    else:
        kinds = without(kinds, Tag.WORD)
    missing = [kind for kind in kinds if kind.label not in counted]
    return [*facts, Fact(None, tuple(missing), is_part=True, sentence=-1)] if counted and len(missing) == 1 else facts


def _with_copies(facts: list[Fact], size: int | None, story: list[Token]) -> list[Fact]:
    """With no kinds named, "I run 3" and "I have 5 of the tickets" count the ones that are wanted."""
    largest = max([size or 0, *(fact.count or 0 for fact in facts)])
    nouns = {label for fact in facts if fact.count == largest for label in fact.labels}
    if any(fact.numbers or not set(fact.labels) <= nouns for fact in facts):
        return facts
    while owned := OWN_COPIES.find(story):
        count, story = owned.value("fact").count, owned.after
        if count and count < largest:
            return [replace(fact, names=(COPIES,)) if fact.count == count else fact for fact in facts]
    return facts
