"""The method of cases: each is a product of combinations, and the cases are added."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from django.utils.translation import gettext as _

from calculator.core.formula import Choose, Formula, Number, Product, Series, product_of
from calculator.deals.engine.cases import Case, CaseSearch
from calculator.deals.engine.tables import DealTable
from calculator.deals.working import nouns, places
from calculator.deals.working.derivations import MOST_TERMS_TYPESET, Derivation, SampleSpace, added, capitalised, symbol
from calculator.deals.working.families import family_words
from calculator.deals.working.kinds import KindNames
from calculator.web.numbers import whole
from calculator.web.phrases import listed
from calculator.web.steps import Step

MOST_CASES_AS_STEPS = 5
MOST_CASES_SHOWN = 24
MOST_KINDS_SHOWN = 13
MOST_ALIKE_NAMED = 4


@dataclass(frozen=True)
class CaseWriter:
    """Writes the cases of one search as words and formulas."""

    space: SampleSpace
    search: CaseSearch

    @property
    def table(self) -> DealTable:
        return self.search.table

    @cached_property
    def names(self) -> KindNames:
        return self.space.names(self.table)

    def derivation(self, cases: Sequence[Case]) -> Derivation:
        if len(self.table.rows) == 2:
            cases = cases[::-1]  # from the fewest of the named cards up
        formulas = [self.formula(case) for case in cases]
        value = sum(formula.value for formula in formulas)
        if not cases:
            steps = [Step(_("Look for cases"), _("No way to draw them meets this."), Number(0))]
        elif len(cases) == 1:
            steps = self._one_case(cases[0])
        elif self.space.all_hands and all(formula.value == 1 for formula in formulas):
            text = _("Each of these can be drawn in just one way.")
            titles = self._shown([capitalised(self.title(case)) for case in cases[:MOST_CASES_SHOWN]], len(cases))
            steps = [Step(_("List the cases"), text, Number(len(cases)) * 1, items=titles)]
        elif len(cases) <= MOST_CASES_AS_STEPS:
            steps = [self.step(case, explained=case is cases[0]) for case in cases]
            total = added([Number(formula.value) for formula in formulas])
            steps.append(self.space.step(_("Add the cases"), _("No two of them can happen together."), total))
        else:
            shown = zip(cases[:MOST_CASES_SHOWN], formulas, strict=False)
            sum_is_cut_short = len(cases) > MOST_TERMS_TYPESET
            lines = [self.space.item(self.title(case), formula, sum_is_cut_short) for case, formula in shown]
            items = self._shown(lines, len(cases))
            step = self.space.step(_("Add up the cases"), self._how(cases[0]), added(formulas))
            steps = [replace(step, items=items, via=step.formula)]
        return Derivation([*self.inventory(), *steps], value, len(cases))

    def _shown(self, items: list[str], cases: int) -> list[str]:
        if cases > len(items):
            return [*items, _("… and so on: {number} cases in all").format(number=whole(cases))]
        return items

    def step(self, case: Case, explained: bool = True) -> Step:
        return self.space.step(self.title(case), self._how(case) if explained else "", self.formula(case))

    def _one_case(self, case: Case) -> list[Step]:
        """In stages, where it has them: which suits, and then each part in turn."""
        which, columns = self._which(case), range(len(self.table.columns))
        if self.table.experiment.size == 1 and self.space.all_hands and not which:
            return [self._one_draw(case)]
        if not which and len(columns) == 1:
            return [self.step(case)]
        if self._is_without_repeats(case):
            return [self._no_repeats(case)]
        steps = []
        if which:
            steps.append(Step(capitalised(self.title(case)), self._how_chosen(case), product_of(*which)))
        for column in columns:
            then = _("Then draw from each of them") if len(case) > 1 else _("Then draw from it")
            title = self._column_title(case, column) if len(columns) > 1 else then
            text = self._how_drawn(case) if column == 0 else ""
            steps.append(self.space.step(title, text, self._column_formula(case, column)))
        values = product_of(*(Number(step.formula.value) for step in steps if step.formula))
        return [*steps, self.space.step(_("Multiply"), "", values)]

    def _one_draw(self, case: Case) -> Step:
        (row,) = (self.table.rows[row] for row in case)
        text = _("{fitting} of the {stock} would do.").format(fitting=whole(row.size), stock=whole(self.space.whole))
        return Step(capitalised(self.names.name(row.places)), text, self.formula(case), opening=symbol("n"))

    def _is_without_repeats(self, case: Case) -> bool:
        """Whether things that are put back are all to be of different, equally likely kinds, as birthdays are."""
        one_each = len(case) > 1 and set(case.values()) == {(1,)}
        return self.table.experiment.replace and one_each and len(self._sets_in(case)) == 1

    def _no_repeats(self, case: Case) -> Step:
        (rows,) = self._sets_in(case)
        each = self.table.rows[rows[0]].size
        stock = sum(self.table.experiment.deck.sizes[place] for place in self.table.columns[0].box)
        unused = range(len(rows), len(rows) - len(case), -1)
        formula = Series(Product, lambda kinds: Number(kinds * each) / stock, unused)
        text = _("Each draw has to differ from all those before it, so fewer would do each time.")
        return self.space.step(_("No repeats"), text, formula)

    def _how(self, case: Case) -> str:
        return f"{self._how_chosen(case)} {self._how_drawn(case)}" if self._which(case) else self._how_drawn(case)

    def _how_chosen(self, case: Case) -> str:
        text = _("Choose which {kinds} get each count.") if len(case) > 1 else _("Choose one of the {kinds}.")
        return text.format(kinds=self._family_name())

    def _how_drawn(self, case: Case) -> str:
        if all(column.size == 1 for column in self.table.columns):
            if self.space.all_hands:
                return _("Count those that would do.")
            return _("Each fraction is those that fit, over all that can be drawn.")
        if self.table.experiment.replace:
            return _("Choose which draws give each kind, and multiply by the chance of each draw.")
        if self.space.all_hands and len(case) == 1:
            return _("They are all of one kind, so count the ways to choose them from that kind.")
        if self.space.all_hands:
            return _("Choose that many of each kind, and multiply the choices.")
        return _("Choose that many of each kind from those left, and divide by all the ways to draw.")

    def inventory(self) -> list[Step]:
        """What there is of each kind, which is where the numbers in the formulas come from."""
        table, deck = self.table, self.table.experiment.deck
        if len(self.search.alike_rows) > MOST_KINDS_SHOWN:
            return []
        if all(row.size == 1 and self.names.numeral(row.places) for row in table.rows):
            return []
        if table.experiment.size == 1 and not deck.numbered and len(table.rows) <= 2:
            return []
        items = []
        for rows in self.search.alike_rows:
            row = table.rows[rows[0]]
            if len(rows) > 1:
                text = _("{number} {kinds} with {things} each")
                item = text.format(
                    number=whole(len(rows)), kinds=self._set_name(rows), things=nouns.things(row.size, deck)
                )
            else:
                item = f"{whole(row.size)} {self.names.name(row.places, row.size)}"
                if (members := self.names.members(row.places)) and not self.names.numeral(row.places):
                    item += f": {members}"
            boxes = [column for column in range(len(table.columns)) if table.has_cell(rows[0], column)]
            source = table.experiment.parts[table.columns[boxes[0]].parts[0]].source if boxes else ""
            if source and not table.boxes_overlap:
                item += " " + _("in {parts}").format(parts=nouns.own_name(source))
            if boxes:
                items.append(item)
        return [Step(_("See what there is"), "", items=items)]

    def title(self, case: Case) -> str:
        columns = range(len(self.table.columns))
        if len(columns) == 1:
            return self._hand(case, 0)
        return "; ".join(self._column_title(case, column) for column in columns)

    def _column_title(self, case: Case, column: int) -> str:
        parts = self.table.experiment.parts
        names = [parts[position].name for position in self.table.columns[column].parts]
        return f"{self._hand(case, column)} {places.where(names, parts)}"

    def _hand(self, case: Case, column: int) -> str:
        pieces = []
        for rows in self._sets_in(case):
            counts = [case[row][column] for row in rows if row in case]
            if len(rows) > 1 and any(counts):
                text = _("{kinds} split {shape}") if len(counts) > 1 else _("{shape} from one of the {kinds}")
                pieces.append(text.format(kinds=self._set_name(rows), shape=places.shape_text(counts)))
            elif any(counts):
                pieces.append(self.names.counted(self.table.rows[rows[0]].places, counts[0]))
        return listed(pieces) if pieces else _("nothing")

    def _sets_in(self, case: Case) -> list[list[int]]:
        return [rows for rows in self.search.alike_rows if rows[0] in case]

    def _family_name(self) -> str:
        return family_words(next(iter(self.table.groups)), self.table.experiment.deck).many

    def _set_name(self, rows: list[int]) -> str:
        """“suits”, or “suits (spades, clubs)” where the other suits are not like these."""
        if sum(len(each) for each in self.search.alike_rows if any(self._has_family(each))) == len(rows):
            return self._family_name()
        kinds = [self.names.short(self.table.rows[row].places) for row in rows[:MOST_ALIKE_NAMED]]
        return f"{self._family_name()} ({', '.join(kinds)}{', …' if len(rows) > len(kinds) else ''})"

    def _has_family(self, rows: list[int]) -> list[bool]:
        return [bool(by_row[rows[0]]) for by_row in self.table.groups.values()]

    def formula(self, case: Case) -> Formula:
        columns = (self._column_formula(case, column) for column in range(len(self.table.columns)))
        return product_of(*self._which(case), *columns)

    def _which(self, case: Case) -> list[Formula]:
        """The ways to say which of some alike rows get which counts."""
        choices: list[Formula] = []
        for rows in self._sets_in(case):
            unchosen = len(rows)
            for alike in Counter(case[row] for row in rows if row in case).values():
                if len(rows) > 1:
                    choices.append(Choose(unchosen, alike))
                unchosen -= alike
        return choices

    def _column_formula(self, case: Case, column: int) -> Formula:
        table, size = self.table, self.table.columns[column].size
        put_back = table.experiment.replace

        def left(row: int) -> int:
            return table.rows[row].size - (0 if put_back else sum(case.get(row, ())[:column]))

        stock = sum(left(row) for row in range(len(table.rows)) if table.has_cell(row, column))
        drawn = [(left(row), counts[column]) for row, counts in case.items() if counts[column]]
        if not drawn:
            return Choose(stock, 0)
        if self.space.all_hands and size == 1:
            return Number(drawn[0][0])
        if self.space.all_hands:
            return _with_powers([Choose(available, cards) for available, cards in drawn])
        if size == 1 and len(table.columns) > 1:
            return Number(drawn[0][0]) / stock
        if size == 1 or not put_back:
            return _with_powers([Choose(available, cards) for available, cards in drawn]) / Choose(stock, size)
        orders, shares, room = [], [], size
        for available, cards in drawn:
            if cards < room:
                orders.append(Choose(room, cards))
            shares += [Number(available) / stock] * cards
            room -= cards
        if size > MOST_ALIKE_NAMED and len(drawn) == size:
            return product_of(Series(Product, Number, range(size, 0, -1)), _with_powers(shares))
        return product_of(*orders, _with_powers(shares))


def _with_powers(factors: Sequence[Formula]) -> Formula:
    runs = [(factor, len(list(repeats))) for factor, repeats in groupby(factors)]
    return product_of(*(factor**times if times > 1 else factor for factor, times in runs))
