"""Words that bear on the whole question: its complement, "but not both", and what is left in the bag.

Of 5 red pegs, 4 or more are left when 1 or fewer are drawn.

>>> from calculator.ask.engine.reader import read
>>> asked = read("A bag has 5 red and 2 blue. Draw 3. Chance that at least 4 red are left?").situation.asked
>>> asked.sign, asked.bound
('<=', 1)
"""

from dataclasses import dataclass, replace

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.question.claims import DrawClaim, alternatives
from calculator.ask.engine.question.events import event_of
from calculator.ask.engine.question.meaning import ClaimScope
from calculator.ask.engine.rewriting import Rewrite, TagPattern, rewrite
from calculator.ask.engine.situation import Either, Event, Every, KindCount, Negation, Requirement, either, every
from calculator.ask.engine.tokens import Tag, Token, having, without

TURNED_ROUND = {"=": "=", ">=": "<=", ">": "<", "<=": ">=", "<": ">"}
LEFT_BEHIND = TagPattern("^ (?!.*(FROM|OF) THE? REST) .* REST=left | THE CONTAINER THEN? HAVE | BE IN THE CONTAINER $")
WHERE_THEY_ARE_LEFT = [
    Rewrite("the two left", "THE NUMBER (?=THING* REST=left)"),
    Rewrite("are left in the bag", "REST=left | THE? CONTAINER THEN? HAVE? | HAVE=exists"),
]


@dataclass(frozen=True)
class QuestionFrame:
    is_complement: bool = False
    is_exclusive: bool = False
    is_of_those_left: bool = False


def frame_of(question: list[Token]) -> tuple[QuestionFrame, list[Token]]:
    """With the rest of the question."""
    frame = QuestionFrame(
        is_complement=len(having(question, Tag.COMPLEMENT)) % 2 == 1,
        is_exclusive=bool(having(question, Tag.EXCLUSIVE)),
        is_of_those_left=bool(LEFT_BEHIND.find(question)),
    )
    if frame.is_of_those_left:
        if stray := having(question, Tag.DRAW, Tag.ORDINAL, Tag.NEXT, Tag.ANOTHER):
            raise Doubt(Reason.UNREAD, stray[0].text)
        question = rewrite(question, WHERE_THEY_ARE_LEFT)
    return frame, without(question, Tag.COMPLEMENT, Tag.EXCLUSIVE)


def whole_event(claims: list[DrawClaim], scope: ClaimScope, frame: QuestionFrame) -> Event:
    if frame.is_of_those_left:
        event = _of_those_left(claims, scope)
    elif frame.is_exclusive:
        one, other = (event_of(run, scope) for run in _two_choices(claims))
        event = either([every([one, Negation(other)]), every([other, Negation(one)])])
    else:
        event = event_of(claims, scope)
    return Negation(event) if frame.is_complement else event


def _two_choices(claims: list[DrawClaim]) -> list[list[DrawClaim]]:
    runs = alternatives(claims)
    if len(claims) == 1 and claims[0].kind and claims[0].amount.is_unstated and not claims[0].denied:
        runs = [[replace(claims[0], topic=kind)] for kind in claims[0].kind.choices]
    if len(runs) != 2 or not all(claim.topic for claim in claims):
        raise Doubt(Reason.AMBIGUOUS)
    return runs


def _of_those_left(claims: list[DrawClaim], scope: ClaimScope) -> Event:
    """Those left are like a draw of their own. Each count of them is the kind's size less the count drawn."""
    left = scope.stock.size - scope.draws
    if scope.replace or scope.boxes or left < 1:
        raise Doubt(Reason.AMBIGUOUS)
    drawn = frozenset(range(1, scope.draws + 1))

    def as_drawn(event: Event) -> Event:
        match event:
            case Every(parts) | Either(parts):
                return type(event)(tuple(map(as_drawn, parts)))
            case Negation(part):
                return Negation(as_drawn(part))
            case Requirement(KindCount(kind), sign, int(bound)) if bound <= kind.size(scope.stock):
                return Requirement(KindCount(kind, drawn), TURNED_ROUND[sign], kind.size(scope.stock) - bound)
        raise Doubt(Reason.AMBIGUOUS)

    return as_drawn(event_of(claims, replace(scope, draws=left, places=range(1, left + 1))))
