"""The general formula of each kind of count, and its working."""

from math import factorial

from django.utils.translation import gettext as _

from calculator.core.formula import Choose, Number, Product, Series
from calculator.draws.notation import Side, TextbookStep, choose, letters, over, power
from calculator.learn.count.ways_explanation import kind, order_words, repeat_words, why_none
from calculator.learn.engine.ways import Selection, Split, falling_product
from calculator.web.numbers import whole
from calculator.web.steps import Step, expanded

# A longer factorial explains nothing.
LARGEST_FACTORIAL_SHOWN = 20
MOST_GROUPS_SHOWN = 8


def working(question: Selection | Split) -> list[Step]:
    if isinstance(question, Split):
        return _split(question)
    naming = _name_it(question)
    if not question.is_possible:
        return [naming, Step(_("See what is possible"), why_none(question), Number(0))]
    if question.r == 0:
        return [naming, Step(_("See what is possible"), _("There is one way to choose nothing."), Number(1))]
    if question.order:
        return [naming, *(_with_repeats_in_order(question) if question.repeat else _permutations(question))]
    return [naming, *(_with_repeats(question) if question.repeat else _combinations(question))]


def _name_it(selection: Selection) -> Step:
    sides: list[Side]
    if selection.order and selection.repeat:
        sides = [[power("n", "r")]]
    elif selection.order:
        sides = [[letters("P ( n , r )")], [over(letters("n !"), letters("( n − r ) !"))]]
    elif selection.repeat:
        sides = [[choose("n + r − 1", "r")], [over(letters("( n + r − 1 ) !"), letters("r ! ( n − 1 ) !"))]]
    else:
        sides = [[letters("C ( n , r )")], [choose("n", "r")], [over(letters("n !"), letters("r ! ( n − r ) !"))]]
    text = _("Here {order} and {repeat}, so these are {kind}, with n = {n} and r = {r}.").format(
        order=order_words(selection.order),
        repeat=repeat_words(selection.repeat),
        kind=kind(selection).lower(),
        n=whole(selection.n),
        r=whole(selection.r),
    )
    return TextbookStep(_("Name the count"), text, sides=sides)


def _factorials(top: int, *bottom: int) -> Side:
    return [over(letters(f"{whole(top)} !"), letters(" ".join(f"{whole(number)} !" for number in bottom)))]


def _in_order(selection: Selection) -> Step:
    n, r = selection.n, selection.r
    text = _("The first place can take any of the {n}, and each later place has one fewer left. Multiply.")
    title = _("Fill the places one by one")
    return TextbookStep(title, text.format(n=whole(n)), falling_product(n, r), sides=[_factorials(n, n - r)])


def _permutations(selection: Selection) -> list[Step]:
    n, r = selection.n, selection.r
    if not 1 < r <= LARGEST_FACTORIAL_SHOWN or r == n:
        return [_in_order(selection)]
    text = _("First choose the {r} in any order, and then put them in one of their {r}! orders.").format(r=r)
    return [_in_order(selection), Step(_("Check it another way"), text, Choose(n, r) * factorial(r))]


def _combinations(selection: Selection) -> list[Step]:
    n, r = selection.n, selection.r
    if not 1 < r <= LARGEST_FACTORIAL_SHOWN:
        return [TextbookStep(_("Put in the numbers"), "", selection.formula, sides=[_factorials(n, r, n - r)])]
    in_order, orders = falling_product(n, r), falling_product(r, r)
    repeated = _("That counts each choice of {r} once for every order that it can come in.").format(r=r)
    ratio = Number(in_order.value) / orders.count
    return [
        _in_order(selection),
        TextbookStep(_("Count the orders of one choice"), repeated, orders, sides=[[letters(f"{r} !")]]),
        TextbookStep(
            _("Divide by the orders"), _("Each choice now counts once."), ratio, sides=[[choose(whole(n), str(r))]]
        ),
    ]


def _with_repeats_in_order(selection: Selection) -> list[Step]:
    n, r = selection.n, selection.r
    places = Series(Product, lambda _place: Number(n), range(r), known=selection.formula.value)
    text = _("Nothing is used up, so every place can take any of the {n}. Multiply.").format(n=whole(n))
    return [Step(_("Fill the places one by one"), text, places), Step(_("Write it as a power"), "", selection.formula)]


def _with_repeats(selection: Selection) -> list[Step]:
    n, r = selection.n, selection.r
    marks = _(
        "Only how often each thing is chosen matters. Write a star for each one chosen ({r} in all), with a bar "
        "between one thing’s stars and the next’s ({bars} in all). Count the marks."
    ).format(r=whole(r), bars=whole(n - 1))
    stars = _("Each choice of places for the stars is one selection.")
    return [
        Step(_("Draw stars and bars"), marks, Number(r) + (n - 1)),
        Step(_("Choose which marks are stars"), stars, selection.formula, via=expanded(selection.formula)),
    ]


def _split(split: Split) -> list[Step]:
    text = _(
        "The groups can be told apart, and order within a group does not matter. So divide the orders of all n things "
        "by the orders within each group and within what is left over. This is a multinomial coefficient."
    )
    within_groups = "".join(f"<msub><mi>n</mi><mn>{number}</mn></msub>{letters('!')}" for number in (1, 2))
    general = [over(letters("n !"), f"<mrow>{within_groups}<mi>⋯</mi></mrow>")]
    steps: list[Step] = [TextbookStep(_("Name the count"), text, sides=[general])]

    for number, choice in enumerate(split.choices[:MOST_GROUPS_SHOWN], start=1):
        title = _("Choose group {number}").format(number=number)
        text = _("Take {size} from the {left} still there.").format(size=whole(choice.k), left=whole(choice.n))
        steps.append(Step(title, text, choice))
    if len(split.sizes) > 1:
        text = _("Each choice goes with each of the others, so multiply them.")
        if len(split.sizes) > MOST_GROUPS_SHOWN:
            text = " ".join([_("The other groups are chosen in the same way."), text])
        steps.append(Step(_("Multiply"), text, split.formula))
    return steps
