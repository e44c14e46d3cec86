"""The rules of a table, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from calculator.core.cards import JOKER, USUAL_SUITS
from calculator.poker.engine.rules import HAND_SIZE, Ranking, Rules
from calculator.poker.names import plural_rank, run_name
from calculator.web.cards import rank_name, symbols
from calculator.web.phrases import listed

RANKING_RULES = {
    Ranking.TRADITIONAL: gettext_noop("Hands rank in the traditional order."),
    Ranking.ROYAL_TOP: gettext_noop("A royal flush beats five of a kind."),
    Ranking.SHORT_DECK: gettext_noop("A flush beats a full house."),
    Ranking.TWO_PAIR_OVER_TRIPS: gettext_noop("Two pair beats three of a kind."),
}


def _jokers(number: int) -> str:
    return ngettext("{number} joker", "{number} jokers", number).format(number=number)


def _suits(number: int) -> str:
    return ngettext("{number} suit", "{number} suits", number).format(number=number)


def _packs(number: int) -> str:
    return _("{number} packs").format(number=number)


def _wild_cards(rules: Rules) -> list[str]:
    ranks = [plural_rank(rank) for rank in sorted(rules.wild_ranks)]
    cards = [symbols([card]) for card in sorted(rules.wild_cards)]
    return ranks + cards


def deck_name(rules: Rules) -> str:
    """A few words that tell one table from another, such as "52 cards, 7 dealt"."""
    parts = [_("{size} cards").format(size=rules.size - rules.jokers)]
    if rules.jokers:
        parts = [listed([*parts, _jokers(rules.jokers)])]
    if rules.packs > 1:
        parts.append(_packs(rules.packs))
    if rules.suits != USUAL_SUITS:
        parts.append(_suits(rules.suits))
    if wild := _wild_cards(rules):
        parts.append(_("{cards} wild").format(cards=listed(wild)))
    if rules.dealt != HAND_SIZE:
        parts.append(_("{number} dealt").format(number=rules.dealt))
    return ", ".join(parts)


def rules_used(rules: Rules) -> str:
    """The rules, as a short paragraph."""
    pack = _("{ranks} ranks ({lowest} to ace) in {suits}").format(
        ranks=rules.ranks, lowest=rank_name(rules.lowest), suits=_suits(rules.suits)
    )
    if rules.packs > 1:
        pack = _("{packs} of {pack}").format(packs=_packs(rules.packs), pack=pack)
    contents = listed([pack, _jokers(rules.jokers)]) if rules.jokers else pack
    sentences = [_("The deck has {size} cards: {contents}.").format(size=rules.size, contents=contents)]
    if rules.dealt != HAND_SIZE:
        sentences.append(_("A hand is the best five of {dealt} cards.").format(dealt=rules.dealt))
    wild = _wild_cards(rules)
    if rules.jokers:
        wild.append(symbols([JOKER]))
    if wild:
        text = _("Wild: {cards}. A wild card stands for any card, even one already held.")
        sentences.append(text.format(cards=listed(wild)))
    if rules.packs > 1:
        sentences.append(_("A flush may repeat a rank."))
    if rules.has_low_straight:
        lowest = run_name(rules.straights[min(rules.straights)])
        sentences.append(_("The ace also plays low, in the straight {run}.").format(run=lowest))
    else:
        sentences.append(_("The ace plays high only."))
    return " ".join([*sentences, _(RANKING_RULES[rules.ranking])])
