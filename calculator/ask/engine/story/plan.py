"""Adding the story's steps up to a number of draws. "One is drawn, then two more" is three, in two stages.

>>> plan = DrawPlan()
>>> plan.add(DrawStep(1))
>>> plan.add(DrawStep(2, further=True))
>>> [list(stage.places) for stage in plan.stages]
[[1], [2, 3]]
"""

from dataclasses import dataclass, field

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import Kind
from calculator.ask.engine.story.steps import DrawStep

MAX_DRAWS_IN_WORDS = 1_000


@dataclass(frozen=True)
class DrawStage:
    """Draws that the story tells of together."""

    places: range
    outcome: Kind | None = None  # what they turned out to be
    discarded: bool = False
    box: int | None = None
    person: str = ""


@dataclass
class DrawPlan:
    stages: list[DrawStage] = field(default_factory=list)

    @property
    def draws(self) -> int:
        return self.stages[-1].places[-1] if self.stages else 0

    @property
    def awaits_a_draw(self) -> bool:
        """The story tells of no draw, or stops at an outcome, so the question is about draws still to come."""
        return not self.stages or self.stages[-1].outcome is not None

    def add(self, step: DrawStep, outcome: Kind | None = None) -> None:
        if step.count < 1:
            raise Doubt(Reason.NO_DRAWS)
        if self.draws + step.count > MAX_DRAWS_IN_WORDS:
            raise Doubt(Reason.TOO_LARGE)
        places = range(self.draws + 1, self.draws + step.count + 1)
        self.stages.append(DrawStage(places, outcome, step.discarded, step.box, step.person))

    def take(self, step: DrawStep, outcome: Kind | None, may_restate: bool) -> None:
        """A step adds draws, unless it says an earlier one again: "A ball is drawn. If 6 are drawn in this way…"."""
        if step.again and not self.stages:
            self.add(DrawStep(1))
        position = step.ordinal if step.count == 1 else 0
        if 0 < position <= self.draws:
            if outcome:
                raise Doubt(Reason.DRAWS_DISAGREE)
            return
        if position > self.draws + 1:
            self.add(DrawStep(position - self.draws - 1))

        if self.awaits_a_draw or outcome or self._is_apart(step):
            self.add(step, outcome)
        elif step.count == self.draws and (may_restate or step.count > 1):
            return
        elif step.count == len(self.stages[-1].places) == 1:
            self.add(step)
        elif self.draws == 1 and may_restate:
            self.repeat(step.count)
        else:
            raise Doubt(Reason.DRAWS_DISAGREE)

    def _is_apart(self, step: DrawStep) -> bool:
        """Whether something shows that a step is not the last one over again."""
        last = self.stages[-1]
        by_another = bool(step.person and last.person and step.person != last.person)
        after_discards = last.discarded and not step.discarded
        return step.further or bool(step.ordinal) or step.box != last.box or by_another or after_discards

    def repeat(self, times: int) -> None:
        """One draw, or "one and then another", is done several times."""
        if times == self.draws:
            return
        is_one_at_a_time = self.draws <= 1 or times > self.draws == len(self.stages) == 2
        if not is_one_at_a_time or any(stage.outcome or stage.box for stage in self.stages):
            raise Doubt(Reason.DRAWS_DISAGREE)
        self.stages = []
        self.add(DrawStep(times))

    def size_is(self, count: int) -> None:
        """A number of draws that the text gives apart from any step, as in "a hand of five"."""
        if self.awaits_a_draw:
            self.add(DrawStep(count))
        elif count != len(self.stages[-1].places):
            self.repeat(count)

    @property
    def discarded(self) -> tuple[int, ...]:
        return _places_in([stage for stage in self.stages if stage.discarded])

    def places_of(self, person: str) -> tuple[int, ...]:
        """None are theirs in particular, unless several people draw."""
        if len({stage.person for stage in self.stages} - {""}) < 2:
            return ()
        return _places_in([stage for stage in self.stages if stage.person == person])


def _places_in(stages: list[DrawStage]) -> tuple[int, ...]:
    return tuple(place for stage in stages for place in stage.places)
