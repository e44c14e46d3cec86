"""From text as it is typed or pasted to a list of words. Line breaks, contractions and notation are tidied first.

>>> split("3. Isn't it 1, 2, ... 9?")
['Is', 'not', 'it', '1', ',', '2', '…', '9', '?']
"""

import re

from calculator.ask.engine.words.exercises import bare_question

# A number before one of these is part of a name, as in "four 40-watt bulbs".
UNITS = "rupee|paise|cent|dollar|pound|euro|point|watt|volt|ohm|inch"
CURRENCY = r"[$£€₹]|\bR[pse]"
SAID_TWICE = "satu|dua|tiga|empat|lima|masing|sama|beda|tiap|kartu|bola|laki|abu|turut"  # "dua2nya" for "dua-duanya"
SMALL_NUMBER = r"\d+|one|two|three|four|five|six|seven|eight|nine|ten|twenty|fifty"

# Each is a pattern and what it becomes, applied in order.
TIDYING = [
    (r"[’`\u2018\u00b4]", "'"),
    (r"[\u00ad\u200b-\u200f\ufeff]", ""),
    (r"(?i)\b(min|max|maks)\.(?= ?\d)", r"\1 "),
    (r"\b(?:Mr|Mrs|Ms|Miss|Dr)\.? (?=[A-Z])", ""),
    (r"(?i)\b(?:ca|wo) ?n't\b| ?n't\b", " not"),
    (r"(?i)\b(it|there|that) ?'s\b", r"\1 is"),
    (r"(?i) ?'re\b", " are"),
    (r"(?<=\d) ?'s\b", "s"),
    (r"(?i)(?<=\w) ?'(?:s|ll|d|ve|m)\b(?! ?')", ""),
    (r"(?<=\d)\s*,?\s*(?:\.\s?){2,}\s*,?\s*(?=\d)", " … "),
    (r"(?<=\d)\s*[-–—]\s*(?=\d)", " – "),
    (r"(?<=[a-z] )[-−](?=\d)", "negative "),
    (r"(?<!\d )[–—]", " , "),
    (r"(?i)\b(\d)-ofs?\b(?!-)", r"\1-of"),
    (r"(?i)\bke[- ]?(\d+)\b", r"\1th"),
    (r"(?<=\d) ?s\.d\.? ?(?=\d)", " sd "),
    (r"\bN ?= ?(\d+)", r", deck of \1,"),  # the letters of the hypergeometric distribution
    (r"\bK ?= ?(\d+)", r", \1 copies,"),
    (r"\bn ?= ?(\d+)", r", draw \1,"),
    (r"\b[kxX] ?= ?(\d+)(?=[^)]*$)", r", exactly \1 copies,"),
    (r"(?<=\d) p(?= coin)", "p"),
    (rf" - (?=(?:{UNITS})\b)", "-"),
    (rf"(?i)\b((?:an?|{SMALL_NUMBER}) (?:{SMALL_NUMBER})) (?=(?:{UNITS})\b)", r"\1-"),
    (rf"({CURRENCY})\.? ?(?=\d)", r"\1"),
    (rf"(?i)\b({SAID_TWICE})2(nya)?\b", r"\1 \1\2"),
    (r"\b[Pp] ?\(", " probability ("),
    (r"\N{UNION}", " or "),
    (r"∩", " and "),
    (r"\b([A-Z])(?:'|\^?ᶜ|\^c)(?= ?\))", r"not \1"),
]

DEFINES_AN_EVENT = re.compile(
    r"""\b([A-Z])\ (?:(?:adalah|menyatakan|merupakan|be|is|denotes?|=)\ )?(?:the\ event|kejadian)
    | \b(?i:event|kejadian)\ ([A-Z])\ ?(?:adalah|yaitu|is|be|:)""",
    re.VERBOSE,
)

UNDEFINED_EVENTS = [
    (r"probability \([A-Z]\)", " "),
    (r"(?i)\b(event|kejadian) +[\"' ]*(?:not )?(?-i:[A-Z])\b", r"\1"),
]

WORDS = re.compile(
    rf"\d-of\b | §[A-Z] | \w+-(?:{UNITS})\b | \d+p\b | (?:{CURRENCY})\d+(?:[.,]\d+)*"
    r"""| \d+/\d+ | [1-9]\d{0,2}(?:[.,]\d{3})+(?!\d) | \d*\.\d+ | 0,\d+
    | \d+(?:st|nd|rd|th|s|x|oak)\b | \b(?:[AKQJT2-9]{2}[so]?|(?:(?:10|[AKQJT2-9])[shdc])+)\b
    | \d+ | [^\W\d_]+ | [<>]= | [-.?!;:,()%+&<>≥≤–…♠♥♦♣=|≠→]""",
    re.VERBOSE,
)


def split(text: str) -> list[str]:
    text = bare_question(text)
    for pattern, tidier in TIDYING:
        text = re.sub(pattern, tidier, text)
    text = _with_events_marked(text)
    if text.isupper() and len(text) > 12:
        text = text.lower()
    return [word for word in WORDS.findall(text) if word != "-"]


def _with_events_marked(text: str) -> str:
    """After "let A be the event", each A becomes §A. Any other letter for an event says nothing."""
    for letter in {"".join(letters) for letters in DEFINES_AN_EVENT.findall(text)}:
        # An A that opens a sentence is the article, unless it is being defined.
        in_a_sentence = rf"(?<!^)(?<![.?!] )(?<![.?!]  )\b{letter}\b(?!, [A-Z]\b)"
        text = re.sub(rf"{in_a_sentence}|\b{letter}(?= (?:adalah|is|menyatakan) )", f"§{letter}", text)
    for pattern, tidier in UNDEFINED_EVENTS:
        text = re.sub(pattern, tidier, text)
    return text
