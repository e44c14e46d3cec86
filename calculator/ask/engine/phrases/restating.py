"""Phrases that equal plainer ones. Saying them the plain way spares the later steps a rule.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("the first ace within 3 draws")
'COMPARE=>= NUMBER=1 CARD=aces IN NUMBER=3 DRAW'
"""

from calculator.ask.engine.phrases.ranks import card_token, rank_of
from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern
from calculator.ask.engine.tokens import Tag, Token, having, joined, replaced, without

BEFORE_THE_QUESTION = TagPattern("^ (~CHANCE)* STOP (~STOP)* CHANCE")


def _repeated_rank(found: Found) -> list[Token] | None:
    """Unlike "at least a pair", this leaves out straights and flushes."""
    if not found["pair"][0].text.lower().startswith(("one", "1")):
        return None
    return [Token(Tag.NOT), Token(Tag.ALL), found.made(Tag.DIFFERENT), Token(Tag.FEATURE, "rank")]


def _extreme(found: Found) -> list[Token]:
    """The largest is 6 when none is above 6 and at least one is a 6."""
    beyond = ">" if found.value("end") == "largest" else "<"
    if sign := found.value("sign"):
        # It passes a bound if any of them does, and stays within one if all do.
        amount = Tag.ANY if sign.startswith(beyond) else Tag.ALL
        return [*found["before"], Token(amount), Token(Tag.BE), *found["sign"], *found["n"]]
    none_beyond = [Token(Tag.NONE), Token(Tag.BE), Token(Tag.COMPARE, beyond), *found["n"]]
    one_equal = [Token(Tag.ANY), Token(Tag.BE), Token(Tag.NUMBERED), *found["n"]]
    return [*found["before"], *none_beyond, Token(Tag.AND), *one_equal]


def _kind_after_kind(found: Found) -> list[Token] | None:
    """In the story, once there is something to draw from."""
    has_a_stock = having(found.before, Tag.NUMBER) or having(found.clause, Tag.DECK)
    if not has_a_stock or not BEFORE_THE_QUESTION.find(found.after):
        return None
    then_drawn = [Token(Tag.COMMA), Token(Tag.THEN), *found["verb"]]
    kinds = without(found["kinds"], Tag.OF, Tag.THE)
    steps = replaced(kinds, Tag.AND, lambda _and: then_drawn)
    return [*found["verb"], *steps]


def _card_after_card(found: Found) -> list[Token] | None:
    steps = _kind_after_kind(found)
    return steps and replaced(steps, Tag.DRAW, lambda verb: [verb, Token(Tag.A)])


def _only_these_cards(found: Found) -> list[Token] | None:
    ranks = [rank_of(token) for token in without(found["ranks"], Tag.COMMA, Tag.AND)]
    if len(ranks) != found.tokens[0].value:
        return None
    cards = joined(([card_token(rank or ""), *found["suit"]] for rank in ranks), Tag.AND)
    return [Token(Tag.DECK), Token(Tag.ONLY), *cards, Token(Tag.STOP)]


def _without(found: Found) -> list[Token] | None:
    """Cards that are left in change nothing."""
    is_left_out = found.tokens[-1].text.endswith("out")
    return [found.made(Tag.NOT, "without"), *found["kinds"]] if is_left_out else None


SOME_OF_A_KIND = "(NUMBER (OF THE)? THING? (COLOUR CARD?|CARD) (THING|WORD)?)"
A_DECK = "(A|THE) STANDARD* DECK"
ONE_CARD = "THE CARD OF? CARD"
ONE_IS_DRAWN = "(DRAW (A|NUMBER=1) THING?|(A|NUMBER=1) THING BE DRAW)"

RESTATEMENTS = [
    Rewrite(
        "the hearts of a deck are used",
        f"""(?<!ONLY THE) kinds:(THE NUMBER? (CARD|COLOUR) THING? (AND THE? CARD)*)
        (OF|FROM) deck:({A_DECK} (OF NUMBER THING)?) BE WORD=used? (?=STOP|AND)""",
        "deck COMMA ONLY kinds",
    ),
    Rewrite(
        "together they are over 30",
        "CHANCE WHICH? (TOGETHER THEY|THEY DRAW (?=NUMBER (STOP|$)))",
        "CHANCE TOTAL",
        when="NUMBERS",
    ),
    Rewrite(
        "they are consecutive numbers",
        "before:(CHANCE (WHICH|THE|THEY|NUMBER=2|NUMBERED|THING|DRAW|BE|HAVE|OF)*) IN_TURN NUMBERED? (?=STOP|$)",
        "before TOTAL=difference BE NUMBER=1",
        when="NUMBERS",
    ),
    Rewrite(
        "he loses 2 of the red ones",
        """told:(NUMBER COLOUR (~STOP)* STOP WORD?) (WORD=sells|WORD=donates|WORD=hides|OPPOSED=-winning)
        n:NUMBER (OF THE)? kind:(COLOUR THING?) (?=STOP)""",
        "told DRAW=away n kind",
        unless="REPLACE|REPLACEMENT=yes",
    ),
    Rewrite(
        "4 of the yellow ones are lost",
        "(?<=STOP) n:NUMBER OF THE kind:((COLOUR|CARD) THING?) (?=(HAVE|BE)+ (DRAW=away|LACKING))",
        "n kind",
    ),
    Rewrite(
        "2 kings and 3 queens are removed",
        f"(?<!THE)(?<!AND) kinds:({SOME_OF_A_KIND} (AND {SOME_OF_A_KIND})+) (HAVE|BE)+ verb:(DRAW=away|LACKING)",
        "verb kinds",
    ),
    Rewrite(
        "the four aces are shuffled, and two are dealt",
        "^ THE? kinds:(NUMBER THING? CARD) BE? (?=(AND|THEN) (NUMBER BE DRAW|DRAW NUMBER))",
        "DECK HAVE ONLY OF kinds STOP",
        unless="DECK|STANDARD|NUMBER=52",
    ),
    Rewrite(
        "has been dealt 2 hearts and 3 clubs",
        f"verb:((?!DRAW=acquire) DRAW|LACKING) kinds:({SOME_OF_A_KIND} (AND {SOME_OF_A_KIND})+)",
        _kind_after_kind,
    ),
    Rewrite(
        "has drawn the 4 of hearts and the king of clubs",
        f"HAVE verb:DRAW kinds:({ONE_CARD} (AND {ONE_CARD})+)",
        _card_after_card,
    ),
    Rewrite(
        "five cards, the ten, jack, queen, king and ace of clubs",
        "^ NUMBER THING=card (COMMA|COLON|THE)+ ranks:((NUMBER|CARD|COMMA|AND){5,}) OF suit:CARD",
        _only_these_cards,
    ),
    Rewrite(
        "the first ace within 3 draws",
        """THE? (?!ORDINAL=-1) nth:ORDINAL kind:(CARD|COLOUR|OPPOSED) (THING|BE|DRAW)* (IN|BY) COMPARE=<=?
        size:(NUMBER (THING|DRAW))""",
        "COMPARE=>= NUMBER=nth kind IN size",
    ),
    Rewrite(
        "the third card is the first heart",
        """(?<=CHANCE WHICH) place:(THE (?!ORDINAL=1) ORDINAL THING) DRAW?
        BE first:(THE ORDINAL=1 (CARD|COLOUR|OPPOSED))""",
        "first BE IN place",
    ),
    Rewrite(
        "three draws are needed to get an ace",
        """CHANCE (WHICH|OF|PERSON)* NEEDED? count:(COMPARE? NUMBER) (THING|DRAW) (BE NEEDED)? (TO DRAW|UNTIL DRAW?)
        (THE ORDINAL=1|A) kind:((COLOUR|CARD|OPPOSED)+) THING? DRAW?""",
        "STOP UNTIL kind STOP CHANCE count",
    ),
    Rewrite(
        "their numbers are added; is the result even?",
        "NUMBERED BE? (TOTAL|ADD) (?=STOP) between:(.*?) CHANCE (WHICH|THE|DRAW|NUMBERED)*",
        "between CHANCE TOTAL",
        unless="CHANCE .* TOTAL",
    ),
    Rewrite(
        "two of one colour and two of the other",
        "NUMBER=2 (THING|BE)* OF NUMBER=1 feature:FEATURE AND NUMBER=2 (THING|BE)* OF THE OTHER FEATURE?",
        "NUMBER=2 OF EACH feature",
    ),
    Rewrite(
        "two of one colour and one of another",
        """NUMBER=2 (THING|BE)* OF NUMBER=1 feature:FEATURE
        AND (NUMBER=1|THE ORDINAL=3) (THING|BE)* OF (ANOTHER|A DIFFERENT) FEATURE?""",
        "SIZE=3 COMPARE== NUMBER=2 feature",
    ),
    Rewrite(
        "neither the first nor the second is red",
        "NONE one:(THE ORDINAL) THING? DRAW? OR other:(THE ORDINAL THING? DRAW? BE)",
        "NONE one AND other",
    ),
    Rewrite(
        "neither the first is red nor the second blue",
        "NONE THE (ORDINAL|THING FROM) (~STOP)* OR THE (ORDINAL|THING FROM) | ORDINAL OR ORDINAL NOT",
        "UNREAD",
    ),
    Rewrite(
        "2 kings and 3 other cards",
        "count:(CHANCE (~CARD)* NUMBER) kind:CARD AND others:NUMBER OTHER THING=card",
        "count kind AND others NON kind",
    ),
    Rewrite(
        "the first ticket drawn is 7",
        "said:(STOP THE ORDINAL THING? DRAW? BE) (?=NUMBER STOP)",
        "said NUMBERED",
        when="NUMBERS",
    ),
    Rewrite("ticket 7 is drawn", "(?<=STOP) THING NUMBER BE DRAW", "UNREAD", when="NUMBERS"),
    Rewrite(
        "it has 5 left after 2 were removed",
        """^ IF=after (~STOP)* COMMA (A|THE)? CONTAINER HAVE NUMBER
        | ^ (~STOP)* (ADD|DRAW=away) (~STOP)* STOP THE CONTAINER THEN HAVE NUMBER
        | HAVE (NUMBER NAME+ (COMMA|AND)*)+ REST? (IF=after|WORD=because) (?!THE? STREET)
        (?=((?!CHANCE) ~STOP)* STOP)""",
        "UNREAD",
    ),
    Rewrite(
        "the 12 face cards are taken from a deck, and one of them is drawn",
        f"THE NUMBER kind:((CARD|COLOUR) THING?) BE DRAW FROM {A_DECK} AND? STOP (?=NUMBER OF THEY)",
        "DECK HAVE ONLY OF kind STOP",
    ),
    Rewrite(
        "the 4 aces and 4 kings are taken from a deck and shuffled",
        f"""^ ONLY? THE kinds:(NUMBER CARD THING? (AND THE? NUMBER CARD THING?)*) ((OF|FROM) {A_DECK})?
        BE? ((?!DRAW=away) DRAW|REPLACE=no|UNREAD=apart) (FROM {A_DECK})? AND (STOP|COMMA AND)""",
        "DECK HAVE ONLY OF kinds STOP",
    ),
    Rewrite(
        "ten cards, including 3 hearts, are removed",
        "NUMBER THING COMMA? INCLUDING COMPARE? NUMBER NAME+ COMMA? BE DRAW=away",
        "UNREAD",
    ),
    Rewrite(
        "two kings and a queen are dealt",
        f"""^ first:(NUMBER CARD) AND A second:CARD BE verb:DRAW (FROM {A_DECK})?
        (?=STOP .* CHANCE .* NEXT)""",
        "verb first COMMA THEN verb A second",
    ),
    Rewrite("with the aces left out", "(?<=DECK) WITH kinds:(THE (CARD|COLOUR)+ THING?) REST=left", _without),
    Rewrite(
        "given at least one ace, the chance that she has two",
        "before:(GIVEN (~STOP)*? COMPARE NUMBER kind:CARD COMMA (~STOP)* HAVE COMPARE? NUMBER) (?=STOP|$)",
        "before kind",
    ),
    Rewrite(
        "a full house (three of one rank and two of another)",
        "(?<=POKER=full-house) COMMA NUMBER=3 THING? OF NUMBER=1 FEATURE=rank AND NUMBER=2 THING? OF ANOTHER FEATURE?",
    ),
    Rewrite(
        "ten cards are dealt, and exactly three of them are spades",
        f"""dealt:(NUMBER THING=card (HAVE|BE)+ DRAW (FROM {A_DECK})?) (COMMA|AND|STOP)+
        (?=COMPARE NUMBER (OF THEY)? BE (CARD|COLOUR) THING? STOP)""",
        "dealt STOP GIVEN",
    ),
    Rewrite("1 - P(red)", "COMPLEMENT THE? CHANCE", "CHANCE COMPLEMENT"),
    Rewrite(
        "the first is the only red",
        "place:(THE ORDINAL THING?) DRAW? BE THE ONLY kind:(COLOUR|CARD|OPPOSED)",
        "ONLY place BE kind",
    ),
    Rewrite(
        "the only red is the first",
        "THE ONLY kind:(COLOUR|CARD|OPPOSED) THING? DRAW? BE place:(THE ORDINAL THING?)",
        "ONLY place BE kind",
    ),
    Rewrite("the balls not drawn are red", "(?<=THE THING) (WHICH BE)? NOT DRAW (?=BE|HAVE)", "REST=left"),
    Rewrite(
        "red on the first or second draw",
        """before:(CHANCE (OF|WHICH|DRAW|A|THING)*) kind:(COLOUR|CARD) THING? (BE? DRAW)?
        IN (THE|DRAW)? one:ORDINAL DRAW? OR (IN? THE)? other:ORDINAL DRAW? (?=EXCLUSIVE|STOP|$)""",
        "before THE one BE kind OR THE other BE kind",
    ),
    Rewrite("six cards instead of five", "(?<=NUMBER THING) UNREAD=instead NUMBER (?!NAME)"),
    Rewrite("wins a prize", "wins:OPPOSED=+winning A OPPOSED=+winning (?!NAME)", "wins", when="NUMBER WHICH OPPOSED"),
    Rewrite("exactly 3 r red", "(?<=COMPARE NUMBER) LETTER=r (?=COLOUR|CARD|OPPOSED)", "BE"),
    Rewrite(
        "at least one pair",
        "COMPARE=>= pair:POKER=one-pair (?!OF|OR|AND|NAME)",
        _repeated_rank,
        when="DECK|GAME=poker",
    ),
    Rewrite(
        "the largest number is 6",
        """before:(CHANCE WHICH?) (THE|NUMBERED|THING)* end:(UNREAD=largest|UNREAD=smallest)
        (NUMBERED|THING|DRAW|WHICH|OF THE NUMBER)* BE?
        ((?!COMPARE==) sign:COMPARE|COMPARE==)? A? n:NUMBER (?=STOP|$)""",
        _extreme,
        when="NUMBERS",
    ),
    Rewrite(
        "a card is drawn from each of two decks",
        f"{ONE_IS_DRAWN} FROM EACH OF n:NUMBER (STANDARD|COMMA|SAME|DIFFERENT)* deck:DECK",
        "n BE DRAW REPLACE=yes FROM A deck",
        unless="REPLACE|REPLACEMENT|COLOUR THING AND",
    ),
    Rewrite(
        "there are two decks, and a card is drawn from each",
        f"""(?!NUMBER=1) n:NUMBER STANDARD* deck:DECK between:(.*?)
        ({ONE_IS_DRAWN} FROM EACH DECK? | FROM EACH DECK {ONE_IS_DRAWN})""",
        "A deck between n BE DRAW REPLACE=yes",
        unless="REPLACE|REPLACEMENT|COLOUR THING AND",
    ),
    Rewrite("a card from each deck", "FROM EACH DECK", "UNREAD"),
    Rewrite("all but 3 are working", "ALL=but n:NUMBER (OF THEY)? BE (?=.*CHANCE)", "n BE NOT"),
]
