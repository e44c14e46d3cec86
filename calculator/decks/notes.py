"""What a player should know beside the answer, and the one tap that would put it right."""

import json
from dataclasses import dataclass

from django.utils.translation import gettext as _

from calculator.deals.engine.conditions import quoted
from calculator.deals.engine.decks import Deck, Entry, Group
from calculator.deals.lists.fields import grouping_text
from calculator.decks.engine.games import BASIC, USUAL_SIZES, DeckGame, evident_game
from calculator.decks.engine.goals import TurnGoal
from calculator.decks.form import DeckForm
from calculator.decks.lands import basic_lands_outside, lands_in, may_lack_some
from calculator.decks.names import GAME_NAMES
from calculator.web.forms import Query, query_text
from calculator.web.numbers import whole
from calculator.web.phrases import cards

FEWEST_LANDS_KEPT, MOST_LANDS_KEPT = 2, 5


@dataclass(frozen=True)
class Note:
    """It may end in a link that sets some fields, or in one that opens a group for tapping."""

    text: str
    label: str = ""
    sets: str = ""  # the fields and their values, as JSON
    query: str = ""  # the whole question with those values
    group: str = ""


def _offer(text: str, label: str, typed: Query, **values: str) -> Note:
    kept = [(name, value) for name, value in typed if name not in values]
    return Note(text, label, json.dumps(values), query_text([*values.items(), *kept]))


def about_the_deck(form: DeckForm, typed: Query) -> list[Note]:
    """These stand by the list, and hold whatever is asked."""
    deck_list, game = form.deck_list, form.drawing.game
    if not deck_list or not deck_list.entries:
        return []
    notes = []
    evident = evident_game(deck_list, form.size)
    if evident and evident is not game and DeckGame.OTHER not in (evident, game):
        text = _("This looks like a list for {game}.").format(game=GAME_NAMES[evident])
        notes.append(_offer(text, _("Use its rules"), typed, game=evident.value))
    elif game in USUAL_SIZES and form.size not in USUAL_SIZES[game] and "deck" not in form.errors:
        notes.append(_unusual_size(form.size, game, typed))

    if form.drawing.redraws_until_kept and not _has_a_keep_rule(form):
        notes.append(_basic_pokemon(form.listed, typed))
    lands = lands_in(form.listed)
    if lands and may_lack_some(lands, form.listed):
        text = _("“{group}” holds only the {number} basic lands.")
        text = text.format(group=lands.name, number=whole(form.listed.copies(lands)))
        notes.append(Note(text, _("Tap any other lands"), group=lands.name))
    if lands and (missing := basic_lands_outside(lands, form.listed)):
        members = {**form.grouping.get(lands.name, {}), **{entry.name: True for entry in missing}}
        groups = grouping_text({**form.grouping, lands.name: members})
        notes.append(_offer(_lacks_basic_lands(lands, missing), _("Put them in"), typed, groups=groups))
    return notes


def _lacks_basic_lands(lands: Group, missing: list[Entry]) -> str:
    text = _("“{group}” leaves out basic lands: {cards}.")
    return text.format(group=lands.name, cards=", ".join(f"{whole(entry.copies)} {entry.name}" for entry in missing))


def _unusual_size(size: int, game: DeckGame, typed: Query) -> Note:
    usual = USUAL_SIZES[game][0]
    text = _("{cards} is an unusual size for {game}, where {usual} is the usual number to draw from.")
    text = text.format(cards=cards(size), game=GAME_NAMES[game], usual=whole(usual))
    if size > usual:
        return Note(text)
    return _offer(text, _("Fill it up to {size}").format(size=whole(usual)), typed, deck=str(usual))


def _has_a_keep_rule(form: DeckForm) -> bool:
    return bool(form.data.get("keep", "").strip())


def _basic_pokemon(deck: Deck, typed: Query) -> Note:
    """A list does not say which Pokémon are Basic."""
    text = _("A hand without a Basic Pokémon is redrawn.")
    if basic := deck.find(BASIC):
        return _offer(text, _("Use that rule"), typed, keep=quoted(basic.name))
    return Note(text + " " + _("Which of your cards are Basic?"), _("Tap them"), group=BASIC)


def keep_rule_to_offer(form: DeckForm, typed: Query) -> Note | None:
    lands = lands_in(form.listed)
    if not lands or _has_a_keep_rule(form) or form.drawing.redraws_until_kept:
        return None
    name = quoted(lands.name)
    rule = f"{name} >= {FEWEST_LANDS_KEPT} and {name} <= {MOST_LANDS_KEPT}"
    label = _("Keep a hand with {least} to {most} lands").format(least=FEWEST_LANDS_KEPT, most=MOST_LANDS_KEPT)
    return _offer("", label, typed, keep=rule, mulligans=str(form.cleaned_data.get("mulligans") or 1))


def about_the_question(goal: TurnGoal) -> list[str]:
    return _about_the_lands_asked_for(goal) + _about_the_mulligans(goal)


def _about_the_lands_asked_for(goal: TurnGoal) -> list[str]:
    lands = lands_in(goal.deck)
    if lands is None or lands not in map(goal.deck.find, goal.names):
        return []
    notes = []
    if may_lack_some(lands, goal.deck):
        text = _("Only the {number} basic lands are counted as “{group}”. Put any other lands into that group.")
        notes.append(text.format(number=whole(goal.deck.copies(lands)), group=lands.name))
    if missing := basic_lands_outside(lands, goal.deck):
        notes.append(_lacks_basic_lands(lands, missing))
    return notes


def _about_the_mulligans(goal: TurnGoal) -> list[str]:
    notes = []
    if goal.keep and not goal.redraws:
        notes.append(_("With 0 mulligans every hand is kept, so the keep rule changes nothing."))
    if not goal.keep and goal.mulligans:
        notes.append(_("Without a keep rule every hand is kept, so no mulligan is taken."))
    if not goal.keep and goal.drawing.redraws_until_kept:
        notes.append(_("This does not yet allow for redrawing a hand without a Basic Pokémon. Add the keep rule."))
    return notes


def left_out_of_the_count(goal: TurnGoal) -> str:
    text = _("Card effects, such as extra draws and searches, are left out.")
    if goal.redraws and not goal.drawing.redraws_until_kept:
        text += " " + _("Each mulligan deals a full hand, and cards put on the bottom still count as seen.")
    return text
