"""The three steps of /combo/: controls write the question, and a link fills the controls."""

import random
from urllib.parse import urlencode

import pytest

from calculator.deals.examples import COMBO_EXAMPLES
from tests.deals.forms import Filled
from tests.visiting import answer, words

BAG = "5 red, 3 blue, 2 green"


def combo(**query):
    return f"/combo/?{urlencode(query)}"


@pytest.mark.sampled
@pytest.mark.parametrize("example", COMBO_EXAMPLES, ids=lambda example: example.label)
def test_an_example_opens_in_the_controls_and_is_sent_back_unchanged(example):
    form = Filled(f"/combo/?{example.query}")
    assert not form.page.select_one(".as-text[open]")
    assert form.send().link == f"/combo/?{example.query}"


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("query", "things", "drawn", "signs"),
    [
        ({"when": "not aces and red > black"}, "standard", "together", ["none", "more"]),
        ({"when": "kinds(names) = 1", "cards": BAG, "replace": "yes"}, "bag", "in-turn", ["same"]),
        ({"when": "most(colours) < 2 or kinds(names) = 3", "cards": BAG}, "bag", "together", ["different", "each"]),
        ({"when": '"5 to 10" and total(numbers) > 40', "cards": "1-15"}, "numbers", "together", [">=", "total"]),
        ({"when": "hearts in first", "deal": "first 1, second 1"}, "standard", "in-turn", [">="]),
        ({"when": "aces in a <= aces in b", "deal": "a 5, b 5"}, "standard", "hands", ["no-fewer"]),
        ({"when": "shape(ranks) = 3-2 or 1 <= aces <= 2"}, "standard", "together", ["shape", "between"]),
        ({"when": "kinds(names) = 1", "cards": "5 red, 3 blue", "deck": 10}, "list", "together", ["kinds"]),
        ({"when": "ex", "cards": "3 ex #l, 2 y #l, 1 ex #r", "deal": "a 1 from l, b 1 from r"}, "bag", "boxes", [">="]),
        ({"when": "red", "cards": "3 ex #l #red\n2 y #r", "deal": "a 1 from l, b 1 from r"}, "list", "boxes", [">="]),
    ],
)  # fmt: skip
def test_a_link_fills_the_controls(query, things, drawn, signs):
    form = Filled(combo(**query))
    assert (form.values("things"), form.values("drawn"), form.values("when-sign")) == ([things], [drawn], signs)
    before = form.fraction
    assert form.send().fraction == before


@pytest.mark.slow
def test_any_condition_keeps_its_chance_through_the_rows():
    chance = random.Random(1)
    places = ["", " in a", " in b", " in a + b"]

    def quantity():
        place = chance.choice(places)
        counts = [f"{group}{place}" for group in ("red", "non-blue", "red + green")]
        others = [f"kinds(names{place})", f"most(red, blue{place})", f"total(red = 2, blue = 1{place})"]
        return chance.choice(counts + others)

    def condition(depth):
        if not depth or chance.random() < 0.3:
            other = quantity() if chance.random() < 0.15 else chance.randint(0, 3)
            return f"{quantity()} {chance.choice(['=', '!=', '<', '<=', '>', '>='])} {other}"
        joined = f"({condition(depth - 1)} {chance.choice(['and', 'or'])} {condition(depth - 1)})"
        return chance.choice(["", "", "not "]) + joined

    shown_as_rows = 0
    for _question in range(24):
        form = Filled(combo(cards=BAG, deal="a 1, b 2, c 1", when=condition(2)))
        shown_as_rows += bool(form.values("when-sign"))
        before = form.fraction
        assert form.send().fraction == before
    assert shown_as_rows > 12


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("cells", "fraction"),
    [
        ({"sign": "between", "number": "1", "upto": "2"}, "5/6"),
        ({"sign": "none"}, "1/12"),
        ({"sign": "only"}, "1/12"),
        ({"sign": "same"}, "11/120"),
        ({"sign": "different"}, "1/4"),
        ({"sign": "each"}, "1/4"),
        ({"sign": "more", "rival": "blue"}, "13/24"),
        ({"sign": "as-many", "rival": "blue"}, "1/4"),
        ({"sign": "shape", "shape": "2 1"}, "79/120"),
        ({"sign": "total", "points": "red = 1, blue = 2", "comparison": "=", "number": "6"}, "1/120"),
        ({"sign": "kinds", "comparison": "=", "number": "2"}, "79/120"),
        ({"sign": "most", "comparison": ">=", "number": "2"}, "3/4"),
    ],
    ids=lambda value: value["sign"] if isinstance(value, dict) else "",
)
def test_each_kind_of_row(cells, fraction):
    form = Filled(combo(cards=BAG, draws=3, when="red")).set("when-sign", cells["sign"]).send()
    assert form.fraction  # the row makes sense as soon as its kind is chosen
    for cell, value in cells.items():
        form.set(f"when-{cell}", value)
    assert form.send().fraction == fraction


def test_things_of_no_name_are_not_all_the_same():
    form = Filled(combo(cards="2 red, 2 blue", deck=6, draws=2, when="red")).set("when-sign", "same").send()
    assert form.fraction == "2/15"


def test_one_colour_is_not_one_kind_where_two_things_share_it():
    form = Filled(combo(cards="2 red ball, 1 red cube, 1 blue ball", draws=2)).set("when-sign", "same").send()
    assert words(form.page.select_one(".family [selected]")) == "colour"
    assert form.fraction == "1/2"


def test_a_ticket_is_not_compared_as_its_number():
    form = Filled(combo(cards="1-4", draws=1, when="even")).set("when-sign", "more").send()
    assert form.set("when-group", "3").set("when-rival", "2").send().fraction == "1/4"


def test_numbered_things_from_the_controls():
    form = Filled("/combo/").set("things", "numbers").send().set("numbers-last", "30")
    form.set("when-group", "(multiples)").send().set("when-low", "4").send()
    assert form.fraction == "7/30"
    assert form.set("when-group", "(range)").send().set("when-high", "9").send().fraction == "1/5"


def test_two_boxes_from_the_controls():
    form = Filled("/combo/").set("drawn", "boxes").send()
    assert form.values("bag-box") == ["box A", "box A", "box B", "box B"]
    assert form.values("when") == ["red"]
    form.set("bag-count", "3", row=2).set("when-sign", "same").send()
    assert form.fraction == "9/16"
    form.press("remove-bag-3").press("remove-bag-2")
    assert (form.values("drawn"), form.values("bag-box")) == (["together"], ["", ""])


def test_a_position_from_the_controls():
    form = Filled(combo(draws=2, when="hearts")).set("drawn", "in-turn").send().set("when-part", "second")
    form.set("given-group", "hearts").set("given-part", "first").send()
    assert form.fraction == "4/17"
    assert "Row 1: That draw or hand is no longer there" in form.set("drawn", "together").send().problem


def test_putting_back_means_one_by_one():
    form = Filled(combo(draws=2, when="aces = 2")).set("replace", "yes").send()
    assert (form.values("drawn"), form.fraction) == (["in-turn"], "1/169")
    assert form.set("drawn", "together").send().fraction == "1/221"


def test_the_question_follows_a_new_name():
    form = Filled(combo(cards=BAG, deal="me 1, you 1", when="red in you and non-red in me", measure="red in you"))
    before = form.fraction
    # On the way to its new name it is empty, and then the same as another row's.
    assert "Give it a name" in form.set("bag-name", "").send().problem
    assert "Another row has this name" in form.set("bag-name", "blue").send().problem
    form.set("bag-name", "blue cube").set("part-name", "Sam", row=1).send()
    assert form.values("when") == ['"blue cube" in Sam and "non-blue cube" in me']
    assert form.fraction == before


def test_an_example_gives_way_to_a_new_bag_but_a_visitors_question_does_not():
    assert Filled("/combo/").set("things", "bag").send().link == "/combo/?draws=2&when=red&cards=5+red,+3+blue"
    form = Filled("/combo/").set("when-group", "queens", row=1).set("draws", "4").send().set("things", "bag").send()
    assert (form.values("when-group"), form.values("draws")) == (["red", "queens"], ["4"])
    assert "Row 2: There is no “queens” here" in form.problem


def test_a_list_stays_while_something_else_is_drawn_from():
    form = Filled(combo(cards="4 Bolt", deck=60, draws=1, when="Bolt")).set("things", "bag").send()
    assert form.set("things", "list").send().fraction == "1/15"


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("when", "row", "left"),
    [
        ("aces and (kings or queens)", 1, "aces and queens"),
        ("aces and (kings or queens)", 0, "kings or queens"),
        ("aces and twos or kings and queens", 2, "aces and twos or queens"),
        ("(aces or twos) and kings", 1, "aces and kings"),
    ],
)
def test_removing_a_row_leaves_the_others_their_meaning(when, row, left):
    assert Filled(combo(when=when)).press(f"remove-when-{row}").values("when") == [left]


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("name", "typed", "message"),
    [
        ("when-number", "2x", "Row 1: Enter a number in digits"),
        ("when-number", "-1", "Row 1: Enter 0 or more"),
        ("when-upto", "0", "Row 1: Put the smaller number first"),
        ("bag-count", "five", "Row 1: Enter a number in digits"),
        ("bag-count", "", "Row 1: Enter a number."),
        ("bag-name", "red #big", "Row 1: This name would be misread"),
        ("bag-name", "red, 4 white", "Row 1: This name would be misread"),
        ("part-size", "1.5", "Row 1: Enter a whole number"),
        ("part-name", "b", "Row 1: Another hand has this name"),
    ],
)
def test_a_typo_keeps_every_row_even_after_a_reload(name, typed, message):
    form = Filled(combo(cards=BAG, deal="a 2, b 1", when="1 <= red in a <= 2 and blue")).set(name, typed).send()
    for shown in (form, Filled(form.link)):
        assert message in shown.problem
        assert (shown.values(name)[0], shown.values("when-group")) == (typed, ["red", "blue"])
        assert shown.page.select_one(f'[name="{name}"][aria-invalid]')


def test_an_emptied_number_says_what_it_was_taken_for():
    form = Filled(combo(when="aces >= 2")).set("when-number", "").send()
    assert words(form.page.select_one(".row .assumed")) == "This was left empty, so the answer uses 1."


def test_a_shape_that_does_not_add_up_says_so():
    note = Filled(combo(draws=13, when="shape(suits) = 4-4-3")).page.select_one(".row .assumed")
    assert words(note) == "These counts add up to 11, but 13 are drawn."


def test_rows_that_ask_nothing_are_not_answered():
    rows = {"when": "aces", "when-shown": "aces", "when-group": ""}
    assert "Choose what you want" in Filled(Filled(combo(**rows)).link).problem


def test_rows_count_unless_the_text_was_changed():
    rows = "when-join=and&when-group=aces&when-sign=>%3D&when-number=2"
    rows += "&when-join=or&when-group=kings&when-sign=%3D&when-number="
    assert answer(f"/combo/?when=red&when-shown=red&{rows}")["permalink"] == combo(
        draws=5, when="aces >= 2 or kings = 1"
    )
    assert answer(f"/combo/?when=black&when-shown=red&{rows}")["permalink"] == combo(draws=5, when="black")


def test_counters_take_their_colour_from_the_name():
    shown = Filled("/id" + combo(cards="2 kelereng biru, 30 rusak, 1 hijau", draws=1)).page.select(
        ".box .tray .counters"
    )
    drawn = [(each["class"][1], len(each.select("i")), words(each)) for each in shown]
    assert drawn == [("counter-blue", 2, ""), ("counter-yellow", 24, "+6"), ("counter-green", 1, "")]
