"""The working, the read-back, the pictures and the slips of deals and orders."""

import re
from fractions import Fraction

import pytest
from django.utils import translation

from calculator.core.answers.attempts import Attempt
from calculator.core.answers.slips import judge
from calculator.deals.engine.counting import count
from calculator.deals.engine.grammar import parse_order
from calculator.deals.engine.sequences import Order, count_order
from calculator.deals.engine.slips import mistakes
from calculator.deals.engine.symmetry import are_alike
from calculator.deals.working import explanation
from calculator.deals.working.explanation import verdict, working
from calculator.deals.working.pictures import pictures
from calculator.deals.working.reading import read_back
from tests.deals.every_deal import samples
from tests.deals.posing import deck_of, posed
from tests.visiting import page, words

BAG = "5 red, 3 blue"
TWO_DRAWS = "first 1, second 1"
BOXES = "3 red #left, 2 white #left, 4 red #right, 6 white #right"


def sentence(solution):
    return explanation.sentence(solution, read_back(solution.experiment))


def solved(order="", **question):
    if order:
        return count_order(Order(deck_of(question.get("cards", "")), parse_order(order), "replace" in question))
    return count(posed(**question))


def formulas(solution):
    return [str(step.formula) for step in working(solution)[0].steps if step.formula]


@pytest.mark.slow
@pytest.mark.parametrize("simple", [True, False])
@pytest.mark.parametrize("batch", range(20, 24))
def test_every_working_and_tree_leads_to_the_chance_found_by_dealing(batch, simple):
    for sample in samples(batch, simple):
        if (chance := sample.chance(sample.when)) is None:
            continue
        solution = count(sample.experiment)
        main, *mean = working(solution)
        assert main.steps[-1].formula.value == chance, sample.experiment
        assert [section.steps[-1].formula.value for section in mean] == [solution.mean] * bool(sample.measure)
        if mean and (each_value := mean[0].steps[1:-1]):
            chances = [share.fraction for share in solution.distribution.values()]
            assert [step.formula.value for step in each_value] == chances, sample.experiment
        assert bool(verdict(solution)) == (chance in (0, 1))
        text = sentence(solution) + " ".join(step.json()["text"] for step in main.steps)
        assert not re.search(r"\{[a-z]", text)
        for tree in (picture for picture in pictures(solution) if picture.kind == "tree"):
            paths = [(Fraction(product.text), product.state) for product in tree.products]
            wanted = sum(share for share, state in paths if state == "wanted")
            assert wanted / sum(share for share, state in paths if state != "ruled-out") == chance


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ({"cards": BAG, "when": "red = 2", "draws": 3}, ["C(8,3)", "C(5,2)*C(3,1)", "30/56"]),
        ({"cards": BAG, "when": "red", "draws": 1}, ["5+3", "5", "5/8"]),
        ({"cards": BAG, "when": "red = 2", "deal": TWO_DRAWS}, ["5/8", "4/7", "(5/8)*(4/7)"]),
        ({"cards": BAG, "when": "red = 3", "draws": 5, "replace": True}, ["C(5,3)*(5/8)^3*(3/8)^2"]),
        ({"cards": "1-20", "when": "prime", "draws": 1}, ["20", "8", "8/20"]),
        (
            {"cards": "1-365", "when": "most(names) = 1", "draws": 4, "replace": True},
            ["(365/365)*(364/365)*(363/365)*(362/365)"],
        ),
        ({"when": "kinds(suits) = 4", "draws": 4, "replace": True}, ["(52/52)*(39/52)*(26/52)*(13/52)"]),
        ({"when": "aces"}, ["C(52,5)", "C(48,5)", "2598960-1712304"]),
        ({"when": "hearts or aces", "draws": 1}, ["4*13", "13", "4", "1", "13+4-1"]),
        (
            {"when": "kinds(suits) < 4", "draws": 13},
            ["C(52,13)", "C(4,1)*C(39,13)", "C(4,2)*C(26,13)", "C(4,3)*C(13,13)", "32489701776-62403600+4"],
        ),
        ({"when": "shape(ranks) = 3-2"}, ["C(52,5)", "C(13,1)*C(12,1)", "C(4,3)*C(4,2)", "156*24"]),
        ({"when": "kings", "given": "faces", "draws": 1}, ["4*13", "12", "4", "4/12"]),
        ({"cards": BOXES, "when": "red = 2", "deal": "a 1 from left, b 1 from right"}, ["3/5", "4/10"]),
        ({"cards": BAG, "order": "red, blue", "replace": True}, ["5/8", "3/8", "(5/8)*(3/8)"]),
    ],
)
def test_the_method_is_the_one_that_a_textbook_uses(question, expected):
    assert formulas(solved(**question))[: len(expected)] == expected


@pytest.mark.parametrize(
    ("question", "alike"),
    [
        ({"when": "aces or kings or queens"}, True),
        ({"when": "aces or kings or hearts"}, False),
        ({"when": "red aces or heart kings + heart aces or black queens"}, False),
        ({"when": "aces or kings or queens >= 2"}, False),
        ({"when": "aces in a or aces in b or aces in c", "deal": "a 2, b 2, c 2"}, True),
        ({"when": "aces in a or aces in b or aces in c", "deal": "a 2, b 2, c 3"}, False),
    ],
)
def test_events_are_counted_as_one_only_if_they_are_alike(question, alike):
    experiment = posed(**question)
    assert are_alike(experiment, experiment.when.parts) == alike


def test_too_many_cases_become_a_table_with_one_case_worked():
    steps = working(solved(when="15 <= total(hcp) <= 17", draws=13))[0].steps
    assert [item.split(":")[0] for item in steps[3].items] == [f"{points} high-card points" for points in (15, 16, 17)]
    assert str(steps[2].formula) == "C(4,4)*C(4,1)*C(36,8)"


@pytest.mark.parametrize(
    ("question", "english", "indonesian"),
    [
        ({"when": "aces = 0"}, "no aces", "tidak ada kartu As"),
        ({"when": "black aces or hearts", "draws": 1}, "a black ace or a heart", "kartu As hitam atau kartu hati"),
        ({"when": "2 <= kings <= 3"}, "2 to 3 kings", "2 sampai 3 kartu King"),
        ({"cards": BAG, "when": "kinds(names) = 1", "draws": 2}, "both being the same colour", "warna keduanya sama"),
        ({"cards": BAG, "when": "red > blue"}, "more red than blue", "red lebih banyak daripada blue"),
        ({"when": "kinds(suits) = 4"}, "at least one of every suit", "setiap lambang terambil"),
        (
            {"cards": "1-20", "when": "prime in kedua", "deal": "pertama 1, kedua 1"},
            "a prime number on the second draw",
            "bilangan prima pada pengambilan kedua",
        ),
    ],
)
def test_what_is_asked_in_both_languages(question, english, indonesian):
    assert read_back(posed(**question)).asked == english
    with translation.override("id"):
        assert read_back(posed(**question)).asked == indonesian


def test_a_bag_holds_no_cards():
    solution = solved(cards=BAG, when="red >= 2", draws=3)
    assert sentence(solution).startswith("A bag of 8: 5 red and 3 blue. Draw 3 at once. The chance of at least 2 red")
    text = " ".join(step.json()["text"] for step in working(solution)[0].steps)
    assert "2 red and 1 blue" in text
    assert "card" not in text
    assert "hand" not in text


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ({"when": "aces = 5"}, "the deck has only 4"),
        ({"when": "aces = 3", "draws": 2, "replace": True}, "draw only 2"),
        ({"cards": BAG, "when": "red blue"}, "put “and” between them"),
    ],
)
def test_the_verdict_says_why_it_cannot_happen(question, reason):
    assert reason in verdict(solved(**question))


def test_a_tree_has_its_fractions_and_its_wanted_paths():
    (tree,) = pictures(solved(cards=BAG, when="kinds(names) = 1", deal=TWO_DRAWS))
    assert [limb.fraction.text for limb in tree.limbs] == ["5/8", "4/7", "3/7", "3/8", "5/7", "2/7"]
    assert [line for line in tree.lines if "wanted" in line] == [
        "Red, then red: 5/8 × 4/7 = 20/56 (wanted)",
        "Blue, then blue: 3/8 × 2/7 = 6/56 (wanted)",
    ]


def test_a_large_tree_stops_the_paths_that_have_failed():
    (tree,) = pictures(solved(order="aces, kings, queens"))
    assert len(tree.lines) == 4
    assert "Other card: 48/52" in tree.lines
    assert sum(Fraction(product.text) for product in tree.products) == 1


def test_each_chance_in_a_mean_is_derived():
    mean = working(solved(cards="7 good, 3 bad", when="bad", measure="bad", draws=2))[1]
    derived = [str(step.formula) for step in mean.steps[1:-1]]
    assert derived == ["C(7,2)/C(10,2)", "C(3,1)*C(7,1)/C(10,2)", "C(3,2)/C(10,2)"]


def test_the_addition_rule_names_its_sets():
    steps = working(solved(cards="1-10", when="prime or even", draws=1))[0].steps
    assert [step.text for step in steps[1:4]] == ["E = {2, 3, 5, 7}", "F = {2, 4, 6, 8, 10}", "E ∩ F = {2}"]
    assert "n(E ∩ F)" in steps[3].equation


def test_one_draw_of_numbers_lists_those_that_would_do():
    steps = working(solved(cards="1-30", when="odd and (prime or square)", given='"1 to 10"', draws=1))[0].steps
    assert (steps[-2].text, steps[-1].formula.value) == ("{1, 3, 5, 7, 9}", Fraction(1, 2))


def test_paths_are_shown_over_the_denominator_that_they_are_added_with():
    first, second, total = working(solved(cards=BAG, when="kinds(names) = 1", deal=TWO_DRAWS))[0].steps
    assert f"{first.via}+{second.via}" == str(total.formula) == "20/56+6/56"


def test_a_king_that_is_not_red_is_black():
    assert "2 black kings" in working(solved(when="red = 2 and kings = 1"))[0].steps[1].items


@pytest.mark.parametrize(("when", "is_said"), [("aces", True), ("aces in north", False)])
def test_the_sentence_says_when_hands_count_together(when, is_said):
    assert ("count together" in sentence(solved(when=when, deal="north 5, south 5"))) == is_said


def test_a_venn_diagram_counts_each_region_once():
    (venn,) = pictures(solved(when="hearts or kings", given="faces", draws=1))
    by_state = dict.fromkeys(("wanted", "possible", "ruled-out"), 0)
    for region in venn.regions:
        by_state[region.state] += int(region.cards)
    assert by_state == {"wanted": 6, "possible": 6, "ruled-out": 40}


@pytest.mark.parametrize("question", [{"when": "aces", "draws": 2}, {"when": "aces or kings", "draws": 1}])
def test_no_picture_where_none_would_help(question):
    assert pictures(solved(**question)) == []


def test_a_name_stays_text_in_a_picture():
    svg = page('/sequence/?cards=5 <b>x, 3 blue&order=blue,"<b>x"').select_one("svg.tree")
    assert "<b>x" in svg.get_text()
    assert not svg.select("b")


@pytest.mark.parametrize(
    ("question", "answer", "slip"),
    [
        ({"order": "aces, aces"}, "1/169", "with-replacement"),
        ({"order": "aces, aces"}, "4/52*3/52", "deck-not-reduced"),
        ({"order": "aces, aces"}, "4/52*4/51", "targets-not-reduced"),
        ({"order": "aces, kings"}, "8/663", "ordered"),
        ({"order": "aces, aces", "replace": True}, "1/221", "without-replacement"),
        ({"when": "aces = 2", "draws": 2}, "4/52*4/52", "with-replacement"),
        ({"when": "aces = 2", "draws": 2}, "4/52*3/52", "deck-not-reduced"),
        ({"cards": BAG, "when": "red = 2", "deal": TWO_DRAWS}, "5/8*5/7", "targets-not-reduced"),
        ({"when": "clubs or queens", "draws": 1}, "17/52", "overlap-counted-twice"),
        ({"when": "clubs + queens", "draws": 1}, "17/52", "overlap-counted-twice"),
        ({"when": "queens", "given": "faces", "draws": 1}, "1/13", "given-ignored"),
        ({"when": "hearts", "given": "faces", "draws": 1}, "3/13", "given-reversed"),
        ({"cards": BAG, "when": "blue", "draws": 2}, "5/14", "complement"),
        ({"when": "aces"}, "C(4,1)*C(48,4)/C(52,5)", "exactly-for-at-least"),
        ({"when": "aces"}, "C(4,1)*C(51,4)/C(52,5)", "double-counted"),
        ({"cards": BAG, "when": "red = 2 and blue = 1", "draws": 3}, "5/8*4/7*3/6", "ordered"),
        ({"when": "aces = 2", "draws": 2}, "1/7", None),
    ],
)
def test_slips(question, answer, slip):
    solution = solved(**question)
    judged = judge(Attempt.read(answer), solution.chance, mistakes(solution), totals=())
    assert (judged.correct, judged.mistake and judged.mistake.slip) == (False, slip)


def test_indonesian_does_not_leave_a_count_without_its_noun():
    with translation.override("id"):
        text = sentence(solved(cards="5 merah, 3 biru", when="merah", draws=2))
    assert text.startswith("Kantong berisi 8 benda: 5 merah dan 3 biru. Diambil 2 benda sekaligus")


def test_one_draw_of_a_counted_noun_takes_an_article():
    shown = page("/sequence/?cards=3 apples, 2 pears, 2 red&order=apples, pears, red")
    assert "an apple, then a pear, then red" in words(shown.select_one("#answer"))
