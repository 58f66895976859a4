"""What a player may do at any prompt besides answer it."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from wartable.bots import choose
from wartable.bots.hints import hint
from wartable.bots.orders import ASK, AUTO
from wartable.cli.output import text
from wartable.cli.reference import lookup, show_rules
from wartable.cli.terminal.prompting import Back, Restart
from wartable.cli.terminal.saving import SaveSlot
from wartable.engine import Action, BadInput, Choice, Decision, Option
from wartable.engine.commands import MOST_NOTE_LENGTH
from wartable.engine.names import quote
from wartable.engine.rulings import describe
from wartable.titles import StandingOrder

if TYPE_CHECKING:
    from wartable.cli.terminal.sitting import Sitting

_MOST_RULES_SHOWN = 8
_ORDERS_RULE = "common.answer.legal"


class Asides:
    """Each command is the method of its name, given the words that followed it.

    One that changes the game, or puts up a menu of its own, ends by raising Restart.
    """

    def __init__(self, sitting: "Sitting") -> None:
        self._sitting = sitting
        self._game = sitting.game
        self._display = sitting.display

    def obey(self, command: str, words: str) -> None:
        getattr(self, command)(words)

    def basics(self, _: str) -> None:
        for paragraph in self._display.title.basics:
            self._display.out.print(text(paragraph), end="\n\n")

    def board(self, _: str) -> None:
        self._sitting.show_board()

    def rule(self, words: str) -> None:
        found = lookup(self._display.title, words or self._sitting.prompter.rule)
        if not found:
            raise BadInput(f"No rule mentions {quote(words)}.")
        show_rules(self._display.out, found[:_MOST_RULES_SHOWN], self._game.setup.rules)
        if more := found[_MOST_RULES_SHOWN:]:
            self._display.note(f"There are {len(more)} more. Add a word to narrow the search.")

    def save(self, words: str) -> None:
        slot = self._sitting.slot
        if words:
            path = Path(words.strip("\"'")).expanduser()
            if not slot.path or slot.path.resolve() != path.resolve():
                claimed = SaveSlot.claim(path)
                slot.path = claimed.path
                if claimed.displaced:
                    self._display.note(f"The file that was there is now {claimed.displaced}.")
        self._display.note(f"Saved to {slot.write(self._game)}, and again after every move.")

    def hint(self, _: str) -> None:
        sitting, game = self._sitting, self._game
        if game.proposal:
            raise BadInput("Only you can answer this.")
        found = hint(game, sitting.seat, sitting.luck())
        decision = game.decision_for(sitting.seat)
        assert decision
        facts = game.preview(found.answer, sitting.seat)
        self._display.preview(describe(decision, found.answer), facts)
        self._display.note(found.reason)
        if sitting.prompter.agrees("Play it?", default=False):
            sitting.submit(sitting.seat, found.answer)
        raise Restart

    def auto(self, _: str) -> None:
        sitting = self._sitting
        decision = self._game.decision_for(sitting.seat)
        if decision is None or self._game.proposal:
            raise BadInput("Only you can answer this.")
        answer = choose("greedy", self._game, sitting.seat, sitting.luck())
        sitting.answer_for(decision, answer, "Auto")
        raise Restart

    def undo(self, _: str) -> None:
        self._sitting.submit(self._sitting.seat, {"command": "undo"})
        if not self._game.record.moves[-1].events:
            self._display.note("Your last answer is taken back.")
        raise Restart

    def concede(self, _: str) -> None:
        if self._sitting.prompter.agrees("Concede the game? It cannot be undone.", default=False):
            self._sitting.submit(self._sitting.seat, {"command": "concede"})
        raise Restart

    def ruling(self, _: str) -> None:
        sitting = self._sitting
        decision = self._game.rulings_for(sitting.seat)
        self._display.ask(decision, "")
        with suppress(Back):
            ruling, note = sitting.prompter.answer(decision), ""
            while not 0 < len(note) <= MOST_NOTE_LENGTH:
                prompt = f"Why? (a note for the log, up to {MOST_NOTE_LENGTH} characters) > "
                note = sitting.prompter.line(prompt, free_text=True)
            sitting.submit(sitting.seat, {"command": "propose", "ruling": ruling, "note": note})
        raise Restart

    def orders(self, words: str) -> None:
        sitting, offered = self._sitting, self._display.title.standing_orders
        if not offered:
            raise BadInput("This game has no standing orders.")
        orders = sitting.orders[sitting.seat]
        actions = tuple(_order_action(each, orders.get(each.topic, ASK)) for each in offered)
        decision = Decision(sitting.seat, "orders", "Standing orders.", _ORDERS_RULE, actions)
        if not words:
            self._display.ask(decision, "")
        with suppress(Back):
            answer = sitting.prompter.answer(decision, opening=words)
            orders[answer["action"]] = answer["order"]
            self._display.note("The order stands until you change it or leave.")
        raise Restart


def _order_action(order: StandingOrder, current: str) -> Action:
    labels = {ASK: "Ask me", AUTO: "Decide for me", **dict(order.always)}
    options = tuple(Option(value, label) for value, label in labels.items())
    choice = Choice("order", order.label, _ORDERS_RULE, options)
    return Action(order.topic, order.label, _ORDERS_RULE, (choice,), f"now: {labels[current]}")
