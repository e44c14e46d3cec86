"""Tools lead on to each other, and take Indonesian."""

import pytest

from tests.visiting import ANSWERED_PAGES, answer, get, page, words


def onward(address):
    return {words(link): link["href"] for link in page(address).select(".next-steps a[href^='/']")}


@pytest.mark.parametrize("address", [address for address in ANSWERED_PAGES if "000" not in address])
def test_every_next_step_is_answered(address):
    for href in onward("/id" + address).values():
        assert href.startswith("/id/")
        assert get(href).status_code == 200, href


def test_the_next_step_keeps_the_numbers():
    needed = onward("/?deck=60&targets=4&draws=7")["How many copies for 90%?"]
    assert answer(needed)["needed"] == 16
    assert answer(onward(needed)["Open it in the calculator"])["probability"] == answer(needed)["probability"]
    from_a_list = onward("/combo/?cards=4+Bolt&deck=60&draws=7&when=Bolt")
    assert answer(from_a_list["“Bolt” alone: how many copies for 90%?"])["needed"] == 16
    assert (
        answer(onward("/holdem/?hand=AsAh")["How often is a pair of aces dealt?"])["probability"]["fraction"] == "1/221"
    )


@pytest.mark.parametrize(
    ("address", "fraction"),
    [
        ("/id/combo/?draws=1&when=kartu+As+atau+hati", "4/13"),
        ("/id/combo/?draws=1&when=raja+dan+bukan+kartu+merah", "1/26"),
        ("/id/sequence/?order=merah+lalu+kartu+As", "1/26"),
        ("/id/sequence/?order=apa+saja,kartu+10", "1/13"),
        ("/id/combo/?cards=1+Api+dan+Air%0A1+Tanah&draws=1&when=Api+dan+Air", "1/2"),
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


def test_a_lone_as_is_explained_by_its_field():
    assert "kartu As" in words(page("/id/sequence/?order=merah,As").find(id="ace-note"))
    assert not words(page("/id/sequence/?order=merah,kartu+As").find(id="ace-note"))


def test_the_expected_frequency():
    shown = page("/?draws=1&trials=260").find(string="Expected frequency.").find_parent("li")
    assert words(shown.select_one(".equation")) == "260 × 1 13 = 20"
