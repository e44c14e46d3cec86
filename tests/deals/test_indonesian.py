"""Indonesian names and joining words, and the two meanings of “As”."""

import pytest

from tests.deals.forms import Filled
from tests.visiting import answer, page


@pytest.mark.parametrize(
    ("address", "fraction"),
    [
        ("/id/combo/?draws=1&when=kartu+As+atau+hati", "4/13"),
        ("/id/combo/?draws=1&when=raja+dan+bukan+kartu+merah", "1/26"),
        ("/id/sequence/?order=merah+lalu+kartu+As", "1/26"),
        ("/id/sequence/?order=apa+saja,kartu+10", "1/13"),
        ("/id/combo/?cards=1+Api+dan+Air%0A1+Tanah&draws=1&when=Api+dan+Air", "1/2"),
        ("/id/combo/?cards=4+merah%0A3+putih%0A3+biru&draws=1&when=merah+atau+putih", "7/10"),
        ("/id/combo/?cards=4+merah%0A3+putih%0A3+biru&draws=2&when=merah+dan+bukan+putih", "2/5"),
    ],
)
def test_indonesian_names_and_joining_words(address, fraction):
    assert answer(address)["probability"]["fraction"] == fraction


def test_the_indonesian_menu_writes_names_that_read_back():
    english, indonesian = (
        [option["value"] for option in page(path).select("#adder option")[1:20]]
        for path in ("/sequence/", "/id/sequence/")
    )
    assert "kartu As" in indonesian
    for one, other in zip(english, indonesian, strict=True):
        assert answer(f"/sequence/?order=As,{one}")["steps"] == answer(f"/sequence/?order=As,{other}")["steps"]
    assert page("/id/sequence/").find(id="order")["value"] == "kartu As, King, Queen"


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("address", "name", "typed", "any_ace", "spade"),
    [
        ("/combo/?draws=1", "when", "merah atau as", "7/13", "27/52"),
        ("/combo/?draws=1", "when", "non-As", "12/13", "51/52"),
        ("/combo/?draws=1&when=spades", "given", "As", "1/4", "1"),
        ("/sequence/", "order", "As, King", "4/663", "1/663"),
    ],
)
def test_as_typed_on_an_indonesian_page_is_any_ace(address, name, typed, any_ace, spade):
    form = Filled("/id" + address).set(name, typed).send()
    assert form.fraction == any_ace
    assert answer(form.link)["probability"]["fraction"] == any_ace
    assert form.send().fraction == any_ace
    assert Filled(address).set(name, typed).send().fraction == spade


@pytest.mark.parametrize(
    ("address", "fraction"),
    [
        ("/id/combo/?draws=1&when=merah+atau+As", "27/52"),
        ("/id/combo/?draws=1&when=total(As+%3D+2)+%3D+2", "1/52"),
        ("/id/combo/?draws=1&when=As+!%3D+kings&measure=As", "5/52"),
        ("/id/sequence/?order=As,King", "1/663"),
    ],
)
def test_as_in_a_link_stays_the_spade_even_when_the_form_is_sent(address, fraction):
    form = Filled(address)
    assert form.fraction == fraction
    assert form.send().fraction == fraction
