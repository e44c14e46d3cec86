"""The method for one draw of numbered things: write out the numbers that would do, and count them."""

from dataclasses import replace

from calculator.core.formula import Number
from calculator.deals.engine.cases import CaseSearch
from calculator.deals.engine.conditions import Condition
from calculator.deals.working.derivations import Derivation, SampleSpace, symbol
from calculator.deals.working.kinds import MOST_MEMBERS_LISTED


def by_listing(space: SampleSpace, condition: Condition) -> Derivation | None:
    """None unless the things that would do are few, and there is one of each."""
    deck = space.experiment.deck
    if not deck.numbered or not space.all_hands:
        return None
    search = CaseSearch(space.experiment, condition, swapping=False)
    cases = search.all_within(MOST_MEMBERS_LISTED) or []
    places = search.places_in(cases)
    members = space.names(search.table).members(places)
    fitting = sum(deck.sizes[place] for place in places)
    if not members or fitting != len(members.split(", ")):
        return None
    step = space.step(space.words(condition), f"{{{members}}}", Number(fitting))
    return Derivation([replace(step, opening=symbol("n"))], fitting, length=1)
