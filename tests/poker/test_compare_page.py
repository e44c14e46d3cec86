import pytest

from tests.visiting import answer, errors, page, words


@pytest.mark.sampled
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
        "own": "Jk9h8h7h6c",
    }
    assert "Played wild: joker as 10♠︎." in words(page(address))


def test_an_empty_seat_does_not_renumber_the_hands():
    found = answer("/compare/?hand=2s2h&hand=&hand=AsAh&hand=&board=Kd9c7s")
    assert found["permalink"] == "/compare/?hand=2s2h&hand=&hand=AsAh&board=Kd9c7s"
    assert (found["winners"], found["players"][1]["seat"]) == ([2], 3)
    assert page(found["permalink"]).title.string.startswith("Hand 3 wins")


@pytest.mark.sampled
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
        ("hand=AsKs&hand=2d3d&board=7c", "board", "board", "the board needs three. Add 2 cards"),
        ("hand=AsKs&hand=2d3d4d5d&board=7c8c9c&game=omaha", "hand", "hand-1", "An Omaha hand has four"),
        ("hand=AsKsQsJs&hand=2d3d4d5d&board=7c8c&game=omaha", "board", "board", "Add 1 card or more"),
        ("hand=AsKsQsJs&hand=2d3d4d5d&board=7c8c9cTcJc", "hand", "hand-1", "For Omaha, choose that game"),
    ],
)
def test_a_fault_is_named_by_the_hand_that_has_it(query, field, slot, message):
    assert message in errors(f"/compare/?{query}")[field][0]
    assert message in words(page(f"/compare/?{query}").find(id=f"{slot}-error"))


def test_omaha_shows_which_two_played_and_why_one_heart_is_no_flush():
    address = "/compare/?hand=AhKcQdJs&hand=3h2h9c9d&board=Th8h6h4h2c&game=omaha"
    found = answer(address)
    assert found["winners"] == [2]
    assert [(player["hand"], player["own"]) for player in found["players"]] == [
        ("high-card", "AhKc"),
        ("flush", "3h2h"),
    ]
    winner, loser = page(address).select(".players li")
    assert [words(card) for card in winner.select(".raised")] == ["3 ♥︎", "2 ♥︎"]
    assert "needs two hearts in the hand and three on the board. Here the hand has 1 and the board has 4" in words(
        loser
    )


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("hand", "board", "surprise"),
    [
        ("AcAdAhAs", "KhQs7c8d2d", "more than two cards from the hand"),
        ("Ac2d2h3s", "KhQsJcTd7d", "more than three cards from the board"),
        ("AhJh9h3h", "KhQs7c8d2d", "the hand has 4 and the board has 1"),
    ],
)
def test_omaha_explains_the_hand_that_only_seems_to_be_there(hand, board, surprise):
    assert surprise in words(page(f"/compare/?hand={hand}&hand=4c4d5c5d&board={board}&game=omaha"))


def test_the_opening_page_of_each_game_is_answered_without_a_note():
    for address in ("/compare/", "/compare/?game=omaha"):
        assert answer(address)["winners"]
        assert not any(note.text for note in page(address).select(".assumed"))


def test_four_cards_each_are_not_judged_as_holdem_without_a_word():
    address = "/compare/?hand=AhKhQhJh&hand=9s9d8c7c&board=2h5d9c"
    assert "If this is Omaha" in words(page(address).select_one("#answer .note"))
    assert not page(f"{address}&game=omaha").select("#answer .note")
