"""The examples of /deck/, each spelled as its permalink. The page opens on the first."""

from django.utils.translation import gettext_noop

from calculator.web.registry import Example

RED_DECK = """\
20 Mountain #lands
4 Mutavault #lands
4 Goblin Guide #creatures
4 Kird Ape #creatures
4 Mogg Fanatic #creatures
4 Hellrider #creatures
4 Lightning Bolt #burn
4 Shock #burn
4 Incinerate #burn
4 Lava Spike #burn
4 Fireblast #burn"""

EXAMPLES = [
    Example.of(
        gettext_noop("Magic: three lands by turn 3"),
        game="magic",
        turn=3,
        when="lands >= 3",
        keep="lands >= 2 and lands <= 5",
        mulligans=1,
        cards=RED_DECK,
    ),
    Example.of(
        gettext_noop("No list: 24 lands in 60"), game="magic", turn=4, when="lands >= 4", deck=60, cards="24 lands"
    ),
    Example.of(
        gettext_noop("Commander: ramp on time"),
        game="commander",
        turn=3,
        when="lands >= 3 and ramp in turn2",
        keep="lands >= 2 and lands <= 5",
        mulligans=2,
        deck=99,
        cards="37 lands\n10 ramp",
    ),
    Example.of(
        gettext_noop("Yu-Gi-Oh!: going second"),
        game="yugioh",
        going="second",
        turn=1,
        when="starter and brick = 0",
        deck=40,
        cards="9 starter\n6 extender\n2 brick",
    ),
    Example.of(
        gettext_noop("Pokémon: both copies prized"),
        game="pokemon",
        turn=0,
        when="Gardevoir in prizes = 2",
        keep="Basic",
        deck=60,
        cards="4 Ralts #Basic\n6 Mew #Basic\n2 Gardevoir\n4 Rare Candy",
    ),
]
