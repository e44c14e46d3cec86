from calculator.deals.engine.counting import Solution
from calculator.deals.engine.sequences import OrderSolution


def pictures(solution: Solution | OrderSolution) -> list[object]:
    return []
