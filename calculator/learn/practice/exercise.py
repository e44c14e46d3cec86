"""The problem that an address names, with its hint and the ways on from it."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext as _

from calculator.learn.engine.listing import seed_after
from calculator.learn.engine.problems import LEVELS, Topic, next_seed, problem, single_topic
from calculator.learn.practice.explanation import PosedProblem
from calculator.learn.practice.posing import posed
from calculator.learn.practice.topics import TOPICS, TopicNotes
from calculator.learn.questions import PracticeQuestion
from calculator.web import data
from calculator.web.links import Link, address_of, link_to, path_of


@dataclass(frozen=True)
class Exercise:
    question: PracticeQuestion

    @cached_property
    def posed(self) -> PosedProblem:
        return posed(problem(self.question.topic, self.question.level, self.question.seed))

    @property
    def notes(self) -> TopicNotes:
        return TOPICS[single_topic(self.question.topic, self.question.level, self.question.seed)]

    @property
    def hint(self) -> str:
        return f"{self.posed.facts} {self.notes.hint}".strip()

    @property
    def address(self) -> str:
        return address_of(self.question)

    @property
    def lesson(self) -> Link:
        return Link(_("Read the lesson"), path_of("lesson", self.notes.lesson))

    @property
    def in_its_tool(self) -> Link:
        return link_to(_("Change the numbers in the calculator"), self.posed.question)

    @property
    def following(self) -> Link:
        """A problem not yet seen. When a level has no more, the next level does, and after that another topic."""
        asked = self.question
        if seed := next_seed(asked.topic, asked.level, asked.seed):
            return link_to(_("Next problem"), replace(asked, seed=seed))
        fresh = seed_after(asked.seed)
        if asked.level < LEVELS[-1]:
            return link_to(_("That was the last one: next level"), replace(asked, level=asked.level + 1, seed=fresh))
        other = Topic.MIXED if asked.topic is Topic.STORIES else Topic.STORIES
        return link_to(_("That was the last one: another topic"), replace(asked, topic=other, seed=fresh))

    def json(self) -> data.Json:
        return {"problem": self.posed.text, "hint": self.hint, **self.posed.json()}
