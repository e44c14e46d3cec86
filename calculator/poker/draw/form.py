import re
from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.cards import read_cards
from calculator.poker.draw.pay_field import Prizes
from calculator.poker.engine.rules import Hand
from calculator.poker.engine.video_poker import NAMED_TABLES
from calculator.poker.fields import CardList, HandKind, Rank, not_five_from_deck, not_in_deck
from calculator.poker.picker import PickerForm
from calculator.poker.questions import STANDARD_RULES, Cards, DrawQuestion
from calculator.poker.rules_form import HouseRulesForm
from calculator.web.cards import as_typed, symbols
from calculator.web.fields import tidy
from calculator.web.forms import Query
from calculator.web.links import Link, address, path_of

EXAMPLE = read_cards("9c9dAh7s4c")
EXAMPLE_FOR_SHORT_DECKS = read_cards("JcJdAhQsTc")

EVERY_CARD = re.compile(r"all(?: five| 5)?(?: cards)?|everything|(?:stand )?pat|semua(?:nya| kartu)?", re.IGNORECASE)


class KeptCards(CardList):
    def parse(self, text: str) -> Cards:
        """The word for all five stands for cards that only the form knows."""
        return () if EVERY_CARD.fullmatch(text) else super().parse(text)

    def show(self, value: Cards | None) -> str:
        """An empty field asks for the best hold, so keeping no cards needs a word."""
        if value is None:
            return ""
        return as_typed(value) or _("nothing")


class DrawForm(PickerForm[DrawQuestion], HouseRulesForm[DrawQuestion]):
    always_spelled = ("hand", "goal")
    field_order = ("hand", "goal", "goal_rank", "keep", "pays")

    hand = CardList(label=gettext_lazy("Your five cards"), help_text=gettext_lazy("Rank and suit: s ♠, h ♥, d ♦, c ♣"))
    keep = KeptCards(label=gettext_lazy("Cards to keep"), help_text=gettext_lazy("Leave it empty for the best choice"))
    goal = HandKind(initial=Hand.TWO_PAIR, label=gettext_lazy("Goal: at least"))
    goal_rank = Rank(unset=gettext_lazy("Any"), label=gettext_lazy("Its top rank, at least"))
    pays = Prizes(
        label=gettext_lazy("Pay table"),
        help_text=gettext_lazy("Nine prizes for one coin, from the royal flush down to jacks or better"),
    )

    @classmethod
    def query_for(cls, question: DrawQuestion) -> Query:
        return _without_idle_goal(super().query_for(question))

    def parameters(self) -> Query:
        return _without_idle_goal(super().parameters())

    def clean(self) -> None:
        super().clean()
        if not self.rules_are_valid():
            return
        if self.cleaned_data.get("pays") and self.rules() != STANDARD_RULES:
            message = _("Video poker uses the usual 52 cards and ranking. Undo the house rules, or empty this field.")
            self.add_error("pays", message)
        if "hand" not in self.errors:
            self._check_cards()

    def _check_cards(self) -> None:
        rules = self.rules()
        if self.cleaned_data["hand"] is None:
            self.cleaned_data["hand"] = EXAMPLE_FOR_SHORT_DECKS if not_in_deck(EXAMPLE, rules) else EXAMPLE
        if EVERY_CARD.fullmatch(tidy(self.data.get("keep", ""))):
            self.cleaned_data["keep"] = self.cleaned_data["hand"]
        hand, keep = self.cleaned_data["hand"], self.cleaned_data.get("keep") or ()
        if message := not_five_from_deck(hand, rules):
            self.add_error("hand", message)
        elif strays := list(Counter(keep) - Counter(hand)):
            if strays[0] in hand:
                message = _("{card} is there twice. Keep it once.")
            else:
                message = _("{card} is not in your hand. Change it, or empty this field for the best choice.")
            self.add_error("keep", message.format(card=symbols(strays[:1])))

    def question(self) -> DrawQuestion:
        asked = {name: self.cleaned_data[name] for name in self.field_order}
        return DrawQuestion(**asked, rules=self.rules())


def _without_idle_goal(query: Query) -> Query:
    """With a pay table nobody asked about the default goal, so the address does not name it."""
    if "pays" not in dict(query):
        return query
    return [parameter for parameter in query if parameter != ("goal", Hand.TWO_PAIR)]


@dataclass(frozen=True)
class DrawInputs:
    games: list[Link]  # the same cards in draw poker, and on each video poker machine
    has_own_goal: bool


def inputs(form: DrawForm) -> DrawInputs:
    path, pays = path_of("draw"), form.cleaned_data.get("pays")
    query = form.parameters() if form.is_valid() else form.typed()
    without_pays = [(name, text) for name, text in query if name != "pays"]
    without_goal = [(name, text) for name, text in without_pays if name not in ("goal", "goal_rank")]
    games = [Link(_("Five-card draw"), address(path, without_pays), current=not pays and "pays" not in form.errors)]
    for name, table in NAMED_TABLES.items():
        href = address(path, without_goal, pays=Prizes().spell(table.prizes))
        games.append(Link(_("Video poker {table}").format(table=name), href, current=table.prizes == pays))
    return DrawInputs(games, has_own_goal=form.control("goal").changed or form.control("goal_rank").changed)
