"""Generated questions in both languages, where one word changes the answer. Each is checked by listing every draw."""

import random
from fractions import Fraction
from itertools import permutations, product
from operator import add, eq, ge, gt, le, lt, mul, sub

import pytest

from tests.ask.asking import chance

STORIES = {
    "en": [
        "A jar holds {r} red, {b} blue and {g} green beads. Three are drawn {how}. What is the chance that {event}?",
        "Find the chance that {event} when 3 are taken {how} from a box of {r} red, {b} blue and {g} green beads.",
    ],
    "id": [
        "Toples berisi {r} manik merah, {b} manik biru dan {g} manik hijau. Diambil tiga manik {how}. Peluang {event}?",
        "Berapa peluang {event} jika 3 manik diambil {how} dari kotak berisi {r} merah, {b} biru dan {g} hijau?",
    ],
}
HOW = {
    False: {"en": "without replacement", "id": "tanpa pengembalian"},
    True: {"en": "with replacement", "id": "dengan pengembalian"},
}
EVENTS = [
    ("exactly two are red", "tepat dua merah", lambda draw: draw.count("r") == 2),
    ("at least two are red", "paling sedikit dua merah", lambda draw: draw.count("r") >= 2),
    ("at most two are red", "paling banyak dua merah", lambda draw: draw.count("r") <= 2),
    ("more than two are red", "lebih dari dua merah", lambda draw: draw.count("r") > 2),
    ("no more than two are red", "tidak lebih dari dua merah", lambda draw: draw.count("r") <= 2),
    ("fewer than two are red", "kurang dari dua merah", lambda draw: draw.count("r") < 2),
    ("exactly two are not red", "tepat dua bukan merah", lambda draw: draw.count("r") == 1),
    ("all but one are red", "semuanya kecuali satu merah", lambda draw: draw.count("r") == 2),
    ("the number of red beads is odd", "banyaknya manik merah ganjil", lambda draw: draw.count("r") % 2 == 1),
    ("the number of red beads is even", "banyaknya manik merah genap", lambda draw: draw.count("r") % 2 == 0),
    (
        "the first is red or the last is blue but not both",
        "manik pertama merah atau manik terakhir biru tetapi tidak keduanya",
        lambda draw: (draw[0] == "r") != (draw[2] == "b"),
    ),
    ("only the last is red", "hanya manik terakhir yang merah", lambda draw: draw.find("r") == 2),
    ("all are red", "semuanya merah", lambda draw: draw == "rrr"),
    ("not all are red", "tidak semuanya merah", lambda draw: draw != "rrr"),
    ("none is red", "tidak ada yang merah", lambda draw: "r" not in draw),
    ("none is red or blue", "tidak ada yang merah atau biru", lambda draw: draw == "ggg"),
    ("all are the same colour", "ketiganya berwarna sama", lambda draw: len(set(draw)) == 1),
    ("not all are the same colour", "tidak semuanya berwarna sama", lambda draw: len(set(draw)) > 1),
    ("all are different colours", "ketiganya berbeda warna", lambda draw: len(set(draw)) == 3),
    (
        "the first is red and the last is blue",
        "manik pertama merah dan manik terakhir biru",
        lambda draw: draw[::2] == "rb",
    ),
    (
        "the first is red or the last is blue",
        "manik pertama merah atau manik terakhir biru",
        lambda draw: draw[0] == "r" or draw[2] == "b",
    ),
    (
        "the first is red and the last is not blue",
        "manik pertama merah dan manik terakhir bukan biru",
        lambda draw: draw[0] == "r" and draw[2] != "b",
    ),
    ("they are red, red and blue in that order", "merah, merah dan biru dengan urutan itu", lambda draw: draw == "rrb"),
    (
        "they are red, red and blue in any order",
        "merah, merah dan biru dengan urutan bebas",
        lambda draw: sorted(draw) == ["b", "r", "r"],
    ),
    (
        "there are more red than blue",
        "merah lebih banyak daripada biru",
        lambda draw: draw.count("r") > draw.count("b"),
    ),
    (
        "there are fewer red than blue",
        "merah lebih sedikit daripada biru",
        lambda draw: draw.count("r") < draw.count("b"),
    ),
]


def every_draw(counts, replace):
    beads = "".join(colour * count for colour, count in counts.items())
    return ["".join(draw) for draw in (product(beads, repeat=3) if replace else permutations(beads, 3))]


@pytest.mark.sampled
@pytest.mark.parametrize("replace", [False, True])
@pytest.mark.parametrize(("english", "indonesian", "happens"), EVENTS, ids=[event[0] for event in EVENTS])
def test_each_wording_gets_its_own_answer(english, indonesian, happens, replace):
    chooser = random.Random(f"{english} {replace}")
    for language, event in (("en", english), ("id", indonesian)):
        for story in STORIES[language]:
            counts = {colour: chooser.randint(3, 5) for colour in "rbg"}
            draws = every_draw(counts, replace)
            text = story.format(**counts, how=HOW[replace][language], event=event)
            assert chance(text) == Fraction(sum(map(happens, draws)), len(draws)), text


@pytest.mark.parametrize(("joint", "is_given"), [("and", False), ("given that", True), ("if", True)])
def test_what_is_known_is_told_from_what_is_asked(joint, is_given):
    draws = every_draw({"r": 4, "b": 3, "g": 2}, replace=False)
    possible = [draw for draw in draws if draw[2] == "b" or not is_given]
    event = f"the first is red {joint} the third is blue"
    text = STORIES["en"][0].format(r=4, b=3, g=2, how="in turn", event=event)
    assert chance(text) == Fraction(sum(draw[::2] == "rb" for draw in possible), len(possible))


@pytest.mark.parametrize(
    ("words", "holds"), [("at least", ge), ("more than", gt), ("exactly", eq), ("fewer than", lt), ("at most", le)]
)
def test_what_is_left_is_told_from_what_is_drawn(words, holds):
    draws = every_draw({"r": 4, "b": 3, "g": 2}, replace=False)
    text = STORIES["en"][0].format(r=4, b=3, g=2, how="in turn", event=f"{words} 3 red beads are left")
    assert chance(text) == Fraction(sum(holds(4 - draw.count("r"), 3) for draw in draws), len(draws))


@pytest.mark.parametrize(("word", "operation"), [("sum", add), ("product", mul), ("difference", sub)])
@pytest.mark.parametrize(("words", "holds"), [("", eq), ("less than", lt)])
def test_a_sum_is_told_from_a_product_and_a_difference(word, operation, words, holds):
    pairs = list(product(range(1, 9), repeat=2))
    text = f"Two are drawn with replacement from discs numbered 1 to 8. Chance that their {word} is {words} 6?"
    assert chance(text) == Fraction(sum(holds(abs(operation(*pair)), 6) for pair in pairs), len(pairs))
