"""Dropping what changes nothing, and settling words that have more than one use.

A pocket may hold marbles or aces, and a brick may be red or a bad hand. The words beside it tell which.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("please find pocket aces")
'GAME=holdem BOTH CARD=aces'
"""

import re

from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern
from calculator.ask.engine.tokens import Tag, Token, having
from calculator.ask.engine.words.languages import is_plural, stem


def plain_word(found: Found) -> list[Token]:
    (word,) = found["word"]
    return [_as_a_word(word)]


def _if_counted(found: Found) -> list[Token] | None:
    counted = {token.label for token in having(found.before, Tag.WORD) if token.plural}
    return plain_word(found) if stem(found["word"][0].text) in counted else None


def _myself(found: Found) -> list[Token] | None:
    is_passive = all(re.fullmatch(".*(ed|en|wn)|(ter|di|ke).*", verb.text) for verb in found["verb"])
    return [Token(Tag.WORD, "Me", "me", "me")] if is_passive and having(found.before, Tag.CHANCE) else None


def _pairs(found: Found) -> list[Token]:
    return [found.made(Tag.NUMBER, 2 * found.value("n", 2))]


def _listed_as_kinds(found: Found) -> list[Token]:
    """A word is a name wherever it stands, once a list counts things by it."""
    names, unread = set(), found.tokens
    while listed := IN_A_LIST.find(unread):
        (word,) = listed["first"] or listed["last"]
        names.add(stem(word.text))
        unread = listed.after
    return [_as_a_word(token) if stem(token.text) in names else token for token in found.tokens]


def _as_a_word(token: Token) -> Token:
    return Token(Tag.WORD, token.text, token.text, stem(token.text), is_plural(token.text))


MAY_BE_A_NAME = "(STANDARD|(?!FILLER=classifier) FILLER|POKER|ELSEWHERE|UNREAD|GAME|CONTAINER|LACKING|THEN=only)"
IN_A_LIST = TagPattern(
    f"""NUMBER THING? first:{MAY_BE_A_NAME} (?=(THING|WORD)? (COMMA NUMBER .{{1,3}}?)* COMMA? AND NUMBER THING? WORD)
    | NUMBER THING? WORD+ THING? (COMMA? AND|COMMA (?=NUMBER .{{1,3}} AND NUMBER))
    NUMBER THING? last:{MAY_BE_A_NAME} (?!NUMBER|OF|HAVE|DRAW|COLOUR|CARD)"""
)
SOCKS = "(?=NAME? (THING=sock|THING=glove) .* CHANCE)"

FILLERS = [
    Rewrite("5 regular and 3 diet sodas", "^ .+ $", _listed_as_kinds, when="NUMBER .* AND NUMBER"),
    Rewrite("60 cards → 24 lands", "(?<!COLOUR)(?<!CARD) THEN=arrow | THEN=arrow (?!A? (COLOUR|CARD))", "COMMA"),
    Rewrite("a regular one", "(?<=A WORD) NUMBER=1 (?=STOP|$)", "THING"),
    Rewrite("every day for 3 days", "EACH FILLER=unit", "UNREAD", when="(NUMBER|A) FILLER=unit"),
    Rewrite("weighs 5 grams", "NUMBER FILLER=measure (?=.*STOP .* CHANCE)"),
    Rewrite("the chance that someone has", "(?<=CHANCE) WHICH? FILLER=anybody (?=HAVE|DRAW)", "UNREAD", when="GAME"),
    Rewrite("32 pupils in Year 8", "(?<=THING) IN (FILLER=unit|WORD=grade|WORD=Grade) NUMBER (?=COMMA|STOP|AND)"),
    Rewrite("for two years", "COMPARE? NUMBER FILLER=unit"),
    Rewrite(
        "the word CHANCE", "before:SPELLING COLON? (?!BE|HAVE|STOP|COMMA|NUMBER|LETTER) word:(.)", "before WORD=word"
    ),
    Rewrite(
        "it is an I",
        "before:(A|THING=letter|LETTER (OR|AND|COMMA)) letter:FILLER=me (?!DRAW|HAVE)",
        "before LETTER=letter",
    ),
    Rewrite(
        "the chance that I am picked",
        "FILLER=me (?=(BE|DRAW=result)? (verb:DRAW (STOP|$)|NUMBER=1 OF THEY))",
        _myself,
        when="CHANCE",
    ),
    Rewrite(
        "has 10 films on it, 4 comedies and 6 dramas",
        "(?<=HAVE NUMBER WORD|HAVE NUMBER THING) FILLER=inside COMMA (?=NUMBER)",
        "COLON",
    ),
    Rewrite("they are the same apart from colour", "SAME (?=COMMA? FILLER=but-for-colour)"),
    Rewrite("where 26 are black", "FILLER=where (?=NUMBER)", "INCLUDING"),
    Rewrite("at random", "FILLER"),
    Rewrite("a total of 20 pens", "A? TOTAL OF (?=NUMBER (NAME|DRAW|TIMES)|NUMBER .* CHANCE)"),
    Rewrite("47 unknown cards", "(?<=NUMBER|THING) SOME=unknown"),
    Rewrite("one letter to a card", "(EACH WITH)? NUMBER=1 (THING=letter|NUMBERED) (TO|IN)? (A|EACH) THING?"),
    Rewrite("three get picked", "(?<=NUMBER|THING) DRAW=result (?=DRAW)"),
    Rewrite("the chance of his getting", "(?<=OF) THE=mine (?=DRAW=result)"),
    Rewrite("in a draw there are", "^ IN A DRAW (?=COMMA? HAVE)"),
    Rewrite("the card at the bottom", "(?<=THE) noun:THING IN THE? end:ORDINAL (?=OF|BE)", "end noun"),
    Rewrite("jenis (simbol)", "FEATURE=type COMMA feature:FEATURE COMMA", "feature"),
    Rewrite("is found to be", "(?<=BE) BE"),
    Rewrite("any two", "ANY (?=NUMBER)"),
    Rewrite("red or a king or both", "COMMA? OR BOTH (?=STOP|COMMA|IF|GIVEN|FROM|$)"),
    Rewrite("two draws of one ball each", "n:NUMBER IN_TURN? DRAW OF (NUMBER=1|A) THING EACH?", "REPEATS=n"),
    Rewrite("33 cards left", "(?<!THE) before:(NUMBER THING) BE? REST (?=IN|COMMA|STOP|NUMBER|AND)", "before"),
    Rewrite("the probability p that", "before:CHANCE LETTER (?=WHICH|OF)", "before"),
    Rewrite("no further ace", "(?<=NONE) MORE (?=CARD|COLOUR)"),
    Rewrite("the additional cards", "before:THE MORE (?=THING|NUMBER)", "before"),
    Rewrite("one blue pair of trousers", "before:(NUMBER COLOUR) POKER OF", "before"),
    Rewrite("21 consonants in the alphabet", "ALPHABET", when="NUMBER BE? OPPOSED"),
]


WORDS_WITH_TWO_USES = [
    Rewrite("birthday cards", "word:ELSEWHERE (?=THING=card)", plain_word),
    Rewrite("12 Pokémon", "word:GAME=pokemon", plain_word, when="NUMBER GAME=pokemon (?!DECK|THING)"),
    Rewrite(
        "each player is dealt 5",
        "UNREAD=players (?=STANDARD? BE? DRAW NUMBER)",
        unless="CHANCE .* (EACH|BOTH|ALL|NONE|UNREAD|(NUMBER|SOME|ANY) WORD|WORD AND WORD)",
    ),
    Rewrite(
        "11 of a squad's players are selected",
        "(?<=NUMBER) UNREAD=players",
        "THING=person",
        when="HAND=group",
        unless="CARD|DECK|GAME|THING=card|EACH",
    ),
    Rewrite("4 tutors, at least one tutor", "(?<=NUMBER|A|NONE) word:UNREAD", _if_counted),
    Rewrite("pocket aces", "GAME=pocket (?=CARD|RANK_NUMBER|HOLE_CARDS)", "GAME=holdem BOTH"),
    Rewrite("in his pocket", "GAME=pocket", "CONTAINER"),
    Rewrite("grab 4 blind", "(?<=DRAW NUMBER) WORD=blind"),
    Rewrite("a red brick", "word:NONE=slang", plain_word, when="(A|COLOUR) NONE=slang (?!COLON|CHANCE)"),
    Rewrite("miss all of them", "(?<=NONE=slang) (ALL|BOTH) NUMBER? (OF THEY)?"),
    Rewrite("aces counting high", "WITH? CARD=aces (WORD|BE|INCLUDING)? WORD=high", "ACES=high"),
    Rewrite("aces counting low", "WITH? CARD=aces (WORD|BE|INCLUDING)? WORD=low", "ACES=low"),
    Rewrite(
        "turns them face down",
        "(?<!IN)(?<!BY)(?<!TO)(?<!BY THE)(?<!ORDINAL) TURN (?!NUMBER|ORDINAL)",
        unless="STREET|OUTS|WORD=outs",
    ),
    Rewrite("the rate of bricks", "CHANCE=rate", "COMMA", when="(?!CHANCE=rate) CHANCE"),
    Rewrite(
        "whiff: no hits", "NONE=slang (?=COLON|CHANCE=rate)", when="(?!NONE=slang) NONE|NUMBER=0|COMPARE|OR_BEYOND"
    ),
    Rewrite(
        "a pair of balls is removed", "A POKER=one-pair OF (?=(?!THING=sock|THING=glove) THING BE DRAW)", "NUMBER=2"
    ),
    Rewrite("she is given three more", "(?<=BE|THEN) GIVEN (?=NUMBER (MORE|THING))", "DRAW"),
    Rewrite("pieces of fruit", "THING OF (?=THING (?!NAME))", when="NUMBER THING OF THING (DRAW|BE DRAW)"),
    Rewrite(
        "3 pairs of socks", f"(n:NUMBER POKER=one-pair|POKER=two-pair) OF? {SOCKS}", _pairs, unless="DRAW A? POKER"
    ),
    Rewrite("put in a hat", "ADD (?=(A|THE) WORD? CONTAINER)", "PUT IN"),
    Rewrite("in a lot of 16", "SOME=lot (?=NUMBER)", "A CONTAINER OF"),
    Rewrite("kept in one box", "(?<=IN) NUMBER=1 (?=WORD? (CONTAINER|DECK))", "A"),
    Rewrite("they are kept in a tin", "REPLACE=no (?=IN A CONTAINER)"),
    Rewrite("takes his favourite", "DRAW THE LIKES", "UNREAD"),
    Rewrite("A bag, after a line break", "(?<!NUMBERED)(?<!THING) LETTER (?=THING|CONTAINER|DECK|STANDARD)", "A"),
    Rewrite("a 4 of", "n:NUMBER (?!OF=them) OF (?=IN|COMMA|STOP|BY|FROM|$)", "COMBO=n"),
]
