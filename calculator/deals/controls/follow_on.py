"""Choices that carry others with them: a second box means drawing from boxes, and a new bag drops an example.

A question of the visitor's own is never dropped. To tell the two apart, a page that shows an example sends back a
checksum of its controls, which no longer matches once one of them is changed.
"""

import zlib
from collections.abc import Iterable

from django.http import QueryDict

from calculator.deals.controls.drawing import PartRow, Way
from calculator.deals.controls.sent import EDIT, column_names, pressed, was_changed
from calculator.deals.controls.things import Source, things_sent
from calculator.deals.controls.wanted import parameters_of
from calculator.web.forms import Query

# The controls of the second and the third step, under the name of each step's checksum.
DRAWING, WANTS = "example-drawing", "example-wants"
CONTROLS = {
    DRAWING: ("draws", "replace", "mulligans", "drawn", "deal", "deal-shown", *column_names("part", PartRow)),
    WANTS: ("when", "given", "measure", "order", *parameters_of("when"), *parameters_of("given")),
}
FIRST_DRAWS = {Source.BAG: 2, Source.NUMBERS: 1}


def checksum(step: str, query: Iterable[tuple[str, str]]) -> str:
    """Of the controls of one step, in any order of their columns."""
    filled = [(name, str(value)) for name, value in query if name in CONTROLS[step] and value]
    filled.sort(key=lambda pair: pair[0])
    return str(zlib.crc32(repr(filled).encode()))


def is_untouched(step: str, query: QueryDict) -> bool:
    sent: Query = [(name, value) for name, values in query.lists() for value in values]
    rows = ("part",) if step == DRAWING else ("when", "given")
    has_edits = any(button.split("-")[1:2] == [name] for button in query.getlist(EDIT) for name in rows)
    return not has_edits and query.get(step) == checksum(step, sent)


def followed_on(sent: QueryDict) -> QueryDict:
    """What the form would have sent, had the visitor also made the changes that follow from theirs."""
    if "things-shown" not in sent:
        return sent
    query = sent.copy()
    _follow_boxes(query)
    _follow_putting_back(query)
    if was_changed(query, "things"):
        wants_an_example = is_untouched(WANTS, query)
        # The visitor's own rows may name the parts of an example's deal.
        if is_untouched(DRAWING, query) and (wants_an_example or not query.get("deal")):
            _start_afresh(query, DRAWING)
        if wants_an_example:
            _start_afresh(query, WANTS)
    return query


def _follow_boxes(query: QueryDict) -> None:
    things = things_sent(query)
    if things is None or "drawn" not in query:
        return
    wants_boxes = query["drawn"] == Way.BOXES
    if wants_boxes and was_changed(query, "drawn"):
        if things.source is not Source.LIST:
            query["things"] = Source.BAG
            if not things.bag.boxes:
                query.appendlist(EDIT, "add-box")
    elif things.boxes and (pressed(query, "add", "box") or was_changed(query, "things")):
        query["drawn"] = Way.BOXES
    elif wants_boxes and not things.boxes and things.source is not Source.LIST:
        had_boxes = things.source is Source.BAG and any(query.getlist("bag-box"))
        if had_boxes or was_changed(query, "things"):
            query["drawn"] = Way.TOGETHER


def _follow_putting_back(query: QueryDict) -> None:
    """Things that are drawn all at once cannot be put back in between."""
    if query.get("drawn") != Way.TOGETHER or not query.get("replace"):
        return
    if was_changed(query, "drawn"):
        del query["replace"]
    else:
        query["drawn"] = Way.IN_TURN


def _start_afresh(query: QueryDict, step: str) -> None:
    for name in CONTROLS[step]:
        query.pop(name, None)
    query[step] = checksum(step, [])
    if step == DRAWING and "drawn-shown" in query and query["things"] in FIRST_DRAWS:
        query["draws"] = str(FIRST_DRAWS[Source(str(query["things"]))])
        query[step] = checksum(step, [("draws", str(query["draws"]))])
