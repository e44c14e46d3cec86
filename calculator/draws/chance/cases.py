"""Which numbers of targets a working adds up: the wanted ones, or the others where those are fewer."""

from dataclasses import dataclass

from calculator.draws.engine.drawing import Run, Solution

# More cases than this are shown as one sum with its middle left out.
MOST_LISTED = 6


@dataclass(frozen=True)
class Cases:
    runs: list[Run]
    backwards: bool  # they are the complement, to be taken away

    @classmethod
    def of(cls, solution: Solution) -> "Cases":
        wanted = len(solution.cases)
        if len(solution.counting.possible) - wanted < wanted:
            return cls(solution.opposite_cases, backwards=True)
        return cls([Run(solution.cases, solution.chance.favourable)], backwards=False)

    def __len__(self) -> int:
        return sum(len(run.hits) for run in self.runs)

    @property
    def are_listed(self) -> bool:
        return len(self) <= MOST_LISTED

    def each(self) -> list[int]:
        return [hits for run in self.runs for hits in run.hits]
