"""The visitor's own word for the targets, and the phrases that depend on it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.translation import get_language, ngettext, pgettext
from django.utils.translation import gettext as _

from calculator.draws.plurals import singular
from calculator.web import phrases
from calculator.web.numbers import whole

# The examples' names. A link spells them in English, and each language's page shows its own word.
TRANSLATED_NAMES: dict[str, Callable[[], str]] = {
    "aces": lambda: pgettext("name of the targets", "aces"),
    "hearts": lambda: pgettext("name of the targets", "hearts"),
    "lands": lambda: pgettext("name of the targets", "lands"),
    "copies": lambda: pgettext("name of the targets", "copies"),
    "starters": lambda: pgettext("name of the targets", "starters"),
    "red balls": lambda: pgettext("name of the targets", "red balls"),
}
CARD_WORDS = re.compile(
    r"\b(?:(?:card|ace|king|queen|jack|joker|heart|spade|diamond|club|trump|out|land|spell|creature|starter)s?"
    r"|copy|copies|kartu|hati|sekop|wajik|keriting)\b|^as$",
    re.IGNORECASE,
)


def as_shown(name: str) -> str:
    return TRANSLATED_NAMES[name]() if name in TRANSLATED_NAMES else name


def as_linked(text: str) -> str:
    return next((name for name in TRANSLATED_NAMES if text in (name, as_shown(name))), text)


@dataclass(frozen=True)
class Wording:
    """With a name that is not a card's, such as "red marbles", nothing is called a card, a hand or a deck.

    It keeps its words in the language in which they were first asked for, so each request makes its own.

    >>> hearts, marbles = Wording("hearts"), Wording("red marbles")
    >>> hearts.targets(1), hearts.others(39), marbles.targets(5), marbles.others(3)
    ('1 heart', '39 other cards', '5 red marbles', '3 others')
    """

    name: str = ""

    @cached_property
    def about_cards(self) -> bool:
        return not self.name or bool(CARD_WORDS.search(self.name))

    @cached_property
    def plural(self) -> str:
        if not self.name:
            return pgettext("name of the targets", "target cards")
        return as_shown(self.name)

    @cached_property
    def singular(self) -> str:
        """Indonesian nouns do not change."""
        return singular(self.plural) if get_language() == "en" else self.plural

    @property
    def source(self) -> str:
        """What they are drawn from."""
        return _("the deck") if self.about_cards else _("the collection")

    def targets(self, number: int) -> str:
        return f"{whole(number)} {self.singular if number == 1 else self.plural}"

    def others(self, number: int) -> str:
        if self.about_cards:
            return phrases.other_cards(number)
        return ngettext("{number} other", "{number} others", number).format(number=whole(number))

    def things(self, number: int) -> str:
        """Of any kind. Where they may be marbles, bulbs or pupils, the number stands alone."""
        return phrases.cards(number) if self.about_cards else whole(number)
