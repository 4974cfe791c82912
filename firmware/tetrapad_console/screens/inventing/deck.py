"""The nine cards of Crisis, for someone whose real cards differ from ours or who wants a different game."""

from tetrapad.games.crisis import DECK, DEMANDS, FACES
from tetrapad_console.screens.menu import Menu, step
from tetrapad_console.text import say
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console

_GAME = "crisis"
_CARDS = sorted(condition + "-" + face for condition in DEMANDS for face in FACES)


class Deck(Menu):
    """Each change is saved at once, as the Deck tag of every new game."""

    def __init__(self, console: "Console") -> None:
        super().__init__(console, "own.deck")

    def cards(self) -> "list[str]":
        deck: str = self.console.saves.settings.get("tags", {}).get(_GAME, {}).get("Deck", DECK)
        return deck.split()

    def rows(self) -> "list[Row]":
        cards = self.cards()
        rows = [self._card_row(index, card) for index, card in enumerate(cards)]
        if cards != DECK.split():
            rows.append(Row("deck.reset", self._ask_to_reset, "deck.reset.note"))
        return rows

    def _card_row(self, index: int, card: str) -> Row:
        def change(by: int) -> None:
            cards = self.cards()
            cards[index] = step(_CARDS, card, by)
            self._keep(" ".join(cards))

        condition, face = card.split("-")
        value = say("deck." + face).format(say("card." + condition))
        return Row(say("deck.card").format(index + 1), None, DEMANDS[condition], value, change)

    def _ask_to_reset(self) -> None:
        self.navigator.push("question", "deck.reset", "deck.reset.words", "deck.reset", self._reset)

    def _reset(self) -> None:
        self.navigator.pop()
        self._keep(DECK)

    def _keep(self, deck: str) -> None:
        saves = self.console.saves
        tags = dict(saves.settings.get("tags", {}))
        tags[_GAME] = {} if deck == DECK else {"Deck": deck}
        if not saves.change("tags", tags):
            self.tell("own.not_saved", "own.disk_full")
