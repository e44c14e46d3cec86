"""A count of ways in words: its name, the question read back, and the first few ways spelled out."""

from string import ascii_uppercase

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.learn.engine.ways import Chosen, Selection, Split
from calculator.web import numbers
from calculator.web.numbers import whole
from calculator.web.phrases import listed

MOST_DIGITS_IN_FULL = 200
LONGEST_RUN_IN_FULL = 5


def things(number: int) -> str:
    return ngettext("{number} thing", "{number} things", number).format(number=whole(number))


def ways(count: int) -> str:
    if numbers.is_long(count):
        return _("about {number} ways").format(number=numbers.approximate(count))
    return ngettext("{number} way", "{number} ways", count).format(number=whole(count))


def in_full(count: int) -> str:
    """A count that the headline rounds, with all its digits where they fit a few lines. Otherwise empty."""
    if not numbers.is_long(count):
        return ""
    if count >= 10**MOST_DIGITS_IN_FULL:
        return whole(count)
    # Thin spaces group the digits in any language, and let the lines break between groups.
    return f"{count:_}".replace("_", "\N{THIN SPACE}")


def kind(question: Selection | Split) -> str:
    if isinstance(question, Split):
        return _("Division into groups")
    if question.order:
        return _("Permutations with repetition") if question.repeat else _("Permutations")
    return _("Combinations with repetition") if question.repeat else _("Combinations")


def sentence(question: Selection | Split, count: int) -> str:
    """The question read back, with its answer."""
    if isinstance(question, Split):
        text = _("You can share {things} out into labelled groups of {sizes} in {ways}.")
        sizes = listed([whole(size) for size in question.sizes])
        sentences = [text.format(things=things(question.n), sizes=sizes, ways=ways(count))]
        if question.left_over:
            sentences.append(_("That leaves {number} aside.").format(number=whole(question.left_over)))
        return " ".join(sentences)
    text = _("You can choose {r} from {things} in {ways}, when {order} and {repeat}.")
    return text.format(
        r=whole(question.r),
        things=things(question.n),
        ways=ways(count),
        order=order_words(question.order),
        repeat=repeat_words(question.repeat),
    )


def order_words(order: bool) -> str:
    return _("order matters") if order else _("order does not matter")


def repeat_words(repeat: bool) -> str:
    return _("one can repeat") if repeat else _("none can repeat")


def note(question: Selection | Split) -> str:
    if isinstance(question, Selection):
        return "" if question.is_possible else why_none(question)
    swaps = question.swaps
    if swaps == 1:
        return ""
    text = _("If the groups have no labels, those of one size can swap places. Then divide by {swaps}, to get {count}.")
    return text.format(swaps=whole(swaps), count=ways(question.formula.count // swaps))


def why_none(selection: Selection) -> str:
    if selection.n == 0:
        return _("There is nothing to choose from.")
    return _("Without repeats, you cannot choose {r} from only {n}.").format(r=whole(selection.r), n=whole(selection.n))


def spelled(chosen: Chosen, n: int) -> str:
    """As letters while the alphabet lasts, and otherwise as numbers."""
    if not chosen:
        return "–"
    if n <= len(ascii_uppercase):
        return "".join(ascii_uppercase[thing] for thing in chosen)
    return ", ".join(_spelled_run(run) for run in _runs(chosen))


def _runs(chosen: Chosen) -> list[list[int]]:
    """The things' numbers from 1, with consecutive ones together."""
    runs: list[list[int]] = []
    for thing in chosen:
        if not runs or runs[-1][-1] != thing:
            runs.append([])
        runs[-1].append(thing + 1)
    return runs


def _spelled_run(run: list[int]) -> str:
    return f"{run[0]}–{run[-1]}" if len(run) > LONGEST_RUN_IN_FULL else ", ".join(map(str, run))


def spelled_groups(groups: list[Chosen], n: int) -> str:
    return " | ".join(spelled(group, n) for group in groups)


def list_caption(n: int, shown: int, count: int) -> str:
    first, last = spelled((0,), n), spelled((n - 1,), n)
    names = _("Call the things {first} to {last}.").format(first=first, last=last)
    if shown == count:
        return " ".join([names, _("This is the whole list.")])
    return " ".join([names, _("These are the first {shown} ways.").format(shown=shown)])
