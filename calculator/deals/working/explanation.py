from django.utils.translation import gettext as _

from calculator.deals.engine.counting import Solution
from calculator.deals.engine.sequences import OrderSolution
from calculator.web import numbers
from calculator.web.steps import Section, divide_and_reduce


def working(solution: Solution | OrderSolution) -> list[Section]:
    return [Section(_("How it is worked out"), divide_and_reduce(solution.chance))]


def sentence(solution: Solution | OrderSolution) -> str:
    return numbers.headline(solution.chance)


def verdict(solution: Solution | OrderSolution) -> str:
    return ""
