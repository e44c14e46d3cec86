"""The wild-card paradox: whichever of two pair and three of a kind ranks higher becomes the commoner."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from calculator.core.chance import Chance
from calculator.poker.engine.rules import Hand, Ranking, Rules
from calculator.poker.engine.table import ranking_table


@dataclass(frozen=True)
class Ordering:
    ranking: Ranking
    label: str
    three: Chance
    two_pair: Chance


@dataclass(frozen=True)
class Paradox:
    text: str
    orderings: tuple[Ordering, Ordering]


def paradox(rules: Rules) -> Paradox | None:
    """Only where the order of the two hands changes their counts."""
    if not rules.wilds:
        return None
    swapped = rules.ranking is Ranking.TWO_PAIR_OVER_TRIPS

    def ordering(ranking: Ranking, label: str) -> Ordering:
        table = ranking_table(replace(rules, ranking=ranking))
        return Ordering(ranking, label, table[Hand.THREE_OF_A_KIND].chance, table[Hand.TWO_PAIR].chance)

    usual = ordering(Ranking.TRADITIONAL if swapped else rules.ranking, _("Three of a kind ranks higher"))
    other = ordering(Ranking.TWO_PAIR_OVER_TRIPS, _("Two pair ranks higher"))
    if usual.three == other.three:
        return None
    cause = _("A pair and a wild card can be played as three of a kind or as two pair, so it becomes the higher one.")
    if usual.three > usual.two_pair and other.two_pair > other.three:
        effect = _("Whichever you rank higher is then the commoner. No order of the two puts the rarer hand on top.")
    else:
        effect = _("With most wild cards that makes the higher one the commoner, but these rules escape the paradox.")
    return Paradox(f"{cause} {effect}", (usual, other))
