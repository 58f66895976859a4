"""Runs steps until someone must be asked. It keeps no history."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, Self

from msgspec.structs import replace

from wartable.engine.battlefield import Battlefield
from wartable.engine.decisions import Action, Barred, Decision, Preview
from wartable.engine.dice import DiceSource, Rolled, RollMade, Seeded, Throw
from wartable.engine.errors import IllegalAnswer
from wartable.engine.events import Event
from wartable.engine.names import counted, series
from wartable.engine.params import Answer, Faces
from wartable.engine.rulings import Ruling
from wartable.engine.seating import Seating
from wartable.engine.setup import Setup
from wartable.engine.steps import Ask, AskAll, Question, Roll, Step, Steps
from wartable.engine.veil import Veil

DICE_TOPIC = "dice"
"""The topic of the decision that asks what real dice showed."""
MOST_STEPS = 500_000
"""Between two decisions. Steps that go round in a circle then fail instead of hanging."""


class Observer(Protocol):
    def event(self, event: Event) -> None: ...

    def roll(self, roll: RollMade) -> None: ...

    def turn_begins(self, root: Battlefield[Any]) -> None: ...


class _Return(Step, frozen=True):
    """The steps beneath this one act on another battlefield: the one at `path`."""

    kind = "return"

    path: tuple[str, ...]


class _Rolling(NamedTuple):
    """A throw of real dice that is under way: the faces so far, and the dice still to throw."""

    throw: Throw
    faces: Rolled
    wave: tuple[int, ...]


class Machine:
    """A battlefield and its stack of steps. The step that is waiting for an answer is on top."""

    __slots__ = (
        "agreed",
        "dice",
        "field",
        "observer",
        "path",
        "pending",
        "rolling",
        "root",
        "sealed",
        "seating",
        "setup",
        "stack",
    )

    def __init__(self, setup: Setup, root: Battlefield[Any], dice: DiceSource) -> None:
        self.setup = setup
        self.root = root
        self.dice = dice
        self.field = root
        """The battlefield that steps now act on; `path` names the way to it from the root."""
        self.path: tuple[str, ...] = ()
        self.seating: Seating | None = None
        """Of `field`, whose steps think in sides. Everything outside the machine has seats."""
        self.stack: list[Any] = []
        """Steps, each of the class that its `kind` names."""
        self.pending: tuple[Decision, ...] = ()
        """The open decisions, lowest seat first."""
        self.sealed: dict[int, Answer] = {}
        self.rolling: _Rolling | None = None
        self.agreed: tuple[Ruling, ...] = ()
        """Rulings that wait for the action in progress to end."""
        self.observer: Observer | None = None

    def observe(self, observer: Observer | None) -> None:
        self.observer = observer
        self._focus(self.path)

    def copy(self) -> Self:
        twin = type(self)(self.setup, self.root.copy(), self.dice.copy())
        twin.stack = self.stack.copy()
        twin.pending, twin.sealed = self.pending, self.sealed.copy()
        twin.rolling, twin.agreed = self.rolling, self.agreed
        twin._focus(self.path)
        return twin

    def known_to(self, seat: int | None, setup: Setup) -> Self:
        """A machine that holds only what `seat` believes, and rolls the dice of `setup`."""
        twin = type(self)(setup, self.root.known_to(seat), setup.luck.source())
        twin.stack = self._stack_known_to(seat)
        if self.rolling and self.field.veil and twin.stack[-1:] != self.stack[-1:]:
            twin.stack.append(self.stack[-1])
        twin.sealed = {each: answer for each, answer in self.sealed.items() if each == seat}
        twin.pending, twin.rolling, twin.agreed = self.pending, self.rolling, self.agreed
        twin._focus(self.path)
        if (self.root.has_secrets or self.sealed) and not self.rolling:
            twin.run(())
        return twin

    def alone(self, step: Step, decision: Decision) -> Self:
        """`field` as a root, as the side that `step` asks believes it to be."""
        twin = type(self)(self.setup, self.field.known_to(decision.seat), Seeded(""))
        twin.stack, twin.pending = [step], (decision,)
        return twin

    def side_of(self, seat: int | None) -> int | None:
        """What `field` calls a seat. None if it only watches."""
        return self.seating.side_of(seat) if self.seating else seat

    def decision_for(self, seat: int) -> Decision | None:
        for decision in self.pending:
            if decision.seat == seat:
                return decision
        return None

    def check(self, seat: int, answer: object) -> Answer:
        """A clean copy of the answer, if `seat` may give it now; otherwise IllegalAnswer."""
        for decision in self.pending:
            if decision.seat == seat:
                try:
                    return decision.check(answer)
                except IllegalAnswer as refusal:
                    raise self._explained(seat, answer, refusal) from None
        if not self.pending:
            raise IllegalAnswer("common.answer.over", "The game is over.")
        waiting = series(self.setup.seats[decision.seat].name for decision in self.pending)
        raise IllegalAnswer("common.answer.in-turn", f"The game is waiting for {waiting}.")

    def barred(self, seat: int) -> tuple[Barred, ...]:
        if self.decision_for(seat) and isinstance(step := self.stack[-1], Question):
            side = self._side(seat)
            return tuple(step.barred(self._seen_by(side), side))
        return ()

    def preview(self, seat: int, answer: object) -> Preview:
        clean = self.check(seat, answer)
        step, side = self.stack[-1], self._side(seat)
        return step.preview(self._seen_by(side), side, clean) if isinstance(step, Question) else ()

    def answer(self, seat: int, answer: Answer) -> None:
        """Carry out an answer that `check` returned."""
        if self.stack[-1].kind == "ask":
            step, field = self.stack.pop(), self.field
            if self.seating or field.veil:
                self.run(self._answered(step, self._side(seat), answer))
            else:
                self.run(step.answered(field, answer))
            return
        if self.rolling:
            throw, so_far, wave = self.rolling
            faces = tuple(answer["faces"])
            self.rolling = _Rolling(throw, so_far + faces, self._thrown(throw, wave, faces))
        else:
            self.sealed[seat] = answer
        self.run(())

    def concede(self, seat: int) -> None:
        if not self.root.playing(seat):
            raise IllegalAnswer("common.concede.any-time", "You are already out of the game.")
        if veil := self.field.veil:
            veil.before(self.field, None)
        if self.path:
            self.stack.append(_Return(self.path))
            self._focus(())
        self.root.conceded += (seat,)
        self.root.log("common.concede.any-time", f"{self.setup.seats[seat].name} concedes.", seat)
        self.run(self.root.concede(seat))

    def expire(self) -> None:
        if self.field.time_limit() is None:
            raise IllegalAnswer("common.clock.expiry", "No clock is running.")
        self.field.expire()

    def agree(self, ruling: Ruling) -> None:
        self.agreed += (ruling,)
        self.run(())

    def run(self, steps: Steps) -> None:
        """Run `steps` and all that follows them, up to the next decision or the end."""
        stack, field, veil = self.stack, self.field, self.field.veil
        for _ in range(MOST_STEPS):
            if field.winners is not None:
                if not self.path:
                    stack.clear()
                    self.pending, self.rolling, self.sealed = (), None, {}
                    return
                while type(back := stack.pop()) is not _Return:
                    pass
                field = self._focus(back.path)
                steps, veil = (), field.veil
                continue
            if steps:
                stack += steps[::-1]
            elif not stack:
                steps = self._rulings_due() if self.agreed else self._next_turn()
                veil = self.root.veil
                continue
            step = stack.pop()
            kind = step.kind
            if veil:
                veil.before(field, step)
            follow: Steps | None
            if kind == "effect":
                follow = step.apply(field)
            elif kind == "roll":
                follow = self._roll(step, veil is not None and veil.is_covert(field))
            elif self.agreed and self._is_between_actions(step):
                follow = (*self._rulings_due(), step)
            elif kind == "ask":
                follow = self._ask_unaware(step, veil) if veil else self._ask(step)
            elif kind == "ask all":
                follow = self._ask_all(step)
            elif kind == "enter":
                stack.append(_Return(self.path))
                field = self._focus((*self.path, step.name))
                if veil := field.veil:
                    veil.before(field, None)
                follow = step.steps or field.turn()
            else:
                field = self._focus(step.path)
                follow, veil = (), field.veil
            if follow is None:
                stack.append(step)
                return
            steps = follow
        raise RuntimeError(f"No decision in {MOST_STEPS:,} steps. The last was {step!r}.")

    def _next_turn(self) -> Steps:
        if veil := self.root.veil:
            veil.before(self.root, None)
        if self.observer:
            self.observer.turn_begins(self.root)
        return self.root.turn()

    def _rulings_due(self) -> Steps:
        due, self.agreed = self.agreed, ()
        return [replace(ruling, seat=self._side(ruling.seat)) for ruling in due]

    def _is_between_actions(self, step: Any) -> bool:
        """A ruling is for the battlefield on which it was agreed, so it comes before a change."""
        if step.kind == "return":
            return len(step.path) < len(self.path)
        if step.kind == "enter":
            return not step.steps
        return isinstance(step, Question) and step.between_actions

    def _ask(self, step: Ask[Any]) -> Steps | None:
        """Open the step's decision and return None, or return what follows without asking."""
        decision = step.question(self.field)
        if decision is None:
            return ()
        only = decision.only_answer()
        if only and not self.field.has_secret_choices:  # Otherwise a skip could tell a secret.
            return step.answered(self.field, only)
        if self.field.has_secrets:  # It is asked again, from the seat's beliefs.
            decision = step.question(self._seen_by(decision.seat)) or decision
        if self.seating:
            return self._open(step, decision)
        self.pending, self.rolling = (decision,), None
        return None

    def _ask_unaware(self, step: Ask[Any], veil: Veil) -> Steps | None:
        """`_ask` among hidden pieces. The seat is asked, and answers, on what it knows."""
        decision = step.question(self.field)
        if decision is None:
            return ()
        if answer := veil.unasked(self.field, step, decision):
            return step.answered(self.field, answer)
        seat = decision.seat
        decision = step.question(self._seen_by(seat))
        if decision is None:
            return ()
        # A belief in which nobody can act would otherwise pass the turn round for ever.
        waits = step.between_actions and veil.is_partial(self.field)
        if not waits and (only := decision.only_answer()):
            return veil.answered(self.field, step, seat, only)
        return self._open(step, decision)

    def _open(self, step: Ask[Any], decision: Decision) -> Steps | None:
        if self.seating:
            seat = self.seating.player_of(decision.seat)
            if seat is None:
                return self._answered(step, decision.seat, self._stand_in(step, decision))
            decision = replace(decision, seat=seat)
        self.pending, self.rolling = (decision,), None
        return None

    def _answered(self, step: Ask[Any], side: int, answer: Answer) -> Steps:
        field, veil = self.field, self.field.veil
        return veil.answered(field, step, side, answer) if veil else step.answered(field, answer)

    def _stand_in(self, step: Step, decision: Decision) -> Answer:
        return decision.check(self.root.stand_in(self.alone(step, decision), decision.seat))

    def _ask_all(self, step: AskAll[Any]) -> Steps | None:
        def put_to(side: int) -> list[Decision]:
            return [each for each in step.questions(self._seen_by(side)) if each.seat == side]

        sides = sorted(decision.seat for decision in step.questions(self.field))
        seats = {side: self.seating.player_of(side) if self.seating else side for side in sides}
        self.rolling = None
        waiting = [
            replace(decision, seat=seat)
            for side, seat in seats.items()
            if seat is not None and seat not in self.sealed
            for decision in put_to(side)
        ]
        self.pending = tuple(sorted(waiting, key=lambda decision: decision.seat))
        if self.pending:
            return None
        sealed, self.sealed = self.sealed, {}
        answers = {
            side: self._stand_in(step, put_to(side)[0]) if seat is None else sealed[seat]
            for side, seat in seats.items()
        }
        return step.answered(self.field, answers)

    def _roll(self, step: Roll[Any], aside: bool) -> Steps | None:
        """Roll and return what follows, or open a decision for real dice and return None."""
        throw = step.throw(self.field)
        if throw is None:
            return ()
        if self.seating:
            throw = self.seating.thrown(throw)
        so_far: Rolled = ()
        wave = throw.dice
        if self.rolling and self.rolling.throw == throw:
            _, so_far, wave = self.rolling
        self.rolling = None
        while wave:
            faces = self.dice.roll(wave, aside)
            if faces is None:
                self.rolling = _Rolling(throw, so_far, wave)
                self.pending = (self._dice_decision(self.rolling),)
                return None
            so_far += faces
            if not (self.observer or throw.cascade):
                break
            wave = self._thrown(throw, wave, faces, aside)
        return step.rolled(self.field, so_far)

    def _thrown(
        self, throw: Throw, wave: tuple[int, ...], faces: Rolled, aside: bool = False
    ) -> tuple[int, ...]:
        """Report one wave of a throw, and return the dice that it adds."""
        if self.observer:
            self.observer.roll(RollMade(throw.seat, throw.label, wave, faces, aside))
        if throw.cascade not in faces:
            return ()
        return tuple([wave[n] for n, face in enumerate(faces) if face == throw.cascade])

    def _dice_decision(self, rolling: _Rolling) -> Decision:
        throw, wave = rolling.throw, rolling.wave
        dice = series(f"{wave.count(sides)}d{sides}" for sides in dict.fromkeys(wave))
        prompt = f"Roll {dice} for {self.setup.seats[throw.seat].name}: {throw.label}."
        if rolling.faces:
            prompt += f" {counted(len(wave), 'die', 'dice')} showed {throw.cascade} and cascaded."
        faces = Faces("faces", "What the dice show", "common.dice.real", wave)
        enter = Action("dice", "Enter the roll", "common.dice.real", (faces,))
        roller = self.setup.roller_for(throw.seat, self.root.conceded)
        return Decision(roller, DICE_TOPIC, prompt, throw.rule, (enter,))

    def _explained(self, seat: int, answer: object, refusal: IllegalAnswer) -> IllegalAnswer:
        for bar in self.barred(seat):
            if bar.covers(answer):
                return IllegalAnswer(bar.rule, f"{bar.reason} {refusal.message}")
        return refusal

    def _side(self, seat: int) -> int:
        """A seat that only watches may still propose a ruling, which is put down to side 0."""
        return (self.seating.side_of(seat) or 0) if self.seating else seat

    def _seen_by(self, side: int) -> Battlefield[Any]:
        return self.field.known_to(side) if self.field.has_secrets else self.field

    def _stack_known_to(self, seat: int | None) -> list[Any]:
        known = []
        field, side, veil = self.field, self.side_of(seat), self.field.veil
        for step in reversed(self.stack):
            if step.kind == "return":
                field, seating = self._at(step.path)
                side, veil = seating.side_of(seat) if seating else seat, field.veil
                known.append(step)
            elif (believed := step.known_to(side)) and not (
                veil and veil.hides(field, believed, side)
            ):
                known.append(believed)
        return known[::-1]

    def _listener(self, field: Battlefield[Any]) -> Callable[[Event], None]:
        assert self.observer
        hear, seating, seats = self.observer.event, self.seating, len(self.setup.seats)

        def listen(event: Event) -> None:
            if veil := field.veil:
                event = veil.narrowed(field, event)
            hear(seating.told(event, seats) if seating else event)

        return listen

    def _at(self, path: tuple[str, ...]) -> tuple[Battlefield[Any], Seating | None]:
        """Only the root has seats to give out, so deeper battlefields keep their parents' sides."""
        field = self.root
        for name in path:
            field = field.inner(name)
        return field, self.root.seating(path[0]) if path else None

    def _focus(self, path: tuple[str, ...]) -> Battlefield[Any]:
        self.field.listener = None
        self.path, (self.field, self.seating) = path, self._at(path)
        if self.observer:
            self.field.listener = self._listener(self.field)
        return self.field
