"""What a terse question asks, once its counts are taken out.

Where one kind is counted, little can be asked but how many of it. So the slang around that amount is passed over.

>>> from calculator.ask.engine.reader import read
>>> asked = read("company jank, 22 hits in 53 cards, top 6, zero").situation.asked
>>> asked.sign, asked.bound
('=', 0)
"""

from dataclasses import replace

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rewriting import Rewrite, TagPattern, rewrite
from calculator.ask.engine.shorthand.counts import TerseCount
from calculator.ask.engine.story.facts import COPIES
from calculator.ask.engine.tokens import SMALL_WORDS, Tag, Token, having, names_in, text_of, without

HOW_MANY = (Tag.COMPARE, Tag.NUMBER, Tag.NUMBERS, Tag.NONE, Tag.ALL, Tag.BOTH, Tag.ANY, Tag.BETWEEN, Tag.OR)
SAYS_NOTHING = (
    *(tag for tag in SMALL_WORDS if tag not in (Tag.GIVEN, Tag.FEATURE, Tag.NUMBERED, Tag.AGAIN)),
    *(Tag.A, Tag.IT, Tag.THEY, Tag.THING, Tag.WORD, Tag.PERSON, Tag.CHANCE, Tag.COMMA, Tag.COLON, Tag.STOP, Tag.AND),
)
ASKING = (
    *(Tag.NUMBER, Tag.NUMBERS, Tag.NONE, Tag.ALL, Tag.BOTH, Tag.ANY, Tag.SAME, Tag.DIFFERENT, Tag.POKER, Tag.NUMBERED),
    *(Tag.COLOUR, Tag.CARD, Tag.OPPOSED, Tag.PROPERTY, Tag.RANK_NUMBER, Tag.LETTER, Tag.WORD, Tag.FEATURE, Tag.THING),
    Tag.NOT,
)

NAMED = TagPattern("(NUMBER|NUMBERS|NONE|ALL|BOTH|ANY|A) (OF THE?|BE A?)? names:(((?!THING) NAME)+)")
ONE_AMOUNT = TagPattern("^ (COMPARE? NUMBER|NUMBER (OR NUMBER)+|BETWEEN? NUMBERS|NONE|ALL NUMBER?|BOTH|ANY) $")
JUST_THE_WORD_ONE = TagPattern("^ NUMBER=1 $")
# With no amount, a word may be the card's name, or else it is what is asked: "chance of flooding".
STRAY_WORD = TagPattern("CHANCE (OF|WHICH|TO)? word:WORD")
QUALIFIED = TagPattern("(?<=COMMA) WORD OF? (NUMBER|NUMBERS) | (NUMBER|NUMBERS) WORD $")
SAID_TWICE = [
    Rewrite("one (at least one)", "^ NUMBER=1 (?=COMPARE NUMBER=1 $)"),
    Rewrite("none, zero", "^ (NONE|NUMBER=0) (?=(NONE|NUMBER=0) $)"),
]
MARKED = TagPattern("joined:(NAME|POKER|HAND|GAME)? CHANCE opens:(OF|WHICH|TO|DRAW|THE|ORDINAL|NEXT|IT|THEY|BOTH|ALL)?")
ALREADY_DRAWN = TagPattern("^ verb:DRAW .*? (?=COMMA THE? NEXT)")


def of_the_only_kind(kind: TerseCount, question: list[Token]) -> tuple[TerseCount, list[Token]]:
    """The kind, which the question may give its name, and the question in its fewest words."""
    asked_names = named["names"] if (named := NAMED.find(question)) else []
    if not kind.names and asked_names:
        kind = replace(kind, names=tuple(asked_names))
    labels = {name.label for name in kind.names}
    unnamed = without(question, *HOW_MANY, *SAYS_NOTHING)
    names_another = asked_names and not labels & {COPIES.label, *(name.label for name in asked_names)}
    amount = rewrite(having(question, *HOW_MANY), SAID_TWICE)
    if names_another or any(token.label not in labels for token in unnamed) or having(question, Tag.IF, Tag.GIVEN):
        return kind, question
    others = [token for token in question if token.tag is not Tag.WORD or token.label not in labels]
    if not amount and labels <= {COPIES.label}:
        if stray := STRAY_WORD.find(question):
            raise Doubt(Reason.UNREAD, text_of(stray["word"]))
        return kind, [Token(Tag.CHANCE), Token(Tag.A), COPIES]
    if not ONE_AMOUNT.find(amount) or QUALIFIED.find(others):
        return kind, question
    if JUST_THE_WORD_ONE.find(amount) and amount[0].text == "one":  # "do I find one?"
        amount = [Token(Tag.A)]
    return kind, [Token(Tag.CHANCE), *amount, *(names_in(kind.names) or [COPIES])]


def marked(question: list[Token]) -> list[Token]:
    """With the word "chance" before what is asked. It may stand after that, or be missing."""
    found = MARKED.find(question)
    if found and having(found.after, *ASKING) and not (found.has("joined") and not found.has("opens")):
        return question
    if (drawn := ALREADY_DRAWN.find(question)) and drawn["verb"][0].text.endswith(("ed", "drew", "got", "took")):
        return [*drawn.tokens, Token(Tag.STOP), Token(Tag.CHANCE), *without(drawn.after, Tag.CHANCE)]
    sentences: list[list[Token]] = [[]]
    for token in without(question, Tag.CHANCE):
        if token.tag is Tag.STOP:
            sentences.append([])
        else:
            sentences[-1].append(token)
    *earlier, last = [sentence for sentence in sentences if having(sentence, *ASKING)] or [[]]
    told = [token for sentence in earlier for token in (*sentence, Token(Tag.STOP))]
    return [*told, Token(Tag.CHANCE), *last]
