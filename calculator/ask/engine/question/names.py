"""Matching the question's words with the stock, and joining them into kinds: "red king", "neither red nor blue".

>>> from calculator.ask.engine.reader import read
>>> len(read("a red king or a spade").situation.asked.quantity.kind.lots)
15
"""

import re
from dataclasses import replace

from calculator.ask.engine.kinds import Kind, any_of, labelled
from calculator.ask.engine.question.number_names import NUMBER_LABEL
from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern
from calculator.ask.engine.stock import Stock
from calculator.ask.engine.story.inventory import Inventory
from calculator.ask.engine.tokens import NAMES, Tag, Token, having, joined, text_of, values_of

AFFIXES = re.compile(r" |^(mem|di|ter)(?=.{5})|(?<=([a-z]))\2?ed$")
LETTER_SOUNDS = {"+vowel": "vowel", "-vowel": "consonant"}


def resolve(token: Token, inventory: Inventory, story_words: set[str]) -> Token:
    """A name becomes a KIND of the stock, or a THING if it fits all of the stock. Other words stay as they are."""
    stock = inventory.stock
    is_a_rank = token.tag is Tag.RANK_NUMBER and not stock.is_numbered
    if token.tag not in NAMES and not is_a_rank:
        return token
    label = LETTER_SOUNDS.get(token.value, token.label)
    if token.tag is Tag.WORD and label not in inventory.names:
        label = next((name for name in inventory.names if _are_one_word(name, label)), label)
    if stock.labelled(label) or (stock.playing_cards and token.tag is Tag.CARD):
        return replace(token, tag=Tag.KIND, value=labelled(stock, label))
    if label in inventory.nouns or (token.tag is Tag.WORD and {label, label.removesuffix("ed")} & story_words):
        return replace(token, tag=Tag.THING)
    kind = _by_opposite(token, inventory) if token.tag is Tag.OPPOSED else _by_prefix(label, stock)
    return replace(token, tag=Tag.KIND, value=kind) if kind else token


def _are_one_word(one: str, other: str) -> bool:
    """As "ice cream" and "icecream" are, "striped" and "stripes", or "mempelajari" and "dipelajari"."""
    return AFFIXES.sub("", one) == AFFIXES.sub("", other)


def _by_prefix(label: str, stock: Stock) -> Kind | None:
    """The unbruised ones are all but the bruised."""
    root = re.sub("^(un|non)", "", label)
    return ~labelled(stock, root) if root != label and stock.labelled(root) else None


def _by_opposite(token: Token, inventory: Inventory) -> Kind | None:
    """Where the story counts the faulty ones, "broken" means those and "good" means the others."""
    stock, scale = inventory.stock, token.value[1:]
    opposed = having(inventory.names.values(), Tag.OPPOSED)
    counted = [name for name in opposed if name.value[1:] == scale and stock.labelled(name.label)]
    # Beside men and women, the children may be of either sex.
    on_the_scale = {name.label for name in counted}
    if scale == "male" and any(lot.labels and not on_the_scale.intersection(lot.labels) for lot in stock.lots):
        return None
    alike = [name for name in counted if name.value == token.value]
    if alike:
        return labelled(stock, alike[0].label) if len(alike) == 1 else None
    return ~any_of(labelled(stock, name.label) for name in counted) if counted else None


def _both(found: Found) -> list[Token] | None:
    """Kinds side by side describe one thing, unless nothing is of both: "ace king" is two cards.

    "A red spade" is one card all the same.
    """
    first, *others = having(found.tokens, Tag.KIND)
    merged, stock = [first], found.context.stock
    colours = stock.features["colour"] if stock.playing_cards else ()
    for token in others:
        shared = merged[-1].value & token.value
        is_a_colour_and_its_noun = merged[-1].label in colours and token.label not in colours
        if not (shared.lots or is_a_colour_and_its_noun) or (token.label == merged[-1].label and token.label):
            merged.append(token)
            continue
        noun = merged[-1] if having(found.tokens, Tag.OF) else token
        merged[-1] = Token(Tag.KIND, shared, text_of([merged[-1], token]), plural=noun.plural)
    return merged if len(merged) <= len(others) else None


def _both_or_one_of_each(found: Found) -> list[Token]:
    return _both(found) or found.tokens[1:]


ENDS_A_LIST = TagPattern("KIND THING* (AND|THEN|COMMA THEN)+ A? THING* $")
STARTS_A_LIST = TagPattern("^ THING* (AND|THEN|COMMA THEN)+ A? THING* KIND")


def _union(found: Found) -> list[Token] | None:
    """Unless the "or" stands between two lists: "red then blue, or blue then red"."""
    if ENDS_A_LIST.find(found.before) and STARTS_A_LIST.find(found.after):
        return None
    plural = found.tokens[-1].plural
    return [replace(found.made(Tag.KIND, any_of(values_of(found.tokens, Tag.KIND))), plural=plural)]


def _union_of_one_feature(found: Found) -> list[Token] | None:
    """In "a red or black king" the choice is of colour alone."""
    labels = {token.label for token in having(found.tokens, Tag.KIND)}
    features = found.context.stock.features
    ranks = (*features.get("rank", ()), NUMBER_LABEL)
    is_one_feature = any(labels.issubset(feature) for feature in (*features.values(), ranks))
    return _union(found) if is_one_feature else None


def _union_unless_counted(found: Found) -> list[Token] | None:
    """There are two outcomes in "two aces or a king", and one kind in "two aces or kings"."""
    before = found.before[-2:]
    is_counted = having(before, Tag.BOTH, Tag.ALL) or any(number > 1 for number in values_of(before, Tag.NUMBER))
    return None if is_counted and having(found.tokens, Tag.A) else _union(found)


def _opposite(found: Found) -> list[Token]:
    return [replace(found["kind"][0], value=~found.value("kind"), label="")]


def _one_but_not_the_other(found: Found) -> list[Token] | None:
    first, *denied = having(found.tokens, Tag.KIND)
    second = any_of(token.value for token in denied)
    overlap = first.value.lots & second.lots
    is_of_several_draws = having(found.tokens, Tag.AND) and having(found.clause, Tag.NUMBER, Tag.ANY)
    is_denied_too = having(found.before, Tag.NOT, Tag.NONE)
    if not overlap or overlap == first.value.lots or is_of_several_draws or is_denied_too:
        return None
    return [replace(found.made(Tag.KIND, first.value & ~second), plural=first.plural)]


def _all_of_one_suit(found: Found) -> list[Token] | None:
    features, (suit,) = found.context.stock.features, found["suit"]
    ranks = having(found["ranks"], Tag.KIND)
    if suit.label not in features.get("suit", ()) or any(rank.label not in features["rank"] for rank in ranks):
        return None
    return joined(([replace(rank, value=rank.value & suit.value)] for rank in ranks), Tag.AND)


def _restated(found: Found) -> list[Token] | None:
    first, *listed = having(found.tokens, Tag.KIND)
    return [first] if any_of(token.value for token in listed).lots == first.value.lots else None


KINDS = [
    Rewrite("a face card (J, Q, K)", "KIND THING? COMMA A? KIND ((COMMA|OR|AND)* A? KIND){2} COMMA?", _restated),
    Rewrite("As berwarna hitam", "(?<=KIND) THING* FEATURE (?=KIND)"),
    Rewrite("non-red", "NON kind:KIND", _opposite),
    Rewrite("the king and queen of hearts", "ranks:(KIND ((COMMA|AND)* KIND)+) OF suit:KIND", _all_of_one_suit),
    Rewrite("red or black", "KIND (COMMA KIND)* COMMA? OR KIND (OR KIND)*", _union_of_one_feature),
    Rewrite("red king, queen of spades", "KIND (THING* (OF|WITH A?)? KIND)+", _both),
    Rewrite("a king or a queen, but not a heart", "KIND THING* OR A? KIND (?=THING* COMMA? AND NOT A? KIND)", _union),
    Rewrite(
        "odd but not prime",
        "KIND THING* (WHICH BE?|AND)? NOT (A|THE)? THING* KIND (THING* OR A? THING* KIND)*",
        _one_but_not_the_other,
        unless="PLACE|THEN",
    ),
    Rewrite("a king that is red", "KIND THING* WHICH (BE|HAVE)? A? THING* KIND", _both),
    Rewrite("both red and a king", "BOTH A? KIND THING* AND A? KIND", _both_or_one_of_each),
    Rewrite(
        "a king or a heart",
        """KIND (THING* (COMMA|COMMA? OR) EITHER? BE? A? THE? THING* KIND)*
        THING* COMMA? OR (IT? BE|DRAW|OF)? A? THE? THING* KIND (THING* OR A? THING* KIND)*""",
        _union_unless_counted,
    ),
]
