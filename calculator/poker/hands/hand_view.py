"""One kind of poker hand, with its derivation."""

from functools import cached_property

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.cards import JACK, RANK_LETTERS
from calculator.core.formula import exact_text
from calculator.poker import names, questions
from calculator.poker.engine.examples import example_of
from calculator.poker.engine.rules import Hand
from calculator.poker.engine.table import LeadRow, has_leads, ranking_table, rows_by_lead
from calculator.poker.hands import derivation
from calculator.poker.hands import presets as tables
from calculator.poker.hands.form import HandForm
from calculator.poker.rules_text import deck_name, rules_used
from calculator.web import data, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.cards import rank_name
from calculator.web.checking import feedback as checking
from calculator.web.links import Link, link_to_route, path_of
from calculator.web.registry import Menu, Tool
from calculator.web.steps import Section, steps_json


class HandAnswer(Answer):
    def __init__(self, form: HandForm) -> None:
        question = form.question()
        hand = question.hand
        self.hand, self.rules, self.asked_lead = hand, question.rules, question.lead
        self.query = form.rule_parameters()
        self.whole_table = link_to_route(_("The whole table"), "hands", self.query)
        self.hands = ranking_table(self.rules)
        self.row = self.hands[hand]
        self.chance = self.row.chance
        self.leads = rows_by_lead(self.row, self.rules) if has_leads(self.rules) else {}
        self.cards = [] if self.chance.impossible else example_of(hand, self.rules)
        self.verdict = derivation.why_impossible(hand, self.rules) if self.chance.impossible else ""
        self.rules_used = rules_used(self.rules)
        self.upset = names.upset(self.row)
        attempt = form.cleaned_data["answer"]
        self.feedback = checking.on_a_hand(attempt, hand, self.rules, self.chance) if attempt else None

    def summary(self) -> Summary:
        figures = {
            "name": names.name(self.hand),
            "hand": names.in_sentence(self.hand),
            "deck": deck_name(self.rules),
            "count": numbers.whole(self.chance.favourable),
            "total": numbers.whole(self.chance.total),
            "percent": numbers.percent(self.chance),
            "chance": numbers.in_words(self.chance),
        }
        if self.asked_lead in self.leads:
            figures["name"] = capfirst(_("{hand} or better").format(hand=names.led_by(self.hand, self.lead)))
            figures["chance"] = numbers.in_words(self.leads[self.lead].at_least)
        return Summary(
            _("{name} from {deck}: {chance}").format(**figures),
            _("Of the {total} hands ({deck}), {count} are {hand}. The chance is {percent}.").format(**figures),
            numbers.percent(self.chance),
        ).with_feedback(self.feedback)

    @cached_property
    def sections(self) -> list[Section]:
        return derivation.derivation(self.row, self.rules)

    @cached_property
    def lead(self) -> int:
        """The rank to work through: the one asked for, or else the nearest to the jack."""
        return self.asked_lead if self.asked_lead in self.leads else min(self.leads, key=lambda r: abs(r - JACK))

    def lead_note(self) -> str:
        if self.asked_lead in (None, self.lead):
            return ""
        return _("With this deck, the {rank} cannot lead such a hand.").format(rank=rank_name(self.asked_lead))

    def lead_sentence(self) -> str:
        row = self.leads[self.lead]
        return _("{hand}: {count} hands. That or better has a chance of {chance}.").format(
            hand=capfirst(names.led_by(self.hand, self.lead)),
            count=numbers.whole(row.chance.favourable),
            chance=numbers.in_words(row.at_least),
        )

    def lead_section(self) -> Section:
        return derivation.lead_derivation(self.lead, self.leads, self.hand, self.rules)

    def lead_lines(self) -> list[tuple[LeadRow, Link]]:
        def link(lead: int) -> Link:
            href = tables.hand_address(self.hand, self.query, lead=RANK_LETTERS[lead])
            return Link(names.led_by(self.hand, lead), f"{href}#worked-example", lead == self.lead)

        return [(row, link(lead)) for lead, row in self.leads.items()]

    def other_hands(self) -> list[Link]:
        return [self.whole_table] + [
            Link(names.name(row.hand), tables.hand_address(row.hand, self.query), row is self.row)
            for row in tables.listed_rows(self.hands)
        ]

    def onward(self) -> list[Link]:
        return [
            self.whole_table,
            Link(_("Counting poker hands"), path_of("lesson", "poker-hands")),
        ]

    def json(self) -> data.Json:
        by_rank = {
            RANK_LETTERS[lead]: tables.row_json(row) | {"formula": str(row.formula)} for lead, row in self.leads.items()
        }
        return tables.row_json(self.row) | {
            "total": exact_text(self.chance.total),
            "steps": steps_json(self.sections),
            **({"by_rank": by_rank} if has_leads(self.rules) else {}),
            **({"check": self.feedback.json()} if self.feedback else {}),
        }

    def table(self) -> data.Table:
        yield ["rank", *tables.ROW_HEADINGS]
        if not self.leads:
            yield ["", *tables.row_cells(self.row)]
        for lead, row in self.leads.items():
            yield [RANK_LETTERS[lead], *tables.row_cells(row)]


class HandTool(Tool):
    def titles(self, argument: str) -> tuple[str, str]:
        hand = Hand(argument)
        return names.name(hand), names.meaning(hand)


TOOL = HandTool(
    name="hand",
    path="hands/<hand>/",
    heading=gettext_lazy("Counting poker hands"),
    introduction="",
    asks=gettext_lazy("How is a full house, or any other hand, counted?"),
    menu=Menu.POKER,
    templates="poker/hand",
    form=HandForm,
    solve=HandAnswer,
    questions=[questions.HandQuestion],
    arguments=list(Hand),
    examples=tables.PRESETS,
    presets=True,
)
