"""The parts of a deal in words: “in north”, “on the second draw”, “from the left box”."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from calculator.deals.engine.conditions import Part
from calculator.deals.engine.decks import key_of
from calculator.deals.working.nouns import own_name
from calculator.web.numbers import whole
from calculator.web.phrases import listed

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
INDONESIAN_ORDINALS = "pertama kedua ketiga keempat kelima keenam ketujuh kedelapan kesembilan kesepuluh"
IN_ENGLISH = dict(zip(INDONESIAN_ORDINALS.split(), ORDINALS, strict=True))


def _english(name: str) -> str:
    return IN_ENGLISH.get(key_of(name), key_of(name))


def ordinal(name: str) -> str:
    return {
        "first": pgettext("draw", "first"),
        "second": pgettext("draw", "second"),
        "third": pgettext("draw", "third"),
        "fourth": pgettext("draw", "fourth"),
        "fifth": pgettext("draw", "fifth"),
        "sixth": pgettext("draw", "sixth"),
        "seventh": pgettext("draw", "seventh"),
        "eighth": pgettext("draw", "eighth"),
        "ninth": pgettext("draw", "ninth"),
        "tenth": pgettext("draw", "tenth"),
    }[_english(name)]


def in_turn(parts: Sequence[Part]) -> bool:
    """Whether the parts are called first, second and so on, in that order."""
    return [_english(part.name) for part in parts] == list(ORDINALS)[: len(parts)]


def name_of_run(first: int, last: int) -> str:
    """A name for the part that is these draws."""
    return f"draw{first}" if first == last else f"draws{first}-{last}"


def _runs(parts: Sequence[Part]) -> dict[str, range]:
    """The draws in each part, if every part is named for its own."""
    runs, start = {}, 1
    for part in parts:
        run = range(start, start + part.size)
        if key_of(part.name) != key_of(name_of_run(run.start, run.stop - 1)):
            return {}
        runs[part.name], start = run, run.stop
    return runs


def are_draws(parts: Sequence[Part]) -> bool:
    """Whether the parts are named only for their places in the draw, and so are nobody's hands."""
    return in_turn(parts) or bool(_runs(parts))


def _run_words(run: range) -> str:
    return whole(run[0]) if len(run) == 1 else _("{low} to {high}").format(low=whole(run[0]), high=whole(run[-1]))


def has_own_box(part: Part, parts: Sequence[Part]) -> bool:
    """Whether its box is enough to say which part is meant."""
    return bool(part.source) and sum(key_of(other.source) == key_of(part.source) for other in parts) == 1


def _named(names: Sequence[str], parts: Sequence[Part]) -> list[Part]:
    keys = set(map(key_of, names))
    return [part for part in parts if not keys or key_of(part.name) in keys]


def cards_in(names: Sequence[str], parts: Sequence[Part]) -> int:
    """0 where the deal is not known."""
    return sum(part.size for part in _named(names, parts))


def where(names: Sequence[str], parts: Sequence[Part]) -> str:
    named = _named(names, parts)
    if named and in_turn(parts):
        turns = listed([ordinal(part.name) for part in named])
        return ngettext("on the {turns} draw", "on the {turns} draws", len(named)).format(turns=turns)
    if named and all(has_own_box(part, parts) for part in named):
        return _("from {box}").format(box=listed([own_name(part.source) for part in named]))
    if named and (runs := _runs(parts)):
        numbers = listed([_run_words(runs[part.name]) for part in named])
        return ngettext("on draw {numbers}", "on draws {numbers}", cards_in(names, parts)).format(numbers=numbers)
    return _("in {parts}").format(parts=" + ".join(map(part_name, names)))


def part_name(name: str) -> str:
    """A part called “a” needs its quotation marks."""
    return f"“{name}”" if len(name) <= 2 else own_name(name)


def heading(positions: Sequence[int], parts: Sequence[Part]) -> str:
    """For a step, or over a level of a tree."""
    text = where([parts[position].name for position in positions], parts)
    return text[:1].upper() + text[1:]


def shape_text(counts: Sequence[int]) -> str:
    return "\N{NON-BREAKING HYPHEN}".join(map(str, counts))
