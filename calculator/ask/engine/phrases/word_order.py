"""Indonesian phrases whose words are in another order than English. All other rules serve both languages."""

from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.tokens import Tag, Token, having

WORDS_IN_A_SERIES = 8


def _all_of_them(found: Found) -> list[Token] | None:
    """The second ball is "bola kedua", but both balls are "kedua bola"."""
    previous = found.before[-1] if found.before else Token(Tag.STOP)
    follows_a_noun = previous.tag in (Tag.THING, Tag.WHICH, Tag.CONTAINER) or previous.text.startswith("pen")
    is_in_a_series = having(found.before[-WORDS_IN_A_SERIES:], Tag.ORDINAL)
    if follows_a_noun or is_in_a_series or not found.tokens[0].text.startswith("ke"):
        return None
    return [found.made(Tag.ALL), found.made(Tag.NUMBER, found.tokens[0].value)]


NOUN_FIRST = [
    Rewrite(
        "kedua bola",
        "ORDINAL (?=THING|NUMBERED|WORD|CONTAINER|FEATURE) | ORDINAL=4 (?=CARD) | (?<=IN) ORDINAL (?=DRAW)",
        _all_of_them,
    ),
    Rewrite("3 kartu pertama", "(?<!NUMBERED) n:NUMBER FILLER* things:(THING|DRAW) nth:ORDINAL", "nth n things"),
    Rewrite("kotak pertama", "box:CONTAINER WHICH? nth:ORDINAL", "nth box"),
    Rewrite("sampai terambil", "TO (?=DRAW)", "UNTIL"),
    Rewrite("3 merah sama 2 biru", "(?<=NAME) SAME (?=NUMBER NAME)", "AND"),
    Rewrite("merah saja", "(?<!NUMBER)(?<!NUMBER THING)(?<!A THING) kind:(COLOUR|CARD) FILLER=only", "ALL kind"),
    Rewrite("hijau terus", "(?<=NAME) THEN=always (?=STOP|COMMA|CHANCE|$)", "ALL"),
]
