"""The ranking table and the page of one hand, in words."""

from collections.abc import Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from calculator.core.chance import Chance
from calculator.poker import names
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.engine.table import HandRow, LeadRow, has_leads
from calculator.poker.rules_text import deck_name
from calculator.web import numbers
from calculator.web.answer import Summary
from calculator.web.cards import rank_name

MOST_UPSETS_SPELLED_OUT = 2


def table_summary(rows: Sequence[HandRow], rules: Rules) -> Summary:
    best = next(row for row in rows if row.chance.favourable)
    commonest = max(rows, key=lambda row: row.chance)
    figures = {
        "deck": deck_name(rules),
        "total": numbers.whole(best.chance.total),
        "best": names.in_sentence(best.hand),
        "one_in": numbers.about_one_in(best.chance),
        "commonest": names.in_sentence(commonest.hand),
        "percent": numbers.percent(commonest.chance),
    }
    title = _("Poker hands from {deck}: {best} is {one_in}")
    sentence = _(
        "There are {total} different hands ({deck}). The best, {best}, is {one_in}. The "
        "commonest is {commonest}, at {percent}."
    )
    return Summary(title.format(**figures), sentence.format(**figures), _("{total} hands").format(**figures))


def change(chance: Chance, versus: Chance) -> str:
    """One deck's chance of a hand, set against another's."""
    if chance.impossible or versus.impossible:
        return ""
    here, there = chance.against(versus)
    if here == there:
        return _("the same")
    if here > there:
        return _("{number} × as common").format(number=numbers.factor(here, there))
    return _("{number} × as rare").format(number=numbers.factor(there, here))


def upsets(rows: Sequence[HandRow]) -> str:
    rarer = [row for row in rows if row.rarer_than]
    if len(rarer) <= MOST_UPSETS_SPELLED_OUT:
        return " ".join(map(upset, rarer))
    hands = names.all_in_sentence(row.hand for row in rarer)
    return _("Each of these is rarer than a hand that beats it: {hands}.").format(hands=hands)


def upset(row: HandRow) -> str:
    """Where a hand is rarer than some that beat it, a sentence that says so."""
    if not row.rarer_than:
        return ""
    others = names.all_in_sentence(reversed(row.rarer_than))
    return _("{hand} is rarer than {others}, yet ranks lower.").format(hand=names.name(row.hand), others=others)


def hand_summary(name: str, in_sentence: str, chance: Chance, rules: Rules) -> Summary:
    sentence = _("Of the {total} hands ({deck}), {count} are {hand}. The chance is {percent}.").format(
        total=numbers.whole(chance.total),
        deck=deck_name(rules),
        count=numbers.whole(chance.favourable),
        hand=in_sentence,
        percent=numbers.percent(chance),
    )
    return Summary(hand_title(name, chance, rules), sentence, numbers.percent(chance))


def hand_title(name: str, chance: Chance, rules: Rules) -> str:
    title = _("{name} from {deck}: {chance}")
    return title.format(name=capfirst(name), deck=deck_name(rules), chance=numbers.in_words(chance))


def the_other_chance(row: HandRow, headline_includes_better: bool) -> str:
    if headline_includes_better:
        text = _("Without the better hands, the chance of {hand} is {chance}.")
        return text.format(hand=names.in_sentence(row.hand), chance=numbers.in_words(row.chance))
    return _("The chance of this hand or a better one is {chance}.").format(chance=numbers.in_words(row.at_least))


def lead_cannot_be_counted(lead: int, rules: Rules) -> str:
    if has_leads(rules):
        why = _("With this deck, the {rank} cannot lead such a hand.").format(rank=rank_name(lead))
    else:
        why = _("Hands are counted by their leading rank only for five cards with nothing wild.")
    return why + " " + _("Set the leading rank to automatic.")


def lead_sentence(hand: Hand, row: LeadRow, asked_lead: int | None) -> str:
    sentence = _("{hand}: {count} hands. That or better has a chance of {chance}.").format(
        hand=capfirst(names.led_by(hand, row.lead)),
        count=numbers.whole(row.chance.favourable),
        chance=numbers.in_words(row.at_least),
    )
    if asked_lead is None or asked_lead == row.lead:
        return sentence
    return _("With this deck, the {rank} cannot lead such a hand.").format(rank=rank_name(asked_lead)) + " " + sentence
