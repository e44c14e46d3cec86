"""How one hand develops."""

from functools import cached_property

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from calculator.core.chance import Chance
from calculator.holdem.answers.common import DrawShown, HoldemAnswer
from calculator.holdem.engine.deals import HOLE_SIZE
from calculator.holdem.engine.odds import streets
from calculator.holdem.engine.outs import main_draw
from calculator.holdem.engine.ranges import RANDOM
from calculator.holdem.explanation import next_card, words
from calculator.holdem.explanation.working import lone_working
from calculator.holdem.form import HoldemForm
from calculator.poker import names
from calculator.poker.engine.rules import Hand
from calculator.poker.engine.showdown import best_five
from calculator.web import data, numbers
from calculator.web.answer import Summary
from calculator.web.cards import symbols
from calculator.web.links import Link, link_to_route, path_of
from calculator.web.steps import Section, steps_json


class LoneAnswer(HoldemAnswer):
    template = "holdem/lone.html"

    def __init__(self, form: HoldemForm) -> None:
        super().__init__(form)
        deal = self.deal
        self.hole = deal.known[0]
        self.made = best_five(self.hole + deal.board, deal.rules) if deal.board else None
        options = self.draws.get(0, [])
        strong = main_draw(options, deal.rules)
        # Without a draw to a straight or better, every card that improves the hand.
        self.draw = strong or (options[-1] if options else None)
        self.good: list[Hand] = []
        self.chance, self.aim = None, ""
        if not deal.board:
            now = Hand.ONE_PAIR if self.hole[0].rank == self.hole[1].rank else Hand.HIGH_CARD
            self.good = self.as_good_as(now)[:-1]
            self.aim = _("make something better than {hand}").format(hand=names.in_sentence(now))
        elif strong:
            self.good = self.as_good_as(strong.goal)
            self.aim = _("make {hand} or better").format(hand=names.in_sentence(strong.goal))
        if self.good:
            self.chance = self.chance_of(0, self.good)
        elif self.draw:
            self.chance = self.draw.outs.within(deal.to_come)
            self.aim = _("hit one of {outs}").format(outs=words.out_count(len(self.draw.outs.cards)))
        self.streets = {
            size: {hand: Chance(count, sum(counts.values())) for hand, count in counts.items()}
            for size, counts in streets(self.odds).items()
        }
        self.by = form.cleaned_data["by"]
        if (goal := form.cleaned_data["goal"]) in self.streets[self.by]:
            self.good = self.as_good_as(goal)
            self.aim = _("make {hand} or better").format(hand=names.in_sentence(goal))
            self.chance = sum((self.streets[self.by][hand] for hand in self.good), Chance(0, 1))

    def summary(self) -> Summary:
        figures = {"cards": symbols(self.hole), "moment": words.moment(self.deal)}
        if not self.chance:
            made = words.made_so_far(0, self.deal)
            title = _("{cards} {moment} makes {hand}").format(hand=made, **figures)
            return Summary(title, f"{title}.", capfirst(made))
        figures["aim"] = self.aim
        percent = numbers.percent(self.chance)
        glance = _("{percent} to improve").format(percent=percent)
        if self.deal.board and self.good:
            glance = f"{names.name(self.good[-1])}+: {percent}"
        title = _("{percent} for {cards} {moment} to {aim}").format(percent=percent, **figures)
        sentence = _("With {cards} {moment}, the chance to {aim} by the {street} is {percent}.")
        figures["street"] = _(words.STREETS[self.by]).lower()
        if not self.deal.board:
            sentence += " " + _("A pair on the board counts too.")
        return Summary(title, sentence.format(percent=numbers.in_words(self.chance), **figures), glance)

    @cached_property
    def draws_shown(self) -> list[DrawShown]:
        return [self.draw_shown(0, self.draw)] if self.draw else []

    def other_draws(self) -> list[tuple[str, list[Chance]]]:
        options = self.draws.get(0, [])
        return [
            (next_card.draw_heading(draw), [thumb.chance for thumb in next_card.thumbs(draw.outs, self.deal.to_come)])
            for draw in (options if len(options) > 1 else [])
        ]

    def street_names(self) -> list[str]:
        return [_(words.STREETS[size]) for size in self.streets if size > len(self.deal.board)]

    def street_rows(self) -> list[tuple[str, list[Chance], bool]]:
        to_come = [street for size, street in self.streets.items() if size > len(self.deal.board)]
        rows = ((hand, [street[hand] for street in to_come]) for hand in self.odds.endings[0])
        return [
            (names.name(hand), row, hand in self.good) for hand, row in rows if any(cell.favourable for cell in row)
        ]

    @cached_property
    def sections(self) -> list[Section]:
        return lone_working(self.odds, self.good) if self.good else []

    def onward(self) -> list[Link]:
        links = []
        if self.deal.pile - HOLE_SIZE >= self.deal.to_come:
            against = [*self.query[:1], ("hand", RANDOM), *self.query[1:]]
            links.append(link_to_route(_("How often does it beat a random hand?"), "holdem", against))
        if self.hole[0].rank == self.hole[1].rank and not self.deal.board:
            dealt = {"deck": self.deal.rules.size, "targets": self.deal.rules.suits, "draws": 2, "k": 2}
            label = _("How often is a pair of {ranks} dealt?").format(ranks=names.plural_rank(self.hole[0].rank))
            links.append(link_to_route(label, "calculator", **dealt, mode="exactly"))
        return [*links, Link(_("Counting outs in hold’em"), path_of("lesson", "counting-outs"))]

    def json(self) -> data.Json:
        by_street = {
            words.STREETS[size].lower(): {str(hand): data.probability(chance) for hand, chance in street.items()}
            for size, street in self.streets.items()
        }
        return {
            "players": [{"hands": self.hands_json(0)}],
            **({"probability": data.probability(self.chance)} if self.chance else {}),
            "streets": by_street,
            **self.shared_json(),
            "steps": steps_json([*(Section("", draw.steps) for draw in self.draws_shown), *self.sections]),
        }

    def table(self) -> data.Table:
        yield ["hand", *(name for size in self.streets for name in data.chance_headings(words.STREETS[size].lower()))]
        for hand in self.odds.endings[0]:
            yield [hand, *(cell for street in self.streets.values() for cell in data.chance_cells(street[hand]))]
