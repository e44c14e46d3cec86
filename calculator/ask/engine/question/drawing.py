"""The chance of an event: putting the stock, the draws, what is known and what is asked together.

Here one king is known, and the question adds the draw that it is about.

>>> from calculator.ask.engine.reader import read
>>> situation = read("A king is drawn. What is the chance that the next card is an ace?").situation
>>> situation.draws, set(situation.known.quantity.places), set(situation.asked.quantity.places)
(2, {1}, {2})
"""

from dataclasses import dataclass, replace

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import Kind, labelled
from calculator.ask.engine.phrases.setting import DrawSetting
from calculator.ask.engine.question.claims import DrawClaim, HowMany, Said, WhichDraws, implied_draws
from calculator.ask.engine.question.events import nth_comes_at
from calculator.ask.engine.question.meaning import ONE_OR_MORE, ClaimScope
from calculator.ask.engine.question.narrative import Narrative
from calculator.ask.engine.question.scoping import (
    complete_the_draws,
    known_up_to,
    places_meant,
)
from calculator.ask.engine.question.statements import Statement
from calculator.ask.engine.question.whole_events import QuestionFrame, frame_of, whole_event
from calculator.ask.engine.rewriting import Found, TagPattern
from calculator.ask.engine.situation import BoxDraws, DrawSituation, Event, KindCount, Requirement, counted_in, every
from calculator.ask.engine.stock import box_label
from calculator.ask.engine.story.plan import MAX_DRAWS_IN_WORDS
from calculator.ask.engine.tokens import Tag, Token, having, text_of

PLAIN_FRAME = QuestionFrame()
THOSE_DISCARDED = TagPattern("THE (LACKING THING|THING LACKING)")
THE_OTHERS = TagPattern("THE? (OTHER|REST) n:NUMBER?")
HOLDING = TagPattern("HAND | (?!HAVE=exists|HAVE=among) HAVE")
DRAWS_NEEDED = TagPattern(
    """^ (WHICH|OF|IT|DRAW|WORD|THE|IN|BE|THING|NEEDED|PERSON)* sign:COMPARE? n:(NUMBER|ORDINAL)
    (THING|WORD|DRAW|BE|TIMES|NEEDED)* $"""
)


@dataclass
class DrawReader:
    setting: DrawSetting
    narrative: Narrative

    def __post_init__(self) -> None:
        self.plan, self.statements = self.narrative.plan, self.narrative.statements
        self.inventory, self.assumptions = self.statements.inventory, self.statements.assumptions
        self.stock = self.inventory.stock

    def situation(self, question: list[Token]) -> DrawSituation:
        frame, question = frame_of(question)
        asked = self._completed(self._statement(question))
        self._check_what_is_held(question, asked)
        for statement in self.narrative.known:
            statement.claims = _with_the_kind_asked(statement.claims, asked.claims)
        if self.plan.awaits_a_draw and frame.is_of_those_left:
            raise Doubt(Reason.NO_DRAWS)
        complete_the_draws(self.narrative, self.setting, asked, question)
        put_back = self._puts_back()

        known: list[Event] = []
        for stage in self.plan.stages:
            if stage.outcome:
                known.append(Requirement(KindCount(stage.outcome, frozenset(stage.places)), "=", len(stage.places)))
        known += [self._event(statement, put_back) for statement in self.narrative.known]
        situation = DrawSituation(
            stock=self.stock,
            draws=self.plan.draws,
            replace=put_back,
            asked=self._event(asked, put_back, frame),
            known=every(known) if known else None,
            sources=self._sources(),
            turn=self.setting.turn,
            repeats=self.setting.repeats,
            wants_mean=self.setting.wants_mean,
        )
        self._check_the_stock(situation)
        self._check_the_turn(situation)
        return situation

    def _statement(self, question: list[Token]) -> Statement:
        if self.narrative.known and (others := THE_OTHERS.find(question)):
            question = self._with_the_others_placed(others)
        if self.plan.discarded and (lost := THOSE_DISCARDED.find(question)):
            question = [*lost.before, lost.made(Tag.PLACE, WhichDraws(self.plan.discarded)), *lost.after]
        if self.narrative.until is None:
            return self.narrative.statement(question)
        if self.plan.draws > 1:
            raise Doubt(Reason.DRAWS_DISAGREE)
        self.plan.stages = []
        if having(question, Tag.ORDINAL) and having(self.statements.resolved(question), Tag.KIND):
            return self.statements.read(question)
        return Statement(_draws_needed(question, self.narrative.until))

    def _with_the_others_placed(self, others: Found) -> list[Token]:
        """Beside something known, "the other two" are particular draws, and the text may not say which."""
        told = [claim for statement in self.narrative.known for claim in statement.claims]
        placed = {position for claim in told for position in claim.positions}
        left = tuple(position for position in range(1, self.plan.draws + 1) if position not in placed)
        if all(claim.positions for claim in told) and len(left) == others.value("n", 1):
            return [*others.before, others.made(Tag.PLACE, WhichDraws(left)), *others.after]
        if others.has("n"):
            raise Doubt(Reason.AMBIGUOUS, text_of(others.tokens))
        return list(others.clause)

    def _completed(self, asked: Statement) -> Statement:
        """With what the question leaves to be understood."""
        told = [claim for statement in self.narrative.known for claim in statement.claims]
        if not asked.claims:
            if told or not self.statements.only_kind:
                raise Doubt(Reason.NO_QUESTION)
            return replace(asked, claims=[DrawClaim(None, HowMany(Said.ARTICLE, 1), None, self.statements.only_kind)])
        claim, *others = asked.claims
        if self.setting.wants_mean:
            if others or claim.said is not Said.BARE or claim.denied or not claim.kind:
                raise Doubt(Reason.UNREAD, claim.text)
            claim = replace(claim, amount=HowMany(Said.COMPARED, 1, ">="))
        elif len(told) == 1 and not others:
            claim = _in_the_light_of(told[0], claim, self.plan.draws)
        return replace(asked, claims=[claim, *others])

    def _check_what_is_held(self, question: list[Token], asked: Statement) -> None:
        """After two aces are dealt, "he has 3 aces" may or may not count those two."""
        speaks_of_holding = HOLDING.find(question) or any("up with" in token.text for token in question)
        if asked.is_placed or not speaks_of_holding:
            return
        held = [stage.outcome for stage in self.plan.stages if stage.outcome and not stage.discarded]
        for claim in asked.claims:
            if claim.kind and claim.amount.number > 1 and any(claim.kind.lots & kind.lots for kind in held):
                raise Doubt(Reason.AMBIGUOUS, claim.text)

    def _puts_back(self) -> bool:
        stages = self.plan.stages
        if self.setting.replace is not None:
            # Is a handful put back as a whole, or each one of it?
            if self.setting.replace and len(stages) > 1 and len(stages) < self.plan.draws:
                raise Doubt(Reason.MIXED_REPLACEMENT)
            return self.setting.replace
        is_one_from_each = all(stage.box and len(stage.places) == 1 for stage in stages)
        is_clear = self.plan.draws == 1 or is_one_from_each or any(stage.discarded for stage in stages)
        return not (is_clear or self.setting.is_dealt) and self.assumptions.assume("replace", "no") == "yes"

    def _event(self, statement: Statement, put_back: bool, frame: QuestionFrame = PLAIN_FRAME) -> Event:
        places, implied = places_meant(self.narrative, statement), implied_draws(statement.claims)
        if (
            not frame.is_of_those_left
            and len(places) == len(statement.claims) == 1 < (implied or 0)
            and not statement.is_placed
        ):
            raise Doubt(Reason.DRAWS_DISAGREE)
        is_known = any(statement is known for known in self.narrative.known)
        scope = ClaimScope(
            stock=self.stock,
            assumptions=self.assumptions,
            draws=self.plan.draws,
            places=places,
            replace=put_back,
            ordered=self.setting.ordered,
            one_by_one=self.setting.one_by_one,
            in_a_row=self.setting.in_a_row,
            spoken_of=known_up_to(self.narrative) or self.plan.stages[-1].places[0] - 1,
            boxes={stage.box: frozenset(stage.places) for stage in self.plan.stages if stage.box},
            more_will_do=bool(self.setting.turn) or (is_known and implied == 1),
        )
        return whole_event(statement.claims, scope, frame)

    def _sources(self) -> tuple[BoxDraws, ...]:
        if not self.stock.boxes:
            return ()
        if any(stage.box not in self.stock.boxes for stage in self.plan.stages):
            raise Doubt(Reason.WHICH_BOX)
        stages = [(labelled(self.stock, box_label(stage.box or 0)), stage.places) for stage in self.plan.stages]
        return tuple(BoxDraws(box, frozenset(places)) for box, places in stages)

    def _check_the_stock(self, situation: DrawSituation) -> None:
        stock = self.stock
        needs_a_total = self.inventory.in_proportion and situation.draws > 1 and not self.setting.replace
        if needs_a_total or len(stock.lots) == 1:
            raise Doubt(Reason.NO_TOTAL)
        if situation.draws > stock.size and not situation.replace:
            raise Doubt(Reason.TOO_MANY_DRAWN)

        quantities = counted_in(situation.asked, situation.known)
        kinds = [quantity.kind for quantity in quantities if isinstance(quantity, KindCount)]
        traits = [trait for kind in kinds for trait in kind.traits]
        absent = [trait for trait in traits if not trait.lots]
        if absent and (stock.playing_cards or not stock.is_numbered):
            raise Doubt(Reason.NO_COUNT, absent[0].name)
        if any(trait.name in stock.unknown for trait in traits) or (stock.unknown and len(kinds) < len(quantities)):
            raise Doubt(Reason.MAY_OVERLAP)
        doubtful = {stock.labelled(label) for label in self.inventory.may_overlap}
        if len(doubtful & {trait.lots for trait in traits}) > 1 or (doubtful and len(kinds) < len(quantities)):
            raise Doubt(Reason.MAY_OVERLAP)

    def _check_the_turn(self, situation: DrawSituation) -> None:
        """The game's own rules say how the cards come, so the text must say nothing else of that."""
        if situation.turn is None:
            return
        is_the_hand = situation.draws == self.setting.hand_size(self.stock, self.assumptions)
        is_of_all = all(len(quantity.places) == situation.draws for quantity in counted_in(situation.asked))
        has_extras = situation.known or situation.replace or situation.repeats or situation.wants_mean
        if has_extras or not (is_the_hand and is_of_all) or self.stock.playing_cards:
            raise Doubt(Reason.UNREAD)


def _draws_needed(question: list[Token], kind: Kind) -> list[DrawClaim]:
    """The drawing goes on until one of a kind comes, and the question is how long that takes."""
    found = DRAWS_NEEDED.find(question)
    if found is None or not 0 < found.value("n") <= MAX_DRAWS_IN_WORDS:
        raise Doubt(Reason.UNREAD, text_of(question))
    sign, count = found.value("sign", "="), found.value("n")
    if sign == "=":
        return nth_comes_at(kind, 1, count)
    early = range(1, count if sign in (">=", "<") else count + 1)
    none_early = HowMany(Said.COMPARED, 0)
    return [DrawClaim(None, none_early, WhichDraws(tuple(early)), kind, denied=sign in ("<", "<="))]


def _with_the_kind_asked(told: list[DrawClaim], asked: list[DrawClaim]) -> list[DrawClaim]:
    """In "the second is an ace, given that the first is not", the first is not an ace."""
    if len(told) == len(asked) == 1 and told[0].place and told[0].denied and told[0].topic is None:
        is_plain = asked[0].place and not (asked[0].denied or asked[0].opposite)
        return [replace(told[0], topic=asked[0].kind)] if is_plain else told
    return told


def _in_the_light_of(told: DrawClaim, asked: DrawClaim, draws: int) -> DrawClaim:
    if asked.topic is None:  # "the first is a king; is the second too?"
        return replace(asked, topic=told.topic)
    # Of two, "one is red" is known and "the other is red" is asked. That is both, given at least one.
    is_of_some_one = (told.amount in ONE_OR_MORE or told.said is Said.ARTICLE) and not (told.place or told.denied)
    is_of_the_other = asked.said is Said.REST and not (asked.place or asked.denied) and asked.topic == told.topic
    return replace(asked, amount=HowMany(Said.ALL, 2)) if draws == 2 and is_of_some_one and is_of_the_other else asked
