"""The first pass of the grammar: numbers, and phrases that mean the same wherever they stand."""

from dataclasses import replace
from fractions import Fraction

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.languages import Language
from calculator.ask.engine.rules import Found, Pattern, Rule, rewrite
from calculator.ask.engine.stock import MAX_NUMBERS, RANK_OF_NUMBER
from calculator.ask.engine.tokens import Tag, Token, having, text_of

MOST_PACKS = 8
ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4}
SHORT_RANKS = {"a": "aces", "k": "kings", "q": "queens", "j": "jacks"}


def _multiplied(found: Found) -> list[Token]:
    return [found.made(Tag.NUMBER, (found.value("n") or 1) * found.value("unit"))]


def _added(found: Found) -> list[Token]:
    """Number words add up while each fits in the zeros of those before it: twenty five, but not twenty thirty."""
    merged: list[Token] = []
    for token in found.tokens:
        last = merged[-1] if merged else None
        in_words = last is not None and not any(letter.isdigit() for letter in last.text + token.text)
        if last and in_words and last.value >= 20 and last.value % 10 ** len(str(token.value)) == 0:
            merged[-1] = Token(Tag.NUMBER, last.value + token.value, text_of([last, token]))
        else:
            merged.append(token)
    return merged


def _range(found: Found) -> list[Token]:
    """From 1 to 20, or with a step that the first numbers show: 2, 4, … 20."""
    *opening, last = [token.value for token in having(found.tokens, Tag.NUMBER)]
    step = opening[1] - opening[0] if len(opening) > 1 else 1
    numbers = range(opening[0], last + 1, max(step, 1))
    if len(numbers) > MAX_NUMBERS:
        raise Doubt(Reason.TOO_LARGE)
    if last not in numbers or list(numbers[: len(opening)]) != opening:
        raise Doubt(Reason.UNREAD, text_of(found.tokens))
    return [found.made(Tag.NUMBERS, tuple(numbers))]


NUMBERS = [
    Rule("dua belas", "n:NUMBER TEEN", lambda found: [found.made(Tag.NUMBER, found.value("n") + 10)]),
    Rule("two hundred", "n:(NUMBER|ONE|A)? unit:TIMES_TEN", _multiplied),
    Rule("twenty five", "NUMBER (NUMBER|ONE)+", _added),
    Rule("40%", "n:NUMBER PERCENT", lambda found: [found.made(Tag.SHARE, Fraction(found.value("n"), 100))]),
    Rule("99.5%", "n:SHARE PERCENT", lambda found: [found.made(Tag.SHARE, found.value("n") / 100)]),
    Rule("what percent chance", "PERCENT (?=CHANCE)"),
    Rule("a red one", "before:((A|THE|ANOTHER) (COLOUR|OPPOSED|WORD|PROPERTY)+) ONE (?!NAME)", "before THING"),
    Rule("the first one", "before:(ORDINAL|NEXT|OTHER|ANOTHER|EACH|THE) ONE (?!NAME)", "before THING"),
    Rule("one", "n:ONE", "NUMBER=n"),
    Rule("1, 2, … 20", "NUMBER COMMA NUMBER (COMMA NUMBER)* COMMA? TO COMMA? NUMBER", _range),
    Rule("from 1 to 20", "FROM? NUMBER TO NUMBER", _range),
]


def _both_before_a_noun(found: Found) -> list[Token] | None:
    """ "Bola kedua" is the second ball, but "kedua bola" is both balls."""
    earlier = found.clause[: found.match.start()]
    after_noun = bool(earlier) and (earlier[-1].tag in (Tag.THING, Tag.WHICH) or earlier[-1].text.startswith("pen"))
    in_a_series = any(token.tag is Tag.ORDINAL for token in earlier[-8:])
    if after_noun or in_a_series or not found["n"][0].text.startswith("ke"):
        return None
    return [found.made(Tag.ALL), found.made(Tag.NUMBER, found.value("n"))]


NOUN_FIRST = [
    Rule("kedua bola", "(?<!CONTAINER) n:ORDINAL (?=THING|NUMBERED|WORD|CONTAINER|FEATURE)", _both_before_a_noun),
    Rule("3 kartu pertama", "(?<!NUMBERED) n:NUMBER FILLER* things:(THING|DRAW) nth:ORDINAL", "nth n things"),
    Rule("sampai terambil", "TO (?=DRAW)", "UNTIL"),
    Rule(
        "keempat As",
        "(?<!THING) n:ORDINAL (?=CARD)",
        lambda found: _both_before_a_noun(found) if found.value("n") == 4 else None,
    ),
    Rule("3 merah sama 2 biru", "(?<=NAME) SAME (?=NUMBER NAME)", "AND"),
    Rule("kotak pertama", "box:CONTAINER WHICH? nth:ORDINAL", "nth box"),
]


def _numbered_box(found: Found) -> list[Token] | None:
    name = found["name"][0]
    if name.tag is Tag.NUMBER:
        return [found.made(Tag.BOX, name.value)] if name.value <= len(ROMAN) else None
    # "From a bag I draw" names no box, unless there is a bag II.
    if name.label == "i" and not any(token.label == "ii" for token in found.clause):
        return None
    if name.label in ROMAN:
        return [found.made(Tag.BOX, ROMAN[name.label])]
    return [found.made(Tag.BOX, ord(name.label) - ord("a") + 1)] if name.tag is Tag.LETTER else None


def _counted_container(found: Found) -> list[Token] | None:
    """In "5 red hats" a hat is one of the things, and so it is in the rest of the question."""
    label = found.tokens[0].label
    clause = found.clause
    for number, adjective, noun in zip(clause, clause[1:], clause[2:], strict=False):
        if (number.tag, adjective.tag, noun.label) == (Tag.NUMBER, Tag.COLOUR, label):
            return [replace(found.tokens[0], tag=Tag.THING)]
    return None


def _short_rank(found: Found) -> list[Token] | None:
    letter = found.tokens[0]
    about_letters = any(token.label == "letter" or token.tag is Tag.CONTAINER for token in found.clause)
    about_cards = any(token.tag in (Tag.CARD, Tag.DECK, Tag.STANDARD) for token in found.clause)
    if letter.label not in SHORT_RANKS or about_letters or not about_cards or having(found.clause, Tag.COMBO):
        return None
    if any(token.tag is Tag.LETTER and token.label not in SHORT_RANKS for token in found.clause):
        return None
    return [replace(letter, tag=Tag.CARD, label=SHORT_RANKS[letter.label])]


def _one_container(found: Found) -> list[Token] | None:
    return [Token(Tag.A), found.tokens[-1]] if found.tokens[0].value == 1 else None


def _question_start(found: Found) -> int:
    return len(found.clause)


def _verb_of_drawing(found: Found) -> list[Token] | None:
    """Whatever is done at random is a way of drawing."""
    (verb,) = having(found.tokens, Tag.WORD)
    is_random = any(token.value == "random" for token in having(found.tokens, Tag.FILLER))
    is_shuffling = verb.text.startswith(("arrang", "distribut", "divid", "assign", "order"))
    return (
        [replace(verb, tag=Tag.DRAW, value=None)]
        if is_random and verb.text.endswith("ed") and not is_shuffling
        else None
    )


def _or_compared(found: Found) -> list[Token] | None:
    beyond = found.tokens[0]
    joint = Tag.AND if beyond.text.startswith("and") else Tag.OR
    return [Token(joint), replace(beyond, tag=Tag.COMPARE, value=beyond.value[0])] if beyond.text != "+" else None


def _named_card(found: Found) -> list[Token] | None:
    label = RANK_OF_NUMBER.get(found.value("n"))
    rank = replace(found["n"][0], tag=Tag.CARD, value=label, label=label or "")
    return [*found["before"], rank, *found["suit"]] if label else None


def _aces_low(found: Found) -> list[Token] | None:
    numbers = (
        found.tokens[-1].value
        if found.tokens[-1].tag is Tag.NUMBERS
        else tuple(token.value for token in having(found.tokens, Tag.NUMBER))
    )
    is_a_deck = numbers == tuple(range(1, 14)) and any(token.value == 52 for token in found.clause)
    return [found.tokens[0], Token(Tag.ACES, "low")] if is_a_deck else None


def _person(found: Found) -> list[Token] | None:
    return [] if found.tokens[0].value[0].isupper() else None


def _replacement(found: Found) -> list[Token]:
    put_back = (found.value("how") == "yes") != found.has("no")
    return [found.made(Tag.REPLACE, "yes" if put_back else "no")]


def _packs_or_cards(found: Found) -> list[Token]:
    count = found.value("n")
    if count == 1:
        return found["deck"]
    return [found.made(Tag.PACKS if count <= MOST_PACKS else Tag.STOCK_SIZE, count), *found["deck"]]


NOUN_PHRASE = "(IT|THEY|BOTH|(THE|WHICH|EACH|ANY|A)? ORDINAL? DRAW? (THING|WORD)* DRAW?)"

NAMING = [
    Rule("bag A", "CONTAINER NUMBERED? name:(LETTER|WORD|FILLER)", _numbered_box),
    Rule("for two years", "COMPARE? NUMBER unit:FILLER", lambda found: [] if found.value("unit") == "time" else None),
    Rule("are hired at random", "(?<=BE) WORD FILLER | FILLER WORD", _verb_of_drawing),
    Rule(
        "nets 5 fish at random",
        "(?<=WORD|THING) WORD (?=NUMBER (OF THE)? NAME* how:FILLER)",
        lambda found: [found.made(Tag.DRAW)] if found.value("how") == "random" else None,
    ),
    Rule(
        "the word PROBABILITY",
        "before:SPELLING COLON? word:(CHANCE|THING|DRAW|CONTAINER|FILLER|UNREAD|COLOUR|CARD|WAYS|STANDARD|SAME|DIFFERENT)",
        "before WORD=word",
    ),
    Rule("words that change nothing", "FILLER"),
    Rule(
        "a 4 of",
        "n:NUMBER OF (?=IN|COMMA|STOP|BY|FROM|$)",
        lambda found: [found.made(Tag.COMBO, found.value("n"))] if found.tokens[1].text == "of" else None,
    ),
    Rule("33 cards left", "before:(NUMBER THING) BE? REST (?=IN|COMMA|STOP|NUMBER|AND)", "before"),
    Rule(
        "or more than 8", "OR_BEYOND (THAN|FROM) (?=NUMBER) | (?<!NUMBER) OR_BEYOND (?=NUMBER (?!THING))", _or_compared
    ),
    Rule("a selection of 5", "A verb:DRAW OF (?=NUMBER)", "verb"),
    Rule("the probability p", "before:CHANCE LETTER (?=WHICH|OF)", "before"),
    Rule("the 3 of diamonds", "before:(THE|A) n:NUMBER OF suit:CARD", _named_card),
    Rule(
        "turns over only one card",
        "verb:DRAW (ONLY|sign:COMPARE) (?=NUMBER THING (?!NAME|OF|WHICH|BE|WITH|NUMBERED|FEATURE))",
        lambda found: found["verb"] if found.value("sign", "=") == "=" else None,
    ),
    Rule("if one is to draw", "before:IF n:NUMBER BE TO (?=DRAW (A|NUMBER))", "before"),
    Rule("the additional cards", "before:THE MORE (?=THING|NUMBER)", "before"),
    Rule("one blue pair of trousers", "before:(NUMBER COLOUR) POKER OF", "before"),
    Rule("values 1, 2, … 13", "FEATURE (COMMA|COLON)? (NUMBERS|(NUMBER (COMMA|AND)*){13})", _aces_low),
    Rule("red or a king or both", "COMMA? OR BOTH (?=STOP|COMMA|IF|GIVEN|FROM|$)"),
    Rule(
        "there are two boxes",
        "NUMBER (SAME|DIFFERENT)? CONTAINER (COMMA? LETTER AND LETTER)? (?=.*(BOX|ORDINAL|ANOTHER|OTHER))",
    ),
    Rule(
        "two draws of one ball each",
        "n:NUMBER DRAW OF (NUMBER THING EACH|A THING EACH?)",
        lambda found: [found.made(Tag.REPEATS, found.value("n"))] if found.tokens[3].value in (1, None) else None,
    ),
    Rule("a total equal to", "SAME (?=NUMBER $|NUMBER STOP)", "BE"),
    Rule("one bag holds", "NUMBER (OF THE)? CONTAINER (?=HAVE)", _one_container),
    Rule(
        "21 consonants in the alphabet",
        "ALPHABET",
        lambda found: (
            []
            if Pattern("NUMBER (BE )?OPPOSED").find(found.clause) and found.match.start() < _question_start(found)
            else None
        ),
    ),
    Rule("urn 1 holds", "CONTAINER NUMBERED? name:NUMBER (?=HAVE|AND|COLON|STOP|BE|$)", _numbered_box),
    Rule("the second bag", "(THE|A)? nth:ORDINAL CONTAINER", "BOX=nth"),
    Rule("another bag", "(THE? OTHER|ANOTHER) (CONTAINER|(?=HAVE NUMBER)) | CONTAINER REST", "BOX=2"),
    Rule("each bag", "(EACH|BOTH) (OF THE)? NUMBER? CONTAINER", "BOX=0"),
    Rule("5 red hats", "CONTAINER", _counted_container),
    Rule("a capital A after a line break", "(?<!NUMBERED)(?<!THING) LETTER (?=THING|CONTAINER|DECK|STANDARD)", "A"),
    Rule("J, Q, K", "LETTER", _short_rank),
    Rule("A 2 3 … 10 J Q K", "(CARD|A|LETTER|COMMA)* (NUMBER COMMA?){9} ((CARD|COMMA|AND){3,})"),
    Rule("Maria draws", "(?<!NUMBER)(?<!A) WORD (?=NOT? (THEN? DRAW|HAVE|PUT|REPLACE))", _person),
    Rule("a cookie jar", "article:(A|THE) (WORD|THING)+ box:CONTAINER", "article box"),
    Rule("at least", "n:NUMBER names:NAME* sign:OR_BEYOND", "COMPARE=sign n names"),
    Rule("only one", "ONLY (?=NUMBER)", "COMPARE=="),
]

MANNER = [
    Rule(
        "once a card is drawn it is replaced",
        "(REPEATS|NUMBER TIMES|IF) (A|EACH) THING BE DRAW COMMA? (?=IT BE NOT? (REPLACE|PUT))",
        lambda found: [] if found.tokens[0].value in (1, None) else None,
    ),
    Rule("the second holds 3", "(THE|A) nth:ORDINAL THING? (?=HAVE NUMBER COLOUR)", "BOX=nth"),
    Rule("puts it back", f"(PUT|REPLACE) {NOUN_PHRASE} (IN THE? CONTAINER)? BACK", "REPLACE=yes"),
    Rule("replaced by a blue one", "REPLACE (BY|WITH) (A|NUMBER|ANOTHER)", "UNREAD"),
    Rule("none is put back", "NONE (OF THEY|OF? THE? THING)? BE? (?=REPLACE)", "NOT"),
    Rule("not replaced", "no:NOT? BE* WITH? how:REPLACE", _replacement),
    Rule(
        "each ball drawn is replaced",
        "WITH? (IT|THEY|(THE|WHICH|EACH) ORDINAL? DRAW? (THING|WORD)? (WHICH? BE? DRAW)?) BE* THEN? TO? BE* how:REPLACE",
        "how",
    ),
    Rule(
        "replacing the first",
        "how:REPLACE (IT|THEY|(THE|EACH(?!TIMES)) ORDINAL? DRAW? (COLOUR|CARD)? (THING|WORD)?)",
        "how",
    ),
    Rule("returned to the bag", "how:REPLACE (IN|TO) THE? (CONTAINER|DECK)? (?!NUMBER|A)", "how"),
    Rule("returned each time", "how:REPLACE (AGAIN|(AND|COMMA)* (IF|IN)? EACH TIMES)", "how"),
    Rule("each time it is returned", "EACH TIMES (COMMA|WHICH|DRAW|THING|THE|IT|BE)* how:REPLACE", "how"),
    Rule(
        "before the next draw", "(BEFORE|IF|BETWEEN) DRAW? (THE? NEXT|EACH) (THING|WORD|DRAW)? (BE? DRAW)* (?!BE|NAME)"
    ),
    Rule(
        "sebelum pengambilan berikutnya",
        "BEFORE DRAW THING? NEXT | BEFORE THE ORDINAL DRAW (?!THING|BE) | BETWEEN DRAW | (IN|IF) EACH DRAW",
    ),
    Rule("before a second is drawn", "BEFORE", "THEN"),
    Rule("its colour is noted", "THE (FEATURE|NUMBERED) BE? (?=COMMA|AND|STOP|REPLACE|THEN)"),
    Rule("one card at a time", "EACH NUMBER THING (?=AND|COMMA|STOP|REPLACE)"),
]

SIZES = [
    Rule("a 60-card deck", "n:NUMBER THING (STANDARD|GAME|WORD)* deck:DECK", "STOCK_SIZE=n deck"),
    Rule("two decks", "n:NUMBER (STANDARD|SAME)* deck:DECK DECK?", _packs_or_cards),
    Rule("a five-card hand", "n:NUMBER (THING|WORD) game:GAME* hand:HAND", "DRAWS=n game hand"),
    Rule("five-card poker", "n:NUMBER THING game:GAME (?!DECK)", "DRAWS=n game"),
    Rule(
        "a hand of 5",
        "hand:HAND (OF|HAVE|WITH)? n:NUMBER (THING+ (?!NAME)|(?!NAME|OF|NUMBER|RANK_NUMBER|AND NUMBER|COMMA NUMBER NAME))",
        "DRAWS=n hand",
    ),
    Rule("a sample of 5 widgets", "hand:HAND OF n:NUMBER WORD+ (?=BE|FROM|STOP|DRAW)", "DRAWS=n hand"),
    Rule("my opening 7,", "hand:HAND n:NUMBER (?=COMMA)", "DRAWS=n hand"),
    Rule("a group of 3 is chosen", "CONTAINER OF (?=NUMBER NAME* BE TO? BE? DRAW)"),
    Rule(
        "a deck of 52",
        "holder:(DECK|CONTAINER(?=OF)) (OF|WITH|HAVE)? n:NUMBER (?!NAME|OF|STANDARD|NUMBERED|BE|SAME|DIFFERENT|COLON|DRAW|TIMES|FEATURE|WHICH|RANK_NUMBER|NON|EACH)",
        "holder STOCK_SIZE=n",
    ),
]


def phrases(tokens: list[Token], language: Language) -> list[Token]:
    word_order = NOUN_FIRST if language.noun_first else []
    return rewrite(tokens, [*NUMBERS, *word_order, *NAMING, *MANNER, *SIZES])
