"""The method of the tree: multiply the fractions along each path, and add the paths."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.core.formula import Formula, Number, product_of
from calculator.deals.engine.paths import Branch, Path, quantities_at
from calculator.deals.working import nouns, places
from calculator.deals.working.derivations import Derivation, SampleSpace, added, capitalised
from calculator.deals.working.kinds import KindNames
from calculator.web.numbers import whole
from calculator.web.steps import Step


def path_formula(path: Path) -> Formula:
    return product_of(*(Number(branch.fitting) / branch.stock for branch in path))


@dataclass(frozen=True)
class PathWriter:
    space: SampleSpace

    @cached_property
    def _names(self) -> list[KindNames]:
        """For each part."""
        experiment = self.space.experiment
        names = []
        for position in range(len(experiment.parts)):
            later = experiment.parts[position + 1 :] if self.space.table.boxes_overlap else ()
            boxes = [experiment.deck.group(part.source) for part in later if part.source]
            names.append(KindNames(experiment.deck, quantities_at(experiment, position), boxes))
        return names

    def name(self, branch: Branch) -> str:
        """A branch with no places stands for several kinds that a tree has joined."""
        if not branch.places:
            return nouns.others(1, self.space.experiment.deck)
        if branch.fitting == branch.stock and not self._names[branch.part].quantities:
            return _("anything")
        return self._names[branch.part].short(branch.places)

    def title(self, path: Path) -> str:
        return _(", then ").join(map(self.name, path))

    def heading(self, turn: int, branch: Branch, brief: bool = False) -> str:
        parts = self.space.experiment.parts
        if len(parts) > 1 and not places.in_turn(parts):
            return places.heading([branch.part], parts)
        if brief:
            return capitalised(places.ordinal(places.ORDINALS[turn - 1]))
        return pgettext("a turn", "Draw {number}").format(number=turn)

    def derivation(self, paths: Sequence[Path]) -> Derivation:
        formulas = [path_formula(path) for path in paths]
        if len(paths) == 1:
            steps = [self._draw(turn, branch) for turn, branch in enumerate(paths[0], start=1)]
            steps.append(self.space.step(_("Multiply"), _("Every draw has to fit."), formulas[0]))
            return Derivation(steps, formulas[0].value, 1)
        if self.space.experiment.replace:
            text = _("Multiply along the path. Each one is put back, so the fractions do not change.")
        else:
            text = _("Multiply along the path. Each fraction is those that fit, over all that are left to draw from.")
        steps = []
        for path, formula in zip(paths, formulas, strict=True):
            step = self.space.step(self.title(path), "" if steps else text, formula)
            steps.append(replace(step, via=_over_one_line(path)))
        total = added([_over_one_line(path) for path in paths])
        steps.append(self.space.step(_("Add the paths"), _("No two of them can happen together."), total))
        return Derivation(steps, total.value, len(paths))

    def _draw(self, turn: int, branch: Branch) -> Step:
        title = f"{self.heading(turn, branch)}: {self.name(branch)}"
        text = _("{fitting} of the {stock} would do.").format(fitting=whole(branch.fitting), stock=whole(branch.stock))
        return Step(capitalised(title), text, Number(branch.fitting) / branch.stock, unreduced=True)


def _over_one_line(path: Path) -> Formula:
    """Unreduced, so that the paths keep a common denominator."""
    return Number(prod(branch.fitting for branch in path)) / prod(branch.stock for branch in path)
