"""What may be said anywhere in a question and holds for all of it: putting back, order, the game and the turn."""

from dataclasses import dataclass
from typing import Any

from calculator.ask.engine.assumptions import Assumptions
from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rules import Pattern, Rule, rewrite
from calculator.ask.engine.situation import Turn
from calculator.ask.engine.stock import Stock
from calculator.ask.engine.tokens import Tag, Token, having, text_of, without

HAND_SIZES = {"poker": 5, "holdem": 2, "bridge": 13, "magic": 7, "commander": 7, "pokemon": 7, "yugioh": 5}
YUGIOH_DECKS = range(40, 46)
TURNS = [
    Rule("by turn 3", "(BY|IN) THE? TURN n:NUMBER", "TURN=n"),
    Rule("by my third turn", "(BY|IN) THE? (n:ORDINAL TURN)", "TURN=n"),
    Rule("giliran ketiga", "(BY|IN|TO)? TURN n:(ORDINAL|NUMBER)", "TURN=n"),
]
# All is put back between the repeats, which says nothing of the draws within one.
REPEATED = Pattern("(THE? BE? LIKEWISE)? n:NUMBER TIMES (COMMA? AND? (WHICH DRAW|WITH)? REPLACE)?")
IN_THE_QUESTION = Pattern("CHANCE [^STOP]* respectively:IN_TURN (?![^STOP]* (FROM|CONTAINER|DECK|REPLACE))")


@dataclass(frozen=True)
class Setting:
    replace: bool | None  # None where the text does not say
    ordered: bool | None
    one_by_one: bool
    together: bool
    aces: str | None  # high or low
    game: str | None
    hand: str | None  # "opening" or "" where the text speaks of a hand
    turn: Turn | None
    repeats: int | None
    wants_mean: bool

    @property
    def replace_is_said(self) -> bool:
        return self.replace is not None

    @property
    def is_a_hand(self) -> bool:
        return self.hand is not None or self.game is not None or self.turn is not None

    def hand_size(self, stock: Stock, assumptions: Assumptions) -> int | None:
        """How many cards a hand has, where the game says so."""
        if self.turn:
            return HAND_SIZES[self.turn.game]
        if self.game in ("poker", "holdem") or (self.game in HAND_SIZES and self.hand is not None):
            return HAND_SIZES[self.game]
        if self.hand == "opening" and not stock.playing_cards:
            is_yugioh = stock.size in YUGIOH_DECKS and not stock.labelled("land")
            return int(assumptions.assume("dealt", "5" if is_yugioh else "7"))
        if self.hand is not None and stock.playing_cards:
            return int(assumptions.assume("dealt", "5"))
        return None


def setting_of(tokens: list[Token], assumptions: Assumptions) -> tuple[Setting, list[Token]]:
    """The setting, and the tokens that are left for the clauses."""
    tokens = rewrite(tokens, TURNS)
    expected = _agreed(tokens, Tag.EXPECTED, Reason.SEVERAL_QUESTIONS)
    repeats = None
    if expected == "frequency":
        repeated = REPEATED.find(tokens)
        if repeated is None:
            raise Doubt(Reason.UNREAD, text_of(having(tokens, Tag.EXPECTED)))
        repeats = repeated.value("n")
        tokens = tokens[: repeated.match.start()] + tokens[repeated.match.end() :]
    tokens = rewrite(tokens, [Rule("the expected number of", "EXPECTED", "CHANCE")])
    replace = _agreed(tokens, Tag.REPLACE, Reason.MIXED_REPLACEMENT)
    order = _agreed(tokens, Tag.ORDERED, Reason.AMBIGUOUS)
    listed = IN_THE_QUESTION.find(tokens)
    if order is None and listed and listed.value("respectively"):
        order = "yes"
    games = [token.value for token in having(tokens, Tag.GAME)]
    game = next((game for game in games if game not in ("poker", "magic")), games[0] if games else None)
    hands = [token.value or "" for token in having(tokens, Tag.HAND) if token.value != "group"]
    setting = Setting(
        replace=None if replace is None else replace == "yes",
        ordered=None if order is None else order == "yes",
        one_by_one=bool(having(tokens, Tag.IN_TURN)),
        together=bool(having(tokens, Tag.TOGETHER))
        or any(token.value == "group" and "sample" not in token.text for token in having(tokens, Tag.HAND)),
        aces=_agreed(tokens, Tag.ACES, Reason.ACE_VALUE),
        game=game,
        hand=max(hands, default=None),
        turn=_turn(tokens, game, assumptions),
        repeats=repeats,
        wants_mean=expected == "number",
    )
    turns = [token for token in having(tokens, Tag.TURN) if token.value is not None]
    return setting, [
        token
        for token in without(tokens, Tag.REPLACE, Tag.ORDERED, Tag.GOING, Tag.IN_TURN, Tag.TOGETHER, Tag.ACES)
        if token not in turns
    ]


def _agreed(tokens: list[Token], tag: Tag, reason: Reason) -> Any:
    said = having(tokens, tag)
    if len({token.value for token in said}) > 1:
        raise Doubt(reason, text_of(said))
    return said[0].value if said else None


def _turn(tokens: list[Token], game: str | None, assumptions: Assumptions) -> Turn | None:
    turns = [token for token in having(tokens, Tag.TURN) if token.value is not None]
    going = _agreed(tokens, Tag.GOING, Reason.AMBIGUOUS)
    if not turns:
        if going == "second" and not Pattern("DRAWS|(DRAW|IN) NUMBER").find(tokens):
            raise Doubt(Reason.UNREAD, text_of(having(tokens, Tag.GOING)))
        return None
    if len(turns) > 1 or game in ("poker", "holdem", "bridge", "other") or turns[0].value < 0:
        raise Doubt(Reason.UNREAD, text_of(turns))
    game = game or "magic"
    draws_on_first_turn = game in ("commander", "pokemon")
    return Turn(
        game, turns[0].value, going or ("first" if draws_on_first_turn else assumptions.assume("going", "first"))
    )
