"""In an address a plus stands for a space, but whoever writes hand=QQ+,AKs there means a plus.

So a bare plus that ends a term of a range is a plus. A browser writes a trailing space in the same way, so the page's
form sends `plus=space`, which turns the rule off.

>>> with_plus_signs("hand=QQ+,Ah9h+&hand=As+Kd").getlist("hand")
['QQ+,Ah9h+', 'As Kd']
>>> with_plus_signs("hand=QQ+&plus=space")["hand"]
'QQ '
"""

import re

from django.http import QueryDict

from calculator.core.cards import RANK_PATTERN as RANK

PARAMETER, SPACE = "plus", "space"

_SHAPE = f"(?:{RANK}{RANK}[so]?|{RANK}[shdc]{RANK}[shdc])"
_TERM_START = r"(?:[=,+]|%20|%2C)"
# The term ends with the parameter, or before a comma or a space.
BARE_PLUS = re.compile(rf"({_TERM_START}{_SHAPE})\+(?=$|[,+]|%20|%2C)", re.IGNORECASE)


def with_plus_signs(query_string: str) -> QueryDict:
    """From the query string as WSGI gives it: bytes, read as Latin-1."""
    parameters = query_string.split("&")
    if f"{PARAMETER}={SPACE}" not in parameters:
        parameters = [BARE_PLUS.sub(r"\1%2B", text) if text.startswith("hand=") else text for text in parameters]
    return QueryDict("&".join(parameters).encode("latin-1"))
