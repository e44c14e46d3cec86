"""The singular of an English name, for "at least 1 heart". Where no rule is safe, the name stays as it was typed.

>>> [singular(name) for name in ("red marbles", "sixes", "copies of Shock", "women", "Swords to Plowshares")]
['red marble', 'six', 'copy of Shock', 'woman', 'Swords to Plowshares']
"""

import re
from functools import lru_cache

# The first ending that fits is replaced.
ENDINGS = [
    (r"(ss|us|is|\bplains|series|species|christmas)$", r"\1"),
    (r"\b(yes|news|lens|gas|atlas|canvas|chaos|physics|maths|mathematics|economics|scissors|jeans)$", r"\1"),
    (r"\b(emas|gelas|kertas|nanas|kipas|tas|kelas|as)$", r"\1"),  # Indonesian, in a link opened in English
    (r"\b(wo|fresh|police)?men$", r"\1man"),
    (r"\b(c)hildren$", r"\1hild"),
    (r"\b(p)eople$", r"\1erson"),
    (r"\b(d)ice$", r"\1ie"),
    (r"\b(kni|wi|li)ves$", r"\1fe"),
    (r"(el|al|wol|lea|loa|thie|dwar|scar)ves$", r"\1f"),
    (r"\b(cookie|pie|tie|zombie|movie|brownie|faerie|smoothie|hoodie)s$", r"\1"),
    (r"ies$", "y"),
    (r"(ss|x|ch|sh|\bbus|bonus|tomato|potato|hero|domino|mango)es$", r"\1"),
    (r"(?<=\w)s$", ""),
]
# The noun comes before any of these, as in "queens of hearts".
AFTER_THE_NOUN = re.compile(r" (?:of|with|in|from|that|who|which) |$")


@lru_cache(maxsize=256)
def singular(name: str) -> str:
    head = AFTER_THE_NOUN.split(name)[0]
    tail = name.removeprefix(head)
    is_a_title = name[:1].isupper() and any(word[0].isupper() for word in name.split()[1:])
    if is_a_title:
        return name
    if " or " in head:
        return " or ".join(map(singular, head.split(" or "))) + tail
    for ending, replacement in ENDINGS:
        head, replaced = re.subn(ending, replacement, head, flags=re.IGNORECASE)
        if replaced:
            break
    return head + tail
