"""What the things of a stock are called. A word that fits them all is their noun, and the others tell the lots apart.

>>> from calculator.ask.engine.reader import read
>>> stock = read("A tin has 3 red pegs and 2 green pegs. What is the chance of red?").stock
>>> stock.noun, stock.naming, [lot.labels for lot in stock.lots]
('pegs', '{} pegs', [('red',), ('green',)])
"""

from dataclasses import replace

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.stock import Lot, Stock, box_label
from calculator.ask.engine.story.facts import Fact
from calculator.ask.engine.story.wholes import ADJECTIVES
from calculator.ask.engine.tokens import Tag, Token, having
from calculator.ask.engine.words.languages import Language


def shared_labels(lots: list[Lot], names: dict[str, Token]) -> set[str]:
    """The noun that all the lots have in common, as in "3 faulty calculators in a box of 100"."""
    descriptions = {frozenset(lot.labels) for lot in lots if lot.labels}
    shared = set(names).intersection(*descriptions) if descriptions else set()
    nouns = {label for label in shared if names[label].tag not in (*ADJECTIVES, Tag.CARD)}
    if len(descriptions) > 1 or any(lot.number is not None for lot in lots):
        return shared if all(lot.labels for lot in lots) else nouns
    if any(names[label].tag in ADJECTIVES for label in shared):
        return nouns
    return shared & {"card", "copy"} if len(shared) > 1 else set()


def loose_nouns(lots: list[Lot], names: dict[str, Token], drawn_nouns: set[str]) -> set[str]:
    """With maths books, history books and novels on a shelf, "two books are chosen" are any two."""
    loose = set()
    adjectives = {name.label for name in having(names.values(), *ADJECTIVES)}
    for label in drawn_nouns & {name.label for name in names.values() if name.tag is Tag.THING or name.plural}:
        described = [lot for lot in lots if label in lot.labels]
        if described and all(len(lot.labels) > 1 for lot in described):
            # Of red pens, blue pens and pencils, "a pen is chosen" may be no pencil.
            are_sorted = all(adjectives.intersection(lot.labels) for lot in described)
            others = [set(lot.labels) for lot in lots if lot.labels and label not in lot.labels]
            has_another_noun = any(not labels & adjectives for labels in others) or _share_a_noun(others, names)
            if are_sorted and has_another_noun:
                raise Doubt(Reason.AMBIGUOUS, names[label].text)
            loose.add(label)
    return loose


def _share_a_noun(descriptions: list[set[str]], names: dict[str, Token]) -> bool:
    """As black trousers and grey trousers do."""
    are_coloured = all(having([names[label] for label in labels & names.keys()], Tag.COLOUR) for labels in descriptions)
    shared = set.intersection(*descriptions) & names.keys() if len(descriptions) > 1 else set()
    return are_coloured and any(names[label].plural for label in shared)


def _naming(used: dict[str, Token], nouns: set[str], facts: list[Fact], language: Language) -> str:
    are_adjectives = all(name.tag is Tag.COLOUR or name.value in ("+sound", "-sound") for name in used.values())
    names = [name for fact in facts for name in fact.names]
    forms = [name for name in names if name.label in nouns and (name.plural or language.noun_first)]
    if not (are_adjectives and len(nouns) == 1 and forms) or any(name.plural for name in used.values()):
        return "{}"
    return f"{forms[0].text} {{}}" if language.noun_first else f"{{}} {forms[0].text}"


def named_stock(
    lots: list[Lot], names: dict[str, Token], nouns: set[str], facts: list[Fact], language: Language
) -> Stock:
    lots = [replace(lot, labels=tuple(label for label in lot.labels if label not in nouns)) for lot in lots]
    used = {label: names[label] for lot in lots for label in lot.labels if label in names}
    boxes = tuple(dict.fromkeys(fact.box for fact in facts if fact.box))
    box_names = {box_label(box): f"{language.box} {box}" for box in boxes}
    naming = _naming(used, nouns, facts, language)
    return Stock(
        tuple(lots),
        noun=" ".join(name.text for label, name in names.items() if label in nouns),
        naming=naming,
        others=naming.format(language.own_name("others" if naming == "{}" else "other")),
        spellings={label: language.own_name(name.text) for label, name in used.items()} | box_names,
        features={"colour": tuple(name.label for name in having(used.values(), Tag.COLOUR))},
        boxes=boxes,
    )
