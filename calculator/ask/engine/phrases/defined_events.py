"""Questions that ask for an event by a name that the story gave it: "you win if…", "let A be the event that…".

The name in the question is replaced by its meaning.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("You win if it is red. Chance of losing?")
'STOP CHANCE COMPLEMENT IT BE COLOUR=red STOP'
"""

from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern, rewrite
from calculator.ask.engine.tokens import Tag, Token, having, replaced, values_of, without

DEFINITION = TagPattern(
    """name:EVENT (BE|COLON|THE|WHICH|OF)* meaning:(((?!EVENT|CHANCE|IF|GIVEN) ~STOP)+?)
    (?=(COMMA|AND)* (EVENT|CHANCE|IF|GIVEN|STOP))"""
)
DENIED = [Rewrite("not A", "NOT (?=EVENT)", "COMPLEMENT")]


def _named_events(found: Found) -> list[Token] | None:
    """Each letter in the question becomes its meaning, and the definitions leave the story."""
    story, meanings = found["story"], {}
    while definition := DEFINITION.find([*story, Token(Tag.STOP)]):
        meanings[definition.value("name")] = definition["meaning"]
        story = definition.before + definition.after[:-1]
    question = found["question"]
    named = values_of(question, Tag.EVENT)
    if not named or not set(named) <= meanings.keys():
        return None
    # "Not A" denies the whole of A, which only a question of one event can say.
    if having(question, Tag.NOT) and len(named) > 1:
        return None
    question = rewrite(question, DENIED)
    spelled = replaced(question, Tag.EVENT, lambda name: meanings[name.value])
    return [*story, Token(Tag.STOP), Token(Tag.CHANCE), *spelled]


def _side_of(tokens: list[Token]) -> tuple[str, bool] | None:
    """The scale of an outcome such as winning or being accepted, and whether it is at the good end."""
    outcomes = [token.value for token in having(tokens, Tag.OPPOSED) if token.value[1:] in ("winning", "accepted")]
    outcomes = outcomes or ["+accepted" for value in values_of(tokens, Tag.DRAW) if value == "acquire"]
    if len(set(outcomes)) != 1 or without(tokens, *AROUND_AN_OUTCOME):
        return None
    return outcomes[0][1:], outcomes[0].startswith("+") != bool(having(tokens, Tag.NOT))


AROUND_AN_OUTCOME = (
    *(Tag.OPPOSED, Tag.DRAW, Tag.NOT, Tag.A, Tag.THE, Tag.IT, Tag.BE, Tag.OF, Tag.IN, Tag.TO, Tag.WHICH, Tag.ONLY),
    *(Tag.WORD, Tag.THING, Tag.PERSON, Tag.CONTAINER, Tag.COMMA, Tag.THEN, Tag.AND),
)


def _people_in(tokens: list[Token]) -> set[str]:
    return {name for name in values_of(tokens, Tag.WORD, Tag.PERSON) if name.istitle()}


def _by_its_outcome(found: Found) -> list[Token] | None:
    told, asked = _side_of(found["outcome"]), _side_of(found["question"])
    if _people_in(found["question"]) - _people_in([*found.before, *found["outcome"]]):
        return None
    if not told or not asked or told[0] != asked[0] or having(found["between"], Tag.OPPOSED):
        return None
    denial = [] if told == asked else [Token(Tag.COMPLEMENT)]
    return [*found["between"], Token(Tag.CHANCE), *denial, *found["condition"]]


SENTENCE = "(^|(?<=STOP))"
OTHERWISE = "((COMMA|STOP|AND)* UNREAD=otherwise (COMMA|IT|BE|THE|CONTAINER|NOT|OPPOSED)*)?"
QUESTION = "between:(STOP .*?) CHANCE question:(~STOP+) (?=STOP|$)"

DEFINED_EVENTS = [
    Rewrite("let A be the event", "^ story:(.*) CHANCE question:(~STOP+) STOP* $", _named_events, when="EVENT"),
    Rewrite(
        "let X be the number of aces; find P(X = 2)",
        """IF? LETTER BE? THE? (NUMBERED OF|HOW_MANY) what:(~STOP+?) between:((STOP|COMMA) .*?)? FEATURE=rank?
        CHANCE (COMMA|WHICH)? LETTER BE? count:(COMPARE? NUMBER)""",
        "between CHANCE count what",
    ),
    Rewrite("P(X = 2), of the copies", "(?<=CHANCE COMMA) LETTER BE", "COMPARE==", when="THING=copy"),
    Rewrite("P(X > 2), of the copies", "(?<=CHANCE COMMA) LETTER (?=COMPARE)", when="THING=copy"),
    Rewrite(
        "he tests 3 and rejects the lot if",
        "AND (?=(OPPOSED=+accepted|OPPOSED=-accepted) (THE CONTAINER|IT) IF)",
        "STOP",
    ),
    Rewrite(
        "you win if it is red; what is the chance of losing?",
        f"{SENTENCE} outcome:(((?!IF) ~STOP)+) IF condition:(~STOP+?) {OTHERWISE} {QUESTION}",
        _by_its_outcome,
        when="IF .* CHANCE",
    ),
    Rewrite(
        "if it is red, the lot is accepted",
        f"{SENTENCE} IF condition:(~STOP+?) COMMA outcome:(((?!COMMA|UNREAD) ~STOP)+) {OTHERWISE} {QUESTION}",
        _by_its_outcome,
        when="IF .* CHANCE",
    ),
    Rewrite("a crate of 30 is rejected if", "BE NOT? (OPPOSED=+accepted|OPPOSED=-accepted) IF (?=.*CHANCE)", "UNREAD"),
]
