"""My deck: a pasted list, the game's rules of drawing, and a question about a turn."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.deals.lists.as_read import STYLES, AsRead, as_read
from calculator.deals.lists.questions import DeckQuestion
from calculator.decks import notes
from calculator.decks.answer import solve
from calculator.decks.engine.games import DrawRules
from calculator.decks.examples import EXAMPLES
from calculator.decks.form import DeckForm
from calculator.decks.menus import ConditionRows, RowChoices, condition_rows
from calculator.decks.names import GAME_NAMES
from calculator.decks.notes import Note
from calculator.decks.overview import Overview, overview
from calculator.web.forms import MenuOption
from calculator.web.registry import Menu, Tool


@dataclass(frozen=True)
class DeckInputs:
    """What the page shows of the deck and the question, whether or not there is an answer."""

    as_read: AsRead | None
    drawing: DrawRules
    guessed_game: str
    deck_notes: list[Note]
    keep_offer: Note | None
    card_menu: list[MenuOption]
    when: ConditionRows
    keep: ConditionRows
    change: str  # in its usual spelling, with the taps added up
    overview: Overview | None


def inputs(form: DeckForm) -> DeckInputs:
    read = as_read(form)
    typed = read.typed if read else form.typed()
    choices = RowChoices.of(form)
    return DeckInputs(
        as_read=read,
        drawing=form.drawing,
        guessed_game=_("{game} (guessed)").format(game=GAME_NAMES[form.guessed]),
        deck_notes=notes.about_the_deck(form, typed),
        keep_offer=notes.keep_rule_to_offer(form, typed),
        card_menu=choices.cards,
        when=condition_rows(form, "when", choices),
        keep=condition_rows(form, "keep", choices),
        change=form.fields["change"].spell(form.cleaned_data.get("change", form.data.get("change"))),
        overview=overview(form, read.cards) if read else None,
    )


TOOL = Tool(
    name="deck",
    path="deck/",
    heading=gettext_lazy("My deck"),
    introduction=gettext_lazy("Paste a list from any card game, and ask about a turn."),
    asks=gettext_lazy("Will I have three lands by turn 3, with a mulligan?"),
    menu=Menu.DECK,
    templates="decks",
    form=DeckForm,
    solve=solve,
    questions=[DeckQuestion],
    inputs=inputs,
    examples=EXAMPLES,
    styles=[*STYLES, "decks/deck.css"],
    scripts=["deals/deck-list.js", "decks/rows.js", "decks/deck.js"],
)
