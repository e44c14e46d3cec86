"""The one-click examples. Each query is in the order of a permalink, so that a page can tell when it shows one."""

from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from calculator.deals.controls.bag import box_label
from calculator.web.forms import query_text
from calculator.web.languages import once_per_language
from calculator.web.registry import Example


def _in_the_language(parameters: dict[str, object]) -> str:
    names = {
        "red": _("red"),
        "blue": _("blue"),
        "green": _("green"),
        "white": _("white"),
        "defective": pgettext("bulbs", "defective"),
        "good": pgettext("bulbs", "good"),
        "box_a": box_label("A"),
        "box_b": box_label("B"),
        "us": pgettext("a bridge side, in one word", "us"),
        "east": pgettext("a bridge seat", "east"),
        "west": pgettext("a bridge seat", "west"),
    }
    return query_text([(name, str(value).format(**names)) for name, value in parameters.items()])


def _example(label: str, **parameters: object) -> Example:
    """A name in braces is put into the page's language."""
    return Example(label, lazy(once_per_language(lambda: _in_the_language(parameters)), str)())


COMBO_EXAMPLES = [
    _example(gettext_noop("Marbles"), draws=2, when="kinds(names) = 1", cards="5 {red}, 3 {blue}, 2 {green}"),
    _example(gettext_noop("Defective bulbs"), draws=3, when="{defective}", cards="3 {defective}, 9 {good}"),
    _example(gettext_noop("Numbered tickets"), draws=1, when='even or "multiples of 3"', cards="1-30"),
    _example(
        gettext_noop("Two boxes"),
        deal='A 1 from "{box_a}", B 1 from "{box_b}"',
        when="kinds(names) = 1",
        cards="3 {red} #{box_a}\n2 {white} #{box_a}\n4 {red} #{box_b}\n6 {white} #{box_b}",
    ),
    _example(gettext_noop("An ace or a heart"), draws=1, when="aces or hearts"),
    _example(gettext_noop("The second card"), deal="first 1, second 1", when="hearts in second"),
    _example(gettext_noop("Two aces, given one"), draws=5, when="aces >= 2", given="aces"),
    _example(gettext_noop("Blackjack"), draws=2, when="total(aces = 11, faces = 10, tens = 10) = 21"),
    _example(gettext_noop("A bridge void"), draws=13, when="kinds(suits) <= 3"),
    _example(
        gettext_noop("A 3–2 break"),
        deal="{us} 26, {east} 13, {west} 13",
        when="spades in {east} >= 2 and spades in {east} <= 3",
        given="spades in {us} = 8",
        measure="spades in {east}",
    ),
    _example(
        gettext_noop("Bridge points"), draws=13, when="total(hcp) >= 15 and total(hcp) <= 17", measure="total(hcp)"
    ),
    _example(
        gettext_noop("Lands and a spell"),
        draws=7,
        when='lands >= 2 and ("Lightning Bolt" or "Goblin Guide")',
        mulligans=1,
        deck=60,
        cards="24 Mountain #lands\n4 Lightning Bolt\n4 Goblin Guide",
    ),
]

SEQUENCE_EXAMPLES = [
    _example(gettext_noop("Ace, king, queen"), order="aces,kings,queens"),
    _example(gettext_noop("A heart, then an ace"), order="hearts,aces"),
    _example(gettext_noop("The third card is an ace"), order="any,any,aces"),
    _example(gettext_noop("Red, then blue"), order="{red},{blue}", cards="5 {red}, 3 {blue}"),
    _example(gettext_noop("Land, land, spell"), order="land,land,spell", deck=60, cards="24 land\n20 spell"),
]
