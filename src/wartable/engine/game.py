"""A game in play: a machine, its record, and what the players agree between them."""

from copy import copy
from typing import Any, Self

from msgspec.structs import replace

from wartable.engine.battlefield import Battlefield
from wartable.engine.commands import Concede, Consent, Expire, Propose, Undo, parse_command
from wartable.engine.decisions import Barred, Decision, Preview
from wartable.engine.dice import DiceSource
from wartable.engine.errors import BadInput, IllegalAnswer
from wartable.engine.events import Event
from wartable.engine.journal import Journal, perform, unwitting
from wartable.engine.machine import Machine
from wartable.engine.names import quote
from wartable.engine.params import Answer
from wartable.engine.pieces import flatten, nest, plain
from wartable.engine.record import MoveKind, Proposal, Record
from wartable.engine.replay import Diverged, machine_after, resume
from wartable.engine.ruleset import Ruleset
from wartable.engine.rulings import describe, ruling_decision
from wartable.engine.setup import Luck, Setup
from wartable.engine.steps import Step
from wartable.engine.undo import UndoPlan, plan_last_undo, plan_undo
from wartable.engine.watching import log_for, redacted


class Game:
    """One game of any title. Get one from `wartable.new` or `wartable.loads`."""

    __slots__ = ("_machine", "_record", "proposal", "ruleset")

    def __init__(
        self,
        ruleset: Ruleset,
        machine: Machine,
        record: Record | None,
        proposal: Proposal | None = None,
    ) -> None:
        self.ruleset = ruleset
        self.proposal = proposal
        """The undo or ruling that is waiting for consent."""
        self._machine = machine
        self._record = record

    @classmethod
    def start(
        cls,
        ruleset: Ruleset,
        setup: Setup,
        battlefield: Battlefield[Any],
        *,
        dice: DiceSource | None = None,
        record: bool = True,
    ) -> Self:
        """Play from `battlefield`, which is at the start of a turn, up to the first decision."""
        machine = Machine(setup, battlefield, dice or setup.luck.source())
        if not record:
            machine.run(())
            return cls(ruleset, machine, None)
        return cls(
            ruleset, machine, Record(setup=setup, moves=[Journal({}).move(machine, "start")])
        )

    @classmethod
    def resume(cls, ruleset: Ruleset, record: Record) -> Self:
        """Go on from the end of a record, which the game takes over."""
        if record.watch_only:
            raise BadInput("This record was saved without its secrets, so it can only be watched.")
        if record.setup.luck.kind != "asked" and record.setup.luck.seed is None:
            record.setup = replace(record.setup, luck=Luck.secret(since=record.rolls_made))
        machine = resume(ruleset, record)
        return cls(ruleset, machine, record, record.moves[-1].proposal)

    @property
    def over(self) -> bool:
        return not self._machine.pending

    @property
    def winners(self) -> list[int]:
        """Seat numbers from 0. It is empty for a draw, and until the game is over."""
        return list(self._machine.root.winners or ())

    @property
    def decision(self) -> Decision | None:
        """The decision of the lowest pending seat; None once the game is over."""
        pending = self._machine.pending
        return pending[0] if pending else None

    @property
    def round(self) -> int:
        """The round in progress, or the one in which the game ended."""
        return self._machine.root.round_number()

    @property
    def pending(self) -> tuple[Decision, ...]:
        """Every open decision."""
        return self._machine.pending

    @property
    def steps(self) -> tuple[Step, ...]:
        """What is left of the turn, the waiting step first. It may hold secrets."""
        return tuple(reversed(self._machine.stack))

    @property
    def agreed(self) -> tuple[Step, ...]:
        """The rulings that wait for the action in progress to end."""
        return self._machine.agreed

    @property
    def setup(self) -> Setup:
        return self._machine.setup

    @property
    def rules(self) -> Any:
        """The tables and options in force."""
        return self._machine.root.rules

    @property
    def battlefield(self) -> Any:
        """The true state, secrets included. Show a player only that of `known_to`."""
        return self._machine.root

    @property
    def record(self) -> Record:
        if self._record is None:
            raise BadInput("This game keeps no record: it was made with record=False.")
        return self._record

    def decision_for(self, seat: int) -> Decision | None:
        return self._machine.decision_for(seat)

    def barred(self, seat: int) -> tuple[Barred, ...]:
        """What the seat's decision does not offer, and why."""
        return self._machine.barred(seat)

    def rulings_for(self, seat: int) -> Decision:
        """The rulings that the seat could propose."""
        self._check_viewer(seat)
        machine = self._machine
        return ruling_decision(machine.field.known_to(machine.side_of(seat)), seat)

    def time_limit(self) -> float | None:
        """The seconds of play after which the host should submit an expiry, if a clock runs."""
        return None if self.over else self._machine.field.time_limit()

    def preview(self, answer: Answer, seat: int | None = None) -> Preview:
        """The cost and odds of an answer, which is checked but not made."""
        return self._machine.preview(self._lowest_seat() if seat is None else seat, answer)

    def answer(self, answer: Answer) -> None:
        """Answer `decision`. An illegal answer raises IllegalAnswer and changes nothing."""
        machine = self._machine
        seat = machine.pending[0].seat if machine.pending else 0
        if self._record is None:
            machine.answer(seat, machine.check(seat, answer))
            self.proposal = None
        else:
            self._move("answer", seat, machine.check(seat, answer))

    def submit(self, seat: int, command: Answer) -> None:
        """Give a seat's answer, or a command such as `{"command": "concede"}`."""
        if not self._has_seat(seat):
            raise IllegalAnswer("common.answer.in-turn", f"There is no seat {quote(seat)}.")
        if self._machine.root.on_trust and command == {"command": "undo"}:
            self._take_back(seat)
            return
        if self.over or not isinstance(command, dict) or "command" not in command:
            if self._machine.root.on_trust and not self.decision_for(seat):
                seat = self._lowest_seat()
            self._move("answer", seat, self._machine.check(seat, command))
            return
        match parse_command(command):
            case Concede():
                self._move("concede", seat)
            case Expire():
                self._move("expire", proposal=self.proposal)
            case Undo():
                self._ask_undo(seat)
            case Propose(ruling, note):
                self._ask_ruling(seat, ruling, " ".join(note.split()))
            case Consent(agree):
                self._consent(seat, agree)

    def revision(self, seat: int | None) -> int:
        """The number of the last move that `seat` can see. No number is ever used twice."""
        if self._machine.root.on_trust:
            return len(self.record.moves) - 1
        return self.record.sight(seat).revision

    def undo_plan(self, seat: int) -> UndoPlan:
        """What an undo by the seat would take back, or IllegalAnswer."""
        if self._machine.root.on_trust:
            return plan_last_undo(self._record)
        return plan_undo(self._record, seat, veiled=self._machine.field.veil is not None)

    def copy(self) -> Self:
        """An independent game with the same past and the same future dice."""
        record = self._record and replace(self._record, moves=copy(self._record.moves))
        return type(self)(self.ruleset, self._machine.copy(), record, self.proposal)

    def known_to(self, seat: int | None, seed: int | None = None) -> Self:
        """A playable game that holds only what `seat` believes, with fresh dice and no record."""
        self._check_viewer(seat)
        setup = self.setup.known_to(seat, secret_forces=self._machine.root.has_secrets)
        luck = Luck.secret() if seed is None else Luck("seeded", str(seed))
        machine = self._machine.known_to(seat, replace(setup, luck=luck))
        return type(self)(self.ruleset, machine, None, self.proposal)

    def inside(self, seat: int) -> tuple[Self, int] | None:
        """For a bot: the inner battlefield that asks `seat`, as a game, and the seat's side."""
        side, decision = self._machine.side_of(seat), self.decision_for(seat)
        if not self._machine.path or side is None or decision is None:
            return None
        inner = self._machine.alone(self._machine.stack[-1], replace(decision, seat=side))
        return type(self)(self.ruleset, inner, None), side

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """What `seat` knows, as plain JSON data. None is a spectator."""
        self._check_viewer(seat)
        decision = None if seat is None else self.decision_for(seat)
        view: dict[str, Any] = plain(
            {
                "game": self.setup.game,
                "seat": seat,
                "over": self.over,
                "winners": self.winners,
                "battlefield": nest(flatten(self._machine.root.known_to(seat))),
                "decision": decision and decision.spelled(),
                "proposal": self.proposal,
                "log": log_for(self._record, seat) if self._record else [],
            }
        )
        return view

    def dumps(self) -> str:
        """The record as JSON text, secrets and seed included."""
        return self.record.dumps()

    def dumps_for(self, seat: int | None) -> str:
        """The record as `seat` may have it. Until the end it lacks the seed and any secrets."""
        self._check_viewer(seat)
        if self.over:
            return self.dumps()
        if self._machine.root.has_secrets or self._machine.sealed:
            return redacted(self.ruleset, self.record, seat).dumps()
        return replace(self.record, setup=self.setup.known_to(seat, secret_forces=False)).dumps()

    def _has_seat(self, seat: object) -> bool:
        return type(seat) is int and 0 <= seat < len(self.setup.seats)

    def _check_viewer(self, seat: int | None) -> None:
        if seat is not None and not self._has_seat(seat):
            last = len(self.setup.seats) - 1
            raise BadInput(f"There is no seat {quote(seat)}: give a number from 0 to {last}.")

    def _lowest_seat(self) -> int:
        return self._machine.pending[0].seat if self._machine.pending else 0

    def _move(
        self,
        kind: MoveKind,
        seat: int | None = None,
        answer: Answer | None = None,
        *,
        says: Event | None = None,
        proposal: Proposal | None = None,
        back_to: int | None = None,
    ) -> None:
        """Make a move. With a record it works on a copy, so even a faulty rule changes nothing."""
        if self._record is None:
            perform(self._machine, kind, seat, answer)
        else:
            journal = Journal(flatten(self._machine.root))
            if says:
                journal.event(says)
            machine = self._machine.copy() if back_to is None else self._rewound(back_to)
            move = journal.move(machine, kind, seat, answer, back_to=back_to, proposal=proposal)
            if kind == "answer" and machine.field.veil and not self.proposal:
                move = replace(move, unseen_by=unwitting(self._machine, machine, move))
            self._record.moves.append(move)
            self._machine = machine
        self.proposal = proposal

    def _rewound(self, back_to: int) -> Machine:
        try:
            machine = machine_after(self.ruleset, self.record, back_to)
        except Diverged:
            raise IllegalAnswer(
                "common.undo.limits", "That turn was played under a rule since corrected."
            ) from None
        machine.dice = self._machine.dice.copy()
        return machine

    def _ask_undo(self, seat: int) -> None:
        plan = self.undo_plan(seat)
        if plan.free:
            self._move("undo", seat, back_to=plan.back_to)
        else:
            text = f"{self.setup.seats[seat].name} asks to take back their last answer."
            self._propose(Proposal(seat, text, self._other_people(seat)))

    def _take_back(self, seat: int) -> None:
        says = Event("common.table.undo", "The last entry is taken back.")
        self._move("undo", seat, says=says, back_to=self.undo_plan(seat).back_to)

    def _ask_ruling(self, seat: int, ruling: Answer, note: str) -> None:
        decision = self.rulings_for(seat)
        ruling = decision.check(ruling)
        if self._machine.root.on_trust:
            self._move("ruling", seat, {"ruling": ruling, "note": note})
            return
        if not note:
            raise IllegalAnswer("common.ruling.agreed", "A ruling needs a note that says why.")
        text = f"{self.setup.seats[seat].name} proposes: {describe(decision, ruling)}. “{note}”"
        self._propose(Proposal(seat, text, self._other_people(seat), ruling, note))

    def _other_people(self, seat: int) -> tuple[int, ...]:
        """The seats whose consent `seat` needs. Bots agree to everything."""
        return tuple(
            number
            for number, other in enumerate(self.setup.seats)
            if number != seat and not other.is_bot and number not in self._machine.root.conceded
        )

    def _propose(self, proposal: Proposal) -> None:
        if self.proposal:
            raise IllegalAnswer("common.proposal.consent", "Another proposal is still open.")
        if proposal.seat in self._machine.root.conceded:
            raise IllegalAnswer("common.proposal.consent", "You have left the game.")
        if proposal.waiting:
            asks = Event("common.proposal.consent", proposal.text, proposal.seat)
            self._move("talk", proposal.seat, says=asks, proposal=proposal)
        else:
            self._carry(proposal)

    def _consent(self, seat: int, agree: bool) -> None:
        rule, proposal = "common.proposal.consent", self.proposal
        if not proposal or not (seat in proposal.waiting or (seat == proposal.seat and not agree)):
            raise IllegalAnswer(rule, "No proposal is waiting for your consent.")
        name = self.setup.seats[seat].name
        waiting = tuple(other for other in proposal.waiting if other != seat)
        if not agree:
            verb = "withdraws" if seat == proposal.seat else "refuses"
            self._move("talk", seat, says=Event(rule, f"{name} {verb} the proposal.", seat))
        elif waiting:
            agrees = Event(rule, f"{name} agrees.", seat)
            self._move("talk", seat, says=agrees, proposal=replace(proposal, waiting=waiting))
        else:
            self._carry(proposal)

    def _carry(self, proposal: Proposal) -> None:
        seat = proposal.seat
        if proposal.ruling is None:
            text = f"{self.setup.seats[seat].name} takes back their last answer and all since."
            back_to = self.undo_plan(seat).back_to
            self._move("undo", seat, says=Event("common.undo.consent", text, seat), back_to=back_to)
        else:
            self._move("ruling", seat, {"ruling": proposal.ruling, "note": proposal.note})
