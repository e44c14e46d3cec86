"""What a book or a forum prints around a question: its number, source, marks and the answers to choose from.

None of it counts or draws anything, so it is taken off before the text is read.

>>> bare_question("Question 12: What is the chance of a king? (CBSE 2019) A. 1/4 B. 1/13 C. 1/52")
'What is the chance of a king?'
"""

import re
from dataclasses import dataclass

HEADING = r"""(?:question|problem|exercise|example|activity|task|chapter|page|ex|qn|q|\#
    |soal|latihan|contoh|nomor|nomer|no(?=\.)|bab|halaman|hal|kelas)\.?\ ?"""
NUMBERING = r"\d{1,3}(?:\.\d{1,3})*[a-z]?"
STARTS_A_SENTENCE = r"(?-i:A\ [a-z]|(?:An|The|Two|Three|There|From|In|If|What|Find|Sebuah|Dalam|Dari|Di|Jika)\b)"
# "Question 12:", "No 12 kotak…", "(12)", "12.", "(a)", and a bare 12 before a sentence.
LABEL = rf"""^\s*(?:
    (?:(?:soal|contoh)\ )*(?:{HEADING}{NUMBERING}[\s,]*){{1,4}} (?:[.:)](?!\d)|[–—-](?!\ ?\d)|(?={STARTS_A_SENTENCE}))
    | (?:soal\ )?(?:no|nomor|nomer)\.?\ ?\d+\ (?=kantong|kotak|sebuah|dalam|dari)
    | \(?{NUMBERING}\)\s* | \d{{1,3}}\.\s+(?=[^\W\d]) | (?-i:\(?[a-z]\)\s+(?=[A-Z]))
    | \d{{1,3}}\s+(?=(?-i:A\ [a-z]|The\ |There\ |Sebuah\ |Dalam\ ))
)"""

FIGURE = r"(?:\d+\ ?/\ ?\d+|(?:\d+(?:[.,]\d+)?|\.\d+)\ ?%?|none\ of\ (?:these|them|the\ above))"
CHOICE = rf"[\s,;]{{0,9}}(?<![^\W\d])\(?[a-e]\ ?[.)]\s*{FIGURE}\.?"
# In "the card is (a) 2, (b) 3, (c) 4" the question has not ended, and whole numbers are its parts.
OPENS_WITH_A_CHANCE = r"(?=.{1,12}\d\ ?(?:[/%]|[.,]\d))"
CHOICES = rf"(?:(?<=[?.…])|{OPENS_WITH_A_CHANCE})(?:{CHOICE}){{3,5}}\s*$"

# An exam and its year: "(CBSE 2019)"
SOURCE = r"[(\[](?-i:[A-Z]{2})[\w\s.,/'-]{0,40}?\b(?:19|20)\d\d\b[\w\s.,/-]{0,20}[)\]]"
PAGE = r"[(\[](?:see\ |lihat\ )?(?:page|p|figure|fig|halaman|hal|gambar)\.?\ ?\d+(?:\.\d+)*[)\]]"
POINTS = r"(?:marks?|points?|pts|poin)"
MARKS = rf"""(?:quiz\ |kuis\ )?[(\[]\+?\d+\ ?{POINTS}[)\]]
    | (?<=[?.])\s+(?:[(\[]\d{{1,2}}[)\]]|\d+\ ?{POINTS}\.?)\s*$"""
ROUNDING = r"\b(?:correct\ )?to\ \d\ ?(?:s\.?\ ?f|d\.?\ ?p|sig\.?\ figs?)\b\.?"
DIAGRAM = r"""\b(?:draw|construct|make|(?:copy\ and\ )?complete|buat(?:lah)?|gambar(?:kan|lah)?)\ (?:an?\ |the\ )?
    (?:(?:probability\ )?tree(?:\ diagram)?|venn\ diagram|diagram\ (?:pohon|venn)(?:nya)?)\b"""
HASHTAG = r"(?<!\S)\#[^\W\d]\w+"

SURROUNDINGS = [
    re.compile(pattern, re.VERBOSE | re.IGNORECASE)
    for pattern in (HASHTAG, SOURCE, PAGE, CHOICES, MARKS, ROUNDING, DIAGRAM, LABEL)
]

# "(a) both are red, (b) neither is"
PART_LABELS = (("a", "b", "c", "d", "e", "f"), ("i", "ii", "iii", "iv", "v", "vi"))


def bare_question(text: str) -> str:
    for surrounding in SURROUNDINGS:
        text = surrounding.sub(" ", text)
    return text.strip()


@dataclass(frozen=True)
class ExercisePart:
    label: str
    words: str
    question: str  # the same, after the story that all the parts share


def parts_of(text: str) -> list[ExercisePart]:
    """The lettered parts of an exercise, if it has any.

    >>> [part.question for part in parts_of("Find the chance of (a) a king, and (b) a heart.")]
    ['Find the chance of a king', 'Find the chance of a heart.']
    """
    text = " ".join(bare_question(text).split())
    for labels in PART_LABELS:
        story, *parts = _cut_at(labels, text)
        if len(parts) > 1:
            return [ExercisePart(label, words, f"{story} {words}") for label, words in zip(labels, parts, strict=False)]
    return []


def _cut_at(labels: tuple[str, ...], text: str) -> list[str]:
    pieces = []
    for label in labels:
        marker = re.search(rf"[,;]? ?(?:and |dan )?{_marker_of(label)}", text)
        if marker is None:
            break
        pieces.append(text[: marker.start()].strip(" :"))
        text = text[marker.end() :]
    return [*pieces, text.strip()]


def _marker_of(label: str) -> str:
    """A pattern for "(a)", "a)" and "a.", but not for "P(a)"."""
    return rf"(?<![\w(])(?:\(?{label}\)|(?<=[:?.,;] ){label}\. )"
