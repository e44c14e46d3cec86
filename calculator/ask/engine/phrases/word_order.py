"""Indonesian phrases whose words are in another order than English. All other rules serve both languages.

"Bola kedua" is the second ball, but "kedua bola" is both of them.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("peluang kedua bola merah")
'CHANCE ALL NUMBER=2 THING COLOUR=red'
"""

from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern
from calculator.ask.engine.tokens import Tag, Token

WORDS_IN_A_SERIES = 8
EARLIER_IN_THE_QUESTION = TagPattern("ORDINAL ((?!CHANCE) ~STOP)* $")


def _all_of_them(found: Found) -> list[Token] | None:
    """The second ball is "bola kedua", but both balls are "kedua bola"."""
    previous = found.before[-1] if found.before else Token(Tag.STOP)
    follows_a_noun = previous.tag in (Tag.THING, Tag.WHICH, Tag.CONTAINER) or previous.text.startswith("pen")
    earlier = EARLIER_IN_THE_QUESTION.find(found.before[-WORDS_IN_A_SERIES:])
    is_in_a_series = earlier and earlier.tokens[0].value != found.tokens[0].value
    if follows_a_noun or is_in_a_series or not found.tokens[0].text.startswith("ke"):
        return None
    return [found.made(Tag.ALL), found.made(Tag.NUMBER, found.tokens[0].value)]


def _fruit(found: Found) -> list[Token] | None:
    return [Token(Tag.WORD, "buah", "buah", "buah")] if found.tokens[0].text == "buah" else None


def _class_named(found: Found) -> list[Token]:
    (name,) = found["name"]
    text = f"{found.tokens[0].text} {name.text.upper()}"
    return [Token(Tag.WORD, text, text, text.lower())]


NOUN_FIRST = [
    Rewrite("siswa kelas X", "(?<=THING) CONTAINER=class name:(LETTER|WORD)", _class_named),
    Rewrite("rasa buah", "(?<=FEATURE|REST) FILLER=classifier", _fruit),
    Rewrite("5 merah + 6 biru", "(?<=NAME) OR_BEYOND (?=NUMBER COLOUR)", "AND"),
    Rewrite(
        "merah baru terambil", "(?<=NAME) THEN=only verb:DRAW ORDINAL=1? (?=IN (DRAW|THING) ORDINAL)", "ORDINAL=1 verb"
    ),
    Rewrite("kartu yang berjumlah 52", "(WHICH|BE)? TOTAL (?=NUMBER FILLER=classifier|NUMBER=52)", "OF"),
    Rewrite(
        "kedua bola",
        """ORDINAL (?=THING|NUMBERED|WORD|CONTAINER|FEATURE|FILLER=classifier)
        | ORDINAL=4 (?=CARD) | (?<=IN|CHANCE) ORDINAL (?=DRAW)""",
        _all_of_them,
    ),
    Rewrite(
        "3 kartu pertama",
        "(?<!NUMBERED) n:NUMBER FILLER* things:(THING|DRAW) WHICH? nth:(ORDINAL|NEXT)",
        "nth n things",
    ),
    Rewrite(
        "sekop 3 lembar, merahnya ada 2",
        """(?<!NUMBER)(?<!NUMBER THING)(?<!A THING)(?<!THING) kind:(THING? (CARD|COLOUR|OPPOSED)+)
        (FILLER=amounting|HAVE=exists|(?=NUMBER FILLER=classifier)) count:(COMPARE? NUMBER) FILLER=classifier?
        (?!NAME|TIMES|.*CHANCE)""",
        "count kind",
        when="CHANCE",
    ),
    Rewrite(
        "bola pertama dan bola ketiga",
        "first:(THING ORDINAL AND) THING second:ORDINAL WHICH? DRAW? (?=FEATURE=colour COLOUR|BE)",
        "first second BE",
        when="CHANCE DRAW? THING ORDINAL AND",
    ),
    Rewrite("kartu keduanya", "(?<=THING|DRAW) BOTH", "ORDINAL=2", when="CHANCE .* ORDINAL=1 (?!NUMBER) .* BOTH"),
    Rewrite("di antara kelima kartu", "FROM ALL (?=NUMBER)", "FROM THE"),
    Rewrite("salah satu dari keduanya", "(?<=NUMBER) FROM BOTH"),
    Rewrite("5 di antaranya masih mentah", "REST=left (?=OPPOSED)"),
    Rewrite(
        "hitam dan putih masing-masing 5",
        "before:(AND THING? COLOUR) EACH n:NUMBER (?=FILLER* STOP .* CHANCE)",
        "before n EACH",
    ),
    Rewrite("kotak pertama", "box:CONTAINER WHICH? nth:ORDINAL", "nth box"),
    Rewrite("ada yang tidak merah", "(?<=CHANCE) HAVE=exists THING? WHICH (?=NOT)", "ANY"),
    Rewrite(
        "yang pertama saja",
        "place:((WHICH|THING|DRAW)? ORDINAL) FILLER=only",
        "ONLY place",
        when="CHANCE .* ORDINAL FILLER",
    ),
    Rewrite("kartu bergambar hati", "CARD=faces (?=CARD (?!COMMA|OR|CARD))"),
    Rewrite(
        "merah dulu, biru kemudian",
        "(COMMA|AND) kind:(THING? COLOUR) (?!THEN=always) then:THEN (?=BE? (STOP|$))",
        "then kind",
    ),
    Rewrite("bola yang tidak terambil", "CHANCE THING? WHICH NOT DRAW", "UNREAD"),
    Rewrite("sampai terambil", "TO (?=DRAW)", "UNTIL"),
    Rewrite("3 merah sama 2 biru", "(?<=NAME) SAME (?=NUMBER NAME)", "AND"),
    Rewrite("merah saja", "(?<!NUMBER)(?<!NUMBER THING)(?<!A THING) kind:(COLOUR|CARD) FILLER=only", "ALL kind"),
    Rewrite("hijau terus", "(?<=NAME) THEN=always (?=STOP|COMMA|CHANCE|$)", "ALL"),
]
