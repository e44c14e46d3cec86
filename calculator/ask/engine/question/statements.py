"""Reading one clause, known or asked, into claims about the stock."""

from dataclasses import dataclass, replace

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import Kind, named
from calculator.ask.engine.question.claims import DrawClaim, HowMany, Likeness, Said, claims_in
from calculator.ask.engine.question.names import KINDS, resolve
from calculator.ask.engine.question.number_names import NUMBER_NAMES, RANK_NAMES, Naming
from calculator.ask.engine.question.parts import AMOUNTS, FRAMING, TOPICS
from calculator.ask.engine.rewriting import Found, Rewrite, rewrite
from calculator.ask.engine.story.inventory import Inventory
from calculator.ask.engine.tokens import Tag, Token, values_of

LARGEST_DRAW_OF_EVERYTHING = 20


def _new_noun(found: Found) -> list[Token] | None:
    """Not "the older is red", which picks one out."""
    (noun,) = found["noun"]
    return None if noun.text.endswith(("er", "est")) else [*found["before"], replace(noun, tag=Tag.THING)]


def _plural_noun(found: Found) -> list[Token] | None:
    return [] if found.tokens[0].plural else None


# A word that the story never used is harmless only where it must be a noun for the things, or for who draws them.
NEW_NOUNS = [
    Rewrite("the boy picks", "before:(THE|A) noun:(WORD|OPPOSED) (?=NOT? DRAW)", "before THING=noun"),
    Rewrite(
        "the garment is",
        "before:(THE|ORDINAL|NEXT|ALL|BOTH|EACH|NONE|DRAW|NUMBER) noun:WORD (?=BE|HAVE|DRAW|WHICH|PERSON)",
        _new_noun,
    ),
    Rewrite("flooding:", "^ WORD COLON"),
]
FIRST_NOUN = [Rewrite("2 red sweets", "(?<=KIND) WORD", _plural_noun)]


@dataclass
class Statement:
    claims: list[DrawClaim]
    size: int | None = None  # of the draw that it speaks of, where it says
    comments_on: range | None = None  # the latest draws when it was said, where more may follow

    @property
    def is_placed(self) -> bool:
        return any(claim.place for claim in self.claims)

    @property
    def last_position(self) -> int:
        return max((position for claim in self.claims for position in claim.positions), default=0)


@dataclass
class StatementReader:
    inventory: Inventory
    assumptions: Assumptions
    story_words: set[str]  # by label

    def resolved(self, tokens: list[Token]) -> list[Token]:
        return [resolve(token, self.inventory, self.story_words) for token in tokens]

    def with_kinds(self, tokens: list[Token]) -> list[Token]:
        stock = self.inventory.stock
        rules = [*(NUMBER_NAMES if stock.is_numbered else RANK_NAMES), *KINDS]
        return rewrite(tokens, rules, Naming(stock, self.assumptions))

    def read(self, tokens: list[Token]) -> Statement:
        stock = self.inventory.stock
        tokens = self._with_copies_named(rewrite(self.resolved(tokens), NEW_NOUNS))
        tokens = self.with_kinds(rewrite(tokens, FRAMING if stock.noun else [*FIRST_NOUN, *FRAMING]))
        sizes = set(values_of(tokens, Tag.SIZE, Tag.DRAWS))
        if stock.size > LARGEST_DRAW_OF_EVERYTHING:
            sizes.discard(stock.size)  # "in 52 cards"
        if len(sizes) > 1:
            raise Doubt(Reason.DRAWS_DISAGREE)
        claims = claims_in(rewrite(tokens, [*TOPICS, *AMOUNTS], Naming(stock, self.assumptions)))
        if len(claims) == 1 and claims[0].topic is None:
            claims = [self._with_the_obvious_topic(claims[0])]
        return Statement(claims, min(sizes, default=None))

    @property
    def only_kind(self) -> Kind | None:
        """In "3 copies in 40 cards" there is one kind to ask about."""
        stock = self.inventory.stock
        places = [place for place, lot in enumerate(stock.lots) if lot.labels]
        if len(places) != 1 or stock.is_numbered:
            return None
        return named(stock, stock.description(stock.lots[places[0]]), frozenset(places))

    def _with_copies_named(self, tokens: list[Token]) -> list[Token]:
        """Where the story counts only "copies", any name in the question is the card's."""
        if not (self.inventory.stock.labelled("copy") and (kind := self.only_kind)):
            return tokens
        names = [token for token in tokens if token.tag is Tag.WORD or token.value == "+winning"]
        return [replace(token, tag=Tag.KIND, value=kind) if token in names else token for token in tokens]

    def _with_the_obvious_topic(self, claim: DrawClaim) -> DrawClaim:
        """ "At least one" and "all of them" are of the only kind, and "both" is one of each of the only two."""
        lots = self.inventory.stock.lots
        if claim.amount == HowMany(Said.ALL, 2) and sum(bool(lot.labels) for lot in lots) == 2 < len(lots):
            return replace(claim, amount=HowMany(), topic=Likeness(Tag.EACH))
        if claim.amount == HowMany(Said.ALL) and (kind := self.only_kind):
            return replace(claim, amount=HowMany(Said.ALL, kind.size(self.inventory.stock)), topic=kind)
        return replace(claim, topic=self.only_kind)
