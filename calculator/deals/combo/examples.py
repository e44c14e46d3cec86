from django.utils.translation import gettext_noop

from calculator.web.registry import Example

# Each query is in the order of a permalink, so that the page can tell when it shows one.
EXAMPLES = [
    Example.of(gettext_noop("Marbles"), draws=2, when="kinds(names) = 1", cards="5 red, 3 blue, 2 green"),
    Example.of(gettext_noop("Defective bulbs"), draws=3, when="defective", cards="3 defective, 9 good"),
    Example.of(gettext_noop("Numbered tickets"), draws=1, when='even or "multiples of 3"', cards="1-30"),
    Example.of(
        gettext_noop("Two boxes"),
        deal='A 1 from "box A", B 1 from "box B"',
        when="kinds(names) = 1",
        cards="3 red #box A\n2 white #box A\n4 red #box B\n6 white #box B",
    ),
    Example.of(gettext_noop("An ace or a heart"), draws=1, when="aces or hearts"),
    Example.of(gettext_noop("The second card"), deal="first 1, second 1", when="hearts in second"),
    Example.of(gettext_noop("Two aces, given one"), draws=5, when="aces >= 2", given="aces"),
    Example.of(gettext_noop("Blackjack"), draws=2, when="total(aces = 11, faces = 10, tens = 10) = 21"),
    Example.of(gettext_noop("A bridge void"), draws=13, when="kinds(suits) <= 3"),
    Example.of(
        gettext_noop("A 3–2 break"),
        deal="us 26, east 13, west 13",
        when="spades in east >= 2 and spades in east <= 3",
        given="spades in us = 8",
        measure="spades in east",
    ),
    Example.of(
        gettext_noop("Bridge points"), draws=13, when="total(hcp) >= 15 and total(hcp) <= 17", measure="total(hcp)"
    ),
    Example.of(
        gettext_noop("Lands and a spell"),
        draws=7,
        when='lands >= 2 and ("Lightning Bolt" or "Goblin Guide")',
        mulligans=1,
        deck=60,
        cards="24 Mountain #lands\n4 Lightning Bolt\n4 Goblin Guide",
    ),
]
