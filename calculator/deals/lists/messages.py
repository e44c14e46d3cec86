"""What the pages say about a list and how it was read."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from calculator.deals.engine.lists.model import DeckList, Guess, ListFault, PassedOver, Reading, Zone, copies_in
from calculator.web.numbers import whole
from calculator.web.phrases import cards
from calculator.web.text import shorten

QUOTED_LENGTH = 40
MOST_DOUBTS = 3
UNDECODED = "\ufffd"

PLACES: dict[Zone | PassedOver, str] = {
    Zone.COMMANDER: gettext_noop("commander"),
    Zone.COMPANION: gettext_noop("companion"),
    Zone.SIDEBOARD: gettext_noop("sideboard"),
    Zone.MAYBEBOARD: gettext_noop("maybeboard"),
    Zone.EXTRA: gettext_noop("extra deck"),
    Zone.IN_PLAY: gettext_noop("starts in play"),
    PassedOver.REMARK: gettext_noop("title or comment"),
    PassedOver.NO_COPIES: gettext_noop("no copies"),
    PassedOver.UNREAD: gettext_noop("not understood"),
}
FAULTS = {
    ListFault.DOCUMENT_TYPE: gettext_noop(
        "This XML has a DTD (<!DOCTYPE …>), which deck files do not need and this site does not read. Remove it."
    ),
    ListFault.BROKEN_XML: gettext_noop("This XML is damaged or cut short. Export the deck again, and paste all of it."),
    ListFault.BROKEN_CODE: gettext_noop("This ydke:// link is damaged or cut short. Copy all of it again."),
    ListFault.NO_COUNTS: gettext_noop("This table has no column of counts. Add one called Count or Quantity."),
}


def unreadable(fault: ListFault) -> str:
    return _(FAULTS[fault])


def not_drawn_from(name: str, place: Zone | PassedOver) -> str:
    if place is Zone.SIDEBOARD:
        text = _("“{name}” is only in the sideboard, so it is never drawn. Move it into the deck to ask about it.")
    else:
        text = _("“{name}” is not in the main deck ({place}), so it is never drawn.")
    return text.format(name=shorten(name, QUOTED_LENGTH), place=_(PLACES[place]))


def tally(deck: DeckList, padding: int) -> str:
    text = _("Read: {cards}.").format(cards=cards(deck.size))
    if padding:
        text += " " + _("Other cards make it {size}.").format(size=whole(deck.size + padding))
    if number := len(deck.left_out):
        left_out = ngettext("{number} line left out.", "{number} lines left out.", number)
        text += " " + left_out.format(number=whole(number))
    return text


def guess_and_remedy(reading: Reading, guess: Guess) -> tuple[str, str]:
    """What was guessed, and the label of the link to the other reading."""
    lines = [line for line in reading.lines if line.number in guess.numbers]
    values = {"cards": cards(copies_in(lines)), "name": shorten(lines[0].cards[0].name, QUOTED_LENGTH)}
    if guess.zone is Zone.SIDEBOARD and guess.drawn:
        text = _("The last block ({cards}) was taken as part of the deck.")
        return text.format(**values), _("Make it the sideboard")
    if guess.zone is Zone.SIDEBOARD:
        text = _("The end of the list ({cards}) was taken as the sideboard.")
        return text.format(**values), _("Put it in the deck")

    if len(lines) > 1:
        values["name"] += ", …"
    if guess.drawn:
        text = _("No commander is marked, so all 100 cards are drawn from. If yours is another, add #commander to it.")
        return text, _("Make “{name}” the commander").format(**values)
    texts = {
        Zone.COMMANDER: _("“{name}” was taken as the commander."),
        Zone.IN_PLAY: _("“{name}” was taken as the leader, who starts in play."),
        Zone.EXTRA: _("“{name}” ({cards}) was taken as the egg deck."),
    }
    return texts[guess.zone].format(**values), _("Put it in the deck")


def warnings(deck: DeckList, reading: Reading | None) -> list[str]:
    found = []
    if unread := sum(line.place is PassedOver.UNREAD for line in deck.left_out):
        text = ngettext(
            "{number} line was not understood, and is not in the deck. A card’s line needs a count, as in 4 Island.",
            "{number} lines were not understood, and are not in the deck. A card’s line needs a count, as in 4 Island.",
            unread,
        )
        advice = _("If it heads cards to leave out, write Sideboard there.") if deck.entries else ""
        found.append(f"{text.format(number=unread)} {advice}".strip())
    for line in reading.doubtful[:MOST_DOUBTS] if reading else ():
        text = _("“{line}” was read as a card. If it is a title, a heading or several cards, change it.")
        found.append(text.format(line=shorten(line, QUOTED_LENGTH)))
    if reading and reading.without_counts:
        found.append(_("Each line without a count was taken as one card. Put // before any that is a title."))
    if any(UNDECODED in entry.name for entry in deck.entries):
        found.append(_("Some letters in the names could not be read. Save the file as UTF-8, or paste its text."))
    if deck.entries and all(entry.name.isdecimal() and len(entry.name) > 4 for entry in deck.entries):
        found.append(_("This list has passcodes and no names. Tick the cards into groups, or paste a list of names."))
    return found
