"""How a rank pattern is counted."""

from collections import Counter

from django.utils.translation import gettext as _

from calculator.core.formula import Number
from calculator.learn.engine.letter_patterns import LetterPattern
from calculator.poker.engine.patterns import card_choices, rank_choices
from calculator.web.numbers import whole
from calculator.web.phrases import listed
from calculator.web.steps import Section, Step, count_all_hands, divide_and_reduce, expanded


def sentence(pattern: LetterPattern) -> str:
    text = _("Of the {total} hands from {size} cards, {count} have the pattern {letters}, whatever their suits.")
    count, total = whole(pattern.chance.favourable), whole(pattern.chance.total)
    return text.format(total=total, size=pattern.rules.size, count=count, letters=pattern.letters)


def verdict(pattern: LetterPattern) -> str:
    if pattern.fits_the_deck:
        return ""
    return _("This cannot happen. The deck has too few ranks, or too few cards of each, for this pattern.")


def working(pattern: LetterPattern) -> list[Section]:
    steps = [count_all_hands(pattern.total, pattern.rules.size, len(pattern.letters))]
    if pattern.fits_the_deck:
        steps += _choices(pattern)
        steps.append(
            Step(_("Multiply"), _("Each choice goes with each of the others, so multiply them."), pattern.ways)
        )
    else:
        steps.append(Step(_("Count the favourable ways"), verdict(pattern), Number(0)))
    return [Section(_("How it is worked out"), steps + divide_and_reduce(pattern.chance))]


def _choices(pattern: LetterPattern) -> list[Step]:
    rules, sizes = pattern.rules, pattern.sizes
    factors = zip(rank_choices(sizes, rules.ranks), card_choices(sizes, rules.suits), strict=True)
    steps, free = [], rules.ranks
    for size, (ranks, suits) in zip(Counter(sizes), factors, strict=True):
        letters = [letter for letter, times in Counter(pattern.letters).items() if times == size]
        figures = {"letters": listed(letters), "free": free, "size": size, "suits": rules.suits}
        if len(letters) == 1:
            title, text = _("Choose the rank of {letters}"), _("Ranks still free: {free}.")
        else:
            title = _("Choose the ranks of {letters}")
            text = _("These letters do the same job, so choose their ranks together from the {free} still free.")
        steps.append(Step(title.format(**figures), text.format(**figures), ranks, expanded(ranks)))
        text = _("For each such rank, take {size} of its cards.").format(**figures)
        steps.append(Step(_("Choose their suits"), text, suits, expanded(suits)))
        free -= len(letters)
    return steps
