"""Asking a player things, with the commands that any prompt accepts."""

import importlib
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from rich.console import Console
from rich.table import Column

from wartable.cli.output import grid, text
from wartable.cli.terminal.composing import compose
from wartable.cli.terminal.display import Display
from wartable.cli.terminal.menus import Question
from wartable.engine import Answer, BadInput, Barred, Decision, IllegalAnswer

MOST_LINE_LENGTH = 1000

COMMANDS = {
    "help": "this list",
    "basics": "how the game is played",
    "rule": "the rule behind this question; add an id or words to look up another",
    "board": "show the table again",
    "back": "change the last thing you typed",
    "hint": "suggest a move, with the reason and the odds",
    "auto": "let the greedy bot answer this question",
    "orders": "standing orders, which answer routine questions for you",
    "undo": "take back your last answer",
    "ruling": "change a piece or call a roll, by agreement",
    "concede": "give up the game",
    "save": "save now and after every move; add a file name to choose where",
    "quit": "save and leave, as Ctrl-C does",
}
_SYNONYMS = {"?": "help", "rules": "rule", "q": "quit", "exit": "quit", "standing orders": "orders"}
_TAKE_WORDS = ("rule", "save", "orders")


class Back(Exception):
    """The player wants the previous prompt."""


class Restart(Exception):
    """A command has changed the game, so whatever was being asked no longer stands."""


class Keyboard:
    """Standard input, with line editing when it is a terminal."""

    def __init__(self, out: Console) -> None:
        self._out = out
        self._typed = sys.stdin.isatty()
        self._editing = self._typed and out.is_terminal and not out.stderr
        if self._editing:
            with suppress(ImportError):
                importlib.import_module("readline")

    def read(self, prompt: str) -> str:
        if self._editing:
            return input(text(prompt).plain)
        self._out.print(text(prompt), end="", soft_wrap=True)
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        if not self._typed:
            self._out.print(text(line.strip()[:MOST_LINE_LENGTH]))
        return line


@dataclass
class Prompter:
    display: Display
    read: Callable[[str], str]
    obey: Callable[[str, str], None]
    """Carries out a command, given the words that followed it. It may raise Restart."""
    rule: str = ""
    """The rule behind the question that is open."""

    def line(self, prompt: str, *, free_text: bool = False) -> str:
        """The next line that is not a command. In free text, a command must stand alone."""
        while True:
            typed = self.read(prompt).strip()
            first, _, rest = _SYNONYMS.get(typed.casefold(), typed).partition(" ")
            command = _SYNONYMS.get(first.casefold(), first.casefold())
            try:
                if len(typed) > MOST_LINE_LENGTH:
                    raise BadInput(f"A line may have at most {MOST_LINE_LENGTH} characters.")
                if command not in COMMANDS or (rest and (free_text or command not in _TAKE_WORDS)):
                    return typed
                self._command(command, rest.strip())
            except (BadInput, IllegalAnswer) as error:
                self.display.refusal(error)

    def agrees(self, question: str, *, default: bool | None = None) -> bool:
        """Yes or no. Going back is a no."""
        keys = {None: "y/n", True: "Enter, or back", False: "y/N"}[default]
        with suppress(Back):
            while True:
                typed = self.line(f"{question} ({keys}) > ").casefold()
                if typed in ("y", "yes", "ok", "1") or (not typed and default):
                    return True
                if typed in ("n", "no") or (not typed and default is False):
                    break
                self.display.note("Type yes or no.")
        return False

    def answer(
        self,
        decision: Decision,
        barred: Sequence[Barred] = (),
        accept: Callable[[Answer, Sequence[str]], bool] = lambda answer, lines: True,
        opening: str = "",
        *,
        may_leave: bool = True,
    ) -> Answer:
        """Ask until an answer is whole and accepted. To leave by going back raises Back."""
        lines, shown = [opening] if opening else [], None
        while True:
            try:
                step = compose(decision, barred, [line.rstrip("!") for line in lines])
                if not isinstance(step, Question):
                    if accept(step, lines):
                        return step
                    shown = None
                    _step_back(lines)
                    continue
            except (BadInput, IllegalAnswer) as error:
                self.display.refusal(error)
                _step_back(lines)
                continue
            if step != shown:
                self.display.menu(shown := step)
            self.rule = step.rule
            try:
                lines.append(self.line(_prompt(step)))
            except Back:
                if lines or may_leave:
                    _step_back(lines)
                else:
                    self.display.note("This is the first question. Type undo to take back a move.")

    def _command(self, command: str, words: str) -> None:
        if command == "back":
            raise Back
        if command == "quit":
            raise EOFError
        if command == "help":
            self._help()
        else:
            self.obey(command, words)

    def _help(self) -> None:
        table = grid(Column(style="bold cyan"), "")
        for command, meaning in COMMANDS.items():
            table.add_row(command, meaning)
        self.display.out.print(
            "Type a number, a name or the start of one. Several on one line answer several "
            "questions, and a final ! skips the confirmation. At any prompt:"
        )
        self.display.out.print(table)


def _prompt(question: Question) -> str:
    if question.entries:
        return f"{question.advice[:1].upper()}{question.advice[1:]} > ".lstrip()
    return f"{question.label} ({question.advice}) > "


def _step_back(lines: list[str]) -> None:
    if not lines:
        raise Back
    lines.pop()
