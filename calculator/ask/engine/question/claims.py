"""A question as a list of claims. Each has up to three parts, in any order: how many, which draws, and what.

"At least two of the first five are hearts" is one claim. "A king and then a red queen" is two. Since the order of the
parts is free, "merah semua" and "all red" need no rules of their own.

>>> from calculator.ask.engine.reader import read
>>> read("3 cards, red all").situation == read("3 cards, all red").situation
True
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import Kind
from calculator.ask.engine.tokens import NAMES, SMALL_WORDS, Tag, Token


class Said(Enum):
    """How a claim says how many."""

    BARE = auto()  # not at all: "red"
    ARTICLE = auto()  # a king
    PLAIN = auto()  # two kings, which may mean exactly or at least
    COMPARED = auto()  # at least two, exactly two, none
    CHOICE = auto()  # two or three
    SHARE = auto()  # half
    ALL = auto()  # all, both, all three
    WHOLE_KIND = auto()  # "all red ones are drawn": all the red ones, unless there are too many for that
    ALL_BUT = auto()  # all but one
    PARITY = auto()  # an odd number of; `number` is the remainder
    REST = auto()  # the others


@dataclass(frozen=True)
class HowMany:
    said: Said = Said.BARE
    number: int = 0
    sign: str = "="
    choices: tuple[int, ...] = ()
    share: Fraction = Fraction(0)

    @property
    def is_unstated(self) -> bool:
        return self.said in (Said.BARE, Said.ARTICLE)


@dataclass(frozen=True)
class WhichDraws:
    """Exactly one field is set."""

    positions: tuple[int, ...] = ()  # from 1, or from -1 for the last
    following: int = 0  # so many after those already spoken of
    box: int = 0


@dataclass(frozen=True)
class Likeness:
    how: Tag  # SAME, DIFFERENT, EACH, ALTERNATE, or FEATURE for how many of its values appear
    feature: str = ""


@dataclass(frozen=True)
class Arithmetic:
    """The sum, product or difference of the numbers drawn is compared with a bound, or else passes a test."""

    operation: str
    sign: str = ""
    bound: int = 0
    fits: Callable[[int], bool] | None = None
    parity: str = ""  # where the test is "odd" or "even"


@dataclass(frozen=True)
class Contest:
    """More of one kind than of another, fewer, or as many."""

    first: Kind
    sign: str
    second: Kind


@dataclass(frozen=True)
class Ranking:
    """The number of one draw is above that of another, or below it."""

    first: int
    sign: str
    second: int


@dataclass(frozen=True)
class DrawClaim:
    joint: Tag | None = None  # the AND, OR or THEN before it
    amount: HowMany = HowMany()
    place: WhichDraws | None = None
    topic: Kind | Likeness | Arithmetic | Contest | Ranking | None = None
    denied: bool = False  # "not all are red"
    opposite: bool = False  # "all are not red"
    plural: bool = False
    subject: Tag | None = None  # IT or THEY
    text: str = ""

    @property
    def said(self) -> Said:
        return self.amount.said

    @property
    def kind(self) -> Kind | None:
        return self.topic if isinstance(self.topic, Kind) else None

    @property
    def positions(self) -> tuple[int, ...]:
        return self.place.positions if self.place else ()

    @property
    def width(self) -> int | None:
        """How many draws it takes up, if it fixes that."""
        if self.amount.is_unstated:
            return 1 if self.kind and self.subject is not Tag.THEY else None
        return (self.amount.number or None) if self.said in (Said.PLAIN, Said.ALL) else None

    @property
    def is_empty(self) -> bool:
        return self.amount.is_unstated and not (self.place or self.topic or self.denied or self.opposite)


MAX_CLAIMS = 60
JOINTS = {Tag.AND: Tag.AND, Tag.COMMA: Tag.AND, Tag.COLON: Tag.AND, Tag.OR: Tag.OR, Tag.THEN: Tag.THEN}
SILENT = (*SMALL_WORDS, Tag.SIZE, Tag.DRAWS, Tag.STOCK_SIZE, Tag.PACKS, Tag.PERSON)


def claims_in(tokens: list[Token]) -> list[DrawClaim]:
    """Fill one claim until a joining word comes, or a part that it already has."""
    claims = [DrawClaim()]
    for token in tokens:
        claim = claims[-1]
        awaits_its_topic = claim.place and claim.topic is None and claim.said is Said.BARE
        if token.tag in SILENT or (token.tag is Tag.COMMA and awaits_its_topic):
            continue
        if token.tag in JOINTS:
            claims[-1:] = _joined(claim, JOINTS[token.tag])
        elif _has_room(claim, token):
            claims[-1] = _filled(claim, token)
        else:
            claims.append(_filled(DrawClaim(), token))
    if tokens and tokens[-1].tag is Tag.OR:
        raise Doubt(Reason.UNREAD, tokens[-1].text)
    claims = [claim for claim in claims if not claim.is_empty]
    if len(claims) > MAX_CLAIMS:
        raise Doubt(Reason.TOO_LARGE)
    if len(claims) > 1 and claims[1].joint is not Tag.OR and not isinstance(claims[1].topic, Likeness):
        claims[0] = replace(claims[0], subject=None)  # in "they are red and blue", they are not all red
    return claims


def lists_the_first_draws(claims: list[DrawClaim]) -> bool:
    """As in "the first three are red, red and blue"."""
    if len(claims) < 2 or any(claim.place or not claim.amount.is_unstated for claim in claims[1:]):
        return False
    return claims[0].positions == tuple(range(1, len(claims) + 1))


def _joined(claim: DrawClaim, joint: Tag) -> list[DrawClaim]:
    if not claim.is_empty:
        return [claim, DrawClaim(joint)]
    # "And then" is one joint, and "then" is the word that counts.
    return [replace(claim, joint=joint if claim.joint in (None, Tag.AND) else claim.joint, amount=HowMany())]


def _has_room(claim: DrawClaim, token: Token) -> bool:
    match token.tag:
        case Tag.KIND | Tag.TOPIC:
            return claim.topic is None
        case Tag.PLACE:
            return claim.place is None
        case Tag.NOT:
            return claim.topic is None or not (claim.denied or claim.opposite)
        case Tag.AMOUNT if claim.topic:
            return claim.said is Said.BARE and token.value.said is not Said.ARTICLE
        case Tag.AMOUNT:
            return claim.amount.is_unstated or _adds_nothing(token.value, claim)
    return True


def _adds_nothing(amount: HowMany, claim: DrawClaim) -> bool:
    """As the "a" of "one is a king", and the "all" of "three are all kings"."""
    if amount.said is Said.ARTICLE:
        return claim.said is not Said.BARE
    return amount.said is Said.ALL and claim.said in (Said.ALL, Said.PLAIN)


def _filled(claim: DrawClaim, token: Token) -> DrawClaim:
    claim = replace(claim, text=f"{claim.text} {token.text}".strip())
    match token.tag:
        case Tag.KIND | Tag.TOPIC:
            return replace(claim, topic=token.value, plural=token.plural or claim.plural)
        case Tag.PLACE:
            return replace(claim, place=token.value)
        case Tag.AMOUNT:
            return claim if _adds_nothing(token.value, claim) else replace(claim, amount=token.value)
        case Tag.NOT:
            return _negated(claim)
        case Tag.IT | Tag.THEY:
            return replace(claim, subject=token.tag)
        case Tag.THING:
            if claim.subject is None and claim.topic is None and claim.said is Said.BARE:
                claim = replace(claim, subject=Tag.THEY if token.plural else Tag.IT)
            return replace(claim, plural=claim.plural or token.plural)
    is_an_uncounted_kind = token.tag in NAMES and token.tag is not Tag.WORD
    raise Doubt(Reason.NO_COUNT if is_an_uncounted_kind else Reason.UNREAD, token.text)


def _negated(claim: DrawClaim) -> DrawClaim:
    """A "not" before the count denies the claim, and one after it turns the kind round."""
    is_counted = not claim.amount.is_unstated
    if claim.denied or claim.opposite or (is_counted and claim.topic):
        raise Doubt(Reason.AMBIGUOUS, claim.text)
    return replace(claim, opposite=is_counted, denied=not is_counted)


def alternatives(claims: list[DrawClaim]) -> list[list[DrawClaim]]:
    """The runs of claims between one "or" and the next."""
    runs: list[list[DrawClaim]] = [[]]
    for claim in claims:
        if claim.joint is Tag.OR and runs[-1]:
            runs.append([])
        runs[-1].append(claim)
    return runs


def implied_draws(claims: list[DrawClaim], after: int = 0) -> int | None:
    """How many draws the claims account for: two for "a king and a queen", and no set number for "no kings".

    `after` is the number of draws that come before them.
    """
    counts = {_implied(run, after) for run in alternatives(claims)}
    if any(claim.place for claim in claims):
        return max(count or 0 for count in counts) or None
    return counts.pop() if len(counts) == 1 else None


def _implied(run: list[DrawClaim], after: int) -> int | None:
    if len(run) > 1 and all(claim.denied and claim.joint is not Tag.THEN and not claim.place for claim in run):
        return 1  # "not red and not blue"
    drawn = 0
    for claim in run:
        only_compares_the_others = isinstance(claim.topic, Likeness) and claim.said is Said.BARE and len(run) > 1
        if claim.positions:
            drawn = max(drawn, max(claim.positions) - after)
        elif claim.place:
            drawn += claim.place.following
        elif claim.width:
            drawn += claim.width
        elif not only_compares_the_others:
            return None
    return drawn or None
