"""One small list in each family of format, and the ways in which saving a file changes it."""

import struct
from base64 import b64encode

import pytest

from calculator.deals.engine.lists.model import ListFault, UnreadableListError
from calculator.deals.engine.lists.reader import deck_list_of, read_list, reading_of_text
from calculator.deals.engine.lists.writing import written


def ydke(*parts):
    return "ydke://" + "".join(b64encode(struct.pack(f"<{len(part)}I", *part)).decode() + "!" for part in parts)


MAGIC = {"Swamp": 7, "Kaya, Ghost & Blade": 2, "Duress": 3}
SIDE = {"sideboard": 2}
FIFTY = {f"OP02-{number:03}": 5 for number in range(10, 20)}
# The text, its main deck, and the copies in each other zone.
LISTS = {
    "mtgo csv": (
        'Card Name,Quantity,ID #,Collector #,Sideboarded\n"Swamp",4,1,1/9,No\n"Swamp",3,2,2/9,No\n'
        '"Kaya, Ghost & Blade",2,3,3/9,No\n"Duress",3,4,4/9,No\n"Duress",2,4,4/9,Yes',
        MAGIC,
        SIDE,
    ),
    "spreadsheet": (
        'sep=;\nMy deck;;;\n;;;\nBinder;Qty;Name;Note\n;7.0;Swamp;\nA;2;Kaya, Ghost & Blade;"two\n4 lines"\n'
        ";;;\nBinder;Qty;Name;Note\n;3;Duress;",
        MAGIC,
        {},
    ),
    "scryfall": (
        'section,count,name,type\ncommanders,1,Boss,Creature\nlands,7,Swamp,Land\nnonlands,2,"Kaya, Ghost & Blade",\n'
        "nonlands,3,Duress,Sorcery\noutside,2,Duress,Sorcery\nmaybeboard,1,Opt,Instant",
        MAGIC,
        {"commander": 1, "sideboard": 2, "maybeboard": 1},
    ),
    "categories": (
        "Quantity\tcard_name\tCategory\n7\tSwamp\tLand\n2\tKaya, Ghost & Blade\t\n3\tDuress\tDiscard\n"
        "2\tOpt\tSideboard",
        MAGIC,
        SIDE,
    ),
    "table of numbers": ("Name,Count\nLands,24\nRamp,10", {"Lands": 24, "Ramp": 10}, {}),
    "dek": (
        '<?xml version="1.0" encoding="utf-16"?>\n<Deck>\n<NetDeckID>0</NetDeckID>\n'
        '<Cards Quantity="7" Sideboard="false" Name="Swamp"/>\n<Cards Quantity="2" Name="Kaya, Ghost &amp; Blade"/>\n'
        '<Cards Quantity="3" Sideboard="false" Name="Duress"/>'
        '<Cards Quantity="2" Sideboard="true" Name="Duress"/></Deck>',
        MAGIC,
        SIDE,
    ),
    "cod": (
        '<cockatrice_deck version="1"><deckname>4 Things</deckname><zone name="side">'
        '<card number="2" name="Opt"/></zone>'
        '\n<zone name="main"><card number="7" name="Swamp"/><card number="2" name="Kaya, Ghost &amp; Blade"/>\n'
        '<card number="3" name="Duress"/></zone><zone name="tokens"><card number="1" name="Rat"/></zone>'
        "</cockatrice_deck>",
        MAGIC,
        SIDE | {"extra": 1},
    ),
    "o8d": (
        '<deck><section name="Main"><card qty="7">Swamp</card><card qty="2">Kaya, Ghost &amp; Blade</card>\n'
        '<card qty="3">Duress</card></section><section name="Sideboard"><card qty="2">Opt</card></section></deck>',
        MAGIC,
        SIDE,
    ),
    "forge": (
        "[metadata]\nName=8 Rack\nDeck Type=constructed\n[Commander]\n1 Boss|C21\n[Main]\n4 Swamp|M10|1\n"
        "3 Swamp+|M11|2\n"
        "2 Kaya, Ghost & Blade+\n3 Duress|M13\n[Sideboard]\n2 Duress|M13\n[Planes]\n1 Naya|HOP",
        MAGIC,
        SIDE | {"commander": 1, "extra": 1},
    ),
    "workstation": (
        "// Lands\n    4 [MR] Swamp (2)\n    3 [A] Swamp (1)\n\n// Spells\n    2 [] Kaya, Ghost & Blade\n"
        "    3 [US] Duress\n\n// Sideboard\nSB:  2 [US] Duress",
        MAGIC,
        SIDE,
    ),
    "xmage": (
        "NAME:Black\n7 [M10:238] Swamp\n2 [CN2:75] Kaya, Ghost & Blade\n3 [M13:90] Duress\nSB: 2 [M13:90] Duress\n"
        "LAYOUT MAIN:(1,1)(NONE,false,50)|([M10:238])",
        MAGIC,
        SIDE,
    ),
    "names only": (
        "Commander\nBoss\n\nDeck\nMind Stone\nKaya, Ghost & Blade\nDuress (M13) 90\nSwamp\nSwamp\n5 Swamp",
        {"Mind Stone": 1, "Kaya, Ghost & Blade": 1, "Duress": 1, "Swamp": 7},
        {"commander": 1},
    ),
    "pokemon": (
        "##Pokémon - 3\n* 2 Porygon2 PAR 143\n1 Porygon2 (MEW-7)\n\n"
        "##Trainer Cards - 2\n* 2 Pokégear 3.0 SVI 186\n\nTotal Cards - 5",
        {"Porygon2": 3, "Pokégear 3.0": 2},
        {},
    ),
    "hearthstone": (
        "### Band\n# Class: Druid\n#\n# 2x (0) Innervate\n# 1x (4) E.T.C., Band Manager\n#   2x (9) Encore\n"
        "#\nAAECAZIC\n#",
        {"Innervate": 2, "E.T.C., Band Manager": 1},
        SIDE,
    ),
    "fabrary": (
        "Name: Axes\nHero: Someone\n\nArena cards\n1x Axe\n\nDeck cards\n3x Swing (red)\n2x Swing (blue)\n1x Token\n\n"
        "Made with love at the FaBrary",
        {"Swing (red)": 3, "Swing (blue)": 2, "Token": 1},
        {"in-play": 1},
    ),
    "fabdb": (
        "Axes\n\nClass: Warrior\nHero: Someone\nWeapons: Axe, Axe\n\n(3) Swing (red)\n[2] Swing (blue)",
        {"Swing (red)": 3, "Swing (blue)": 2},
        {},
    ),
    "netrunner": (
        "Quick\nZahya: Smuggler (System Gateway)\n\nEvent (5)\n3x Sure Gamble (System Gateway)\n"
        "2x Diesel (Core) ●●●●\n\n"
        "Icebreaker (1)\n1x Unity (System Gateway) ••\n\n6 influence spent (max 15, available 9)\n6 cards (min 40)",
        {"Sure Gamble": 3, "Diesel": 2, "Unity": 1},
        {},
    ),
    "star wars": (
        "Leader\n1 | Han Solo | Audacious\nBase\n1 | Chopper Base\nMainDeck\n3 | Wampa\n2 | Yoda | Old Master\n"
        "1 | Rey | Keeping\n2 | Rey | Skywalker\nSideboard\n2 | Yoda | Sensing",
        {"Wampa": 3, "Yoda": 2, "Rey | Keeping": 1, "Rey | Skywalker": 2},
        SIDE | {"in-play": 2},
    ),
    "one piece": ("1xOP02-001\n" + "\n".join(f"5x{code}" for code in FIFTY), FIFTY, {"in-play": 1}),
    "one piece, leader last": ("\n".join(f"5 {code}" for code in FIFTY) + "\n1 OP02-001", FIFTY, {"in-play": 1}),
    "digimon": (
        "// Digimon DeckList\n\nBT1-003 Upamon 4\nBT1-029 Gabumon 20\nST2-03 Gabumon 20\n10 Hammer Spark (ST2-13)",
        {"Gabumon BT1-029": 20, "Gabumon ST2-03": 20, "Hammer Spark": 10},
        {"extra": 4},
    ),
    "bag": ("5 red, 3 light blue #cold", {"red": 5, "light blue": 3}, {}),
    "numbered": ("1-3 #red\n2-4\n2 joker", {"1": 1, "2": 2, "3": 2, "4": 1, "joker": 2}, {}),
    "ydke": (ydke([483, 483, 14558127], [1861629], [483, 483]), {"483": 2, "14558127": 1}, SIDE | {"extra": 1}),
}
SAVINGS = {
    "as it is": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n\r\n",
    "trailing spaces": lambda text: "\n" + text.replace("\n", "  \n"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
}


def copies_by(pairs):
    found = {}
    for key, copies in pairs:
        found[key] = found.get(key, 0) + copies
    return found


@pytest.mark.sampled
@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("family", LISTS)
def test_each_family_gives_its_deck(family, saving):
    text, main, zones = LISTS[family]
    read = read_list(SAVINGS[saving](text))
    for deck in (read, read_list(written(read))):
        assert copies_by((entry.name, entry.copies) for entry in deck.entries) == main
        assert copies_by((line.place, card.copies) for line in deck.left_out for card in line.cards) == zones
        assert "unread" not in [line.place for line in deck.left_out]


@pytest.mark.parametrize(
    ("family", "group", "copies"),
    [
        ("scryfall", "lands", 7),
        ("scryfall", "sorceries", 3),
        ("categories", "Discard", 3),
        ("workstation", "Spells", 5),
        ("fabrary", "red", 3),
        ("netrunner", "Icebreaker", 1),
        ("star wars", "Rey", 3),
        ("digimon", "Gabumon", 40),
        ("pokemon", "Trainer", 2),
    ],
)
def test_what_a_format_knows_of_its_cards_makes_groups(family, group, copies):
    assert sum(entry.copies for entry in read_list(LISTS[family][0]).entries if group in entry.tags) == copies


def test_a_leader_is_a_guess():
    assert deck_list_of(reading_of_text(LISTS["one piece"][0]).guessed_otherwise()).size == 51


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            '<?xml version="1.0"?><!DOCTYPE d [<!ENTITY a "Swamp">]><Deck><Cards Quantity="1" Name="&a;"/></Deck>',
            ListFault.DOCUMENT_TYPE,
        ),
        ("<!DOCTYPE Deck>\n<Deck/>", ListFault.DOCUMENT_TYPE),
        (LISTS["dek"][0][:-30], ListFault.BROKEN_XML),
        (LISTS["ydke"][0][:20], ListFault.BROKEN_CODE),
        ("Name,Set,Price\nOpt,M21,1", ListFault.NO_COUNTS),
        ("ydke://AAA!!!", ListFault.BROKEN_CODE),
    ],
)
def test_a_damaged_file_is_refused_whole(text, fault):
    with pytest.raises(UnreadableListError) as refusal:
        read_list(text)
    assert refusal.value.fault is fault


@pytest.mark.parametrize("text", ["hello", "Swamp 20\nDuress 4\nOpt 4\nShock 4", "a = 1;\nb = 2;\nc = 3;\nd = 4;"])
def test_other_text_is_not_taken_for_a_list_of_names(text):
    assert not read_list(text).entries
