"""Five-card draw and video poker: which cards to keep."""

from django.utils.translation import gettext_lazy, gettext_noop, pgettext_lazy

from calculator.poker.draw.answers import DrawAnswer
from calculator.poker.draw.form import DrawForm, inputs
from calculator.poker.draw.goal_answer import GoalAnswer
from calculator.poker.draw.pay_answer import VideoPokerAnswer
from calculator.poker.engine.holds import all_holds, ranked
from calculator.poker.engine.video_poker import PayTable
from calculator.poker.questions import DrawQuestion
from calculator.web.registry import Example, Menu, Tool

EXAMPLES = [
    Example(gettext_noop("A pair and an ace: keep the ace?"), "hand=9c9dAh7s4c&goal=two-pair"),
    Example(gettext_noop("A pair, changing three"), "hand=9c9dAh7s4c&goal=two-pair&keep=9c9d"),
    Example(gettext_noop("A pair, changing two"), "hand=9c9dAh7s4c&goal=two-pair&keep=9c9dAh"),
    Example(gettext_noop("Two pair, changing one"), "hand=JsJh4d4c9s&goal=full-house&keep=JsJh4d4c"),
    Example(gettext_noop("Three of a kind, changing two"), "hand=8s8h8dKc2s&goal=full-house&keep=8s8h8d"),
    Example(gettext_noop("Three of a kind, changing one"), "hand=8s8h8dKc2s&goal=full-house&keep=8s8h8dKc"),
    Example(gettext_noop("Four to a flush"), "hand=AhJh8h3hKc&goal=flush&keep=AhJh8h3h"),
    Example(gettext_noop("Open straight draw"), "hand=9s8h7d6cKc&goal=straight&keep=9s8h7d6c"),
    Example(gettext_noop("Inside straight draw"), "hand=9s8h6d5cKc&goal=straight&keep=9s8h6d5c"),
    Example(gettext_noop("Video poker: break the pair?"), "hand=5h5dThQhKh&keep=5h5d&pays=800,50,25,9,6,4,3,2,1"),
]


def solve(form: DrawForm) -> DrawAnswer:
    question = form.question()
    holds = all_holds(question.hand, question.rules)
    if question.pays is None:
        return GoalAnswer(question, holds, ranked(holds, question.whole_goal))
    pay_table = PayTable(question.pays)
    return VideoPokerAnswer(question, holds, pay_table.ranked(holds), pay_table)


TOOL = Tool(
    name="draw",
    path="draw/",
    heading=gettext_lazy("Five-card draw"),
    introduction=gettext_lazy("Which cards should you keep? The exact outcome of every choice, in video poker too."),
    asks=gettext_lazy("Which cards should I keep in five-card draw or video poker?"),
    menu=Menu.POKER,
    tab=gettext_lazy("Five-card draw"),
    narrow_tab=pgettext_lazy("a poker tab", "Draw"),
    templates="poker/draw",
    form=DrawForm,
    solve=solve,
    inputs=inputs,
    questions=[DrawQuestion],
    examples=EXAMPLES,
    styles=["poker/poker.css", "poker/draw.css"],
    scripts=["poker/picker.js", "poker/keep-or-change.js"],
)
