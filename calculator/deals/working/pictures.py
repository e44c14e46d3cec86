"""The pictures that suit a question: a tree for a few draws in order, and a Venn diagram for one draw."""

from dataclasses import replace

from calculator.deals.engine.conditions import All, Comparison, Drawn, Part
from calculator.deals.engine.counting import DealSolution
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.sequences import Order, OrderSolution, is_any
from calculator.deals.working.derivations import MOST_DRAWS_IN_A_TREE
from calculator.deals.working.places import ORDINALS
from calculator.deals.working.trees import Tree, tree_of
from calculator.deals.working.venns import Venn, venn_of


def pictures(solution: DealSolution | OrderSolution) -> list[Tree | Venn]:
    if isinstance(solution, DealSolution):
        experiment = replace(solution.experiment, measure=None)
    elif len(solution.turns) <= MOST_DRAWS_IN_A_TREE and any(solution.groups):
        experiment = _as_a_deal(solution.order)
    else:
        return []
    return [picture for picture in (tree_of(experiment), venn_of(experiment)) if picture]


def _as_a_deal(order: Order) -> Experiment:
    turns = list(zip(ORDINALS, order.names, strict=False))
    needs = [Comparison(Drawn((name,), (turn,))) for turn, name in turns if not is_any(name)]
    deal = tuple(Part(turn, 1) for turn, _name in turns)
    return Experiment(order.deck, All(tuple(needs)), deal=deal, replace=order.replace)
