"""A story as a question for the tool that answers it best."""

from calculator.deals.engine.conditions import quoted
from calculator.deals.questions import ComboQuestion, SequenceQuestion
from calculator.draws.engine.drawing import Mode
from calculator.draws.questions import ChanceQuestion
from calculator.learn.engine.stories import (
    Average,
    Bulbs,
    ColouredThings,
    InOrder,
    Manner,
    Mixture,
    NoneOf,
    Nth,
    NumberDrawn,
    OneOf,
    SameColour,
    StandardDeck,
    Story,
    StoryEvent,
    StoryThings,
    Tickets,
)
from calculator.learn.practice.vocabulary import adjectives, group_words, position_word

SIGNS = {Mode.EXACTLY: "=", Mode.AT_LEAST: ">=", Mode.AT_MOST: "<="}


def story_question(story: Story) -> ChanceQuestion | ComboQuestion | SequenceQuestion:
    things, event = story.things, story.event
    put_back = story.manner is Manner.PUT_BACK
    if isinstance(event, InOrder):
        order = ", ".join(_name(things, group) for group in event.groups)
        return SequenceQuestion(order=order, replace=put_back, cards=_bag(things))
    if isinstance(event, NumberDrawn) and not story.given and not isinstance(things, Tickets):
        return ChanceQuestion(
            deck=things.size,
            targets=things.count(event.group),
            draws=story.draws,
            mode=event.mode,
            k=event.k,
            replace=put_back,
            name=group_words(things, event.group).noun.plural,
            repeats=story.repeats,
        )

    when = _condition(things, event)
    given = _condition(things, story.given) if story.given else ""
    if isinstance(event, Nth):
        deal = ", ".join(f"{position_word(position)} 1" for position in range(1, story.draws + 1))
        return ComboQuestion(deal=deal, when=when, given=given, replace=put_back, cards=_bag(things))
    return ComboQuestion(
        draws=story.draws, when=when, given=given, replace=put_back, repeats=story.repeats, cards=_bag(things)
    )


def average_question(average: Average) -> ChanceQuestion:
    things = average.things
    return ChanceQuestion(
        deck=things.size,
        targets=things.count(average.group),
        draws=average.draws,
        replace=average.manner is Manner.PUT_BACK,
        name=group_words(things, average.group).noun.plural,
    )


def _name(things: StoryThings, group: str) -> str:
    return adjectives()[group] if isinstance(things, ColouredThings | Bulbs) else quoted(group)


def _bag(things: StoryThings) -> str:
    match things:
        case StandardDeck():
            return ""
        case Tickets(size):
            return f"1-{size}"
        case ColouredThings() | Bulbs():
            return ", ".join(f"{things.count(group)} {_name(things, group)}" for group in things.groups)


def _condition(things: StoryThings, event: StoryEvent) -> str:
    match event:
        case OneOf(groups):
            return " or ".join(_name(things, group) for group in groups)
        case NoneOf((group,)):
            return f"not {_name(things, group)}"
        case NoneOf(groups):
            return f"not ({_condition(things, OneOf(groups))})"
        case NumberDrawn(group, mode, k):
            return f"{_name(things, group)} {SIGNS[mode]} {k}"
        case Mixture(counts):
            return " and ".join(f"{_name(things, group)} = {count}" for group, count in counts)
        case Nth(position, group):
            return f"{_name(things, group)} in {position_word(position)}"
        case SameColour() if isinstance(things, ColouredThings):
            return " or ".join(f"{_name(things, colour)} = 2" for colour in things.groups)
    raise ValueError(f"{event} is no condition on {things}")
