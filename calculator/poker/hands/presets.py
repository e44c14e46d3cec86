"""The usual house rules as switches. Each link changes its own part of the rules, so that they combine."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from calculator.core.cards import DEUCE, read_cards
from calculator.poker.engine.rules import HAND_SIZE, MAX_RANKS, Ranking, Rules
from calculator.poker.hands.form import PIQUET_RANKS, HandForm, RankingForm
from calculator.web.links import Link, address_of

SHORT_DECK_RANKS = 9
HOLDEM_CARDS = 7
ONE_EYED_JACKS = frozenset(read_cards("JsJh"))


@dataclass(frozen=True)
class Preset:
    label: str
    switched_on: Callable[[Rules], Rules]
    switched_off: Callable[[Rules], Rules]

    def is_on(self, rules: Rules) -> bool:
        return self.switched_on(rules) == rules

    def toggled(self, rules: Rules) -> Rules:
        return self.switched_off(rules) if self.is_on(rules) else self.switched_on(rules)


def _with_ranks(rules: Rules, ranks: int) -> Rules:
    """The short deck's ranking goes with it, and so does any wild card that the new deck lacks."""
    deck = replace(rules, ranks=ranks)
    if rules.ranks == SHORT_DECK_RANKS and rules.ranking is Ranking.SHORT_DECK:
        deck = replace(deck, ranking=Ranking.TRADITIONAL)
    wild_ranks = deck.wild_ranks & set(deck.all_ranks)
    return replace(deck, wild_ranks=wild_ranks, wild_cards=frozenset(filter(deck.has, deck.wild_cards)))


def _full_deck(rules: Rules) -> Rules:
    return _with_ranks(rules, MAX_RANKS)


def _short_deck(rules: Rules) -> Rules:
    return replace(_with_ranks(rules, SHORT_DECK_RANKS), ranking=Ranking.SHORT_DECK)


def _jokers(label: str, number: int) -> Preset:
    return Preset(label, lambda rules: replace(rules, jokers=number), lambda rules: replace(rules, jokers=0))


PRESETS = [
    Preset(gettext_noop("52 cards"), _full_deck, _full_deck),
    Preset(gettext_noop("32 cards"), lambda rules: _with_ranks(rules, PIQUET_RANKS), _full_deck),
    Preset(gettext_noop("Short deck"), _short_deck, _full_deck),
    Preset(
        gettext_noop("Hold’em"),
        lambda rules: replace(rules, dealt=HOLDEM_CARDS),
        lambda rules: replace(rules, dealt=HAND_SIZE),
    ),
    Preset(
        gettext_noop("Deuces wild"),
        lambda rules: replace(_full_deck(rules), wild_ranks=rules.wild_ranks | {DEUCE}),
        lambda rules: replace(rules, wild_ranks=rules.wild_ranks - {DEUCE}),
    ),
    _jokers(gettext_noop("One joker"), 1),
    _jokers(gettext_noop("Two jokers"), 2),
    Preset(
        gettext_noop("One-eyed jacks"),
        lambda rules: replace(rules, wild_cards=rules.wild_cards | ONE_EYED_JACKS),
        lambda rules: replace(rules, wild_cards=rules.wild_cards - ONE_EYED_JACKS),
    ),
]


@dataclass(frozen=True)
class HandsInputs:
    presets: list[Link]
    shown_by_presets: bool  # nothing else is set, so the house rules can stay folded


def inputs(form: RankingForm | HandForm) -> HandsInputs:
    """While the rules are refused, the switches start again from the usual ones."""
    valid = form.rules_are_valid()
    question = form.question() if valid else form.usual_question()
    links, from_presets = [], Rules(ranks=question.rules.ranks, dealt=question.rules.dealt)
    for preset in PRESETS:
        is_on = valid and preset.is_on(question.rules)
        if is_on:
            from_presets = preset.switched_on(from_presets)
        href = address_of(replace(question, rules=preset.toggled(question.rules)))
        links.append(Link(_(preset.label), href, current=is_on))
    others_unset = not form.errors and not any(form.cleaned_data.get(name) for name in ("lead", "versus"))
    return HandsInputs(links, shown_by_presets=others_unset and from_presets == question.rules)
