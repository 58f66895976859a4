"""One sitting at the terminal: whose turn it is, what they are shown, and the clock."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from wartable.bots import choose
from wartable.bots.orders import ordered_answer
from wartable.bots.thinking import paced
from wartable.cli.terminal.asides import Asides
from wartable.cli.terminal.display import Display
from wartable.cli.terminal.prompting import Back, Prompter, Restart
from wartable.cli.terminal.saving import SaveSlot
from wartable.engine import Answer, BadInput, Decision, Game
from wartable.engine.machine import DICE_TOPIC
from wartable.engine.record import Proposal
from wartable.engine.rulings import describe
from wartable.engine.watching import log_for
from wartable.lab import bot_luck
from wartable.scene import Panel
from wartable.search import Budget

_RECAP = 12
"""How many lines of the log a returning player is shown."""


class Sitting:
    def __init__(
        self,
        game: Game,
        display: Display,
        read: Callable[[str], str],
        slot: SaveSlot,
        now: Callable[[], float] = time.monotonic,
        budget: Budget | None = None,
    ) -> None:
        self.game = game
        self.display = display
        self.slot = slot
        self.people = [number for number, seat in enumerate(game.setup.seats) if not seat.is_bot]
        self.seat = self.people[0] if self.people else 0
        """Who has the keyboard."""
        self.orders: defaultdict[int, dict[str, str]] = defaultdict(dict)
        self.prompter = Prompter(display, self._timed_read, Asides(self).obey)
        self._read, self._now, self._budget = read, now, budget
        self._moves_told: dict[int | None, int] = {}
        self._panels: tuple[Panel, ...] = ()
        """Those shown during this turn, which are shown again only if they change."""

    def run(self) -> None:
        """Play to the end. A player who leaves sooner raises EOFError or KeyboardInterrupt."""
        game = self.game
        self._autosave()
        self.display.opening()
        if self.people and not game.over:
            self.display.note("Type help at any prompt, or basics to learn the game.")
        self._recap()
        while not game.over:
            with suppress(Back, Restart):
                self._next_move()
            self._tell()
        self.show_board()
        self.display.result(game.battlefield)

    def submit(self, seat: int, command: Answer) -> None:
        """Make a move, after the clock's expiry if that is due."""
        limit = self.game.time_limit()
        if limit is not None and self.game.record.seconds >= limit:
            self.game.submit(seat, {"command": "expire"})
        self.game.submit(seat, command)
        self._autosave()
        if (move := self.game.record.moves[-1]).kind == "ruling" and not move.events:
            self.display.note("Agreed. The ruling takes effect when the action in progress ends.")

    def answer_for(self, decision: Decision, answer: Answer, reason: str) -> None:
        """Give an answer on a player's behalf, and tell them what it was."""
        self.display.note(f"{reason}: {describe(decision, answer)}")
        self.submit(decision.seat, answer)

    def luck(self) -> Random:
        return bot_luck(self.game.setup, len(self.game.record.moves) - 1)

    def show_board(self, *, only_changes: bool = False) -> None:
        seat = self.seat if self.people else None
        panels = self.display.title.presenter.panels(self.game.battlefield.known_to(seat), seat)
        if news := [panel for panel in panels if not (only_changes and panel in self._panels)]:
            self.display.board(news)
        self._panels = panels

    def _next_move(self) -> None:
        game = self.game
        bots = [each.seat for each in game.pending if each.seat not in self.people]
        if game.proposal:
            self._seek_consent(game.proposal)
        elif bots:
            seat = bots[0]
            budget = self._budget or (paced(game, seat) if self.people else None)
            self.submit(
                seat, choose(game.setup.seats[seat].player, game, seat, self.luck(), budget)
            )
        else:
            self._ask(game.decision_for(self.seat) or game.pending[0])

    def _seek_consent(self, proposal: Proposal) -> None:
        self._hand_to(proposal.waiting[0])
        self.prompter.rule = "common.proposal.consent"
        agree = self.prompter.agrees(f"{self.game.setup.seats[self.seat].name}, do you agree?")
        self.submit(self.seat, {"command": "consent", "agree": agree})

    def _ask(self, decision: Decision) -> None:
        game, seat = self.game, decision.seat
        self._hand_to(seat)
        # A standing order would at once repeat the answer that has just been taken back.
        if game.record.moves[-1].kind != "undo" and (
            ordered := ordered_answer(self.orders[seat], game, seat, self.luck())
        ):
            self.answer_for(decision, ordered, "Standing order")
            return
        if decision.topic != DICE_TOPIC:
            self.show_board(only_changes=True)
        self.display.ask(decision, self._status())
        self.prompter.rule = decision.rule
        confirmed = partial(self._confirmed, decision)
        answer = self.prompter.answer(decision, game.barred(seat), confirmed, may_leave=False)
        self.submit(seat, answer)

    def _confirmed(self, decision: Decision, answer: Answer, lines: Sequence[str]) -> bool:
        facts = self.game.preview(answer, decision.seat)
        if lines and (not facts or lines[-1].endswith("!")):
            return True
        self.display.preview(describe(decision, answer), facts)
        self.prompter.rule = next(a.rule for a in decision.actions if a.name == answer["action"])
        return self.prompter.agrees("Go ahead?", default=True)

    def _hand_to(self, seat: int) -> None:
        """In a hot seat, keep one player's secrets off the screen of the next."""
        changed, self.seat = seat != self.seat, seat
        if changed and (self.game.battlefield.has_secrets or self.game.record.moves[-1].sealed):
            self.display.out.clear()
            self._panels = ()
            self.prompter.line(f"Pass the keyboard to {self.game.setup.seats[seat].name}. Enter > ")
            self._tell()

    def _status(self) -> str:
        game = self.game
        status = self.display.title.presenter.status(game.battlefield.known_to(self.seat))
        if (limit := game.time_limit()) is None:
            return status
        minutes, seconds = divmod(max(0, math.ceil(limit - game.record.seconds)), 60)
        return f"{status} · {minutes}:{seconds:02} on the clock"

    def _reader(self) -> int | None:
        """Whose log is on the screen. Without secrets the whole table shares one."""
        return self.seat if self.people and self.game.battlefield.has_secrets else None

    def _recap(self) -> None:
        for line in log_for(self.game.record, self._reader())[-_RECAP:]:
            self.display.event(line.event, void=line.void)
        self._moves_told = dict.fromkeys([None, *self.people], len(self.game.record.moves))

    def _tell(self) -> None:
        reader, moves = self._reader(), self.game.record.moves
        for move in moves[self._moves_told[reader] :]:
            for event in move.events:
                if event.seen_by(reader):
                    self.display.event(event)
                if event.heading:
                    self._panels = ()
        self._moves_told[reader] = len(moves)

    def _timed_read(self, prompt: str) -> str:
        """The clock runs only here, so neither a bot nor a pause between sittings uses it up."""
        started = self._now()
        try:
            return self._read(prompt)
        finally:
            if self.game.time_limit() is not None:
                self.game.record.seconds += self._now() - started

    def _autosave(self) -> None:
        if self.slot.path:
            try:
                self.slot.write(self.game)
            except BadInput as error:
                self.display.refusal(BadInput(f"{error} Type save FILE to save elsewhere."))
