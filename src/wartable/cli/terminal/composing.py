"""From the lines that a player has typed to an answer, or to the next thing to ask.

The lines are read afresh each time, so going back is only a matter of dropping the last.
"""

import re
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import replace

from wartable.cli.terminal.measures import advice_for, measure
from wartable.cli.terminal.menus import Entry, Question, Words
from wartable.engine import Answer, BadInput, Barred, Decision, IllegalAnswer
from wartable.engine.measured_params import Deployment, Heading, Place
from wartable.engine.names import counted, quote
from wartable.engine.params import (
    Choice,
    Faces,
    Number,
    Option,
    Param,
    Records,
    Subset,
    Value,
)
from wartable.engine.phrase import Phrase
from wartable.engine.tape import Tape
from wartable.tabletop.reading import EXAMPLES

_TIMES = re.compile(r"[x×*](\d{1,3})")


def compose(
    decision: Decision, barred: Sequence[Barred], lines: Sequence[str]
) -> Answer | Question:
    """The answer that `lines` spell, or what is still to ask.

    A mistake raises BadInput, or IllegalAnswer if a rule has something to say about it.
    """
    actions = tuple(
        Option(each.name, each.label, each.params, each.hint) for each in decision.actions
    )
    reader, answer = _Reader(barred, lines), Answer()
    try:
        reader.fill(Choice("action", "", decision.rule, actions), answer)
    except _Unanswered as stop:
        return stop.question
    if reader.words:
        raise BadInput(f"The answer was complete before {quote(' '.join(reader.words))}.")
    return answer


class _Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class _Reader:
    def __init__(self, barred: Sequence[Barred], lines: Sequence[str]) -> None:
        self.words: Words = deque()
        """What is left of the line being read."""
        self._lines = deque(lines)
        self._barred = barred
        self._reached: set[str] = set()
        """The parameters met since the player last typed, those with one value included."""

    def fill(self, param: Param, answer: Answer) -> None:
        self._reached.add(param.name)
        if isinstance(param, Choice):
            self._choice(param.listed(), answer)
        elif param.settle(only := Answer()):
            answer |= only
        elif isinstance(param, Number):
            answer[param.name] = self._number(param, answer)
        elif isinstance(param, Subset):
            answer[param.name] = self._subset(param, answer)
            for nested in param.called_for(answer[param.name]):
                self.fill(nested, answer)
        elif isinstance(param, Faces):
            answer[param.name] = self._faces(param)
        elif isinstance(param, Phrase):
            param.check({param.name: self._phrase(param)}, answer)
        elif isinstance(param, Tape):
            param.check({param.name: self._rest(param, f"such as {EXAMPLES}")}, answer)
        elif isinstance(param, Records):
            answer[param.name] = self._records(param)
        elif isinstance(param, Deployment):
            answer[param.name] = self._deployment(param)
        else:
            question = Question(param.label, param.rule, (), self._bars(answer), advice_for(param))
            param.check({param.name: measure(param, self._reply(question))}, answer)

    def _choice(self, param: Choice, answer: Answer) -> None:
        entries = tuple(Entry(each.value, each.label, each.hint) for each in param.options)
        usual = next((each for each in param.options if each.value == param.default), None)
        advice = f"Enter for {usual.label}" if usual else ""
        question = Question(param.label, param.rule, entries, self._bars(answer), advice)
        if len(entries) == 1:
            question.skip_name(self.words)
            option = param.options[0]
        elif not (words := self._reply(question)) and usual:
            option = usual
        else:
            option = param.options[entries.index(question.pick(words))]
        answer[param.name] = option.value
        for nested in option.params:
            self.fill(nested, answer)

    def _number(self, param: Number, answer: Answer) -> int:
        default = param.low if param.default is None else param.default
        advice = f"{param.low} to {param.high}; Enter for {default}"
        words = self._reply(Question(param.label, param.rule, (), self._bars(answer), advice))
        return _whole(words.popleft(), param.low, param.high, param.rule) if words else default

    def _subset(self, param: Subset, answer: Answer) -> list[Value]:
        taken: list[Value] = []
        while True:
            question = self._rest_of(param, taken, answer)
            words = self._reply(question)
            if not words and _needs_all(param):
                words.append("all")
            if words and words[0].casefold() == "all":
                words.popleft()
                taken = [item.value for item in param.items for _ in range(item.copies)]
            elif words and words[0].casefold() == "none" and not param.least:
                words.popleft()
            elif words or param.least:
                _take(question, words, taken, param.most)
            _check_amounts(param, taken)
            if len(taken) >= param.least:
                return taken

    def _rest_of(self, param: Subset, taken: list[Value], answer: Answer) -> Question:
        left = [(item, item.copies - taken.count(item.value)) for item in param.items]
        entries = tuple(
            Entry(item.value, item.label, f"up to {copies}" if copies > 1 else "")
            for item, copies in left
            if copies
        )
        least, most = param.least - len(taken), param.most - len(taken)
        advice = f"pick {most}" if least == most else f"pick {least} to {most}"
        advice += " more" if taken else "" if least else "; Enter for none"
        if _needs_all(param):
            advice += "; Enter for all"
        elif most > 2 and most == sum(copies for _, copies in left):
            advice += "; or all"
        if most > 1 and any(entry.hint for entry in entries):
            advice += "; repeat one, or follow it with x2"
        return Question(param.label, param.rule, entries, self._bars(answer), advice)

    def _faces(self, param: Faces) -> list[int]:
        faces: list[int] = []
        while left := param.dice[len(faces) :]:
            advice = counted(len(left), "more face" if faces else "face")
            words = self._reply(Question(param.label, param.rule, advice=advice))
            if not words:
                raise BadInput("Type what the dice show, or auto to have them rolled for you.")
            word = words.popleft()
            if max(left) < 10 and word.isdecimal():
                # With no die past 9, 635 can only mean three faces.
                words.extendleft(reversed(word[1:]))
                word = word[0]
            faces.append(_whole(word, 1, left[0], param.rule))
        return faces

    def _phrase(self, param: Phrase) -> str:
        return self._rest(param, f"Enter for {param.default}") or param.default

    def _rest(self, param: Param, advice: str) -> str:
        """The rest of the line. A line of its own keeps its commas."""
        if self.words:
            typed, self.words = " ".join(self.words), deque()
            return typed
        if not self._lines:
            raise _Unanswered(Question(param.label, param.rule, advice=advice))
        return self._lines.popleft()

    def _records(self, param: Records) -> list[Answer]:
        label, size = f"{param.label}: how many", Answer()
        self.fill(Number(param.name, label, param.rule, param.least, param.most), size)
        rows = [Answer() for _ in range(size[param.name])]
        for number, row in enumerate(rows, 1):
            try:
                for column in param.params:
                    self.fill(column, row)
            except _Unanswered as stop:
                label = f"{param.label} {number} of {len(rows)}: {stop.question.label}"
                raise _Unanswered(replace(stop.question, label=label)) from None
        return rows

    def _deployment(self, param: Deployment) -> list[Answer]:
        ways = (Option("suggested", "As suggested"), Option("each", "Place each piece"))
        self.fill(Choice(param.name, param.label, param.rule, ways), way := Answer())
        rows, region = [], param.region
        for piece in param.pieces:
            row: Answer = {"at": list(piece.at), "facing": piece.facing}
            if way[param.name] == "each":
                self.fill(Place("at", piece.label, param.rule, region, piece.radius, piece.at), row)
                self.fill(Heading("facing", f"{piece.label} faces", param.rule, piece.facing), row)
                region = region.without(tuple(row["at"]), piece.radius)
            rows.append(row)
        return rows

    def _reply(self, question: Question) -> Words:
        """The words left on this line, or else the next line's. Enter alone gives none."""
        if not self.words:
            if not self._lines:
                raise _Unanswered(question)
            self.words = deque(self._lines.popleft().replace(",", " ").split())
        self._reached = set()
        return self.words

    def _bars(self, answer: Answer) -> tuple[Barred, ...]:
        """What is barred at this point of the answer."""
        return tuple(
            bar
            for bar in self._barred
            if self._reached.intersection(bar.match)
            and all(key in self._reached or answer.get(key) == v for key, v in bar.match.items())
        )


def _needs_all(param: Subset) -> bool:
    return param.least == sum(item.copies for item in param.items)


def _take(question: Question, words: Words, taken: list[Value], most: int) -> None:
    """Add what the line names, and stop at `most`: any further words are the next parameter's."""
    while True:
        value = question.pick(words).value
        times = _TIMES.fullmatch(words[0]) if words else None
        if times:
            words.popleft()
        taken += [value] * (int(times[1]) if times else 1)
        if not words or len(taken) >= most:
            return


def _check_amounts(param: Subset, taken: list[Value]) -> None:
    if len(taken) > param.most:
        raise IllegalAnswer(param.rule, f"That is {len(taken)}, and the most is {param.most}.")
    amounts = Counter(taken)
    for item in param.items:
        if amounts[item.value] > item.copies:
            times = "once" if item.copies == 1 else f"{item.copies} times"
            raise IllegalAnswer(param.rule, f"{item.label} can be picked only {times}.")


def _whole(word: str, low: int, high: int, rule: str) -> int:
    if re.fullmatch(r"[+-]?\d{1,9}", word) and low <= int(word) <= high:
        return int(word)
    raise IllegalAnswer(rule, f"{quote(word)} will not do: type a number from {low} to {high}.")
