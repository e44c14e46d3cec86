"""Questions about the chance of an event: putting the stock, the draws, what is known and what is asked together."""

from dataclasses import dataclass, field, replace

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.claims import FRAMING, Amount, Claim, Likeness, Manner, Place, claims_in
from calculator.ask.engine.clauses import Clause, Role
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.events import Scope, alternatives, event_of, implied_draws
from calculator.ask.engine.inventory import Inventory, box_label
from calculator.ask.engine.kinds import Kind, labelled, named
from calculator.ask.engine.naming import name_kinds, resolve
from calculator.ask.engine.plan import Plan
from calculator.ask.engine.playing_cards import GROUP_SIZES
from calculator.ask.engine.rules import Pattern, Rule, rewrite
from calculator.ask.engine.setting import Setting
from calculator.ask.engine.situation import Count, Drawing, Event, Source, Test, counted_in, every
from calculator.ask.engine.steps import EACH_BOX
from calculator.ask.engine.tokens import Tag, Token, having, text_of, without

MAX_DRAWS = 1_000
# Words that a story cannot hold without their meaning something.
TELLING = (
    *(Tag.KIND, Tag.COLOUR, Tag.NUMBER, Tag.NUMBERS, Tag.RANK_NUMBER, Tag.SHARE, Tag.COMPARE, Tag.MORE),
    *(Tag.PROPERTY, Tag.RELATION, Tag.ADD, Tag.LACKING, Tag.UNTIL, Tag.POKER, Tag.HOLE_CARDS, Tag.STREET, Tag.LIKEWISE),
    *(Tag.TURN, Tag.TIMES, Tag.COMBO, Tag.OR_BEYOND, Tag.TEEN, Tag.PERCENT),
)
SCENERY = [
    Rule("her favourite colour is blue", "LIKES (?!.*NUMBER) .*"),
    Rule("the jokers are not wild", "KIND BE NOT (WORD|THING)"),
    Rule("each time", "EACH TIMES"),
    Rule("none of which are paired", "NONE OF WHICH BE (WORD|THING|POKER)"),
]
SPEAKS_OF_A_DRAW = Pattern(
    "ORDINAL|IT|THEY|BOTH|GIVEN|IF|DRAW|^ (FROM|THE|A|CONTAINER|DECK|STANDARD|STOCK_SIZE|COMMA)* (AND|WHICH) (BE|HAVE)"
)
DESCRIBES = Pattern("HAVE|COLON|FEATURE|FACT|CONTAINER|DECK|INCLUDING")
DESCRIBES_THE_DECK = Pattern(
    """^ (?=.*(KIND (THING|COMMA|AND|THE|A|KIND)* BE (THE|A)* KIND|EACH|FEATURE))
    (KIND|THING|NUMBER|FACT|EACH|FEATURE|BE|HAVE|A|THE|AND|OR|COMMA|COLON|OF|IN|WITH|WHICH|INCLUDING|DECK|STANDARD|STOCK_SIZE|NUMBERED|DIFFERENT|FROM|TO|RANK_NUMBER)* $"""
)
UNKNOWN_WORDS = [
    Rule("the boy picks", "before:(THE|A) noun:(WORD|OPPOSED) (?=NOT? DRAW)", "before THING=noun"),
    Rule(
        "the garment is",
        "before:(THE|ORDINAL|NEXT|ALL|BOTH|EACH|NONE|A DRAW|THE DRAW|THE NUMBER|ALL NUMBER|NUMBER) noun:WORD (?=BE|HAVE|DRAW|WHICH)",
        "before THING=noun",
    ),
    Rule("a word on its own", "^ WORD COLON"),
]


@dataclass
class Statement:
    """What one clause claims, and how many stages of the plan came before it."""

    claims: list[Claim]
    size: int | None  # of the draw that it speaks of, where it says
    stages_before: int | None = None


@dataclass
class DrawingReader:
    setting: Setting
    inventory: Inventory
    assumptions: Assumptions
    story: list[Clause]
    plan: Plan = field(default_factory=Plan)
    known: list[Statement] = field(default_factory=list)
    until: Kind | None = None

    def __post_init__(self) -> None:
        told = [token for clause in self.story if clause.role is Role.STORY for token in clause.tokens]
        told += [
            name for clause in self.story for token in having(clause.tokens, Tag.STEP) for name in token.value.names
        ]
        self.story_words = {token.label for token in told}

    def resolved(self, tokens: list[Token]) -> list[Token]:
        return [resolve(token, self.inventory, self.story_words) for token in tokens]

    def follow_story(self) -> None:
        repeats = []
        for clause in self.story:
            remarks: list[Token] = []
            for token in clause.tokens:
                outcome = self.outcome_of(token) if token.tag is Tag.STEP else None
                if (
                    outcome
                    and clause.role is Role.CONDITION
                    and (self.plan.stages or having(clause.tokens, Tag.ORDINAL))
                ):
                    remarks += token.parts
                elif token.tag is Tag.STEP:
                    self.note(remarks, clause.role, is_last=False)
                    remarks = []
                    self.take(token, outcome, clause)
                elif token.tag in (Tag.DRAWS, Tag.REPEATS):
                    repeats.append(token.value)
                else:
                    remarks.append(token)
            self.note(remarks, clause.role, is_last=True)
        for times in repeats:
            self.size_is(times)
        if self.inventory.spare_count:
            if self.plan.stages and self.plan.draws not in (self.inventory.spare_count, 1):
                raise Doubt(Reason.DRAWS_DISAGREE)
            if self.plan.draws == 1 != self.inventory.spare_count:
                raise Doubt(Reason.COUNTS_DISAGREE)
            self.size_is(self.inventory.spare_count)

    def size_is(self, count: int) -> None:
        if self.plan.awaits_a_draw:
            self.plan.extend(count)
        elif count != len(self.plan.stages[-1].places):
            self.plan.repeat(count)

    def take(self, token: Token, outcome: Kind | None, clause: Clause) -> None:
        step, boxes = token.value, self.inventory.stock.features.get("box", ())
        if boxes and step.box is None:
            raise Doubt(Reason.AMBIGUOUS, token.text)
        if step.box == EACH_BOX:
            if not boxes:
                raise Doubt(Reason.UNREAD, token.text)
            for label in boxes:
                self.plan.extend(step.count, outcome, box=int(label.split()[-1]))
            return
        may_restate = (
            clause.role is Role.CONDITION
            or bool(having(clause.tokens, Tag.LIKEWISE, Tag.REPEATS))
            or self.setting.one_by_one
        )
        self.plan.take(step if boxes else replace(step, box=None), outcome, may_restate and not step.further)

    def outcome_of(self, token: Token) -> Kind | None:
        names = self.resolved(list(token.value.names))
        if strange := having(names, Tag.COLOUR, Tag.CARD, Tag.PROPERTY):
            raise Doubt(Reason.NO_COUNT, strange[0].text)
        if all(self.is_head_noun(name) for name in having(names, Tag.KIND)):
            return None
        kinds = having(name_kinds(names, self.inventory.stock, self.assumptions), Tag.KIND)
        if len(kinds) > 1:
            raise Doubt(Reason.UNREAD, token.text)
        return kinds[0].value if kinds else None

    def is_head_noun(self, name: Token) -> bool:
        """With maths books, history books and novels on a shelf, "two books are chosen" tells of no outcome."""
        lots = [self.inventory.stock.lots[place] for place in name.value.lots]
        noun = self.inventory.names.get(name.label)
        return noun is not None and noun.tag is Tag.THING and len(lots) > 1 and all(len(lot.labels) > 1 for lot in lots)

    def note(self, remarks: list[Token], role: Role, is_last: bool) -> None:
        """What is left of a clause is scenery, or something known about a draw, or else cannot be read."""
        tokens = rewrite(self.resolved(remarks), SCENERY)
        if (
            self.inventory.stock.playing_cards
            and role is Role.STORY
            and Pattern("^ (THE|KIND|OF|THING)+ BE $").find(tokens)
        ):
            return
        if self.inventory.stock.playing_cards and role is Role.STORY and DESCRIBES_THE_DECK.find(tokens):
            numbers = {token.value for token in having(tokens, Tag.NUMBER)}
            if numbers <= {1, 2, *GROUP_SIZES} and (not numbers or having(tokens, Tag.EACH, Tag.FEATURE)):
                return
        if until := Pattern("UNTIL (DRAW|A|THE|ORDINAL|THING)* kind:KIND (THING|BE|DRAW)*").find(tokens):
            self.until = until.value("kind")
            tokens = tokens[: until.match.start()] + tokens[until.match.end() :]
        telling = [token for token in having(tokens, *TELLING) if token.tag is not Tag.LIKEWISE or not self.plan.stages]
        is_condition = role is Role.CONDITION and Pattern(
            "(IT|THEY|BOTH|ALL|TOTAL) .* (BE|HAVE|NOT) .* (WORD|NOT)|ORDINAL|SAME|DIFFERENT|NONE|OPPOSED|TOTAL"
        ).find(tokens)
        if vague := Pattern("SOME (OF|THE|THEY|THING)* (BE|HAVE|KIND|OPPOSED|DRAW|LACKING)").find(tokens):
            raise Doubt(Reason.UNREAD, text_of(vague.tokens))
        if not telling and not is_condition:
            return
        only_kinds = (
            all(token.tag is Tag.KIND for token in telling)
            and not (having(tokens, Tag.PUT) and self.plan.stages)
            and not having(tokens, Tag.NOT, Tag.NONE, Tag.DRAW, Tag.ORDINAL, Tag.IT, Tag.GIVEN)
        )
        if only_kinds and DESCRIBES.find(tokens) and (role is Role.STORY or having(tokens, Tag.FACT)):
            if having(tokens, Tag.FACT, Tag.COLON, Tag.FEATURE, Tag.CONTAINER, Tag.DECK) and not SPEAKS_OF_A_DRAW.find(
                without(tokens, Tag.IF, Tag.THEY)
            ):
                return
        if uncounted := having(tokens, Tag.COLOUR):
            raise Doubt(Reason.NO_COUNT, uncounted[0].text)
        if not SPEAKS_OF_A_DRAW.find(tokens) and role is Role.STORY:
            raise Doubt(Reason.UNREAD, text_of(telling))
        statement = self.statement(without(tokens, Tag.FACT, Tag.STOCK_SIZE, Tag.CHANGE, Tag.PACKS))
        if not statement.claims and not having(tokens, Tag.KIND):
            if statement.size not in (None, self.plan.draws):
                self.size_is(statement.size)  # "if the two cards are drawn in turn"
            return
        if (role is Role.STORY and not is_last) or (role is Role.STORY and self.plan.stages) or not is_last:
            statement.stages_before = len(self.plan.stages)
        self.known.append(statement)

    def statement(self, tokens: list[Token]) -> Statement:
        stock = self.inventory.stock
        tokens = rewrite(self.resolved(tokens), UNKNOWN_WORDS)
        sole = self.sole_kind()
        if sole and stock.labelled("copy"):
            tokens = [
                replace(token, tag=Tag.KIND, value=sole)
                if token.tag is Tag.WORD or token.value == "+winning"
                else token
                for token in tokens
            ]
        if not stock.noun:
            tokens = rewrite(
                tokens,
                [
                    Rule(
                        "2 red sweets",
                        "kind:KIND noun:WORD",
                        lambda found: found["kind"] if found["noun"][0].plural else None,
                    )
                ],
            )
        tokens = name_kinds(rewrite(tokens, FRAMING), stock, self.assumptions)
        sizes = {token.value for token in having(tokens, Tag.SIZE, Tag.DRAWS)} - (
            {stock.size} if stock.size > 20 else set()
        )
        if len(sizes) > 1:
            raise Doubt(Reason.DRAWS_DISAGREE)
        claims = claims_in(without(tokens, Tag.STOCK_SIZE, Tag.PACKS))
        if sole and len(claims) == 1 and claims[0].topic is None:
            claims = [replace(claims[0], topic=sole)]
        named_lots = [lot for lot in stock.lots if lot.labels]
        if (
            len(claims) == 1
            and claims[0].topic is None
            and claims[0].amount == Amount(Manner.ALL, 2)
            and len(named_lots) == 2 < len(stock.lots)
        ):
            claims = [replace(claims[0], amount=None, topic=Likeness(Tag.EACH, ""))]
        return Statement(claims, min(sizes, default=None))

    def sole_kind(self) -> Kind | None:
        """In "3 copies in 40 cards" there is only one kind to ask about."""
        stock = self.inventory.stock
        lots = [place for place, lot in enumerate(stock.lots) if lot.labels]
        if len(lots) != 1 or stock.is_numbered:
            return None
        return named(stock, " ".join(map(stock.spelling, stock.lots[lots[0]].labels)), frozenset(lots))

    def question(self, tokens: list[Token]) -> Statement:
        if self.until and Pattern("KIND").find(self.resolved(tokens)) and having(tokens, Tag.ORDINAL):
            self.plan.stages, self.until = [], None  # it asks when the first one comes, in its own words
        if self.until:
            tokens = rewrite(tokens, [Rule("3 draws are needed", "NEEDED")])
        asked = self.statement(tokens) if not self.until else self.waiting(tokens, self.until)
        sole = self.sole_kind()
        if not asked.claims and sole and not self.known:
            asked.claims = [Claim(amount=Amount(Manner.ARTICLE, 1), topic=sole)]
        if not asked.claims:
            raise Doubt(Reason.NO_QUESTION)
        told = [claim.topic for statement in self.known for claim in statement.claims]
        if len(asked.claims) == len(told) == 1 and asked.claims[0].place and asked.claims[0].topic is None:
            asked.claims = [replace(asked.claims[0], topic=told[0])]  # "the chance that the second is too"
        if self.setting.wants_mean:
            claim, *others = asked.claims
            if others or claim.amount or claim.denied or not isinstance(claim.topic, Kind):
                raise Doubt(Reason.UNREAD, claim.text)
            asked.claims = [replace(claim, amount=Amount(Manner.COMPARED, 1, ">="))]
        return asked

    def waiting(self, tokens: list[Token], kind: Kind) -> Statement:
        """ "Drawn until a red one comes: the chance that 3 draws are needed"."""
        found = Pattern(
            "^ (WHICH|OF|IT|DRAW|WORD|THE|IN|BE|THING)* (sign:COMPARE? n:(NUMBER|ORDINAL)) (THING|DRAW|BE|TIMES)* $"
        ).find(tokens)
        if found is None or self.plan.draws > 1 or found.value("n") > MAX_DRAWS:
            raise Doubt(Reason.UNREAD, text_of(tokens))
        self.plan.stages = []
        sign, count = found.value("sign", "="), found.value("n")
        before = count - 1 if sign in ("=", ">=", "<") else count
        early = Claim(
            None, Amount(Manner.COMPARED, 0), Place(tuple(range(1, before + 1))), kind, denied=sign in ("<", "<=")
        )
        hit = Claim(Tag.AND, None, Place((count,)), kind)
        return Statement([early] * (before > 0) + [hit] * (sign == "="), None)

    def settle_draws(self, asked: Statement) -> None:
        """The question may say how many are drawn, or imply it, where the story does not."""
        plan = self.plan
        placed = [
            position
            for statement in (asked, *self.known)
            for claim in statement.claims
            if claim.place
            for position in claim.place.positions
        ]
        known_up_to = self.known_up_to()
        if plan.awaits_a_draw:
            if (
                plan.stages
                and not (asked.size or implied_draws(asked.claims) not in (None, 2, plan.draws))
                and any(
                    claim.subject is Tag.THEY or (claim.amount and claim.amount.manner is Manner.ALL)
                    for claim in asked.claims
                )
                and not asked.claims[0].place
            ):
                raise Doubt(Reason.NO_DRAWS)  # "both" may be those already drawn, or two more
            after = max(plan.draws, known_up_to)
            stated = asked.size or next((statement.size for statement in self.known if statement.size), None)
            size = stated or self.setting.hand_size(self.inventory.stock, self.assumptions)
            if size and (not placed or max(placed) <= plan.draws + size):
                plan.extend(size)
                return
            implied = implied_draws(asked.claims, after)
            if (
                not plan.stages
                and not known_up_to
                and len({implied_draws(run) for run in alternatives(asked.claims)}) == 1
            ):
                self.refuse_to_guess(asked.claims)
            if (implied is None and max(placed, default=0) <= plan.draws) or (
                implied is None and not all(claim.place for claim in asked.claims)
            ):
                raise Doubt(Reason.NO_DRAWS)
            if after > plan.draws:
                plan.extend(after - plan.draws, discarded=True)
            if implied and implied > 0:
                plan.extend(implied)
            return
        looks_ahead = asked.claims[0].place and asked.claims[0].place.following
        if looks_ahead and (
            known_up_to == plan.draws or (len(plan.stages) == 1 and (plan.draws == 1 or plan.stages[0].discarded))
        ):
            plan.extend(implied_draws(asked.claims) or 1)
        elif plan.draws == 1:
            in_series = any(claim.joint is Tag.THEN for claim in asked.claims)
            needed = max([*placed, asked.size or 0, (implied_draws(asked.claims) or 0) if in_series else 0])
            if needed > 1:
                plan.repeat(needed)

    def refuse_to_guess(self, claims: list[Claim]) -> None:
        """ "Red and a king" may be one card or two, and "a red ball" of a deck in play may be in a whole hand."""
        kinds = [
            claim.topic
            for claim in claims
            if isinstance(claim.topic, Kind) and not claim.place and claim.joint is not Tag.THEN and not claim.denied
        ]
        is_list = (
            len(kinds) == 2
            and claims[1].joint is not Tag.OR
            and not self.setting.ordered
            and not self.setting.replace_is_said
        )
        if is_list and kinds[0] != kinds[1] and kinds[0].lots & kinds[1].lots:
            raise Doubt(Reason.NO_DRAWS)
        if len(claims) == 1 and claims[0].amount is None and claims[0].plural and not claims[0].place:
            raise Doubt(Reason.NO_DRAWS)

    def known_up_to(self) -> int:
        """The last draw that something is known about."""
        places = [stage.places[-1] for stage in self.plan.stages if stage.outcome]
        for statement in self.known:
            places += [position for claim in statement.claims if claim.place for position in claim.place.positions]
            if statement.stages_before:
                places.append(self.plan.stages[statement.stages_before - 1].places[-1])
        return max(places, default=0)

    def places_meant(self, statement: Statement) -> range:
        """All the draws, or those of the last stage: "A red ball is drawn, then two more. Are both blue?"."""
        stages, everything = self.plan.stages, range(1, self.plan.draws + 1)
        if statement.stages_before and not any(claim.place for claim in statement.claims):
            size = statement.size or implied_draws(statement.claims)
            stage = stages[statement.stages_before - 1].places
            return stage if size in (None, len(stage)) or len(stage) > 1 else range(1, stage[-1] + 1)
        last, claims = stages[-1].places, statement.claims
        size = statement.size or implied_draws(claims)
        if statement.size not in (None, len(last), len(everything)) and not any(claim.place for claim in claims):
            raise Doubt(Reason.DRAWS_DISAGREE)
        if len(stages) == 1 or size == len(everything) or any(claim.place for claim in claims) or stages[-1].box:
            return everything
        settled = any(stage.outcome or stage.discarded for stage in stages[:-1]) or self.known_up_to() == last[0] - 1
        if settled:
            return everything if size is None and len(last) == 1 else last
        if all(len(stage.places) == 1 for stage in stages):
            first = claims[0]
            is_single = len(claims) == 1 and size == 1 and not (first.amount and first.amount.manner is Manner.PLAIN)
            if is_single and first.subject is not Tag.IT and first.amount is not None:
                raise Doubt(Reason.AMBIGUOUS, first.text)
            return last if is_single else everything
        if size == len(last):
            return last
        raise Doubt(Reason.AMBIGUOUS, claims[0].text)

    def event(self, statement: Statement) -> Event:
        if not statement.claims:
            raise Doubt(Reason.UNREAD)
        plan, places = self.plan, self.places_meant(statement)
        implied = implied_draws(statement.claims)
        if len(places) == 1 and len(statement.claims) == 1 and (implied or 0) > 1 and not statement.claims[0].place:
            raise Doubt(Reason.DRAWS_DISAGREE)
        spoken_of = self.known_up_to() or (plan.stages[-1].places[0] - 1)
        boxes = {stage.box: frozenset(stage.places) for stage in plan.stages if stage.box}
        scope = Scope(
            self.inventory.stock,
            self.assumptions,
            plan.draws,
            places,
            self.setting.ordered,
            self.setting.one_by_one,
            spoken_of,
            boxes,
            bool(self.setting.turn) or (statement in self.known and implied == 1),
        )
        return event_of(statement.claims, scope)

    def drawing(self, asked: Statement) -> Drawing:
        stock, plan = self.inventory.stock, self.plan
        if plan.draws > MAX_DRAWS:
            raise Doubt(Reason.TOO_LARGE)
        put_back = self.puts_back()
        if self.inventory.in_proportion and plan.draws > 1 and not self.setting.replace:
            raise Doubt(Reason.NO_TOTAL)
        if plan.draws > stock.size and not put_back:
            raise Doubt(Reason.TOO_MANY_DRAWN)
        if len([lot for lot in stock.lots if lot.count]) == 1:
            raise Doubt(Reason.NO_TOTAL)
        asked = self.with_the_other(asked)
        outcomes: list[Event] = [
            Test(Count(stage.outcome, frozenset(stage.places)), "=", len(stage.places))
            for stage in plan.stages
            if stage.outcome
        ]
        known = outcomes + [self.event(statement) for statement in self.known]
        event = self.event(asked)
        self.check_overlap([event, *known])
        for quantity in counted_in(event, *known):
            if (
                isinstance(quantity, Count)
                and not stock.is_standard
                and not stock.is_numbered
                and not quantity.kind.lots
            ):
                raise Doubt(Reason.NO_COUNT, quantity.kind.traits[0].name)
        sources = tuple(
            Source(labelled(stock, box_label(stage.box)), frozenset(stage.places)) for stage in plan.stages if stage.box
        )
        if stock.features.get("box") and (
            len(sources) < len(plan.stages) or not all(source.box.lots for source in sources)
        ):
            raise Doubt(Reason.AMBIGUOUS)
        setting = self.setting
        if setting.turn and (
            known
            or put_back
            or setting.repeats
            or setting.wants_mean
            or len(plan.stages) > 1
            or plan.draws != setting.hand_size(stock, self.assumptions)
            or any(len(quantity.places) < plan.draws for quantity in counted_in(event))
        ):
            raise Doubt(Reason.UNREAD)
        return Drawing(
            stock,
            plan.draws,
            put_back,
            event,
            every(known) if known else None,
            sources,
            setting.turn,
            setting.repeats,
            setting.wants_mean,
        )

    def with_the_other(self, asked: Statement) -> Statement:
        """Of two, "one is red" is known and "the other is red" is asked: that is both, given at least one."""
        if self.plan.draws != 2 or len(self.known) != 1 or len(self.known[0].claims) != 1 or len(asked.claims) != 1:
            return asked
        told, wanted = self.known[0].claims[0], asked.claims[0]
        is_one = (
            told.amount is not None
            and told.amount.number == 1
            and (told.amount.manner is not Manner.COMPARED or told.amount.sign == ">=")
        )
        if not is_one or told.place or told.denied or wanted.place or wanted.denied or wanted.topic != told.topic:
            return asked
        if wanted.amount is None or wanted.amount.manner is not Manner.REST:
            return asked
        return replace(asked, claims=[replace(wanted, amount=Amount(Manner.ALL, 2))])

    def puts_back(self) -> bool:
        stages = self.plan.stages
        if self.setting.replace is None:
            one_from_each = all(stage.box and len(stage.places) == 1 for stage in stages)
            is_dealt = self.setting.is_a_hand or self.setting.together or any(stage.discarded for stage in stages)
            if self.plan.draws == 1 or one_from_each or is_dealt:
                return False
            return self.assumptions.assume("replace", "no") == "yes"
        if self.setting.replace and len(stages) > 1 and any(len(stage.places) > 1 for stage in stages):
            raise Doubt(Reason.MIXED_REPLACEMENT)
        return self.setting.replace

    def check_overlap(self, events: list[Event]) -> None:
        doubtful = {self.inventory.stock.labelled(label) for label in self.inventory.may_overlap}
        quantities = counted_in(*events)
        used = {trait.lots for quantity in quantities if isinstance(quantity, Count) for trait in quantity.kind.traits}
        if len(used & doubtful) > 1 or (doubtful and not all(isinstance(quantity, Count) for quantity in quantities)):
            raise Doubt(Reason.MAY_OVERLAP)
