"""A story problem as a schoolbook words it: the things, how they are drawn, and the question."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from calculator.draws.engine.drawing import Mode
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
    SelectionStory,
    StandardDeck,
    Story,
    StoryEvent,
    StoryProblem,
    StoryThings,
    Thing,
    Tickets,
)
from calculator.learn.practice.vocabulary import group_words, number_word, position_word, subject, thing_noun
from calculator.web.numbers import whole
from calculator.web.phrases import listed


def story_text(story: StoryProblem) -> str:
    if isinstance(story, SelectionStory):
        return _selection(story)
    things = story.things
    if isinstance(story, Average):
        counted = group_words(things, story.group).noun.plural
        question = _("What is the expected number of {things} drawn?").format(things=counted)
    else:
        question = _question(story)
    sentences = [_contents(things), _drawing(things, story.draws, story.manner), question]
    return " ".join(filter(None, sentences))


def _selection(selection: SelectionStory) -> str:
    if selection.ordered:
        text = _("In how many ways can {r} of {n} different {things} be arranged in a row?")
    else:
        text = _("In how many ways can {r} {things} be chosen from {n} different {things}?")
    return text.format(r=selection.r, n=selection.n, things=thing_noun(selection.thing).plural)


def _contents(things: StoryThings) -> str:
    match things:
        case ColouredThings(thing, colours):
            counts = [group_words(things, colour).noun.counted(count) for colour, count in colours]
            text = _("A bag contains {things}.") if thing is Thing.MARBLE else _("A box contains {things}.")
            return text.format(things=listed(counts))
        case Bulbs(size, defective):
            return _("A box contains {size} bulbs, of which {defective} are defective.").format(
                size=size, defective=defective
            )
        case Tickets(size):
            return _("A box contains {size} tickets numbered 1 to {size}.").format(size=size)
        case StandardDeck():
            return ""


def _drawing(things: StoryThings, draws: int, manner: Manner) -> str:
    if isinstance(things, StandardDeck):
        source = _("a standard deck of {size} cards").format(size=things.size)
    else:
        source = _("the bag") if things.thing is Thing.MARBLE else _("the box")

    if draws == 1:
        text = _("{drawn} is drawn at random from {source}.")
    elif manner is Manner.TOGETHER:
        text = _("{drawn} are drawn at random from {source} at the same time.")
    elif manner is Manner.IN_TURN:
        text = _("{drawn} are drawn at random from {source}, one after another, without replacement.")
    else:
        text = _("{drawn} are drawn at random from {source}, one after another, with replacement.")
    noun = thing_noun(things.thing)
    drawn = f"{number_word(draws)} {noun.for_number(draws)}"
    return str(capfirst(text.format(drawn=drawn, source=source)))


def _question(story: Story) -> str:
    things, event = story.things, story.event
    if story.repeats:
        text = _(
            "This experiment is repeated {repeats} times, with everything put back each time. What is the expected "
            "frequency of drawing {outcome}?"
        )
        return text.format(repeats=whole(story.repeats), outcome=_outcome(things, event))
    if story.given:
        statement = _statement(things, event)
        if isinstance(event, OneOf):
            predicate = group_words(things, event.groups[0]).predicate
            statement = _("this {thing} {predicate}").format(thing=subject(things), predicate=predicate)
        text = _("Given that {known}, what is the probability that {statement}?")
        return text.format(known=_statement(things, story.given), statement=statement)
    match event:
        case NoneOf() | Nth() | SameColour() | NumberDrawn(k=0):
            return _("What is the probability that {statement}?").format(statement=_statement(things, event))
    return _("What is the probability of drawing {outcome}?").format(outcome=_outcome(things, event))


def _outcome(things: StoryThings, event: StoryEvent) -> str:
    """The event as what is drawn: "2 red marbles and 1 blue marble"."""
    match event:
        case OneOf((group,)):
            return group_words(things, group).one
        case OneOf((first, second)):
            return _("{first} or {second}").format(
                first=group_words(things, first).one, second=group_words(things, second).one
            )
        case NumberDrawn():
            return _number_drawn(things, event)
        case Mixture(counts):
            return listed([group_words(things, group).noun.counted(count) for group, count in counts])
        case InOrder(groups):
            return listed([_at_position(things, group, position) for position, group in enumerate(groups, start=1)])
    raise ValueError(f"{event} is worded as a statement")


def _at_position(things: StoryThings, group: str, position: int) -> str:
    text = _("{one} on the {position} draw")
    return text.format(one=group_words(things, group).one, position=position_word(position))


def _number_drawn(things: StoryThings, event: NumberDrawn) -> str:
    noun = group_words(things, event.group).noun
    patterns = {
        Mode.EXACTLY: _("exactly {counted}"),
        Mode.AT_LEAST: _("at least {counted}"),
        Mode.AT_MOST: _("at most {counted}"),
    }
    return patterns[event.mode].format(counted=noun.counted(event.k))


def _statement(things: StoryThings, event: StoryEvent) -> str:
    """The event as a clause: "the second marble is red"."""
    thing = subject(things)
    match event:
        case OneOf((group,)):
            text = _("the {thing} drawn {predicate}")
            return text.format(thing=thing, predicate=group_words(things, group).predicate)
        case NoneOf((group,)):
            text = _("the {thing} drawn is not {one}")
            return text.format(thing=thing, one=group_words(things, group).one)
        case NoneOf((first, second)):
            return _("the {thing} drawn is neither {first} nor {second}").format(
                thing=thing, first=group_words(things, first).one, second=group_words(things, second).one
            )
        case Nth(position, group):
            return _("the {position} {thing} {predicate}").format(
                position=position_word(position), thing=thing, predicate=group_words(things, group).predicate
            )
        case SameColour():
            return _("both {things} are the same colour").format(things=thing_noun(things.thing).plural)
        case NumberDrawn(group, k=0):
            return _("no {things} are drawn").format(things=group_words(things, group).noun.plural)
        case NumberDrawn(k=1):
            return _("{outcome} is drawn").format(outcome=_outcome(things, event))
    return _("{outcome} are drawn").format(outcome=_outcome(things, event))
