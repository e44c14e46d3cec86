"""What the things of a story and their groups are called."""

from dataclasses import dataclass

from django.utils.translation import pgettext

from calculator.learn.engine.stories import Bulbs, ColouredThings, StandardDeck, StoryThings, Thing, Tickets


@dataclass(frozen=True)
class Noun:
    singular: str
    plural: str

    def for_number(self, number: int) -> str:
        return self.singular if number == 1 else self.plural

    def counted(self, number: int) -> str:
        return f"{number} {self.for_number(number)}"


@dataclass(frozen=True)
class GroupWords:
    noun: Noun  # "red marble"
    one: str  # "a red marble"
    predicate: str  # "is red"


def thing_noun(thing: Thing) -> Noun:
    return {
        Thing.MARBLE: Noun(pgettext("story", "marble"), pgettext("story", "marbles")),
        Thing.BALL: Noun(pgettext("story", "ball"), pgettext("story", "balls")),
        Thing.BULB: Noun(pgettext("story", "bulb"), pgettext("story", "bulbs")),
        Thing.TICKET: Noun(pgettext("story", "ticket"), pgettext("story", "tickets")),
        Thing.CARD: Noun(pgettext("story", "card"), pgettext("story", "cards")),
    }[thing]


def adjectives() -> dict[str, str]:
    """Each is one word in every language, so that it can name a group in a link."""
    return {
        "red": pgettext("story", "red"),
        "blue": pgettext("story", "blue"),
        "green": pgettext("story", "green"),
        "yellow": pgettext("story", "yellow"),
        "white": pgettext("story", "white"),
        "black": pgettext("story", "black"),
        "defective": pgettext("story", "defective"),
        "good": pgettext("story", "good"),
    }


def group_words(things: StoryThings, group: str) -> GroupWords:
    match things:
        case Tickets():
            return _numbers(group)
        case Bulbs():
            return _described(
                things.thing, group, pgettext("story", "is {condition}").format(condition=adjectives()[group])
            )
        case StandardDeck() if group not in adjectives():
            return _cards(group)
        case ColouredThings() | StandardDeck():
            return _described(things.thing, group, pgettext("story", "is {colour}").format(colour=adjectives()[group]))


def _described(thing: Thing, group: str, predicate: str) -> GroupWords:
    plain, adjective = thing_noun(thing), adjectives()[group]
    pattern = pgettext("story", "{adjective} {things}")
    singular = pattern.format(adjective=adjective, things=plain.singular)
    plural = pattern.format(adjective=adjective, things=plain.plural)
    return GroupWords(Noun(singular, plural), pgettext("story", "a {thing}").format(thing=singular), predicate)


def _cards(group: str) -> GroupWords:
    noun = {
        "aces": Noun(pgettext("story", "ace"), pgettext("story", "aces")),
        "kings": Noun(pgettext("story", "king"), pgettext("story", "kings")),
        "queens": Noun(pgettext("story", "queen"), pgettext("story", "queens")),
        "sevens": Noun(pgettext("story", "seven"), pgettext("story", "sevens")),
        "faces": Noun(pgettext("story", "face card"), pgettext("story", "face cards")),
        "spades": Noun(pgettext("story", "spade"), pgettext("story", "spades")),
        "hearts": Noun(pgettext("story", "heart"), pgettext("story", "hearts")),
        "diamonds": Noun(pgettext("story", "diamond"), pgettext("story", "diamonds")),
        "clubs": Noun(pgettext("story", "club"), pgettext("story", "clubs")),
    }[group]
    article = pgettext("story", "an {thing}") if group == "aces" else pgettext("story", "a {thing}")
    one = article.format(thing=noun.singular)
    return GroupWords(noun, one, pgettext("story", "is {one}").format(one=one))


def _numbers(group: str) -> GroupWords:
    """Stories draw only one ticket, so these groups are never counted."""
    ticket = thing_noun(Thing.TICKET)
    match group:
        case "even":
            return GroupWords(ticket, pgettext("ticket", "an even number"), pgettext("ticket", "is even"))
        case "odd":
            return GroupWords(ticket, pgettext("ticket", "an odd number"), pgettext("ticket", "is odd"))
        case "prime":
            return GroupWords(ticket, pgettext("ticket", "a prime number"), pgettext("ticket", "is prime"))
    divisor = group.removeprefix("multiples of ")
    one = pgettext("ticket", "a multiple of {number}").format(number=divisor)
    return GroupWords(ticket, one, pgettext("ticket", "is a multiple of {number}").format(number=divisor))


def subject(things: StoryThings) -> str:
    """What a statement about one thing calls it. In English it is a ticket's number that is even, not the ticket."""
    return pgettext("ticket", "number") if isinstance(things, Tickets) else thing_noun(things.thing).singular


def number_word(number: int) -> str:
    """For the number of things drawn, which opens an English sentence."""
    return {
        1: pgettext("number drawn", "one"),
        2: pgettext("number drawn", "two"),
        3: pgettext("number drawn", "three"),
        4: pgettext("number drawn", "four"),
        5: pgettext("number drawn", "five"),
        6: pgettext("number drawn", "six"),
        7: pgettext("number drawn", "seven"),
        8: pgettext("number drawn", "eight"),
    }[number]


def position_word(position: int) -> str:
    return {1: pgettext("story", "first"), 2: pgettext("story", "second"), 3: pgettext("story", "third")}[position]
