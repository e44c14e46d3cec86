"""Reading one clause, known or asked, into claims about the stock.

Its words are matched with the stock's, and then the rules for places, kinds, topics and amounts have their turn.

>>> from calculator.ask.engine.reader import read
>>> read("3 red, 2 blue. Chance of a shiny red one").doubt
Doubt(<Reason.UNREAD: 1>, 'shiny')
"""

from dataclasses import dataclass, replace
from itertools import pairwise

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import Kind, any_of, labelled, named
from calculator.ask.engine.question.amounts import AMOUNTS
from calculator.ask.engine.question.claims import DrawClaim, HowMany, Likeness, Said, claims_in, lists_the_first_draws
from calculator.ask.engine.question.framing import FRAMING
from calculator.ask.engine.question.names import KINDS, resolve
from calculator.ask.engine.question.number_names import NUMBER_NAMES, RANK_NAMES, Naming
from calculator.ask.engine.question.topics import TOPICS
from calculator.ask.engine.rewriting import Found, Rewrite, rewrite
from calculator.ask.engine.story.inventory import Inventory
from calculator.ask.engine.tokens import Tag, Token, having, text_of, values_of

LARGEST_DRAW_OF_EVERYTHING = 20


def _new_noun(found: Found) -> list[Token] | None:
    """Not "the older is red", which picks one out."""
    (noun,) = found["noun"]
    return None if noun.text.endswith(("er", "est")) else [*found["before"], replace(noun, tag=Tag.THING)]


def _verb(found: Found) -> list[Token] | None:
    return [replace(found.tokens[0], tag=Tag.DRAW)] if found.tokens[0].may_be_verb else None


def _closing_verb(found: Found) -> list[Token] | None:
    """Not "the ball is striped", where it is what is asked, nor "a red ball that is striped"."""
    is_after_the_kind = having(found.before, Tag.KIND) and not having(found.before[-2:], Tag.WHICH, Tag.AND)
    return _verb(found) if is_after_the_kind and not having(found.before, Tag.THE, Tag.IT) else None


def _plural_noun(found: Found) -> list[Token] | None:
    return [] if found.tokens[0].plural else None


# A word that the story never used is harmless only where it must be a noun for the things, or for who draws them.
NEW_NOUNS = [
    Rewrite("the boy picks", "(THE|A) (WORD|OPPOSED) (?=NOT? DRAW)", "PERSON"),
    Rewrite("the balls that a golfer takes", "(?<=THING) A THING (?=DRAW)"),
    Rewrite(
        "the garment is",
        "before:(THE|ORDINAL|NEXT|ALL|BOTH|EACH|NONE|DRAW|NUMBER) noun:WORD (?=BE|HAVE|DRAW|WHICH|PERSON)",
        _new_noun,
    ),
    Rewrite(
        "the escaped rabbits",
        "(?<=THE|THING|WHICH|ORDINAL) WORD (?=THING|BE|HAVE|PERSON|KIND|COMPARE|NUMBER|NOT|RELATION|PROPERTY)",
        _verb,
    ),
    Rewrite("a red one is scooped", "(?<=KIND|THING|BE) WORD $", _closing_verb),
    Rewrite(
        "that she nabs a king",
        """(^|(?<=^WHICH)|(?<=^OF)|(?<=PERSON)|(?<=^WHICH NOT)) WORD
        (?=(A|NUMBER|COMPARE|NONE|BOTH|ALL) .* KIND|(A|NUMBER|NONE|BOTH|ALL) KIND)""",
        "DRAW",
    ),
    Rewrite("the first capsule sold has", "(?<=THING|DRAW) WORD (?=BE|HAVE)"),
    Rewrite("for a trip, to her sister", "(IN|TO|BY) (A|THE) WORD+ (?=COMMA|$)", when="KIND"),
]
OF_THE_TWO_KINDS = [Rewrite("at least one of the two games", "(?<=NUMBER|NONE) OF THE NUMBER=2 (THING|WORD)?")]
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
        if self.inventory.overlapping:
            tokens = rewrite(tokens, OF_THE_TWO_KINDS)
        names_something_else = self._names_something_else(tokens)
        framing = FRAMING if stock.noun else [*FIRST_NOUN, *FRAMING]
        tokens = self.with_kinds(rewrite(tokens, framing, Naming(stock, self.assumptions)))
        sizes = set(values_of(tokens, Tag.SIZE, Tag.DRAWS))
        if stock.size > LARGEST_DRAW_OF_EVERYTHING:
            sizes.discard(stock.size)  # "in 52 cards"
        claims = claims_in(rewrite(tokens, [*TOPICS, *AMOUNTS], Naming(stock, self.assumptions)))
        if lists_the_first_draws(claims):
            claims[0] = replace(claims[0], place=None)
            sizes.add(len(claims))
        if len(sizes) > 1:
            raise Doubt(Reason.DRAWS_DISAGREE)
        if len(claims) == 1 and claims[0].topic is None and not (names_something_else or having(tokens, Tag.FEATURE)):
            claims = [self._with_the_obvious_topic(claims[0])]
        if having(tokens, Tag.FEATURE) and not any(claim.topic for claim in claims):
            raise Doubt(Reason.UNREAD, text_of(having(tokens, Tag.FEATURE)))
        if names_something_else and not any(claim.topic for claim in claims):
            raise Doubt(Reason.NO_COUNT, names_something_else)
        return Statement(claims, min(sizes, default=None))

    def _names_something_else(self, tokens: list[Token]) -> str:
        """A word of the story that stands where a kind would, though it was never counted."""
        for before, token in pairwise(tokens):
            is_a_story_word = (
                token.tag is Tag.THING and token.value == token.text and token.label not in self.inventory.nouns
            )
            if is_a_story_word and before.tag in (Tag.A, Tag.BE, Tag.FEATURE, Tag.NUMBER, Tag.NONE):
                return token.text
        return ""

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
        if (
            claim.amount in (HowMany(Said.COMPARED, 0), HowMany(Said.COMPARED, 1, ">="))
            and len(self.inventory.overlapping) == 2
        ):
            return replace(
                claim, topic=any_of(labelled(self.inventory.stock, label) for label in self.inventory.overlapping)
            )
        if claim.amount == HowMany(Said.ALL, 2) and len(self.inventory.overlapping) == 2:
            one, other = (labelled(self.inventory.stock, label) for label in self.inventory.overlapping)
            return replace(claim, amount=HowMany(), topic=one & other)
        if claim.amount == HowMany(Said.ALL) and (kind := self.only_kind):
            return replace(claim, amount=HowMany(Said.ALL, kind.size(self.inventory.stock)), topic=kind)
        return replace(claim, topic=self.only_kind)
