"""What the forms with a deck list share: reading it, naming its groups, and fitting it into a link."""

import re

from django.http import QueryDict
from django.utils.translation import gettext as _

from calculator.deals.engine.plans import MAX_STEPS
from calculator.deals.engine.sequences import ANY
from calculator.deals.lists.form import ListForm
from calculator.web.forms import Question
from calculator.web.numbers import whole

# Read only with the standard deck, because in a list they may be part of a card's name.
JOINING = {"dan": "and", "atau": "or", "bukan": "not", "lalu": ",", "kartu apa saja": ANY, "apa saja": ANY}
INDONESIAN_WORD = re.compile(rf"\b(?:{'|'.join(JOINING)})\b", re.IGNORECASE | re.ASCII)


def too_much_work() -> str:
    message = _(
        "This takes more than {limit} steps to count, which is the limit. Name fewer groups that overlap, or tag "
        "cards that play the same part and name the tag."
    )
    return message.format(limit=whole(MAX_STEPS))


class DeckForm(ListForm[Question]):
    def __init__(self, query: QueryDict) -> None:
        data = query.copy()
        if not (query.get("cards", "").strip() or query.get("packed", "").strip()):
            for name in ("when", "given", "order"):
                if name in data:
                    data[name] = INDONESIAN_WORD.sub(lambda found: JOINING[found[0].lower()], str(data[name]))
        super().__init__(data)
