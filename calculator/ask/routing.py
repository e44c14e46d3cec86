"""Choosing the tool for a situation, and writing its question. The simplest tool that can answer it is taken."""

from collections.abc import Iterable
from decimal import Decimal

from calculator.ask.engine import situation as read
from calculator.ask.engine.kinds import Kind
from calculator.ask.engine.situation import DrawPlaces, DrawSituation, Event, Situation
from calculator.ask.listing import WrittenStock, listing_of
from calculator.core.cards import read_cards
from calculator.deals.engine import conditions
from calculator.deals.engine.decks import MAX_DECK, standard_deck
from calculator.deals.engine.experiments import MAX_DRAWS
from calculator.deals.lists.questions import DeckQuestion
from calculator.deals.questions import ComboQuestion, SequenceQuestion
from calculator.deals.working.places import ORDINALS, name_of_run
from calculator.deals.working.words import label
from calculator.draws.engine.drawing import Mode
from calculator.draws.questions import ChanceQuestion, NeededQuestion, WaitQuestion
from calculator.holdem.engine.deals import Street
from calculator.holdem.questions import HoldemQuestion
from calculator.learn.count.questions import WaysQuestion
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.questions import HandQuestion

ToolQuestion = (
    ChanceQuestion
    | WaitQuestion
    | NeededQuestion
    | ComboQuestion
    | SequenceQuestion
    | DeckQuestion
    | HandQuestion
    | HoldemQuestion
    | WaysQuestion
)

MODES = {"=": Mode.EXACTLY, ">=": Mode.AT_LEAST, "<=": Mode.AT_MOST, ">": Mode.MORE_THAN, "<": Mode.FEWER_THAN}
STANDARD_FEATURES = {"suit": "suits", "rank": "ranks", "colour": "colours"}
LONGEST_NAME = 40
MOST_DRAWS_NAMED = 6


def question_for(situation: Situation) -> ToolQuestion:
    match situation:
        case read.PokerDeal(hand, dealt, or_better):
            return HandQuestion(hand=Hand(hand), rules=Rules(dealt=dealt), better=or_better)
        case read.HoldemDeal(hole_cards, goal, street):
            return HoldemQuestion(hands=(read_cards(hole_cards),), goal=Hand(goal), by=Street[street.upper()])
        case read.Choosing(things, chosen, ordered, repeats):
            return WaysQuestion(n=things, r=chosen, order=ordered, repeat=repeats)
        case read.Shortfall():
            return _needed(situation)
    return _one_kind(situation) or _first_hit(situation) or _in_order(situation) or _combo(situation)


def _needed(shortfall: read.Shortfall) -> NeededQuestion:
    percentage = shortfall.chance * 100
    return NeededQuestion(
        find="targets" if shortfall.targets is None else "draws",
        chance=(Decimal(percentage.numerator) / percentage.denominator).quantize(Decimal("1e-9")).normalize(),
        k=shortfall.at_least,
        deck=shortfall.deck,
        targets=shortfall.targets,
        draws=shortfall.draws,
        name=_translated(shortfall.name)[:LONGEST_NAME],
    )


def _translated(name: str) -> str:
    """The standard deck's groups are named in the visitor's language."""
    group = standard_deck().groups.get(name)
    return label(group, standard_deck()) if group and group.is_tag else name


def _target_name(kind: Kind, drawing: DrawSituation) -> str | None:
    """What to call the targets, if one plain name will do."""
    if len(kind.traits) > 1 or not kind.traits[0].wanted or drawing.stock.is_numbered != drawing.stock.playing_cards:
        return None
    name = kind.traits[0].name
    return (_translated(name) if drawing.stock.playing_cards else name)[:LONGEST_NAME]


def _is_plain(drawing: DrawSituation) -> bool:
    return not (drawing.known or drawing.sources or drawing.turn)


def _one_kind(drawing: DrawSituation) -> ChanceQuestion | None:
    """A bag is left to /combo/, which shows all that is in it, unless it is too large for that page."""
    tests = read.requirements_in(drawing.asked)
    count = tests[0].quantity
    bounds = [test.bound for test in tests if test.quantity == count and isinstance(test.bound, int)]
    if not _is_plain(drawing) or not isinstance(count, read.KindCount) or len(bounds) < len(tests):
        return None
    if len(count.places) < drawing.draws or drawing.wants_mean:
        return None
    name = _target_name(count.kind, drawing)
    if (name is None or not drawing.stock.is_cards) and drawing.draws <= MAX_DRAWS and drawing.stock.size <= MAX_DECK:
        return None
    if isinstance(drawing.asked, read.Requirement):
        mode, k2 = MODES[drawing.asked.sign], None
    elif drawing.asked == read.every(list(tests)) and [test.sign for test in tests] == [">=", "<="]:
        mode, k2 = Mode.BETWEEN, bounds[1]
    else:
        return None
    return ChanceQuestion(
        deck=drawing.stock.size,
        targets=count.kind.size(drawing.stock),
        draws=drawing.draws,
        mode=mode,
        k=bounds[0],
        k2=k2,
        replace=drawing.replace,
        name=name or "",
        repeats=drawing.repeats,
    )


def _first_hit(drawing: DrawSituation) -> WaitQuestion | None:
    """None of a kind until the last draw, and then one."""
    last = read.requirements_in(drawing.asked)[-1].quantity
    if not _is_plain(drawing) or drawing.replace or drawing.repeats or not isinstance(last, read.KindCount):
        return None
    misses = read.Requirement(read.KindCount(last.kind, frozenset(range(1, drawing.draws))), "=", 0)
    hit = read.Requirement(read.KindCount(last.kind, frozenset({drawing.draws})), "=", 1)
    name = _target_name(last.kind, drawing)
    if drawing.asked != read.every([misses, hit]) or name is None:
        return None
    return WaitQuestion(deck=drawing.stock.size, targets=last.kind.size(drawing.stock), at=drawing.draws, name=name)


def _in_order(drawing: DrawSituation) -> SequenceQuestion | None:
    """One kind for each draw."""
    tests = read.requirements_in(drawing.asked)
    if not _is_plain(drawing) or drawing.repeats or len(tests) < 2 or drawing.asked != read.every(list(tests)):
        return None
    kinds: dict[int, Kind] = {}
    for test in tests:
        count = test.quantity
        if not isinstance(count, read.KindCount) or test.sign != "=" or test.bound != len(count.places):
            return None
        if count.places & kinds.keys():
            return None
        kinds |= dict.fromkeys(count.places, count.kind)
    listing = listing_of(drawing.stock, list(kinds.values()))
    names = [listing.names(kinds[place]) for place in sorted(kinds)]
    if len(kinds) < drawing.draws or any(len(alternatives) != 1 for alternatives in names):
        return None
    order = ", ".join(conditions.quoted(name) for (name,) in names)
    return SequenceQuestion(order=order, replace=drawing.replace, deck=listing.padded_to, cards=listing.text)


def _combo(drawing: DrawSituation) -> ComboQuestion | DeckQuestion:
    quantities = read.counted_in(drawing.asked, drawing.known)
    kinds = [kind for quantity in quantities for kind in _kinds_in(quantity)]
    listing = listing_of(drawing.stock, [*kinds, *(source.box for source in drawing.sources)])
    parts = _parts(drawing, [quantity.places for quantity in quantities])
    writer = ConditionWriter(drawing, listing, parts)
    when = conditions.text_of(writer.condition(drawing.asked))
    if turn := drawing.turn:
        return DeckQuestion(
            game=turn.game, turn=turn.number, going=turn.going, when=when, deck=listing.padded_to, cards=listing.text
        )
    return ComboQuestion(
        draws=ComboQuestion.draws if parts else drawing.draws,
        deal=conditions.deal_text([writer.part(name) for name in parts]),
        replace=drawing.replace,
        when=when,
        given=conditions.text_of(writer.condition(drawing.known)) if drawing.known else "",
        measure=conditions.text_of(writer.quantity(quantities[0])) if drawing.wants_mean else "",
        repeats=drawing.repeats,
        deck=listing.padded_to,
        cards=listing.text,
    )


def _kinds_in(quantity: read.Counted) -> tuple[Kind, ...]:
    if isinstance(quantity, read.KindCount):
        return (quantity.kind,)
    return () if isinstance(quantity, read.NumberSum) else quantity.groups


def _parts(drawing: DrawSituation, named: Iterable[DrawPlaces]) -> dict[str, DrawPlaces]:
    """The runs of draws that the question tells apart, by name. None if it treats them all alike."""
    sets = [*named, *(source.places for source in drawing.sources)]
    runs: list[list[int]] = []
    for place in range(1, drawing.draws + 1):
        if runs and all((place in places) == (place - 1 in places) for places in sets):
            runs[-1].append(place)
        else:
            runs.append([place])
    if len(runs) == 1 and not drawing.sources:
        return {}
    # A few draws read best one by one, as "first" and "second".
    if drawing.draws <= min(len(ORDINALS), max(len(runs) + 1, MOST_DRAWS_NAMED)) and not drawing.sources:
        runs = [[place] for place in range(1, drawing.draws + 1)]
    return {_part_name(run, one_by_one=len(runs) == drawing.draws): frozenset(run) for run in runs}


def _part_name(run: list[int], one_by_one: bool) -> str:
    if one_by_one and run[0] <= len(ORDINALS):
        return ORDINALS[run[0] - 1]
    return name_of_run(run[0], run[-1])


class ConditionWriter:
    """Puts an event into the language of /combo/."""

    def __init__(self, drawing: DrawSituation, listing: WrittenStock, parts: dict[str, DrawPlaces]) -> None:
        self.drawing, self.listing, self.parts = drawing, listing, parts

    def part(self, name: str) -> conditions.Part:
        places = self.parts[name]
        boxes = [self.listing.names(source.box)[0] for source in self.drawing.sources if places <= source.places]
        return conditions.Part(name, len(places), boxes[0] if boxes else "")

    def condition(self, event: Event) -> conditions.Condition:
        match event:
            case read.Negation(part):
                return conditions.Not(self.condition(part))
            case read.Every(parts):
                return conditions.joined(conditions.All, [self.condition(part) for part in parts])
            case read.Either(parts):
                return conditions.joined(conditions.AnyOf, [self.condition(part) for part in parts])
        quantity = self.quantity(event.quantity)
        if len(event.quantity.places) == 1 and isinstance(event.quantity, read.KindCount) and event.sign == "=":
            # One draw either is of a kind or is not.
            if event.bound == 1:
                return conditions.Comparison(quantity)
            if event.bound == 0:
                return conditions.Not(conditions.Comparison(quantity))
        bound = event.bound if isinstance(event.bound, int) else self.quantity(event.bound)
        return conditions.Comparison(quantity, event.sign, bound)

    def quantity(self, quantity: read.Counted) -> conditions.Quantity:
        is_whole_draw = len(quantity.places) == self.drawing.draws
        parts = () if is_whole_draw else tuple(name for name, run in self.parts.items() if run <= quantity.places)
        match quantity:
            case read.KindCount(kind):
                return conditions.Drawn(self.listing.names(kind), parts)
            case read.Variety(groups):
                return conditions.Kinds(self.groups(groups), parts)
            case read.Largest(groups):
                return conditions.Most(self.groups(groups), parts)
        return conditions.Total(("numbers",), parts)

    def groups(self, groups: tuple[Kind, ...]) -> tuple[str, ...]:
        names = tuple(self.listing.names(group)[0] for group in groups)
        stock = self.drawing.stock
        if stock.is_standard:
            return next((word,) for feature, word in STANDARD_FEATURES.items() if stock.features[feature] == names)
        by_number = all(name.isdecimal() for name in names)
        is_every_line = set(names) == set(self.listing.line_names.values())
        return ("names",) if (by_number or is_every_line) and not stock.boxes else names
