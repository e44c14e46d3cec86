"""What the menus of a row offer for a deck."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.core.lexicon import BLACK, FACES, RED, colour_in
from calculator.deals.controls.choices import Choices, Labels
from calculator.deals.controls.rows import MULTIPLES, OWN_VALUES, RANGE
from calculator.deals.controls.setting import Setting
from calculator.deals.engine.conditions import Drawn, Kinds, Most, Quantity, Shape, Total, quoted, renamed, text_of
from calculator.deals.engine.decks import Group, key_of, standard_deck
from calculator.deals.engine.names import EVEN, ODD, PRIME, RANK_GROUPS, SQUARE
from calculator.deals.working.words import label, quantity_words, typed_name
from calculator.web.languages import once_per_language

# Past this many groups, a menu does not repeat them as "non-..." or join them into a family.
FEW_GROUPS = 20
# Past this many, single numbers are reached as a range.
FEW_NUMBERS = 60


class Menus:
    def __init__(self, setting: Setting) -> None:
        self.setting, self.deck = setting, setting.deck
        boxes = set(map(key_of, setting.boxes))
        groups = [group for key, group in self.deck.groups.items() if key not in boxes]
        self.tags = [group for group in groups if group.is_tag]
        self.named = [group for group in groups if not group.is_tag]

    @cached_property
    def groups(self) -> Choices:
        """The groups that need no further box."""
        if self.deck.standard:
            return _standard_groups()
        tags = self.labelled(self.tags)
        if self.setting.is_numbered:
            numbers = self.labelled(self.named) if len(self.named) <= FEW_NUMBERS else {}
            return Choices({_("Groups"): tags | self.found([EVEN, ODD, PRIME, SQUARE]), _("Numbers"): numbers})
        names_heading = "" if self.deck.is_bag else _("Cards")
        opposites = self.opposites(self.tags or self.named)
        return Choices({_("Groups"): tags, names_heading: self.labelled(self.named), _("Anything but"): opposites})

    @cached_property
    def groups_and_ranges(self) -> Choices:
        if not self.setting.is_numbered:
            return self.groups
        ranges = {MULTIPLES: _("multiples of…"), RANGE: _("numbers from…")}
        return self.groups.joined_with(Choices({_("Groups"): ranges}))

    @cached_property
    def groups_to_type(self) -> Choices:
        """For a menu that writes into a box, where the standard groups have their names in the page's language."""
        if not self.deck.standard:
            return self.groups
        tags = {typed_name(group, self.deck): label(group, self.deck) for group in self.tags}
        return Choices({_("Groups"): tags, _("Cards"): self.groups.sections[_("Cards")]})

    @cached_property
    def sources(self) -> Choices:
        """What a part can be drawn from."""
        tags = [group for group in self.deck.groups.values() if group.is_tag]
        groups = {group.name: label(group, self.deck) for group in tags or self.named}
        return Choices({"": groups | {"": _("all of them")}})

    @cached_property
    def families(self) -> Choices:
        if self.deck.standard:
            return _standard_families()
        if self.setting.is_numbered:
            labels = {"names": pgettext("a row", "number"), f"{ODD}, {EVEN}": _("odd or even")}
        elif self.deck.is_bag and all(colour_in(entry.name) for entry in self.deck.entries):
            labels = self._families_of_coloured_things()
        else:
            labels = {"names": pgettext("a row", "kind")}
        if 1 < len(self.tags) <= FEW_GROUPS:
            names = [group.name for group in self.tags]
            labels[", ".join(map(quoted, names))] = " / ".join(names)
        return Choices({"": labels})

    def _families_of_coloured_things(self) -> Labels:
        """A red ball and a red cube are of one colour, but not of one kind."""
        colours = {colour_in(group.name) for group in self.named}
        if len(colours) == len(self.named):
            return {"names": _("colour")}
        return {"colours": _("colour"), "names": pgettext("a row", "kind")}

    @cached_property
    def values(self) -> Choices:
        labels = {}
        if self.deck.standard:
            labels = {"hcp": _("high-card points"), "pips": _("pips (ace 1, faces 10)")}
        elif self.setting.is_numbered:
            labels = {"numbers": _("the numbers")}
        return Choices({"": labels | {OWN_VALUES: _("my own points")}})

    def measures(self, asked: Sequence[Quantity]) -> Choices:
        """What can be charted: the quantities of the question, and then some that are often wanted."""
        own = self._quantities(asked)
        usual = _standard_measures() if self.deck.standard else self.usual_measures()
        others = {value: words for value, words in usual.items() if value not in own}
        return Choices({"": {"": _("Nothing else")}, _("In your question"): own, _("Others"): others})

    def usual_measures(self) -> Labels:
        usual: list[Quantity] = [Total((name,)) for name in self.values.sections[""] if name != OWN_VALUES]
        for family in ("suits", "ranks") if self.deck.standard else (self.families.first,):
            usual += [Kinds((family,)), Most((family,))]
        counted = self.tags if self.tags or self.setting.is_numbered else self.named
        usual += [Drawn((group.name,)) for group in counted[:FEW_GROUPS]]
        return self._quantities(usual)

    def measure_value(self, quantity: Quantity) -> str:
        return text_of(renamed(quantity, self.setting.as_in_the_menu))

    def group_words(self, written: str) -> str:
        """For a group that is not on the menu, such as one that a link names."""
        group = self.deck.find(written.strip('"'))
        return label(group, self.deck) if group else written

    def labelled(self, groups: Iterable[Group]) -> Labels:
        return {quoted(self.setting.spelled(group.name)): label(group, self.deck) for group in groups}

    def found(self, names: Iterable[str]) -> Labels:
        return self.labelled(filter(None, map(self.deck.find, names)))

    def opposites(self, groups: Sequence[Group]) -> Labels:
        return self.found(f"non-{group.name}" for group in groups) if len(groups) <= FEW_GROUPS else {}

    def _quantities(self, quantities: Iterable[Quantity]) -> Labels:
        labels = {}
        for quantity in quantities:
            if self.setting.knows(quantity) and not isinstance(quantity, Shape):
                words = quantity_words(quantity, self.deck, self.setting.parts)
                labels[self.measure_value(quantity)] = str(capfirst(words))
        return labels


@once_per_language
def _standard_groups() -> Choices:
    menus = Menus(Setting(standard_deck()))
    kinds = [*reversed(RANK_GROUPS.values()), FACES]
    sections = {
        _("Groups"): menus.labelled(menus.tags),
        _("Anything but"): menus.opposites(menus.tags),
        _("By colour"): menus.found(f"{colour} {kind}" for colour in (RED, BLACK) for kind in kinds),
        _("Cards"): menus.labelled(menus.named),
    }
    return Choices(sections)


@once_per_language
def _standard_families() -> Choices:
    same_card = pgettext("a row", "card")
    return Choices({"": {"suits": _("suit"), "ranks": _("rank"), "colours": _("colour"), "names": same_card}})


@once_per_language
def _standard_measures() -> Labels:
    return Menus(Setting(standard_deck())).usual_measures()
