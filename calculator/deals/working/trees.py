"""A probability tree, as finished SVG attribute values and as lines of text.

Lengths across are percentages and there is no viewBox, so the tree fits any width while its text keeps its size.
"""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from math import prod
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext as _

from calculator.core.lexicon import FILLERS
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.paths import Branch, Judge, Path, chance_of, paths_through
from calculator.deals.working.by_paths import PathWriter
from calculator.deals.working.derivations import SampleSpace, capitalised
from calculator.web import numbers
from calculator.web.text import shorten

MOST_LEAVES = 36
MOST_LEAVES_IN_FULL = 12
# Down the picture, in pixels.
TOP, LEAF_HEIGHT = 30, 34
# Across it, in percent.
LEFT = 1
LETTER_WIDTH = 2.2  # of a digit in the last column, on a phone
BRANCH_SHARE = 0.5  # of each level; the name has the rest
NAME_AT = (1 + BRANCH_SHARE) / 2
FRACTION_AT = 0.62  # of the way along a branch
LONGEST_NAMES = {2: 9, 3: 6}  # in letters, by the number of levels: what fits on a phone

WANTED, POSSIBLE, RULED_OUT = "wanted", "possible", "ruled-out"


class Label(NamedTuple):
    x: str
    y: int
    text: str
    state: str = POSSIBLE


class Limb(NamedTuple):
    """A branch as it is drawn: a line with its fraction, and the name at its end."""

    x1: str
    y1: int
    x2: str
    y2: int
    fraction: Label
    name: Label
    state: str


@dataclass(frozen=True)
class Tree:
    kind: ClassVar[str] = "tree"

    caption: str
    height: int
    headings: list[Label]
    limbs: list[Limb]
    products: list[Label]
    key: list[str]  # what each letter stands for, where names are too long for the picture
    lines: list[str]  # the same in words


def tree_of(experiment: Experiment) -> Tree | None:
    space = SampleSpace(experiment)
    paths = paths_through(experiment, MOST_LEAVES) if space.is_drawn_in_order else None
    if not paths or len(paths) < 2:
        return None
    judge, writer = Judge(experiment), PathWriter(space)
    states = {path: _state(judge, experiment, path) for path in paths}
    if len(paths) > MOST_LEAVES_IN_FULL:
        states = _failures_joined(_pruned(states), writer)
    layout = _Layout(writer, states, levels=experiment.size)
    headings = []
    for level, branch in enumerate(paths[0]):
        text = shorten(writer.heading(level + 1, branch, brief=True), 2 * LONGEST_NAMES[experiment.size])
        headings.append(Label(layout.across(level + NAME_AT), TOP // 2, text))
    products = [Label("100%", layout.down([path]), _product(path), states[path]) for path in states]
    return Tree(
        caption=_caption(states, experiment),
        height=TOP + LEAF_HEIGHT * len(states),
        headings=headings,
        limbs=layout.limbs(list(states), level=0),
        products=products,
        key=[f"{short} = {name}" for name, short in layout.short_names.items() if short not in name],
        lines=[_line(writer, path, states[path]) for path in states],
    )


def _state(judge: Judge, experiment: Experiment, path: Path) -> str:
    if experiment.given and not judge.meets(experiment.given, path):
        return RULED_OUT
    return WANTED if judge.meets(experiment.when, path) else POSSIBLE


def _pruned(states: dict[Path, str]) -> dict[Path, str]:
    """Each unwanted path stops at the first draw after which nothing can change its state."""
    states_ahead: dict[Path, set[str]] = {}
    for path, state in states.items():
        for start in _starts(path):
            states_ahead.setdefault(start, set()).add(state)
    pruned = {}
    for path, state in states.items():
        settled = next(start for start in _starts(path) if states_ahead[start] == {state})
        pruned[path if state == WANTED else settled] = state
    return pruned


def _failures_joined(states: dict[Path, str], writer: PathWriter) -> dict[Path, str]:
    """The branches that fail at one fork become a single “other”, unless a branch that stays has that name."""
    failing: dict[Path, list[Branch]] = {}
    for path, state in states.items():
        if state == POSSIBLE:
            failing.setdefault(path[:-1], []).append(path[-1])
    joined = {}
    for path, state in states.items():
        fork, last = path[:-1], path[-1]
        branches = failing.get(fork, [])
        others = last._replace(places=frozenset(), fitting=sum(branch.fitting for branch in branches))
        staying = {each[len(fork)] for each in states if each[: len(fork)] == fork} - set(branches)
        if state != POSSIBLE or len(branches) == 1 or writer.name(others) in map(writer.name, staying):
            joined[path] = state
        elif last == branches[-1]:
            joined[(*fork, others)] = state
    return joined


def _starts(path: Path) -> list[Path]:
    return [path[:draws] for draws in range(1, len(path) + 1)]


def _product(path: Path) -> str:
    """Unreduced, so that the paths can be added by eye."""
    return f"{prod(branch.fitting for branch in path)}/{prod(branch.stock for branch in path)}"


def _line(writer: PathWriter, path: Path, state: str) -> str:
    fractions = " × ".join(f"{branch.fitting}/{branch.stock}" for branch in path)
    worked = f"{fractions} = {_product(path)}" if len(path) > 1 else fractions
    return with_state(f"{capitalised(writer.title(path))}: {worked}", state)


def with_state(line: str, state: str) -> str:
    if state == WANTED:
        return _("{line} (wanted)").format(line=line)
    return _("{line} (ruled out)").format(line=line) if state == RULED_OUT else line


def _caption(states: dict[Path, str], experiment: Experiment) -> str:
    wanted = sum((chance_of(path) for path, state in states.items() if state == WANTED), Fraction(0))
    text = _("Multiply along a path to get its chance. The wanted paths are in bold, and add up to {sum}.")
    if any(len(path) < experiment.size for path in states):
        text += " " + _("A path stops early where it can no longer succeed.")
    if experiment.given:
        possible = sum((chance_of(path) for path, state in states.items() if state != RULED_OUT), Fraction(0))
        given = _("What is given rules out the dotted paths, and leaves {sum}.").format(sum=numbers.fraction(possible))
        return f"{text.format(sum=numbers.fraction(wanted))} {given}"
    return text.format(sum=numbers.fraction(wanted))


class _Layout:
    def __init__(self, writer: PathWriter, states: dict[Path, str], levels: int) -> None:
        self.writer, self.states, self.levels = writer, states, levels
        self.right = 98 - LETTER_WIDTH * max(len(_product(path)) for path in states)
        self.rows = {path: row for row, path in enumerate(states)}
        names = dict.fromkeys(writer.name(branch) for path in states for branch in path)
        self.short_names = _short_names(list(names), LONGEST_NAMES[levels])

    def across(self, level: float) -> str:
        return f"{LEFT + (self.right - LEFT) * level / self.levels:.1f}%"

    def down(self, paths: list[Path]) -> int:
        """The middle of some neighbouring paths."""
        return TOP + LEAF_HEIGHT * (self.rows[paths[0]] + self.rows[paths[-1]] + 1) // 2

    def limbs(self, paths: list[Path], level: int) -> list[Limb]:
        """From the point where some paths part, to their ends."""
        if level == len(paths[0]):
            return []
        limbs, start = [], self.down(paths)
        for branch, following in groupby(paths, key=lambda path: path[level]):
            through = list(following)
            end = self.down(through)
            states = {self.states[path] for path in through}
            state = next(each for each in (WANTED, POSSIBLE, RULED_OUT) if each in states)
            along = self.across(level + BRANCH_SHARE * FRACTION_AT), round(start + (end - start) * FRACTION_AT)
            fraction = Label(*along, f"{branch.fitting}/{branch.stock}")
            name = Label(self.across(level + NAME_AT), end, self.short_names[self.writer.name(branch)])
            limbs.append(Limb(self.across(level), start, self.across(level + BRANCH_SHARE), end, fraction, name, state))
            limbs += self.limbs(through, level + 1)
        return limbs


def _short_names(names: list[str], longest: int) -> dict[str, str]:
    """A name that does not fit is cut to its initials, as on a blackboard, and a key explains them."""
    short_names: dict[str, str] = {}
    for name in names:
        short = " ".join(word for word in name.split() if word not in FILLERS) or name
        if len(short) > longest:
            short = "".join(word[0] for word in re.findall(r"\w+", short)).upper()[: longest - 2] or "?"
        while short in short_names.values() or (short != name and short in names):
            short += "\N{PRIME}"
        short_names[name] = short
    return short_names
