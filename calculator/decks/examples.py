"""The examples of /deck/, each spelled as its permalink. The page opens on the first."""

from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from calculator.web.forms import query_text
from calculator.web.registry import Example


def _red_deck_query() -> str:
    """A whole list, with its groups named in the page's language."""
    lands = pgettext("a group of Magic cards", "lands")
    cards = _(
        "20 Mountain #{lands}\n"
        "4 Mutavault #{lands}\n"
        "4 Goblin Guide #creatures\n"
        "4 Kird Ape #creatures\n"
        "4 Mogg Fanatic #creatures\n"
        "4 Hellrider #creatures\n"
        "4 Lightning Bolt #burn\n"
        "4 Shock #burn\n"
        "4 Incinerate #burn\n"
        "4 Lava Spike #burn\n"
        "4 Fireblast #burn"
    ).format(lands=lands)
    question = {"game": "magic", "turn": 3, "when": f"{lands} >= 3", "keep": f"{lands} >= 2 and {lands} <= 5"}
    return query_text([*question.items(), ("mulligans", 1), ("cards", cards)])


EXAMPLES = [
    Example(gettext_noop("Magic: three lands by turn 3"), lazy(_red_deck_query, str)()),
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
