"""The examples of /holdem/, and the hands that the page opens on."""

from itertools import groupby

from django.utils.translation import gettext_noop

from calculator.core.cards import Card
from calculator.holdem.engine.deals import Deal, Hole, Street
from calculator.holdem.questions import HoldemQuestion
from calculator.web.registry import Example

EXAMPLES = [
    Example(gettext_noop("Aces against kings"), "hand=AsAh&hand=KsKh"),
    Example(gettext_noop("Should I call with a flush draw?"), "hand=Ah5h&opponents=2&board=Kh9h2c&pot=150&call=50"),
    Example(gettext_noop("Will I flop a set?"), "hand=8s8d&goal=three-of-a-kind&by=flop"),
    Example(gettext_noop("Aces against five others"), "hand=AsAh&opponents=5"),
    Example(gettext_noop("Ace-king against queens"), "hand=AsKs&hand=QhQd"),
    Example(gettext_noop("A flush draw against a set"), "hand=AhKh&hand=7s7d&board=Qh7h2c"),
    Example(gettext_noop("Count my outs"), "hand=8h9h&board=3hJsQh"),
    Example(gettext_noop("Jacks against the top 15%"), "hand=JsJh&hand=15%25"),
    Example(gettext_noop("Omaha: one heart is no flush"), "hand=AhKsQdJc&hand=9s9d8c7c&board=2h5h9hKh&game=omaha"),
    Example(gettext_noop("Short deck"), "hand=AsKs&hand=JhTh&ranks=9&ranking=short-deck"),
]


def example_hands(question: HoldemQuestion) -> list[Hole]:
    """Aces against kings, or the best pairs that the other cards leave. An Omaha hand takes two pairs."""
    unseen = Deal((), question.board, question.dead, question.rules).unseen
    paired: list[Card] = []
    for _rank, cards in groupby(unseen, key=lambda card: card.rank):
        pair = list(cards)[:2]
        if len(pair) == 2:
            paired += pair
    size = question.game.hole_cards
    hands = [tuple(paired[:size])]
    needs_no_second_hand = question.opponents or question.goal or question.by is not Street.RIVER
    if not needs_no_second_hand:
        hands.append(tuple(paired[size : 2 * size]))
    return [hand for hand in hands if len(hand) == size]
