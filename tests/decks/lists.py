"""Lists for the tests, with made-up names that pack no better than real ones."""

from random import Random

SYLLABLES = [first + vowel + last for first in "bdfghklmnprstvz" for vowel in "aeiou" for last in ("", "n", "r")]
BURN = "20 Mountain #lands\n4 Cave #lands\n4 Bolt #spells\n32 Goblin, the Bold #spells"


def names(number, syllables=2):
    random = Random(15)
    return [" ".join("".join(random.choices(SYLLABLES, k=syllables)).title() for _ in "ab") for _ in range(number)]


def commander(syllables=2):
    """A commander and 99 cards, 34 of them basic lands."""
    boss, *others = names(66, syllables)
    lines = [f"1 {name} (C{place % 9 + 15}) {place * 7 + 1} *F*" for place, name in enumerate(others)]
    return "\n".join(["Commander", f"1 {boss}", "", "Deck", *lines, "20 Forest (M21) 274", "14 Island (M21) 265"])
