from string import ascii_letters, digits

import pytest

from calculator.deals.engine.decks import Entry
from calculator.deals.engine.lists.groups import GroupedList
from calculator.deals.engine.lists.reader import read_list
from calculator.deals.lists.packing import DamagedError, pack, pack_deck, unpack

GROUPED = GroupedList(
    read_list("My deck\n4 Bolt [Burn]\n2 Æther Vial\n20 Island\nSideboard\n3 Smash"),
    {"Burn": {"Bolt": False}, "commander": {"Æther Vial": True}},
)
RELEASED = (
    "2.fENJsSvNy87LL8_jMuF0ys8p4dR1Ki3K4zLiPNxWkpFapBCWmZjDqZ2cn5ubmJeSWsRlZMDpWZwDZHMqg8hirqLU"
    "3MSibE7fSoWU1ORsruLMlNSk_MSiFE5jzuDcxOIMAA"
)


def test_a_link_of_format_2_keeps_its_deck():
    unpacked = unpack(RELEASED)
    assert unpacked.entries == (
        Entry("Bolt", 4),
        Entry("Æther Vial", 2, ("commander",)),
        Entry("Island", 20, ("lands",)),
    )
    assert unpacked.deck.entries == GROUPED.deck.entries
    assert [(line.text, line.place) for line in unpacked.deck.left_out] == [
        ("My deck", "remark"),
        ("3 Smash", "sideboard"),
    ]


def test_the_deck_and_the_visitors_groups_come_back_apart():
    unpacked = unpack(pack_deck(GROUPED))
    assert (unpacked.deck.entries, unpacked.grouping) == (GROUPED.deck.entries, GROUPED.grouping)
    assert pack_deck(unpacked) == pack_deck(GROUPED)


def test_format_1_is_still_read():
    assert unpack("1.M1Fwys8p4TIyUPAszknMSwEA") == "4 Bolt\n20 Island"


def test_a_list_can_be_kept_as_it_was_typed():
    assert unpack(pack("4 Bolt (M10)\n\nwhat?")) == "4 Bolt (M10)\n\nwhat?"


def damaged(packed):
    for place in range(len(packed)):
        yield packed[:place]
        yield packed[:place] + packed[place + 1 :]
        for letter in ascii_letters[::7] + digits[:3]:
            yield packed[:place] + letter + packed[place + 1 :]


def test_no_damage_gives_another_deck():
    whole, refused = unpack(RELEASED), 0
    for packed in damaged(RELEASED):
        try:
            assert unpack(packed) == whole
        except DamagedError:
            refused += 1
    assert refused > 10 * len(RELEASED)


@pytest.mark.parametrize("packed", ["3" + RELEASED[1:], "2.", "2.é", "1.!!!!", "Bolt"])
def test_an_unknown_format_is_refused(packed):
    with pytest.raises(DamagedError):
        unpack(packed)
