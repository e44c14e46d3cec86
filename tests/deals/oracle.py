"""Random decks and conditions, with the Python expression that each condition means."""

from hypothesis import strategies as st

from calculator.deals.engine.decks import Deck, Entry

TAGS = ("a", "b", "c", "d")
SIGNS = {"=": "==", "!=": "!=", "<": "<", "<=": "<=", ">": ">", ">=": ">="}


@st.composite
def small_decks(draw):
    """At most 11 cards, in which every tag is on some card."""
    tags = draw(st.lists(st.sets(st.sampled_from(TAGS), max_size=2), min_size=4, max_size=4))
    entries = [
        Entry(f"card{place}", draw(st.integers(1, 2)), tuple(sorted({TAGS[place], *tags[place]}))) for place in range(4)
    ]
    deck = Deck.of(entries)
    return deck.padded(deck.size + draw(st.integers(0, 3)))


def cards_of(deck):
    """Each card as the set of names that it answers to."""
    cards = [{entry.name, *entry.tags} for entry in deck.entries for _ in range(entry.copies)]
    return cards + [set()] * (deck.size - len(cards))


@st.composite
def _comparisons(draw):
    names = draw(st.lists(st.sampled_from([*TAGS, "card0"]), min_size=1, max_size=2))
    if draw(st.booleans()):
        return " + ".join(names), f"drawn({names}) >= 1"
    sign, number = draw(st.sampled_from(sorted(SIGNS))), draw(st.integers(0, 4))
    return f"{' + '.join(names)} {sign} {number}", f"drawn({names}) {SIGNS[sign]} {number}"


def _combined(parts):
    """Python binds not, and, or as the language does, so the two texts keep the same shape."""
    patterns = st.sampled_from(["{} and {}", "{} or {}", "not {} and {}", "not ({} or {})", "({}) and ({})"])
    return st.builds(lambda form, one, other: tuple(map(form.format, one, other)), patterns, parts, parts)


conditions = st.recursive(_comparisons(), _combined, max_leaves=6)


def meets(expression, hand):
    return eval(expression, {"drawn": lambda names: sum(bool(card & set(names)) for card in hand)})
