import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from calculator.deals.engine.decks import Entry
from calculator.deals.engine.lists.groups import regrouped
from calculator.deals.engine.lists.model import UnreadableListError
from calculator.deals.engine.lists.reader import deck_list_of, read_list, reading_of_text
from calculator.deals.engine.lists.writing import written


def main_deck(text):
    return {entry.name: entry.copies for entry in read_list(text).entries}


def reasons(text):
    return {line.text: line.place for line in read_list(text).left_out}


@pytest.mark.parametrize(
    "line",
    [
        *("4 Æther Vial", "4x Æther Vial", "4X Æther Vial", "4 x Æther Vial", "4× Æther Vial", "x4 Æther Vial"),
        *("4\tÆther Vial", "4\tÆther Vial\tDST\t91", "Æther Vial\t4", "4,Æther Vial", '4;"Æther Vial";;'),
        *("Æther Vial x4", "Æther Vial X4", "Æther Vial (x4)", "Æther Vial (DST) 91 x4", "Æther Vial x4 (DST)"),
        *("4 Æther Vial (DST)", "4 Æther Vial (dst) 91 *F*", "4 Æther Vial (PLST) DST-91★ *E*", "4 [DST] Æther Vial"),
        *("4 Æther Vial <91> [DST] (F)", "4 Æther Vial DST 91", "* 4 Æther Vial", "\ufeff 4\u00a0Æther  Vial \r\n"),
    ],
)
def test_ways_to_write_a_card(line):
    assert read_list(line).entries == (Entry("Æther Vial", 4),)


@pytest.mark.parametrize(
    "name",
    [
        *("Fire // Ice", "Lim-Dûl’s Vault", "Borrowing 100,000 Arrows", "Jace, the Mind Sculptor", "+2 Mace"),
        *("X-Saber Airbellum", "X Speed", "B.F.M. (Big Furry Monster)", 'Kongming, "Sleeping Dragon"', "Island"),
        *("7 Colored Fish", "Number 39: Utopia", "Card No 12", "lands", "Commander", "Pikachu V", "稲妻"),
    ],
)
def test_names_are_kept_whole(name):
    assert main_deck(f"2 {name}") == main_deck(f"{name} x2") == {name: 2}


@pytest.mark.parametrize(
    ("line", "tags"),
    [
        ("1 Sol Ring #ramp #!Mana Rock #RAMP", ("RAMP", "Mana Rock")),
        ("1 Sol Ring#ramp,#rock", ("ramp", "rock")),
        ("Sol Ring #ramp x1", ("ramp",)),
        ("1x Sol Ring (c21) 263 [Ramp,Artifact] ^Have,#37d67a^", ("Ramp", "Artifact")),
    ],
)
def test_tags(line, tags):
    assert read_list(line).entries == (Entry("Sol Ring", 1, tags),)


def test_printings_merge_whatever_their_case_and_apostrophes():
    assert main_deck("2 Urza's Mine (ATQ) 83a\n1 URZA’S MINE (CHR) 114") == {"Urza's Mine": 3}


@pytest.mark.parametrize(
    ("rest", "reason"),
    [
        *(
            (f"{heading}\n2 Out", "sideboard")
            for heading in ("Sideboard", "SIDEBOARD:", "Sideboard (15)", "//Sideboard")
        ),
        *((f"{heading}\n2 Out", "sideboard") for heading in ("// Sideboard - 15", "15 Sideboard", "Side Deck:", "")),
        ("Sideboard\nCreatures (2)\n2 Out", "sideboard"),
        ("SB: 2 Out", "sideboard"),
        ("Banquillo\n2 Out", "sideboard"),
        ("2 Out (sideboard)", "sideboard"),
        ("2\tOut\tM10\tSideboard", "sideboard"),
        ("1 Out #!Commander", "commander"),
        ("1 Out (Companion)", "companion"),
        ("Maybeboard\n2 Out", "maybeboard"),
        ("2 Out [Maybeboard{noDeck}{noPrice},Ramp]", "maybeboard"),
        ("Extra Deck (2)\n2 Out", "extra"),
        ("Commander\n1 Out", "commander"),
        ("1 Out *CMDR*", "commander"),
        ("0 Out", "no-copies"),
        ("Out", "unread"),
        ("2026 Out", "unread"),
    ],
)
def test_what_is_not_drawn_from_is_listed_with_its_reason(rest, reason):
    text = f"4 In\n3 Also\n{rest}"
    assert main_deck(text) == {"In": 4, "Also": 3}
    assert list(reasons(text).values()) == [reason]


@pytest.mark.parametrize(
    "text",
    [
        "\n\nMy deck\n\n4 In\n3 Also\n\n\n",
        "Deck\n4 In\n\n3 Also",
        "4 In\n\n3 Also\n\nSB: 1 Out",
        "// Threats\n4 In\n\n// Answers\n3 Also",
        "Commander\n1 Out\n\n4 In\n\n3 Also",
        "Commander\n\n1 Out\n\n1 Partner\n\nDeck\n\n4 In\n3 Also",
        "Commander (1)\n1 Out\nCreatures (99)\n4 In\nLands (1)\n3 Also",
        "About\nName Burn 2026\n\nCompanion\n1 Out\n\nDeck\n4 In\n3 Also",
        "// Burn (60)\n2 In\n2 In\n\n3 Also\n\n1 Out",
        "2 In\n\n2 In\n\n3 Also\n\n\n\n1 Out",
        "4 In\n3 Also\n// Sideboard (15/15)\n1 Out",
        "4 In\n3 Also\nSideboard: 3 Out\n2 Other",
        "4 In\n3 Also\nExtra Deck Monsters (2)\n2 Out",
        'Count,Name,Edition,Board\n4,In,m10,main\n3,Also,,\n2,"Out, Too",m10,side\n1,Far,m10,extra',
        "Name\tSet\tQty\nIn\tM10\t4\nAlso\t\t3",
        "4 In\n3 Also\n7 cards",
        "4 - In # the good one\n3x Also (akh) 2 [Tokens]",
        "Commander\n1 Out\n\nRamp\n4 In\n3 Also",
        "4 LANDS\n4 In\n3 CREATURES\n3 Also",
        "pokémon: 1\n4 In svi 81\n\ntrainer: 9\n2 Also PR-SW 4\n1 Also SVI TG66 PH\n\nTotal Cards: 60",
    ],
)
def test_layouts(text):
    assert main_deck(text) == {"In": 4, "Also": 3}


def test_only_one_line_above_the_list_passes_for_a_title():
    assert reasons("My deck\nSol Ring\n4 In") == {"My deck": "remark", "Sol Ring": "unread"}


@pytest.mark.parametrize("line", ["60 card burn", "7 Lands", "4 Bolt, 4 Guide, 20 Mountain", "60 cards"])
def test_a_line_that_may_be_no_card_is_doubted(line):
    assert reading_of_text(f"{line}\n4 In\n3 Also").doubtful == (line,)


def test_shorthand_lists_are_not_doubted():
    assert not reading_of_text("24 lands\n24 spells\n4 Card Destruction").doubtful


def test_basic_energy_keeps_its_name():
    text = "Energy: 3\n3 Lightning Energy 4\n4 Lightning Energy SVE 4\n1 Lightning Energy Energy 4"
    assert main_deck(text) == {"Lightning Energy": 8}


def test_a_ydk_file():
    text = (
        "#created by someone\r\n#main\r\n483\r\n00483\r\n14558127 #hand trap\r\n#extra\r\n1861629\r\n!side\r\n483\r\n"
    )
    assert read_list(text).entries == (Entry("483", 2), Entry("14558127", 1, ("hand trap",)))
    assert list(reasons(text).values()) == ["remark", "extra", "sideboard"]


def blocks(*sizes):
    return "\n\n".join("\n".join([f"1 Card {place}"] * size) for place, size in enumerate(sizes))


@pytest.mark.parametrize(
    ("sizes", "drawn", "otherwise", "zone"),
    [
        ((60, 15), 60, 75, "sideboard"),
        ((45, 15), 45, 60, "sideboard"),
        ((40, 20), 40, 60, "sideboard"),
        ((36, 24), 60, 36, "sideboard"),
        ((20, 16, 24), 60, 36, "sideboard"),
        ((25, 25, 10), 60, 50, "sideboard"),
        ((17, 15, 8), 40, 32, "sideboard"),
        ((37, 50, 12), 99, 87, "sideboard"),
        ((37, 50, 13), 100, 87, "sideboard"),
        ((20, 16, 24, 15), 60, 75, "sideboard"),
        ((20, 17, 24), 61, 37, "sideboard"),
        ((60, 3, 2), 60, 65, "sideboard"),
        ((99, 10, 1), 99, 110, "sideboard"),
        ((40, 20, 15), 60, 75, "sideboard"),
        ((99, 1), 99, 100, "commander"),
        ((1, 99), 99, 100, "commander"),
        ((62, 37, 1), 100, 99, "commander"),
    ],
)
def test_blocks_without_headings_are_a_guess_that_can_be_changed(sizes, drawn, otherwise, zone):
    reading = reading_of_text(blocks(*sizes))
    other = deck_list_of(reading.guessed_otherwise())
    assert (deck_list_of(reading).size, other.size, reading.guess.zone) == (drawn, otherwise, zone)
    assert read_list(written(other)).size == otherwise
    assert reading_of_text(written(other)).guess is None


def test_the_first_of_a_hundred_cards_is_offered_as_the_commander():
    reading = reading_of_text("\n".join(f"1 Card {number}" for number in range(100)))
    assert deck_list_of(reading).size == 100
    assert [line.text for line in deck_list_of(reading.guessed_otherwise()).left_out] == ["1 Card 0"]


def groups(text):
    found = {}
    for entry in read_list(text).entries:
        for tag in entry.tags:
            found[tag] = found.get(tag, 0) + entry.copies
    return found


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Lands (5)\n3 Island\n2 Tundra\n\nCreatures (4)\n4 Sprite\n\nSideboard\n2 Opt",
            {"Lands": 5, "Creatures": 4},
        ),
        ("// Threats\n4 Sprite\n// Card Draw\n3 Opt", {"Threats": 4, "Card Draw": 3}),
        ("Ramp\n1 Signet\nRemoval\n2 Path", {"Ramp": 1, "Removal": 2}),
        ("My combo\n1 Oracle\n\nFast mana\n2 Petal", {"My combo": 1, "Fast mana": 2}),
        ("Lands (5)\n3 Island\n// the good ones\n2 Tundra", {"Lands": 5}),
        ("Lands (5)\n2 Tundra\n1 Tower\n\n2 Delta\n\n4 Opt", {"Lands": 5}),
        ("5 LANDS\n5 Tundra\n4 CREATURES\n4 Sprite", {"lands": 5, "creatures": 4}),
        ("// My deck\n4 Sprite\n3 Opt", {}),
        ("3 Island\n2 Snow-Covered Forest\n1 Wastes\n4 Forest Bear", {"lands": 6}),
        ("Land (5)\n3 Island\n2 Tundra", {"Land": 5}),
        ("3 Island [Land]\n2 Tundra [Land]", {"Land": 5}),
    ],
)
def test_headings_and_basic_lands_make_groups(text, expected):
    assert groups(text) == expected


def test_a_tag_or_a_name_keeps_its_meaning():
    assert groups("Lands (5)\n3 Island\n2 Tundra #lands") == {"lands": 2}
    assert groups("20 lands\n4 Island") == {}


def test_a_visitors_group_takes_every_line_of_the_card():
    entries = read_list("2 Bolt (M10) 146\n1 bolt [Removal]\n4 Guide").entries
    changed = regrouped(entries, {"commander": {"BOLT": True}, "removal": {"Bolt": False}})
    assert [entry.tags for entry in changed] == [("commander",), ("commander",), ()]


PIECES = [
    *'\n\n\n\t #!x4([])*/:,;-|"',
    *("Bolt", "Sideboard", "Deck", "SB:", "12345678", "Pokémon", "\r", "\u2028", "٣", "\n4 ", "\n1x", "Lands", "cards"),
    *(
        "Count,Name\n",
        "[Main]\n",
        "#main\n",
        "OP01-001",
        " (red)",
        "Hero: A\n",
        "# 2x (1) ",
        "Island",
        "4 | ",
        "1-3",
        ", 2 ",
        "<deck>",
    ),
]


@given(st.text(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_read_and_is_the_same_deck_when_written_out(text):
    try:
        read = read_list(text)
    except UnreadableListError:
        reject()
    assert all(entry.copies > 0 and entry.name for entry in read.entries)
    assert read_list(written(read)).entries == read.entries
