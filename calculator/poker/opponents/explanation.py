"""What the others hold, in words and steps."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.core.chance import Chance, Estimate
from calculator.core.formula import Choose, Number, sum_of
from calculator.poker import names
from calculator.poker.engine.opponents import Game, at_least_one, dealt_counts, textbook_chance
from calculator.poker.engine.rules import HAND_SIZE, Hand
from calculator.poker.engine.standard_draw import final_hands_by_cards_drawn
from calculator.poker.engine.strengths import tier
from calculator.web import estimates
from calculator.web.numbers import whole
from calculator.web.steps import Section, Step, as_percent, count_all_hands, divide_and_reduce


def opponent_count(players: int) -> str:
    return ngettext("{number} opponent", "{number} opponents", players).format(number=players)


def sentence(game: Game, players: int, goal: Hand) -> str:
    # Not plural forms: Indonesian has only one of those, but needs both sentences.
    text = {
        (False, False): _("The chance that your opponent is dealt {hand} or better is {percent}."),
        (False, True): _("The chance that at least one of {number} opponents is dealt {hand} or better is {percent}."),
        (True, False): _("After the draw, the chance that your opponent has {hand} or better is {percent}."),
        (True, True): _(
            "After the draw, the chance that at least one of {number} opponents has {hand} or better is {percent}."
        ),
    }[game.drawn, players > 1]
    figure = estimates.labelled(at_least_one(game, players, goal))
    return text.format(number=players, hand=names.in_sentence(goal), percent=figure)


def standard_draw() -> str:
    return _(
        "Each opponent makes the standard draw: stand on a straight or better; otherwise keep the matched cards of any "
        "pair, two pair or three of a kind. With no pair, keep four cards of one suit, or else four ranks in a row "
        "without an ace, or else the two highest cards. Discards are not reshuffled."
    )


def why_the_textbook_is_off() -> str:
    return _(
        "The formula treats each hand as if it came from a deck of its own. At a real table they share one deck, so "
        "the cards that one opponent holds change what the next can get. That is why it is slightly off."
    )


def working(game: Game, players: int, goal: Hand) -> list[Section]:
    single, figure = at_least_one(game, 1, goal), at_least_one(game, players, goal)
    if isinstance(single, Chance) and (single.impossible or single.certain):
        text = (
            _("Every five of these cards make that or better.")
            if single.certain
            else _("No five of these cards make that or better.")
        )
        steps = [_all_hands(game), Step(_("Count the favourable ways"), text, Number(single.favourable))]
        return [Section(_("How it is worked out"), steps + divide_and_reduce(single))]
    if isinstance(figure, Estimate):
        steps = _simulation(figure)
    elif players == 2:
        steps = _two_opponents(game, figure)
    else:
        steps = _after_the_draw(game, goal, figure) if game.drawn else _one_opponent(game, goal, figure)
    sections = [Section(_("How it is worked out"), steps)]
    if players > 1:
        sections.append(Section(_("The textbook shortcut"), _textbook(game, players, goal)))
    return sections


def _all_hands(game: Game) -> Step:
    return count_all_hands(Choose(len(game.pile), HAND_SIZE), len(game.pile), HAND_SIZE)


def _one_opponent(game: Game, goal: Hand, chance: Chance) -> list[Step]:
    counts = dealt_counts(game).items()
    present = {hand: count for hand, count in counts if count and game.rules.best_of(hand, goal) is hand}
    text = _("In this order: {hands}.").format(hands=", ".join(map(names.in_sentence, present)))
    total = sum_of(*map(Number, present.values()))
    return [_all_hands(game), Step(_("Add the hands that are good enough"), text, total), *divide_and_reduce(chance)]


def _two_opponents(game: Game, chance: Chance) -> list[Step]:
    size = len(game.pile)
    deals = Choose(size, HAND_SIZE) * Choose(size - HAND_SIZE, HAND_SIZE)
    neither = _(
        "Take all the pairs of hands that fall short, then remove the pairs that share a card (by inclusion and "
        "exclusion over the shared cards). That leaves {number} deals. In all the rest, someone has it."
    ).format(number=whole(chance.opposite.favourable))
    return [
        Step(_("Count all the deals"), _("Five cards to one opponent, then five of the rest to the other."), deals),
        Step(_("Take away the deals where neither has it"), neither, Number(chance.total) - chance.opposite.favourable),
        *divide_and_reduce(chance),
    ]


def _after_the_draw(game: Game, goal: Hand, chance: Chance) -> list[Step]:
    holds = {
        0: (_("Change nothing"), _("A straight or better.")),
        1: (_("Change one card"), _("Two pair, four of a suit, or four ranks in a row.")),
        2: (_("Change two cards"), _("Three of a kind.")),
        3: (_("Change three cards"), _("One pair, or the two highest cards.")),
    }
    text = _("On top, those dealt hands with each draw that ends well; underneath, all hands with all such draws.")
    steps, shares = [], []
    for drawn, by_tier in final_hands_by_cards_drawn(game.rules).items():
        outcomes = Choose(game.rules.size, HAND_SIZE) * Choose(game.rules.size - HAND_SIZE, drawn)
        share = Number(int(by_tier[tier(goal, game.rules) :].sum())) / outcomes
        steps.append(Step(holds[drawn][0], f"{holds[drawn][1]} {text if not drawn else ''}".strip(), share))
        shares.append(Number(share.value))
    return [*steps, Step(_("Add the cases"), "", sum_of(*shares), ending=as_percent(chance))]


def _simulation(figure: Estimate) -> list[Step]:
    hits = int(figure.middle * figure.trials)
    deal = _(
        "There are too many deals to count while you wait. So the deck is shuffled {trials} times, and each time real "
        "hands are played out. The shuffles are fixed by your question, so this link always gives the same figure."
    ).format(trials=whole(figure.trials))
    share = _("Someone had it in {hits} of them. With 95% confidence, the true chance is {interval}.").format(
        hits=whole(hits), interval=estimates.interval(figure)
    )
    return [Step(_("Simulate"), deal), Step(_("Divide"), share, Number(hits) / figure.trials, unreduced=True)]


def _textbook(game: Game, players: int, goal: Hand) -> list[Step]:
    single, shortcut = at_least_one(game, 1, goal), textbook_chance(game, players, goal)
    p = Number(single.middle if isinstance(single, Estimate) else single.fraction)
    first = _("Call it p: {percent}.").format(percent=estimates.labelled(single))
    formula = Number(1) - (Number(1) - p) ** players
    second = _(
        "If the hands were independent, the chance that everyone falls short would be 1 − p to the power {number}. "
        "Take that from 1: {percent}."
    ).format(number=players, percent=estimates.labelled(shortcut))
    return [
        Step(_("Start from one opponent"), first, p),
        Step(_("Work backwards"), second, formula, unreduced=True),
        Step(_("Compare"), why_the_textbook_is_off()),
    ]
