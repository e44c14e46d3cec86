"""Tools lead on to each other."""

import pytest

from tests.visiting import ANSWERED_PAGES, answer, get, page, words


def onward(address):
    return {words(link): link["href"] for link in page(address).select(".next-steps a[href^='/']")}


@pytest.mark.slow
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


def test_the_expected_frequency():
    shown = page("/?draws=1&trials=260").find(string="Expected frequency.").find_parent("li")
    assert words(shown.select_one(".equation")) == "260 × 1 13 = 20"
