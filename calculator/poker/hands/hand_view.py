"""One kind of poker hand, with its derivation."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.answers.slips import complement
from calculator.core.cards import JACK, RANK_LETTERS
from calculator.core.chance import Chance
from calculator.core.formula import exact_text
from calculator.poker import names
from calculator.poker.engine.examples import example_of
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.engine.table import HandRow, LeadRow, has_leads, ranking_table, rows_by_lead
from calculator.poker.hands import derivation, explanation, presets
from calculator.poker.hands.checking import check_hand
from calculator.poker.hands.form import HandForm
from calculator.poker.hands.rows import ROW_HEADINGS, listed_rows, row_cells, row_json
from calculator.poker.questions import Cards, HandQuestion, RankingQuestion
from calculator.poker.rules_text import rules_used
from calculator.web import data
from calculator.web.answer import Answer, RefusalError, Summary
from calculator.web.checking.feedback import Feedback, check
from calculator.web.links import Link, address_of, link_to, path_of
from calculator.web.registry import Menu, Tool
from calculator.web.steps import Section, steps_json


@dataclass(frozen=True)
class LeadLine:
    row: LeadRow
    link: Link


@dataclass(frozen=True)
class HandAnswer(Answer):
    question: HandQuestion
    hands: dict[Hand, HandRow]
    leads: dict[int, LeadRow]  # empty where the rules give no count by leading rank
    feedback: Feedback | None = None

    @property
    def rules(self) -> Rules:
        return self.question.rules

    @property
    def row(self) -> HandRow:
        return self.hands[self.question.hand]

    @property
    def chance(self) -> Chance:
        if not self.question.better:
            return self.row.chance
        return self.leads[self.question.lead].at_least if self.question.lead else self.row.at_least

    @property
    def verdict(self) -> str:
        return derivation.why_impossible(self.row.hand, self.rules) if self.chance.impossible else ""

    @cached_property
    def worked_lead(self) -> LeadRow:
        """The rank to work through: the one asked for, or else the nearest to the jack."""
        if self.question.lead in self.leads:
            return self.leads[self.question.lead]
        return min(self.leads.values(), key=lambda row: abs(row.lead - JACK))

    @cached_property
    def sections(self) -> list[Section]:
        own = derivation.derivation(self.row, self.rules)
        if not self.question.better:
            return own
        lead = self.leads.get(self.question.lead or 0)
        return derivation.with_better_hands(own, self.hands, self.row.hand, lead, self.rules)

    def summary(self) -> Summary:
        hand, lead = self.row.hand, self.question.lead
        if self.question.better:
            described = names.or_better(hand, lead)
            summary = explanation.hand_summary(described, described, self.chance, self.rules)
        else:
            summary = explanation.hand_summary(names.name(hand), names.in_sentence(hand), self.chance, self.rules)
        if lead in self.leads:
            title = explanation.hand_title(names.or_better(hand, lead), self.leads[lead].at_least, self.rules)
            summary = summary._replace(title=title)
        return summary.with_feedback(self.feedback)

    def example(self) -> Cards:
        return () if self.row.chance.impossible else example_of(self.row.hand, self.rules)

    def the_other_chance(self) -> str:
        return explanation.the_other_chance(self.row, self.question.better)

    def upset(self) -> str:
        return explanation.upset(self.row)

    def rules_used(self) -> str:
        return rules_used(self.rules)

    def lead_sentence(self) -> str:
        return explanation.lead_sentence(self.row.hand, self.worked_lead, self.question.lead)

    def lead_section(self) -> Section:
        return derivation.lead_derivation(self.worked_lead.lead, self.leads, self.row.hand, self.rules)

    def lead_lines(self) -> list[LeadLine]:
        lines = []
        for lead, row in self.leads.items():
            href = address_of(replace(self.question, lead=lead)) + "#worked-example"
            lines.append(LeadLine(row, Link(names.led_by(self.row.hand, lead), href, row is self.worked_lead)))
        return lines

    def whole_table(self) -> Link:
        return link_to(_("The whole table"), RankingQuestion(rules=self.rules))

    def other_hands(self) -> list[Link]:
        links = [self.whole_table()]
        for row in listed_rows(self.hands):
            href = address_of(replace(self.question, hand=row.hand, lead=None))
            links.append(Link(names.name(row.hand), href, row is self.row))
        return links

    def onward(self) -> list[Link]:
        return [self.whole_table(), Link(_("Counting poker hands"), path_of("lesson", "poker-hands"))]

    def json(self) -> data.Json:
        found = row_json(self.row) | {
            "count": exact_text(self.chance.favourable),
            "probability": data.probability(self.chance),
            "total": exact_text(self.chance.total),
            "steps": steps_json(self.sections),
        }
        if has_leads(self.rules):
            found["by_rank"] = {
                RANK_LETTERS[lead]: row_json(row) | {"formula": str(row.formula)} for lead, row in self.leads.items()
            }
        if self.feedback:
            found["check"] = self.feedback.json()
        return found

    def table(self) -> data.Table:
        yield ["rank", *ROW_HEADINGS]
        if not self.leads:
            yield ["", *row_cells(self.row)]
        for lead, row in self.leads.items():
            yield [RANK_LETTERS[lead], *row_cells(row)]


def solve(form: HandForm) -> HandAnswer:
    question = form.question()
    hands = ranking_table(question.rules)
    leads = rows_by_lead(hands[question.hand], question.rules) if has_leads(question.rules) else {}
    if question.better and question.lead and question.lead not in leads:
        raise RefusalError("lead", explanation.lead_cannot_be_counted(question.lead, question.rules))
    answer = HandAnswer(question, hands, leads)
    attempt = form.cleaned_data["answer"]
    if not attempt:
        return answer
    if question.better:
        return replace(answer, feedback=check(attempt, answer.chance, [complement(answer.chance)]))
    return replace(answer, feedback=check_hand(attempt, question.hand, question.rules, answer.chance))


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
    solve=solve,
    questions=[HandQuestion],
    inputs=presets.inputs,
    arguments=list(Hand),
    styles=["poker/poker.css"],
)
