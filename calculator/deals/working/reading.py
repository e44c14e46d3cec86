from typing import NamedTuple

from calculator.deals.engine.conditions import text_of
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.sequences import Order


class ReadBack(NamedTuple):
    there: str
    drawn: str
    known: str
    asked: str


def read_back(question: Experiment | Order) -> ReadBack:
    if isinstance(question, Order):
        return ReadBack(str(question.deck.size), str(len(question.names)), "", ", ".join(question.names))
    known = text_of(question.given) if question.given else ""
    return ReadBack(str(question.deck.size), str(question.size), known, text_of(question.when))
