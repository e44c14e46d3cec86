"""Following the story from draw to draw. What is left of each clause is scenery, or is known, or cannot be read.

>>> from calculator.ask.engine.reader import read
>>> known = read("Two cards are drawn. The first is red. What is the chance of two hearts?").situation.known
>>> set(known.quantity.places), known.bound
({1}, 1)
"""

from dataclasses import dataclass, field, replace

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import Kind
from calculator.ask.engine.question.claims import WhichDraws
from calculator.ask.engine.question.statements import Statement, StatementReader
from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern, rewrite
from calculator.ask.engine.story.clauses import ClauseRole, TextClause
from calculator.ask.engine.story.plan import DrawPlan
from calculator.ask.engine.story.steps import EACH_BOX
from calculator.ask.engine.tokens import Tag, Token, having, text_of, values_of, without

# Words that a story cannot hold without their meaning something.
TELLING = (
    *(Tag.KIND, Tag.COLOUR, Tag.PROPERTY, Tag.RELATION, Tag.POKER, Tag.HOLE_CARDS, Tag.COMBO),
    *(Tag.NUMBER, Tag.NUMBERS, Tag.RANK_NUMBER, Tag.SHARE, Tag.TEEN, Tag.PERCENT, Tag.COMPARE, Tag.OR_BEYOND, Tag.MORE),
    *(Tag.ADD, Tag.LACKING, Tag.UNTIL, Tag.STREET, Tag.TURN, Tag.BACK, Tag.COMPLEMENT, Tag.UNREAD),
)
SCENERY = [
    Rewrite("her favourite colour is blue", "LIKES (?!.*NUMBER) .*"),
    Rewrite("the jokers are not wild", "KIND BE NOT (WORD|THING)"),
    Rewrite("each time", "EACH TIMES"),
    Rewrite("it is set aside", "(^|AND|THEN) (IT|THEY|BOTH|THE? THING)? BE? LACKING FEATURE? (?=COMMA|AND|THEN|$)"),
    Rewrite("one on each", "NUMBER=1 THING? (IN|TO)? EACH"),
    Rewrite("none of which are in pairs", "NONE INCLUDING BE IN? (WORD|THING|POKER)"),
]
TELLING_IN_A_CONDITION = TagPattern(
    "(IT|THEY|BOTH|ALL) .* (BE|HAVE|NOT) .* (WORD|NOT) | ORDINAL | SAME | DIFFERENT | NONE | OPPOSED | TOTAL"
)
# "Some are large." "The red ones are taken out."
UNCOUNTED = TagPattern("SOME (OF|THE|THEY|THING)* (BE|HAVE|KIND|OPPOSED|DRAW|LACKING) | FACT (HAVE|BE)+ DRAW=away")
ALIKE_OR_NOT = "FEATURE (BE|THE|ALL|NOT|WHICH)* (SAME|DIFFERENT)"  # "the colours are the same"
COMPARES_THE_DRAWN = TagPattern(
    f"""(SAME|DIFFERENT) (FEATURE|NUMBERED) | {ALIKE_OR_NOT} | NUMBERED BE? (TOTAL|ADD)
    | ^ (AND|COMMA|THEY)+ (BE (THE|OF)* (SAME|DIFFERENT) | BE ALL DIFFERENT $ | NOT? SAME $)"""
)
# "A second volunteer has a go."
HIDES_A_DRAW = TagPattern("(A ORDINAL|ANOTHER) (?!CONTAINER)")
ADDING_VERBS = {"acquire", "gift", "result"}
# "The twins each take one."
MULTIPLIES_A_DRAW = TagPattern(
    """(WORD|THING|AND|PERSON|^) EACH STEP | STEP (EACH (COMMA|$)|(IN|WITH) EACH HAND|FROM EACH)
    | ^ (WORD LIKEWISE|LIKEWISE WORD) $"""
)
# "Mia gets a peach and her father gets a plum", where the story has not said which draw is whose.
SOMEONE_ELSE_DRAWS = TagPattern("(?<=AND) (THE (WORD|OPPOSED)|PERSON) NOT? DRAW (A|NUMBER)? NAME")
HOLDS_KINDS = TagPattern("(HAVE|WITH) KIND IN (IT|THEY)")
TWO_STEPS_LISTED = TagPattern("STEP .* AND .* STEP")
OF_ONE_DRAWN = TagPattern("^ (IT BE|THE? THING WHICH? DRAW)")
# "The 13 spades are set apart", "a deck without its 4 kings"
ALTERS_THE_DECK = TagPattern("(NOT|ONLY) THE? FACT | THE FACT BE DRAW")
OF_THE_CARD_DRAWN = TagPattern(
    "(^ THE (THING|NUMBERED) BE|AND THE? (THING|NUMBERED)? (FEATURE|BE)*) A? (KIND|PROPERTY)+ THING? $"
)
ONE_CARD = TagPattern("^ (?!.*FACT) .* THE KIND OF KIND")
UNTIL = TagPattern("UNTIL (DRAW|A|THE|ORDINAL|THING)* kind:KIND (THING|BE|DRAW)*")
SPEAKS_OF_A_DRAW = TagPattern(
    f"""ORDINAL | PERSON | IT | THEY | BOTH | GIVEN | IF | DRAW | AND (NONE|ALL) BE | {ALIKE_OR_NOT}
    | ^ (FROM|THE|A|CONTAINER|DECK|STANDARD|STOCK_SIZE|COMMA)* (AND|WHICH) (BE|HAVE)"""
)
# "The bag has red and blue balls", said before or after they are counted.
LISTS_THE_KINDS = TagPattern(
    "^ (?!.*(NOT|NONE|DECK .* ONLY)) .* (FACT|COLON|FEATURE|CONTAINER|DECK|HAVE KIND (COMMA|AND) KIND)"
)
# "Hearts and diamonds are red." "Each suit has 13 cards."
DESCRIBES_THE_DECK = TagPattern(
    """^ (THE|KIND|OF|THING)+ BE (WORD=unique|THING=unique) $
    | ^ ((?=.*(EACH|FEATURE)) | (?!.*NUMBER) (?=.* KIND (THING|COMMA|AND|THE|A|KIND)* BE (THE|A)* KIND))
    (KIND|THING|FACT|RANK_NUMBER|NUMBERED|EACH|FEATURE|DIFFERENT
    |ALL|NUMBER|NUMBERS|WORD|GAME|BE|HAVE|A|THE|AND|OR|COMMA|COLON|OF|IN|WITH|FROM|TO
    |WHICH|INCLUDING|DECK|STANDARD|STOCK_SIZE)* $"""
)


def _stage(found: Found) -> list[Token] | None:
    """Where several are drawn at a time, "the second draw" is all of those."""
    stages, nth = found.context.stages, found.value("nth")
    is_the_noun = having(found.tokens, Tag.DRAW)[0].text in ("draw", "selection", "pengambilan")
    if not (is_the_noun and 0 < nth <= len(stages) and 1 < len(stages) < found.context.draws):
        return None
    return [found.made(Tag.PLACE, WhichDraws(tuple(stages[nth - 1].places)))]


STAGES_NAMED = [
    Rewrite("the second draw", "THE? nth:ORDINAL DRAW", _stage),
    Rewrite("pengambilan kedua", "DRAW nth:ORDINAL", _stage),
]


@dataclass
class Narrative:
    statements: StatementReader
    one_by_one: bool
    plan: DrawPlan = field(default_factory=DrawPlan)
    known: list[Statement] = field(default_factory=list)
    until: Kind | None = None  # the drawing goes on until one of these comes

    def follow(self, story: list[TextClause]) -> None:
        sizes = []
        for clause in story:
            if multiplied := MULTIPLIES_A_DRAW.find(clause.tokens):
                raise Doubt(Reason.DRAWS_DISAGREE, text_of(multiplied.tokens))
            remarks: list[Token] = []
            for token in clause.tokens:
                if token.tag in (Tag.DRAWS, Tag.REPEATS):
                    sizes.append(token.value)
                elif token.tag is not Tag.STEP:
                    remarks.append(token)
                elif self._comments_on_a_draw(token, clause):
                    remarks += token.parts
                else:
                    self._note(remarks, clause.role, more_follows=True)
                    self._take(token, clause)
                    remarks = []
            self._note(remarks, clause.role, more_follows=clause.role is ClauseRole.STORY)
        for size in sizes:
            self.plan.size_is(size)
        if spare := self.statements.inventory.spare_count:
            if self.plan.draws not in (0, spare):
                raise Doubt(Reason.COUNTS_DISAGREE)
            self.plan.size_is(spare)

    def statement(self, tokens: list[Token]) -> Statement:
        """Where several people draw, a name says which draws are meant."""
        placed = []
        for token in rewrite(tokens, STAGES_NAMED, self.plan):
            positions = self.plan.places_of(token.value) if token.tag is Tag.PERSON else ()
            placed.append(replace(token, tag=Tag.PLACE, value=WhichDraws(positions)) if positions else token)
        if self.plan.draws > 1 and (whose := SOMEONE_ELSE_DRAWS.find(placed)):
            raise Doubt(Reason.AMBIGUOUS, text_of(whose.tokens))
        return self.statements.read(placed)

    def _comments_on_a_draw(self, step: Token, clause: TextClause) -> bool:
        """After "three are drawn", "if a red one is drawn" adds no draw."""
        is_already_told = self.plan.stages or having(clause.tokens, Tag.ORDINAL)
        return clause.role is ClauseRole.CONDITION and bool(is_already_told and self._outcome_of(step))

    def _take(self, token: Token, clause: TextClause) -> None:
        step, outcome = token.value, self._outcome_of(token)
        # "Buys 2 red ones" and "gets 2 red ones" may add them or take them.
        verbs = set(values_of(token.parts, Tag.DRAW))
        may_add = {"acquire"} if self.plan.stages or self.statements.inventory.stock.is_cards else ADDING_VERBS
        if outcome and verbs & may_add:
            raise Doubt(Reason.AMBIGUOUS, token.text)
        # Nor does "the winner gets 10 points" draw anything.
        new_nouns = {name.label for name in having(step.names, Tag.WORD)} - self.statements.inventory.names.keys()
        if verbs == {"result"} and step.count > 1 and new_nouns:
            raise Doubt(Reason.UNREAD, token.text)
        boxes = self.statements.inventory.stock.boxes
        if (boxes and step.box is None) or (step.box == EACH_BOX and not boxes):
            raise Doubt(Reason.WHICH_BOX)
        if step.box == EACH_BOX:
            for box in boxes:
                self.plan.add(replace(step, box=box), outcome)
            return
        # "I draw two and my friend draws two" is not said twice, and does not say whose cards are asked about.
        is_unmarked = not (step.further or step.person or step.box or outcome or self.plan.awaits_a_draw)
        if step.count > 1 and is_unmarked and TWO_STEPS_LISTED.find(clause.tokens):
            raise Doubt(Reason.DRAWS_DISAGREE)
        is_restating = clause.role is ClauseRole.CONDITION or having(clause.tokens, Tag.LIKEWISE, Tag.REPEATS)
        self.plan.take(step if boxes else replace(step, box=None), outcome, bool(is_restating or self.one_by_one))

    def _outcome_of(self, step: Token) -> Kind | None:
        names = self.statements.resolved(list(step.value.names))
        if uncounted := having(names, Tag.COLOUR, Tag.CARD, Tag.PROPERTY):
            raise Doubt(Reason.NO_COUNT, uncounted[0].text)
        if not having(names, Tag.KIND):
            return None
        kind, *others = having(self.statements.with_kinds(names), Tag.KIND)
        if others:
            raise Doubt(Reason.UNREAD, step.text)
        outcome: Kind = kind.value
        return outcome

    def _note(self, remarks: list[Token], role: ClauseRole, more_follows: bool) -> None:
        tokens = rewrite(self.statements.resolved(remarks), SCENERY)
        if until := UNTIL.find(tokens):
            self.until, tokens = until.value("kind"), until.before + until.after
        if vague := UNCOUNTED.find(tokens):
            raise Doubt(Reason.UNREAD, text_of(vague.tokens))
        if self.statements.inventory.stock.playing_cards and (altered := ALTERS_THE_DECK.find(tokens)):
            raise Doubt(Reason.UNREAD, text_of(altered.tokens))
        if self.plan.stages and (hidden := HIDES_A_DRAW.find(tokens)) and not having(tokens, Tag.KIND, Tag.REPEATS):
            raise Doubt(Reason.DRAWS_DISAGREE, text_of(hidden.tokens))
        if self._is_scenery(tokens, role):
            return
        if uncounted := having(tokens, Tag.COLOUR):
            raise Doubt(Reason.NO_COUNT, uncounted[0].text)
        has_a_draw = self.plan.stages or having(tokens, Tag.ORDINAL, Tag.DRAWS, Tag.HAND) or OF_ONE_DRAWN.find(tokens)
        if role is ClauseRole.STORY and not (
            has_a_draw and (SPEAKS_OF_A_DRAW.find(tokens) or OF_THE_CARD_DRAWN.find(tokens))
        ):
            raise Doubt(Reason.UNREAD, text_of(having(tokens, *TELLING)))

        statement = self.statement(without(tokens, Tag.FACT, Tag.CHANGE))
        if statement.claims:
            if self.plan.stages and (more_follows or (statement.claims[0].subject is Tag.IT and self.plan.draws == 1)):
                statement.comments_on = self.plan.stages[-1].places
            self.known.append(statement)
        elif statement.size not in (None, self.plan.draws):  # "if the two cards are drawn in turn"
            self.plan.size_is(statement.size)

    def _is_scenery(self, tokens: list[Token], role: ClauseRole) -> bool:
        telling = having(tokens, *TELLING)
        if role is ClauseRole.CONDITION and TELLING_IN_A_CONDITION.find(tokens):
            return False
        if not telling:
            return not (self.plan.stages and COMPARES_THE_DRAWN.find(tokens))
        is_before_any_draw = not self.plan.stages and role is ClauseRole.STORY and not without(telling, Tag.KIND)
        if is_before_any_draw and HOLDS_KINDS.find(tokens):
            return True
        if role is ClauseRole.CONDITION and not having(tokens, Tag.FACT):
            return False
        if self.plan.stages and role is ClauseRole.STORY and OF_THE_CARD_DRAWN.find(tokens):
            return False
        if self.statements.inventory.stock.playing_cards and DESCRIBES_THE_DECK.find(tokens):
            return True
        moves_something = self.plan.stages and having(tokens, Tag.PUT)
        if without(telling, Tag.KIND) or moves_something or SPEAKS_OF_A_DRAW.find(without(tokens, Tag.IF, Tag.THEY)):
            return False
        is_of_one_card = self.statements.inventory.stock.playing_cards and ONE_CARD.find(tokens)
        return bool(LISTS_THE_KINDS.find(tokens) and not is_of_one_card)
