"""The fewest copies or draws for a chance, with both sides of the threshold."""

from fractions import Fraction

from django.utils.translation import gettext as _

from calculator.core.chance import Chance
from calculator.core.formula import Number
from calculator.draws.chance.sentences import wanted_phrase
from calculator.draws.chance.walkthrough import walkthrough
from calculator.draws.engine.drawing import Mode, Wanted, solve
from calculator.draws.engine.needed import Needed
from calculator.web import numbers
from calculator.web.phrases import cards, target_cards
from calculator.web.steps import Section, Step

MOST_FIGURES = 16


def goal_text(needed: Needed) -> str:
    return numbers.approximate(needed.search.goal * 100, MOST_FIGURES) + "%"


def amount(needed: Needed, number: int) -> str:
    return cards(number) if needed.finds_draws else target_cards(number)


def beside_the_goal(needed: Needed, chance: Chance) -> str:
    """A percentage with digits enough to show which side of the goal it is on."""
    goal = needed.search.goal

    def side(share: Fraction) -> int:
        return (share > goal) - (share < goal)

    for figures in range(4, MOST_FIGURES):
        if side(Fraction(numbers.rounded_percent(chance, figures).positional) / 100) == side(chance.fraction):
            break
    return numbers.percent(chance, figures)


def _wanted(needed: Needed) -> Wanted:
    return Wanted(Mode.AT_LEAST, needed.search.k)


def sentence(needed: Needed) -> str:
    search = needed.search
    parts = {"goal": goal_text(needed), "wanted": wanted_phrase(_wanted(needed)), "deck": numbers.whole(search.deck)}
    parts["given"] = target_cards(search.given) if needed.finds_draws else cards(search.given)
    if needed.fewest is None and needed.finds_draws:
        text = _("No number of draws gives {wanted}, because the deck holds only {given}.")
    elif needed.fewest is None:
        text = _("No number of copies gives {wanted}, because you draw only {given}.")
    elif needed.finds_draws:
        text = _("For a {goal} chance of {wanted} from a deck of {deck} that holds {given}, draw {amount}.")
    else:
        text = _("For a {goal} chance of {wanted} when you draw {given}, a deck of {deck} needs {amount}.")
    return text.format(amount=amount(needed, needed.fewest or 0), **parts)


def threshold(needed: Needed) -> list[str]:
    """What the answer gives, and what one fewer does."""
    if needed.fewest is None:
        return []

    def about(number: int, text: str) -> str:
        chance = beside_the_goal(needed, needed.search.chance(number))
        return text.format(amount=amount(needed, number), chance=chance, goal=goal_text(needed))

    lines = [about(needed.fewest, _("With {amount} the chance is {chance}, which reaches {goal}."))]
    if needed.fewest:
        percent = needed.search.goal * 100
        last_place = next(Fraction(1, 10**places) for places in range(MOST_FIGURES) if percent * 10**places % 1 == 0)
        if percent - 100 * needed.search.chance(needed.fewest - 1).fraction <= last_place / 2:
            text = _("With {amount} it is {chance}, which rounds to {goal} but misses it.")
        else:
            text = _("With {amount} it is {chance}, which falls short.")
        lines.append(about(needed.fewest - 1, text))
    return lines


def working(needed: Needed) -> list[Section]:
    if needed.fewest is None:
        return [Section(_("How it is worked out"), [Step(_("See what is possible"), sentence(needed))])]
    text = _(
        "One more never lowers the chance, so look for the place where it crosses the goal. "
        "Compare exact fractions, not rounded ones."
    )
    steps = [Step(_("Find the crossing"), text)]
    for less, (title, line) in enumerate(zip((_("Enough"), _("One fewer")), threshold(needed), strict=False)):
        steps.append(Step(title, line, Number(needed.search.chance(needed.fewest - less).fraction)))
    count = walkthrough(solve(needed.draw(needed.fewest), _wanted(needed)))[0]
    heading = _("The count with {amount}").format(amount=amount(needed, needed.fewest))
    return [Section(_("How it is worked out"), steps), Section(heading, count.steps)]
