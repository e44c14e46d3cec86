"""A stock written as the list that the other tools take, and its kinds as the names that they know in that list."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from calculator.ask.engine.kinds import Kind, KindTrait
from calculator.ask.engine.stock import Lot, Stock, box_label
from calculator.deals.engine.bags import numbered_lines
from calculator.deals.engine.decks import Entry
from calculator.deals.engine.names import number_group
from calculator.draws.plurals import singular


@dataclass(frozen=True)
class WrittenStock:
    text: str  # empty for the standard deck
    line_names: dict[int, str]  # by lot; empty where the tools know each trait by its own name
    tags: frozenset[str] = frozenset()
    padded_to: int | None = None  # the size of a deck whose other cards are not listed

    def names(self, kind: Kind) -> tuple[str, ...]:
        """The groups that together make up a kind."""
        return tuple(dict.fromkeys(name for run in kind.alternatives for name in self._names_of(run, kind)))

    def _names_of(self, run: Sequence[KindTrait], kind: Kind) -> list[str]:
        if not self.line_names:
            # A number comes after a word, or it would pass for a count.
            ordered = sorted(run, key=lambda trait: (not trait.wanted, trait.name[0].isdigit()))
            return [" ".join(_signed(trait, _number_name(trait)) for trait in ordered)]
        if len(run) == 1 and run[0].name in self.tags:
            return [_signed(run[0], run[0].name)]
        if len(run) == 1 and len(names := self._lines(run[0].lots)) == 1:
            return [_signed(run[0], names[0])]
        lots = set(kind.every_lot)
        for trait in run:
            lots = lots & trait.lots if trait.wanted else lots - trait.lots
        return self._lines(frozenset(lots))

    def _lines(self, lots: frozenset[int]) -> list[str]:
        return list(dict.fromkeys(self.line_names[lot] for lot in sorted(lots)))


def _signed(trait: KindTrait, name: str) -> str:
    return name if trait.wanted else f"non-{name}"


def _number_name(trait: KindTrait) -> str:
    """A number that nothing bears is no name, but a span may be empty."""
    return f"{trait.name} to {trait.name}" if trait.name.isdecimal() and not trait.lots else trait.name


def listing_of(stock: Stock, kinds: Sequence[Kind]) -> WrittenStock:
    """`kinds` are all that the question names."""
    traits = {trait.name: trait.lots for kind in kinds for trait in kind.traits}
    if stock.is_standard:
        return WrittenStock("", {})
    if stock.is_numbered and not stock.playing_cards:
        return _numbered(stock, traits)
    return _named(stock, traits)


def _numbered(stock: Stock, traits: dict[str, frozenset[int]]) -> WrittenStock:
    own_tags = {name: lots for name, lots in traits.items() if not name.isdecimal() and not number_group(name)}
    entries = []
    for place, lot in enumerate(stock.lots):
        tags = [*map(stock.spelling, lot.labels), *(name for name, lots in own_tags.items() if place in lots)]
        name = (stock.description(lot) or _("other")) if lot.number is None else str(lot.number)
        entries.append(Entry(name, lot.count, tuple(tag for tag in dict.fromkeys(tags) if tag != name)))
    return WrittenStock(", ".join(numbered_lines(entries)), {})


def _named(stock: Stock, traits: dict[str, frozenset[int]]) -> WrittenStock:
    """A line for each lot. A trait that is not just one line's name is written as a tag."""
    places = range(len(stock.lots))
    if stock.playing_cards:
        # Cards that the question does not tell apart share a line.
        descriptions = [" ".join(name for name, lots in traits.items() if place in lots) for place in places]
    else:
        descriptions = [with_its_noun(lot, stock) for lot in stock.lots]
    tags = {name: lots for name, lots in traits.items() if not _is_one_name(lots, descriptions)}
    tags |= {stock.spelling(box_label(box)): stock.labelled(box_label(box)) for box in stock.boxes}
    line_names = {place: _line_name(descriptions[place], tags, stock) for place in places}

    counts: Counter[tuple[str, ...]] = Counter()
    for place, lot in enumerate(stock.lots):
        counts[line_names[place], *(tag for tag, lots in tags.items() if place in lots)] += lot.count
    # A player lists only the cards that matter, and gives the size of the deck.
    unnamed = {place for place in places if not descriptions[place]}
    is_padded = stock.own_deck and bool(unnamed) and not any(lots & unnamed for lots in traits.values())
    if is_padded:
        del counts[(line_names[min(unnamed)],)]
    lines = [f"{count} {' #'.join(words)}" for words, count in counts.items()]
    text = "\n".join(lines) if stock.is_cards and not stock.boxes else ", ".join(lines)
    return WrittenStock(text, line_names, frozenset(tags), stock.size if is_padded else None)


def with_its_noun(lot: Lot, stock: Stock) -> str:
    """“red marbles” or “bola merah”, where the story calls them so. Empty for things that it only counts."""
    description = stock.description(lot)
    if not description or stock.boxes:
        return description
    named = stock.naming.format(description)
    return singular(named) if lot.count == 1 and not named.endswith(description) else named


def _is_one_name(lots: frozenset[int], descriptions: list[str]) -> bool:
    names = {descriptions[lot] for lot in lots}
    return len(names) == 1 and descriptions.count(min(names)) == len(lots)


def _line_name(description: str, tags: dict[str, frozenset[int]], stock: Stock) -> str:
    if not description:
        return _("other") if stock.playing_cards else stock.others
    return _("only {things}").format(things=description) if description in tags else description
