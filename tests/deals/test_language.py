"""How conditions, names, bags and deals are read."""

from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.deals.engine.bags import bag_entries, numbered_entries, numbered_lines
from calculator.deals.engine.conditions import Part, text_of
from calculator.deals.engine.decks import Deck, Entry, standard_deck
from calculator.deals.engine.experiments import Flaw, QuestionError, check
from calculator.deals.engine.grammar import (
    Fault,
    GrammarError,
    parse_condition,
    parse_deal,
    parse_order,
    parse_quantity,
)
from calculator.deals.working.refusals import refusal
from tests.deals.posing import deck_of, posed

PIECES = [
    *'()+,"<>=! ',
    "and",
    " or ",
    "not ",
    "a",
    "2",
    "≥",
    "“",
    "é",
    "\\",
    "kinds(",
    "total(",
    "shape(",
    " in ",
    "-",
]


@pytest.mark.slow
@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
@pytest.mark.parametrize("parse", [partial(parse_condition, parts="a"), parse_order, parse_deal, parse_quantity])
def test_any_text_is_parsed_or_refused_at_a_place_within_it(parse, text):
    try:
        outcome = parse(text)
    except GrammarError as error:
        outcome = 0 <= error.place <= len(text)
    assert outcome


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("orcs AND android Or NOT nothing", "orcs and android or not nothing"),
        ("Lightning Bolt≥2", '"Lightning Bolt" >= 2'),
        ("“Fire // Ice” == 1", '"Fire // Ice" = 1'),
        ("not " * 250 + "a", "a"),
        ('"or" <> 0', '"or" != 0'),
    ],
    ids=["keywords-inside-names", "unquoted-name", "curly-quotes", "many-nots", "keyword-as-name"],
)
def test_ordinary_spellings_of_conditions(text, canonical):
    assert text_of(parse_condition(text)) == canonical


@pytest.mark.parametrize(
    ("text", "fault", "place"),
    [
        ("(aces >= 1", Fault.OPEN_BRACKET, 10),
        ("aces >=", Fault.WANTS_NUMBER, 7),
        ("aces >= two", Fault.WANTS_NUMBER, 8),
        ("aces >= 2 kings", Fault.UNEXPECTED, 10),
        ("aces >= 2.5", Fault.WANTS_NUMBER, 8),
        ("aces >= -1", Fault.WANTS_NUMBER, 8),
        ("aces >= 1 >= kings", Fault.UNEXPECTED, 10),
        ("kinds(suits)", Fault.WANTS_COMPARISON, 0),
        ("shape(suits) > 4-4", Fault.WANTS_SHAPE, 13),
        ("shape(suits) = aces", Fault.WANTS_SHAPE, 13),
        ("total(aces, kings) = 2", Fault.WANTS_VALUE, 10),
        ("aces and or kings", Fault.WANTS_NAME, 9),
        ('aces or "Goblin', Fault.OPEN_QUOTE, 8),
        ("aces) and kings", Fault.UNEXPECTED, 4),
        ("(" * 21 + "a" + ")" * 21, Fault.TOO_DEEP, 0),
    ],
)
def test_a_fault_has_its_place(text, fault, place):
    with pytest.raises(GrammarError) as raised:
        parse_condition(text)
    assert (raised.value.fault, raised.value.place) == (fault, place)


@pytest.mark.parametrize(
    ("name", "copies"), [("ACES", 4), ("six", 4), ("heart", 13), ("faces", 12), ("red", 26), ("10♥", 1), ("SA", 1)]
)
def test_the_groups_of_the_standard_deck(name, copies):
    assert standard_deck().copies(standard_deck().find(name)) == copies


@pytest.mark.parametrize(
    ("names", "meant"),
    [
        ("A, ace, kartu As, the aces", "aces"),
        ("K, raja, King", "kings"),
        ("T, 10, ten", "tens"),
        ("deuces, two, kartu 2", "twos"),
        ("berlian, wajik, ♦", "diamonds"),
        ("skop, waru, kartu sekop", "spades"),
        ("cengkih, keriting", "clubs"),
        ("face cards, kartu bergambar", "faces"),
        ("King Hati, king of hearts, K hati, Kh", "Kh"),
        ("As, ace of spades, As Sekop", "As"),
        ("two of hearts, kartu 2 hati", "2h"),
        ("As merah, kartu As merah, aces non-black, red A", "red aces"),
    ],
)
def test_the_words_for_cards(names, meant):
    deck = standard_deck()
    assert {deck.find(name).members for name in names.split(", ")} == {deck.find(meant).members}


@pytest.mark.parametrize(
    ("cards", "name", "copies"),
    [
        ("", "non-red aces", 2),
        ("", 'non-"red aces"', 50),
        ("1-20", "prime", 8),
        ("1-20", "ganjil", 10),
        ("1-20", 'even "multiples of 3"', 3),
        ("1-20", "non-prime 5 to 10", 4),
        ("1-8 #red, 1-6 #blue", "red even", 4),
        ("1-8 #red, 1-6 #blue", "5", 2),
        ("1-4 #odd, 5-9", "odd", 4),
        ("2 red balls, 3 red cubes, 4 blue balls", "red", 5),
        ("1 non-red, 5 red, 3 blue", "non-red", 1),
        ("1 red aces, 2 x #red #aces", "red aces", 1),
    ],
)
def test_a_name_of_the_list_comes_before_any_other_reading(cards, name, copies):
    deck = deck_of(cards)
    assert deck.copies(deck.find(parse_condition(text_of(parse_condition(name))).quantity.names[0])) == copies


def test_a_complement_takes_in_the_padding():
    deck = deck_of("5 red, 3 blue").padded(20)
    assert deck.copies(deck.find("non-red")) == 15


@pytest.mark.parametrize("name", ["2 hearts", "two kings", "a heart", "2 red", "red 2 hearts"])
def test_a_count_before_a_name_is_not_taken_for_a_rank(name):
    assert standard_deck().find(name) is None


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("Api dan Air atau bukan Tanah", '"Api dan Air" or not Tanah'),
        ("Rest in Peace in hand dan Tanah", '"Rest in Peace" in hand and Tanah'),
        ("2 <= Tanah in hand + later < 5", "Tanah in hand + later >= 2 and Tanah in hand + later < 5"),
        ("3 > Tanah", "Tanah < 3"),
        ('"3" > Tanah', '"3" > Tanah'),
        ("TOTAL(Tanah=-1 in hand)>-2", "total(Tanah = -1 in hand) > -2"),
        ("shape(names) <> 4 - 3", "shape(names) != 4-3"),
    ],
)
def test_keywords_give_way_to_the_names_of_a_list(text, canonical):
    deck = Deck.of(Entry(name, 2) for name in ("Api dan Air", "Rest in Peace", "Tanah"))
    assert text_of(parse_condition(text, deck, parts=["hand", "later"])) == canonical


def test_deals_and_orders():
    assert parse_deal("player 1 5, b 2 dari kotak B,") == (Part("player 1", 5), Part("b", 2, "kotak B"))
    assert parse_order("aces, then kings lalu apa saja") == ("aces", "kings", "any")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("5 red, 3 blue", ["5 red", "3 blue"]),
        ("5 red,3 blue and 2 dark green", ["5 red", "3 blue", "2 dark green"]),
        ("5 red #big, 3 blue, and 2 green.", ["5 red #big", "3 blue", "2 green"]),
        ("1-3 #red, 0 blue, 4–6", ["1-3 #red", "4-6"]),
    ],
)
def test_a_bag_on_one_line(text, lines):
    assert numbered_lines(bag_entries(text)) == lines


@pytest.mark.parametrize("text", ["1 Borrowing 100,000 Arrows", "1 Jace, the Mind Sculptor", "5 red, 3 blue\n2 green"])
def test_what_is_no_bag(text):
    assert bag_entries(text) is None


def test_a_run_past_the_limit_is_not_written_out():
    assert numbered_entries("1-999999") == (Entry("1-999999", 999_999),)


@pytest.mark.parametrize(
    ("typed", "suggested"),
    [
        ("Basic", None),
        ("land", None),
        ("card2", None),
        ("Lightning Blot", "Lightning Bolt"),
        ("bolt", "Lightning Bolt"),
    ],
)
def test_a_suggestion_is_never_another_question(typed, suggested):
    deck = Deck.of(Entry(name, 4) for name in ("Basic {L} Energy", "Island", "card1", "Lightning Bolt"))
    assert deck.nearest(typed) == suggested


@pytest.mark.parametrize(
    ("question", "field", "flaw", "advice"),
    [
        ({"when": "2 hearts"}, "when", Flaw.UNKNOWN_GROUP, "hearts = 2"),
        ({"when": "aces in north"}, "when", Flaw.UNKNOWN_GROUP, "named parts"),
        ({"when": "aces in north", "deal": "a 5, b 5"}, "when", Flaw.UNKNOWN_PART, "a and b"),
        ({"when": "aces", "given": "kinds(planets) = 2"}, "given", Flaw.UNKNOWN_FAMILY, "suits"),
        ({"cards": "4 aces, 4 x", "when": "kinds(ranks) = 1"}, "when", Flaw.UNKNOWN_FAMILY, "names"),
        ({"when": "total(numbers) = 2"}, "when", Flaw.UNKNOWN_SCALE, "hcp"),
        ({"when": "aces", "measure": "shape(suits)"}, "measure", Flaw.SHAPE_MEASURED, "not a number"),
        ({"when": "aces", "deal": "a 5, A 5"}, "deal", Flaw.REPEATED_PART, "“A”"),
        ({"when": "aces", "deal": "a 30, b 30"}, "deal", Flaw.DECK_TOO_SMALL, "60"),
        ({"when": "aces", "deal": "a 2, b 3 from aces"}, "deal", Flaw.BOX_TOO_SMALL, "only 2 left"),
        ({"when": "aces", "draws": 101, "replace": True}, "draws", Flaw.PAST_THE_LIMIT, "100"),
        ({"when": "aces", "deal": ", ".join(f"p{n} 1" for n in range(21))}, "deal", Flaw.TOO_MANY_PARTS, "20"),
    ],
)
def test_a_question_that_cannot_be_posed_names_its_field(question, field, flaw, advice):
    experiment = posed(**question)
    with pytest.raises(QuestionError) as raised:
        check(experiment)
    assert (raised.value.field, raised.value.fault) == (field, flaw)
    assert advice in refusal(raised.value, experiment.deck)
