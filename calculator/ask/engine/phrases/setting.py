"""What may be said anywhere in a text and holds for all of it: putting back, order, the game and the turn.

These words are taken out before the text is divided into clauses.

>>> from calculator.ask.engine.reader import read
>>> read("4 copies in 60 cards, on the draw, one by turn 3").situation.turn
GameTurn(game='magic', number=3, going='second')
"""

from dataclasses import dataclass
from typing import Any, Final

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rewriting import Rewrite, TagPattern, rewrite
from calculator.ask.engine.situation import GameTurn
from calculator.ask.engine.stock import MAX_NUMBERS, Stock
from calculator.ask.engine.tokens import Tag, Token, having, text_of, values_of, without

HAND_SIZES = {"poker": 5, "holdem": 2, "bridge": 13, "magic": 7, "commander": 7, "pokemon": 7, "yugioh": 5}
HAND_SIZES |= {"gin": 10, "blackjack": 2, "euchre": 5, "omaha": 4}
MAGIC_WORDS = {"land", "forest", "island", "mountain", "swamp", "plain", "creatur", "one drop", "two drop"}
GAMES_WITH_TURNS: Final = ("magic", "commander", "pokemon", "yugioh")
YUGIOH_DECKS = range(40, 46)
HANDS_SEEN = range(5, 30)

TURN = TagPattern("(BY|IN|TO) THE? (TURN n:(NUMBER|ORDINAL) | nth:ORDINAL TURN)")
# All is put back between the repeats, which says nothing of the draws within one.
REPEATED = TagPattern("(THE? BE? LIKEWISE)? n:NUMBER TIMES (COMMA? AND? (WHICH DRAW|WITH)? REPLACE)?")
# "Berturut-turut" puts a list in order if it stands in the question, and not in the story.
RESPECTIVELY = TagPattern("CHANCE ~STOP* IN_TURN=respectively (?!~STOP* (FROM|CONTAINER|DECK|REPLACE))")
IN_A_ROW = TagPattern("NUMBER (IN_TURN (?!THING) NAME | THING? (COLOUR|CARD|OPPOSED)+ (THING|DRAW|BE)* IN_TURN)")
A_DRAW_COUNTED = TagPattern("n:DRAWS | (DRAW|IN|GOING (WITH|COMMA)?|(?=NUMBER THING=card)) m:NUMBER")
SAID_OF_ALL = (Tag.REPLACE, Tag.ORDERED, Tag.GOING, Tag.IN_TURN, Tag.TOGETHER, Tag.ACES, Tag.EMPTY)
# Where nothing else says what there is.
NUMBERS_BETWEEN = TagPattern(
    """^ before:(((?!CHANCE|NUMBERS|CARD|DECK|COLOUR) .)* NUMBERED (BE? DRAW)? FROM?)
    BETWEEN low:NUMBER AND high:NUMBER (?!.*NUMBERS) COMMA? ends:ENDS?"""
)
# A book that gives a hand no size has left something out.
A_HAND_IS_DEALT = TagPattern("^ (?!.*(GAME|POKER|DRAWS)) A HAND BE DRAW")
AS_A_CHANCE = [Rewrite("the expected number of", "EXPECTED", "CHANCE")]


@dataclass(frozen=True)
class DrawSetting:
    replace: bool | None  # None, here and below, where the text does not say
    ordered: bool | None  # whether a list of kinds is in the order drawn
    one_by_one: bool
    in_a_row: bool  # said of those wanted, as in "two reds in a row"
    together: bool
    game: str | None
    hand: str | None  # "opening" or "any", where the text speaks of a hand of cards
    aces: str | None  # "high" or "low"
    turn: GameTurn | None
    repeats: int | None
    wants_mean: bool
    to_the_end: bool  # until all are drawn

    @property
    def is_dealt(self) -> bool:
        """Whether it goes without saying that nothing is put back."""
        return self.together or bool(self.hand or self.game or self.turn)

    def hand_size(self, stock: Stock, assumptions: Assumptions) -> int | None:
        """How many cards a hand has, where the text speaks of one."""
        if self.turn:
            return HAND_SIZES[self.turn.game]
        if self.game in ("poker", "holdem", "omaha") or (self.game in HAND_SIZES and self.hand):
            return HAND_SIZES[self.game]
        if self.game:
            return None
        if self.hand and stock.playing_cards:
            return int(assumptions.assume("dealt", "5"))
        if self.hand == "opening":
            is_yugioh = stock.size in YUGIOH_DECKS and not any(map(stock.labelled, MAGIC_WORDS))
            return int(assumptions.assume("dealt", "5" if is_yugioh else "7"))
        return None


def setting_of(tokens: list[Token], assumptions: Assumptions) -> tuple[DrawSetting, list[Token]]:
    """The setting, and the tokens that are left for the clauses."""
    expected = _agreed(tokens, Tag.EXPECTED, Reason.SEVERAL_QUESTIONS)
    repeats, tokens = _repeats(tokens) if expected == "frequency" else (None, tokens)
    tokens = rewrite(tokens, AS_A_CHANCE)
    tokens = _with_the_numbers_listed(tokens, assumptions)
    game = _game(tokens)
    turn, tokens = _turn(tokens, game, assumptions)
    replace = _agreed(tokens, Tag.REPLACE, Reason.MIXED_REPLACEMENT)
    if replace == "yes" and having(tokens, Tag.TOGETHER) and not repeats:
        raise Doubt(Reason.MIXED_REPLACEMENT)
    order = _agreed(tokens, Tag.ORDERED, Reason.AMBIGUOUS) or ("yes" if RESPECTIVELY.find(tokens) else None)
    if A_HAND_IS_DEALT.find(tokens):
        raise Doubt(Reason.NO_DRAWS)
    hands = [value or "any" for value in values_of(tokens, Tag.HAND)]
    if game in ("bridge", "gin", "euchre") and not having(tokens, Tag.DECK):
        hands.append("any")  # "four aces in bridge"
    setting = DrawSetting(
        replace=None if replace is None else replace == "yes",
        ordered=None if order is None else order == "yes",
        one_by_one=bool(having(tokens, Tag.IN_TURN)),
        in_a_row=bool(IN_A_ROW.find(tokens)),
        together=bool(having(tokens, Tag.TOGETHER)) or "group" in hands,
        game=game,
        hand=next((hand for hand in ("opening", "any") if hand in hands), None),
        aces=_agreed(tokens, Tag.ACES, Reason.ACE_VALUE),
        turn=turn,
        repeats=repeats,
        wants_mean=expected == "number",
        to_the_end=bool(having(tokens, Tag.EMPTY)),
    )
    return setting, without(tokens, *SAID_OF_ALL)


def _with_the_numbers_listed(tokens: list[Token], assumptions: Assumptions) -> list[Token]:
    """To "pick a number between 1 and 10" is to pick one of ten."""
    found = NUMBERS_BETWEEN.find(tokens)
    if found is None:
        return tokens
    margin = 0 if (found.value("ends") or assumptions.assume("ends", "yes")) == "yes" else 1
    numbers = range(found.value("low") + margin, found.value("high") - margin + 1)
    if not 0 < len(numbers) <= MAX_NUMBERS:
        raise Doubt(Reason.TOO_LARGE if numbers else Reason.NO_STOCK)
    listed = [Token(Tag.FROM), Token(Tag.NUMBERED), found.made(Tag.NUMBERS, tuple(numbers))]
    return [*found["before"], *listed, *found.after]


def _agreed(tokens: list[Token], tag: Tag, reason: Reason) -> Any:
    """The one value that all tokens of a tag have, or None if there are none."""
    said = having(tokens, tag)
    if len({token.value for token in said}) > 1:
        raise Doubt(reason, text_of(said))
    return said[0].value if said else None


def _repeats(tokens: list[Token]) -> tuple[int, list[Token]]:
    repeated = REPEATED.find(tokens)
    if repeated is None:
        raise Doubt(Reason.UNREAD, text_of(having(tokens, Tag.EXPECTED)))
    return repeated.value("n"), repeated.before + repeated.after


def _game(tokens: list[Token]) -> str | None:
    """The most particular of the games named: hold'em before poker, and Commander before Magic."""
    return min(values_of(tokens, Tag.GAME), key=lambda game: game in ("poker", "magic"), default=None)


def _says_how_many(tokens: list[Token]) -> bool:
    """Whether some count is as large as a hand, and too small for a deck."""
    while counted := A_DRAW_COUNTED.find(tokens):
        if counted.has("n") or counted.value("m") in HANDS_SEEN:
            return True
        tokens = counted.after
    return False


def _is_yugioh(tokens: list[Token], game: str | None) -> bool:
    has_its_size = any(count in YUGIOH_DECKS for count in values_of(tokens, Tag.NUMBER, Tag.STOCK_SIZE))
    speaks_of_magic = any(token.label in MAGIC_WORDS or token.text in ("on the draw", "otd") for token in tokens)
    return game == "yugioh" or (game is None and has_its_size and not speaks_of_magic)


def _turn(tokens: list[Token], game: str | None, assumptions: Assumptions) -> tuple[GameTurn | None, list[Token]]:
    going = _agreed(tokens, Tag.GOING, Reason.AMBIGUOUS)
    found = TURN.find(tokens)
    if found is None:
        if going != "second" or _says_how_many(tokens):
            return None, tokens
        # Yu-Gi-Oh's players count the sixth card in the hand. Elsewhere it may have been seen, or not yet.
        if not _is_yugioh(tokens, game):
            raise Doubt(Reason.UNREAD, text_of(having(tokens, Tag.GOING)))
        return GameTurn("yugioh", 1, "second"), tokens
    number = found.value("n", found.value("nth"))
    played = next((each for each in GAMES_WITH_TURNS if each == (game or "magic")), None)
    if played is None or number < 0:
        raise Doubt(Reason.UNREAD, text_of(found.tokens))
    if going is None:
        both_draw_on_turn_one = played in ("commander", "pokemon")
        going = "first" if both_draw_on_turn_one else assumptions.assume("going", "first")
    return GameTurn(played, number, going), [*found.before, Token(Tag.HAND), *found.after]
