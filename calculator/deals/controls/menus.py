"""What the menus of a row offer for a deck."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.core.lexicon import BLACK, FACES, RED, colour_in
from calculator.deals.controls.rows import MULTIPLES, OWN_VALUES, RANGE, Join, Sign
from calculator.deals.controls.setting import Setting
from calculator.deals.engine.conditions import (
    Drawn,
    Kinds,
    Most,
    Part,
    Quantity,
    Shape,
    Total,
    quoted,
    renamed,
    text_of,
)
from calculator.deals.engine.decks import RANK_GROUPS, Group, key_of
from calculator.deals.working.words import label, quantity_words, typed_name
from calculator.web.forms import MenuOption

# Past this many groups, a menu does not repeat them as "not ..." or join them into a family.
FEW_GROUPS = 20
# Past this many, single numbers are reached as a range.
FEW_NUMBERS = 60

Labels = dict[str, str]  # by value


@dataclass(frozen=True)
class Menu:
    """Options under headings. Those under an empty heading stand alone."""

    sections: Mapping[str, Labels]

    @property
    def first(self) -> str:
        return next((value for labels in self.sections.values() for value in labels), "")

    def __contains__(self, value: str) -> bool:
        return any(value in labels for labels in self.sections.values())

    def joined_with(self, other: "Menu") -> "Menu":
        sections = {heading: dict(labels) for heading, labels in self.sections.items()}
        for heading, labels in other.sections.items():
            sections.setdefault(heading, {}).update(labels)
        return Menu(sections)

    def showing(self, chosen: str, name: str = "") -> dict[str, list[MenuOption]]:
        """A value that is not on the menu is put first, so that nothing is lost and choosing another is a change."""
        options = {"": [] if chosen in self else [MenuOption(chosen, name or chosen, True)]}
        for heading, labels in self.sections.items():
            if labels:
                options.setdefault(heading, []).extend(MenuOption(*item, item[0] == chosen) for item in labels.items())
        return options


class Menus:
    def __init__(self, setting: Setting, places: Labels) -> None:
        self.setting, self.deck = setting, setting.deck
        self.places = Menu({"": {"": _("in all"), **places}})
        boxes = set(map(key_of, setting.boxes))
        groups = [group for group in self.deck.groups.values() if key_of(group.name) not in boxes]
        self.tags = [group for group in groups if group.is_tag]
        self.named = [group for group in groups if not group.is_tag]

    @cached_property
    def joins(self) -> Menu:
        labels: Labels = {
            Join.AND: _("and"),
            Join.OR: _("or (this row or the one above)"),
            Join.ELSE: _("or else (a separate way to succeed)"),
        }
        return Menu({"": labels})

    @cached_property
    def comparisons(self) -> Menu:
        labels: Labels = {
            Sign.AT_LEAST: pgettext("in a narrow menu", "at least"),
            Sign.EXACTLY: _("exactly"),
            Sign.AT_MOST: pgettext("in a narrow menu", "at most"),
            Sign.BETWEEN: pgettext("a row", "between"),
            Sign.NOT_EXACTLY: _("not exactly"),
        }
        return Menu({"": labels})

    @cached_property
    def signs(self) -> Menu:
        how_many = self.comparisons.sections[""] | {
            Sign.NONE: pgettext("a row", "no"),
            Sign.ONLY: pgettext("a row", "nothing but"),
        }
        alike: Labels = {
            Sign.SAME: _("all the same"),
            Sign.DIFFERENT: _("all different"),
            Sign.EACH: _("at least one of each"),
        }
        rivals: Labels = {
            Sign.MORE: _("more … than"),
            Sign.AS_MANY: _("as many … as"),
            Sign.NO_FEWER: _("at least as many … as"),
        }
        patterns: Labels = {
            Sign.TOTAL: _("a total of"),
            Sign.SHAPE: _("a shape by"),
            Sign.KINDS: _("the number of kinds by"),
            Sign.MOST: _("the most of any one"),
        }
        return Menu(
            {_("How many"): how_many, _("Alike or not"): alike, _("Compare"): rivals, _("Totals and shapes"): patterns}
        )

    @cached_property
    def groups(self) -> Menu:
        """The groups that need no further box."""
        tags = self._labelled(self.tags)
        if self.setting.is_numbered:
            tags |= self._found(["even", "odd", "prime"])
            numbers = self._labelled(self.named) if len(self.named) <= FEW_NUMBERS else {}
            return Menu({_("Groups"): tags, _("Numbers"): numbers})
        if self.deck.standard:
            kinds = [*reversed(RANK_GROUPS.values()), FACES]
            return Menu(
                {
                    _("Groups"): tags,
                    _("Anything but"): self._opposites(self.tags),
                    _("By colour"): self._found(f"{colour} {kind}" for colour in (RED, BLACK) for kind in kinds),
                    _("Cards"): self._labelled(self.named),
                }
            )
        names_heading = "" if self.deck.is_bag and not tags else _("Cards")
        opposites = self._opposites(self.tags or self.named)
        return Menu({_("Groups"): tags, names_heading: self._labelled(self.named), _("Anything but"): opposites})

    @cached_property
    def groups_and_ranges(self) -> Menu:
        if not self.setting.is_numbered:
            return self.groups
        ranges = {MULTIPLES: _("multiples of…"), RANGE: _("numbers from…")}
        return self.groups.joined_with(Menu({_("Groups"): ranges}))

    @cached_property
    def groups_to_type(self) -> Menu:
        """For a menu that writes into a box, where the standard groups have their names in the page's language."""
        if not self.deck.standard:
            return self.groups
        tags = {typed_name(group, self.deck): label(group, self.deck) for group in self.tags}
        return Menu({_("Groups"): tags, _("Cards"): self._labelled(self.named)})

    @cached_property
    def sources(self) -> Menu:
        """What a part can be drawn from."""
        tags = [group for group in self.deck.groups.values() if group.is_tag]
        groups = {group.name: label(group, self.deck) for group in tags or self.named}
        return Menu({"": groups | {"": _("all of them")}})

    @cached_property
    def families(self) -> Menu:
        if self.deck.standard:
            labels = {
                "suits": _("suit"),
                "ranks": _("rank"),
                "colours": _("colour"),
                "names": pgettext("a row", "card"),
            }
        elif self.setting.is_numbered:
            labels = {"names": pgettext("a row", "number"), "odd, even": _("odd or even")}
        elif all(colour_in(entry.name) for entry in self.deck.entries):
            labels = {"names": _("colour")}
        else:
            labels = {"names": pgettext("a row", "kind")}
        if not self.deck.standard and 1 < len(self.tags) <= FEW_GROUPS:
            labels[", ".join(quoted(group.name) for group in self.tags)] = " / ".join(group.name for group in self.tags)
        return Menu({"": labels})

    @cached_property
    def values(self) -> Menu:
        labels = {}
        if self.deck.standard:
            labels = {"hcp": _("high-card points"), "pips": _("pips (ace 1, faces 10)")}
        elif self.setting.is_numbered:
            labels = {"numbers": _("the numbers")}
        return Menu({"": labels | {OWN_VALUES: _("my own points")}})

    def measures(self, asked: Sequence[Quantity]) -> Menu:
        """What can be charted: the quantities of the question, and then some that are often wanted."""
        usual: list[Quantity] = [Total((name,)) for name in self.values.sections[""] if name != OWN_VALUES]
        for family in list(self.families.sections[""])[: 2 if self.deck.standard else 1]:
            usual += [Kinds((family,)), Most((family,))]
        counted = self.tags or ([] if self.setting.is_numbered else self.named)
        usual += [Drawn((group.name,)) for group in counted[:FEW_GROUPS]]

        own = self._quantities(asked)
        others = {value: words for value, words in self._quantities(usual).items() if value not in own}
        return Menu({"": {"": _("Nothing else")}, _("In your question"): own, _("Others"): others})

    def measure_value(self, quantity: Quantity) -> str:
        return text_of(renamed(quantity, self.setting.as_in_the_menu))

    def group_words(self, written: str) -> str:
        """For a group that is not on the menu, such as one that a link names."""
        group = self.deck.find(written.strip('"'))
        return label(group, self.deck) if group else written

    def _quantities(self, quantities: Iterable[Quantity]) -> Labels:
        parts = self.setting.parts or (Part("", self.setting.draws),)
        labels = {}
        for quantity in quantities:
            if self.setting.knows(quantity) and not isinstance(quantity, Shape):
                labels[self.measure_value(quantity)] = capfirst(quantity_words(quantity, self.deck, parts))
        return labels

    def _labelled(self, groups: Iterable[Group]) -> Labels:
        return {quoted(self.setting.spelled(group.name)): label(group, self.deck) for group in groups}

    def _found(self, names: Iterable[str]) -> Labels:
        return self._labelled(group for name in names if (group := self.deck.find(name)))

    def _opposites(self, groups: Sequence[Group]) -> Labels:
        return self._found(f"non-{group.name}" for group in groups) if len(groups) <= FEW_GROUPS else {}
