"""Adding the story's steps up to a number of draws, and telling which of them a question is about."""

from dataclasses import dataclass, field

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import Kind
from calculator.ask.engine.steps import Step


@dataclass(frozen=True)
class Stage:
    """Draws that the story tells of together."""

    places: range
    outcome: Kind | None = None  # what they turned out to be
    discarded: bool = False
    box: int | None = None


@dataclass
class Plan:
    stages: list[Stage] = field(default_factory=list)

    @property
    def draws(self) -> int:
        return self.stages[-1].places[-1] if self.stages else 0

    def extend(self, count: int, outcome: Kind | None = None, discarded: bool = False, box: int | None = None) -> None:
        if count < 1:
            raise Doubt(Reason.NO_DRAWS)
        self.stages.append(Stage(range(self.draws + 1, self.draws + 1 + count), outcome, discarded, box))

    def take(self, step: Step, outcome: Kind | None, may_restate: bool) -> None:
        """A step adds draws, unless it says again what an earlier one said: "A ball is drawn. If 6 are drawn so…"."""
        last = self.stages[-1] if self.stages else None
        if last and step.ordinal > 0 and step.count == 1 and step.ordinal <= self.draws:
            if outcome:
                raise Doubt(Reason.DRAWS_DISAGREE)
            return
        if step.ordinal > self.draws + 1 and step.count == 1:
            self.extend(step.ordinal - self.draws - 1)
        if last is None or step.further or step.ordinal or last.outcome or outcome or step.box != last.box:
            self.extend(step.count, outcome, step.discarded, step.box)
        elif step.count == self.draws and (may_restate or step.count > 1):
            return
        elif (last.discarded and not step.discarded) or step.count == len(last.places) == 1:
            self.extend(step.count, outcome, step.discarded, step.box)
        elif self.draws == 1 and may_restate:
            self.repeat(step.count)
        else:
            raise Doubt(Reason.DRAWS_DISAGREE)

    def repeat(self, times: int) -> None:
        """One draw done several times, or a total that the steps must agree with."""
        if times == self.draws:
            return
        if (self.draws > 1 and not (times > self.draws == len(self.stages) == 2)) or any(
            stage.outcome or stage.box for stage in self.stages
        ):
            raise Doubt(Reason.DRAWS_DISAGREE)
        self.stages = []
        self.extend(times)

    @property
    def awaits_a_draw(self) -> bool:
        """The story stops at an outcome, so the question is about draws still to come."""
        return not self.stages or self.stages[-1].outcome is not None
