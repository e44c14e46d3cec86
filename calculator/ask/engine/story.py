"""Reading all that is not the question itself: what there is, and what is done with it."""

from dataclasses import replace

from calculator.ask.engine.clauses import Clause, Role
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.facts import COPIES, FACTS, Fact
from calculator.ask.engine.inventory import Inventory, take_inventory
from calculator.ask.engine.languages import Language
from calculator.ask.engine.playing_cards import (
    CARD_LABELS,
    GROUP_SIZES,
    card_labels,
    changed,
    fits_the_deck,
    several_packs,
)
from calculator.ask.engine.rules import Pattern, rewrite
from calculator.ask.engine.steps import CHANGES, STEPS
from calculator.ask.engine.stock import PACK_SIZE, STANDARD_DECK
from calculator.ask.engine.tokens import Tag, Token, having, text_of, unfolded

COMMANDER_LIBRARY = 99
CARD_GAMES = ("poker", "holdem", "bridge")
SAYS_WHAT_THERE_IS = Pattern(
    "(CONTAINER|DECK|BOX|STOCK_SIZE|STANDARD) .* (HAVE|OF|WITH|COLON|INCLUDING) .* FACT | FROM THE? FACT"
)
UNCOUNTED = Pattern(
    "(COLOUR|LETTER|OPPOSED) THING? (COMMA (COLOUR|LETTER) THING?)* COMMA? (AND|OR) (COLOUR|LETTER|OPPOSED)"
)
MOVED = Pattern("STEP .* (PUT|ADD|REPLACE) (?!FACT) .{0,4} (BOX|IN THE (WORD|CONTAINER))")


def with_steps(clause: Clause) -> Clause:
    return replace(clause, tokens=rewrite(clause.tokens, [*CHANGES, *STEPS]))


def with_purchases_as_stock(clauses: list[Clause]) -> list[Clause]:
    """ "She buys 15 eggs" says what there is, if it comes first and a draw follows."""
    tokens = [token for clause in clauses for token in having(clause.tokens, Tag.STEP, Tag.NUMBER, Tag.STOCK_SIZE)]
    if len(having(tokens, Tag.STEP)) < 2 or not any(part.value == "acquire" for part in tokens[0].parts):
        return clauses
    bought = tokens[0]
    return [replace(clause, tokens=unfolded(clause.tokens, lambda token: token is bought)) for clause in clauses]


def with_facts(clauses: list[Clause]) -> list[Clause]:
    """Counts in a condition say what there is only if they are new: "if 4 are faulty", but not "if 2 are red"."""
    has_shares = any(having(clause.tokens, Tag.SHARE) for clause in clauses)
    rules = [rule for rule in FACTS if not (has_shares and rule.example == "c, a, t")]
    read = [replace(clause, tokens=rewrite(clause.tokens, rules)) for clause in clauses]
    told = [token.value for clause in read if clause.role is Role.STORY for token in having(clause.tokens, Tag.FACT)]
    counted = {label for fact in told for label in fact.labels}
    if not any(set(fact.labels) - CARD_LABELS - {"card"} for fact in told) and _mention_cards(clauses):
        counted |= CARD_LABELS
    kept = []
    for before, after in zip(clauses, read, strict=True):
        facts = [token.value for token in having(after.tokens, Tag.FACT)]
        is_new = any(fact.numbers or (not fact.is_part and not told) or _kinds_in(fact) - counted for fact in facts)
        is_told = before.role is Role.STORY or is_new or SAYS_WHAT_THERE_IS.find(after.tokens)
        kept.append(after if is_told else before)
    return kept


def _kinds_in(fact: Fact) -> set[str]:
    return {name.label for name in fact.names if name.tag is not Tag.THING}


def _mention_cards(clauses: list[Clause]) -> bool:
    return any(having(clause.tokens, Tag.CARD, Tag.DECK, Tag.STANDARD) for clause in clauses)


def facts_in(clauses: list[Clause]) -> list[Fact]:
    """Each with its sentence and, where there are several boxes, its box."""
    facts, box = [], None
    for clause in clauses:
        for token in clause.tokens:
            if token.tag is Tag.BOX:
                box = token.value
            elif token.tag is Tag.FACT:
                facts.append(
                    replace(
                        token.value,
                        box=box,
                        sentence=clause.sentence,
                        each=bool(having(clause.tokens, Tag.EACH, Tag.FEATURE)),
                    )
                )
    boxes = {fact.box for fact in facts if fact.names}
    if 0 in boxes:
        raise Doubt(Reason.UNREAD, text_of(token for clause in clauses for token in having(clause.tokens, Tag.BOX)))
    if len(boxes) < 2:
        return [replace(fact, box=None) for fact in facts]
    if None in boxes and 1 in boxes:
        return [fact for fact in facts if fact.box or _refuse_unless_bare(fact)]
    return [replace(fact, box=fact.box or 1) for fact in facts]


def _refuse_unless_bare(fact: Fact) -> bool:
    raise Doubt(Reason.UNREAD, fact.text)


def is_about_playing_cards(tokens: list[Token]) -> bool:
    """Whether the text speaks of cards, and of no other things."""
    games = {token.value for token in having(tokens, Tag.GAME)}
    if "other" in games:
        return False
    sure = having(tokens, Tag.CARD, Tag.HOLE_CARDS, Tag.RANK_NUMBER) or games & set(CARD_GAMES)
    likely = having(tokens, Tag.DECK, Tag.POKER, Tag.STANDARD) or any(
        (token.tag is Tag.HAND and token.value != "group") or token.label == "card" or token.text.startswith("deal")
        for token in tokens
    )
    other_things = [
        token
        for token in having(tokens, Tag.THING, Tag.COLOUR, Tag.COMBO, Tag.LOTTERY)
        if token.label not in CARD_LABELS and token.label != "card" and token.text
    ]
    return bool(sure or (likely and not other_things and not games))


def take_stock(clauses: list[Clause], every_token: list[Token], language: Language) -> Inventory:
    tokens = [token for clause in clauses for token in clause.tokens]
    facts = facts_in(clauses)
    sizes = {token.value for token in having(every_token, Tag.STOCK_SIZE)}
    if any(fact.box for fact in facts):
        sizes = set()
    if len(sizes) > 1:
        raise Doubt(Reason.COUNTS_DISAGREE)
    size = min(sizes, default=None)
    inventory = _playing_cards(facts, size, tokens, every_token) or _other_things(
        facts, size, tokens, every_token, language
    )
    if MOVED.find(tokens) and (having(tokens, Tag.BOX) or len(having(tokens, Tag.STEP)) > 1):
        raise Doubt(Reason.MOVED)
    if not inventory.stock.playing_cards:
        in_a_game = having(every_token, Tag.DECK, Tag.GAME, Tag.COMBO) or inventory.names.keys() & {
            "card",
            "copy",
            "land",
        }
        inventory.stock = replace(inventory.stock, own_deck=bool(in_a_game))
        for token in having(tokens, Tag.CHANGE):
            inventory.stock = changed(inventory.stock, token.value)
    if not inventory.stock.size:
        raise Doubt(Reason.NO_STOCK)
    return inventory


def _playing_cards(
    facts: list[Fact], size: int | None, tokens: list[Token], every_token: list[Token]
) -> Inventory | None:
    """The 52 cards, changed as the text says, unless it describes some other things."""
    if not is_about_playing_cards(every_token):
        return None
    packs = next((token.value for token in having(every_token, Tag.PACKS)), 1)
    stock = several_packs(packs) if packs > 1 else STANDARD_DECK
    for token in having(tokens, Tag.CHANGE):
        stock = changed(stock, token.value)
    whole_sizes = (PACK_SIZE, PACK_SIZE * packs, stock.size)
    facts = [
        fact for fact in facts if not (fact.each and fact.count in GROUP_SIZES and card_labels(fact.names) == set())
    ]
    bare = [
        fact for fact in facts if not fact.numbers and (card_labels(fact.names) == set() or fact.count in whole_sizes)
    ]
    kinds = [fact for fact in facts if fact not in bare]
    says_whole = size in whole_sizes or any(fact.count in whole_sizes for fact in bare)
    spare = {fact.count for fact in bare if fact.count not in whole_sizes}
    if size not in (None, *whole_sizes) or any(card_labels(fact.names) is None for fact in kinds):
        return None
    if not all(fits_the_deck(fact, kinds[:place]) for place, fact in enumerate(kinds)):
        if (
            says_whole
            or having(every_token, Tag.HAND)
            or not (
                spare or having(tokens, Tag.CONTAINER, Tag.DECK) or len(kinds) > 2 or not having(every_token, Tag.CARD)
            )
        ):
            raise Doubt(Reason.COUNTS_DISAGREE)
        return None
    if (
        not says_whole
        and not having(every_token, Tag.STANDARD)
        and ((len(kinds) > 3 and all(fact.count == 4 for fact in kinds)) or (having(tokens, Tag.CONTAINER) and kinds))
    ):
        return None  # "a pack contains 4 aces, 4 kings, 4 queens and 4 jacks" lists all that it has
    if spare and ((kinds and having(tokens, Tag.STEP, Tag.DRAWS)) or len(spare) > 1):
        return None
    if having(tokens, Tag.CONTAINER) and not (says_whole or having(every_token, Tag.DECK, Tag.STANDARD)):
        raise Doubt(Reason.NO_STOCK)
    return Inventory(stock, nouns={"card"}, spare_count=min(spare, default=None))


def _other_things(
    facts: list[Fact], size: int | None, tokens: list[Token], every_token: list[Token], language: Language
) -> Inventory:
    if (
        size is None
        and any(token.value == "commander" for token in having(every_token, Tag.GAME))
        and all(fact.names for fact in facts)
    ):
        size = COMMANDER_LIBRARY
    if having(every_token, Tag.PACKS) and not any(fact.box for fact in facts):
        raise Doubt(Reason.UNREAD, text_of(having(every_token, Tag.PACKS)))
    for fact in facts:
        if fact.lacks:
            raise Doubt(Reason.UNREAD, fact.text)
        if len(having(fact.names, Tag.COLOUR)) > 1 and not fact.whole:
            raise Doubt(Reason.AMBIGUOUS, fact.text)
    facts = _with_the_uncounted(facts, size, tokens)
    drawn = {name.label for token in having(tokens, Tag.STEP) for name in token.value.names}
    inventory = take_inventory(_with_copies(facts, size, tokens), size, drawn, language)
    lots = inventory.stock.lots
    if not any(lot.labels or lot.number is not None for lot in lots):
        counted = [fact for fact in facts if fact.names]
        uncounted = having(every_token, Tag.COLOUR, Tag.OPPOSED, Tag.CARD)
        uncounted = [token for token in uncounted if token.label not in inventory.names]
        if uncounted:
            raise Doubt(Reason.NO_COUNT, uncounted[0].text)
        raise Doubt(Reason.NO_TOTAL if counted and lots else Reason.NO_STOCK)
    return inventory


def _with_the_uncounted(facts: list[Fact], size: int | None, tokens: list[Token]) -> list[Fact]:
    """Of "red, blue and green counters", the one kind without a count is the rest, if the whole is known."""
    listed = UNCOUNTED.find(tokens)
    counted = {label for fact in facts for label in fact.labels}
    if listed is None or not counted:
        return facts
    kinds = having(listed.tokens, Tag.COLOUR, Tag.LETTER, Tag.OPPOSED)
    missing = [kind for kind in kinds if kind.label not in counted]
    if len(missing) != 1:
        return facts
    return [*facts, Fact(None, tuple(missing), is_part=True, sentence=-1)]


def _with_copies(facts: list[Fact], size: int | None, every_token: list[Token]) -> list[Fact]:
    """ "I run 3 in a deck of 40" counts copies of a card."""
    played = (
        Pattern("HAVE fact:FACT").find(every_token)
        if len({frozenset(fact.labels) for fact in facts if fact.names}) < 2
        and all(fact.count == max(other.count or 0 for other in facts) for fact in facts if fact.names)
        else None
    )
    if played is None or played.value("fact").names:
        return facts
    count = played.value("fact").count
    is_part = count < max([size or 0, *(fact.count or 0 for fact in facts)])
    return [replace(fact, names=(COPIES,)) if is_part and fact.count == count else fact for fact in facts]
