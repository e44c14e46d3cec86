import pytest

from tests.visiting import answer, errors, page, words


@pytest.mark.parametrize(
    ("query", "winners", "reason"),
    [
        ("hand=KsKhAdQc9s&hand=KdKcAhQsTh", [2], "one pair, and the third kicker decides: 10 beats 9"),
        ("hand=AsAh3d3c2s&hand=KdKcQhQsJh", [1], "two pair, and the higher pair decides: ace beats king"),
        ("hand=AsAh3d3c2s&hand=AdAc4h4s2h", [2], "the lower pair decides: 4 beats 3"),
        ("hand=9s9h&hand=8s8h&board=KsKhKd2c3d", [1], "a full house, and the pair decides"),
        ("hand=As2d3h4h5c&hand=2s3d4c5s6h", [2], "a straight, and the highest card decides: 6 beats 5"),
        ("hand=AsJs9s5s3s&hand=AhJh9h6h2h", [2], "a flush, and the fourth card decides"),
        ("hand=AhKhJh8h6h&hand=9s9d9cTsTd&ranks=9&ranking=short-deck", [1], "Flush beats a full house"),
        ("hand=TdJs&hand=3s3d&hand=2h4h&board=6cQcAd6sAc", [1, 2, 3], "the same ranks"),
        ("hand=AhJh9h5h3h&hand=AsJs9s5s3s&ties=suit", [2], "spades beat hearts"),
        ("hand=2c3d&hand=2d3c&board=AsKsQdJhTh&ties=suit", [1, 2], "of the same suit"),
    ],
)
def test_a_sentence_says_what_decided(query, winners, reason):
    assert answer(f"/compare/?{query}")["winners"] == winners
    assert reason in words(page(f"/compare/?{query}").select_one(".sentence"))


def test_wild_cards_say_what_they_play_as():
    address = "/compare/?hand=Jk+9h8h7h6c&hand=AsAhAdKc2s&jokers=1"
    assert answer(address)["players"][0] == {
        "seat": 1,
        "hand": "straight",
        "best": "Jk9h8h7h6c",
        "plays_as": "Ts9h8h7h6c",
    }
    assert "Played wild: joker as 10♠︎." in words(page(address))


def test_an_empty_seat_does_not_renumber_the_hands():
    found = answer("/compare/?hand=2s2h&hand=&hand=AsAh&hand=&board=Kd9c7s")
    assert found["permalink"] == "/compare/?hand=2s2h&hand=&hand=AsAh&board=Kd9c7s"
    assert (found["winners"], found["players"][1]["seat"]) == ([2], 3)
    assert page(found["permalink"]).title.string.startswith("Hand 3 wins")


@pytest.mark.parametrize(
    ("query", "field", "slot", "message"),
    [
        ("hand=AsKsQsJsTs&hand=As2d3d4d5d", "hand", "hand-2", "A♠︎ is there twice"),
        ("hand=AsKs&hand=2d3d&board=Ks7c8c", "hand", "hand-1", "K♠︎ is there twice"),
        ("hand=AsKsQs&hand=2d3d4d5d6d", "hand", "hand-1", "has 3 cards. Give it 5 to 7"),
        ("hand=AsKs&hand=2d3d4d5d6d", "hand", "hand-1", "Add the shared cards"),
        ("hand=AsKsQs&hand=2d3d&board=4c5c6c7c9h", "hand", "hand-1", "Give it 1 to 2"),
        ("hand=AsKsQsJsTs", "hand", "hand-2", "at least two hands"),
        ("hand=AsKsQsJsTs&hand=2d3d4d5dXd", "hand", "hand-2", "“Xd” is not a card"),
        ("hand=As&hand=Ks&board=2c3c4c5c6c7c", "board", "board", "at most 5"),
        ("hand=As&" * 10, "hand", "hand-1", "at most 9"),
    ],
)
def test_a_fault_is_named_by_the_hand_that_has_it(query, field, slot, message):
    assert message in errors(f"/compare/?{query}")[field][0]
    assert message in words(page(f"/compare/?{query}").find(id=f"{slot}-error"))
