"""Tiny games that use the parts of the engine one at a time."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from wartable.engine import (
    Action,
    Ask,
    AskAll,
    Barred,
    Battlefield,
    Decision,
    Effect,
    Enter,
    Fact,
    Game,
    Number,
    Roll,
    Table,
    Tables,
    Throw,
)
from wartable.engine.dice import Scripted
from wartable.engine.record import parse_record
from wartable.engine.ruleset import Ruleset
from wartable.engine.setup import Luck, Seat, Setup

RULE = "toy.race.goal"
WALK, DASH, REST = {"action": "walk"}, {"action": "dash"}, {"action": "rest"}
UNDO, CONCEDE = {"command": "undo"}, {"command": "concede"}
AGREE, REFUSE = {"command": "consent", "agree": True}, {"command": "consent", "agree": False}


class RaceTable(Table, frozen=True):
    goal: Annotated[int, Meta(ge=1, le=99)]
    style: Literal["plain", "cross-country"]
    lanes: tuple[int, ...]
    open: bool


class Runner(Table, frozen=True):
    speed: int


class Rules(Table, frozen=True, eq=False):
    race: RaceTable
    runner: dict[str, Runner]


TABLES = Tables("toy", Rules, Path(__file__).with_name("toys.toml"))


def asking(seat, *names):
    return Decision(seat, "toy", "Go.", RULE, tuple(Action(name, name, RULE) for name in names))


class Stride(Ask, frozen=True):
    """Walk 1, or dash 1d6 with sixes cascading."""

    between_actions = True

    def question(self, race):
        return asking(race.mover, "walk", "dash") if race.playing(race.mover) else None

    def answered(self, race, answer):
        if answer == DASH:
            return (Dash(),)
        race.advance(1)
        return ()

    def preview(self, race, seat, answer):
        return (Fact("From", str(race.distance[seat]), RULE),)

    def barred(self, race, seat):
        yield Barred({"action": "fly"}, "Fly", "toy.race.style", "Runners cannot fly.")


class Dash(Roll, frozen=True):
    def throw(self, race):
        return Throw(race.mover, "a dash", RULE, (6,), cascade=6)

    def rolled(self, race, faces):
        race.advance(sum(faces))
        return ()


class Breather(Ask, frozen=True):
    """Part of the same action as the stride."""

    def question(self, race):
        return asking(race.mover, "rest", "wave") if race.playing(race.mover) else None

    def answered(self, race, answer):
        return ()


class HandOver(Effect, frozen=True):
    def apply(self, race):
        race.mover = (race.mover + 1) % len(race.distance)
        return ()


@dataclass(kw_only=True)
class Race(Battlefield):
    distance: dict[int, int]
    mover: int = 0
    timed: bool = True

    @classmethod
    def begin(cls, setup, rules):
        return cls(distance=dict.fromkeys(range(len(setup.seats)), 0))

    def turn(self):
        return (Stride(), Breather(), HandOver())

    def advance(self, length):
        self.distance[self.mover] += length
        self.log(RULE, f"Seat {self.mover} goes {length}.", self.mover)
        if self.distance[self.mover] >= self.rules.race.goal:
            self.winners = (self.mover,)

    def concede(self, seat):
        left = [each for each in self.distance if self.playing(each)]
        if len(left) == 1:
            self.winners = tuple(left)
        return ()

    def rulings(self):
        low = self.distance[0]
        return (Action("carry", "Carry seat 0", RULE, (Number("to", "To", RULE, low, 9),)),)

    def apply_ruling(self, ruling):
        self.distance[0] = ruling["to"]
        return ()

    def time_limit(self):
        return 60 if self.timed else None

    def expire(self):
        self.timed = False


class Bid(AskAll, frozen=True):
    def questions(self, auction):
        return [
            Decision(seat, "bid", "Bid.", RULE, (Action("bid", "Bid", RULE, (_coins(purse),)),))
            for seat, purse in auction.purses.items()
            if purse is not None
        ]

    def answered(self, auction, answers):
        for seat, answer in answers.items():
            auction.purses[seat] -= answer["coins"]
            auction.log(RULE, f"You have {auction.purses[seat]} left.", seat, audience=(seat,))
        return (Show(),)


def _coins(purse):
    return Number("coins", "Coins", RULE, 0, purse)


class Show(Ask, frozen=True):
    def question(self, auction):
        return asking(0, "show", "keep") if auction.purses[0] != 0 else asking(0, "keep")

    def answered(self, auction, answer):
        if answer["action"] == "show":
            auction.log(RULE, f"Seat 0 has {auction.purses[0]}.", reveal=True)
        return ()


@dataclass(kw_only=True)
class Auction(Battlefield):
    """Sealed bids from secret purses."""

    has_secrets = True
    purses: dict[int, int | None]

    @classmethod
    def begin(cls, setup, rules):
        return cls(purses={n: seat.force for n, seat in enumerate(setup.seats)})

    def turn(self):
        return (Bid(),)

    def known_to(self, seat):
        known = self.copy()
        known.purses = {n: purse if n == seat else None for n, purse in self.purses.items()}
        return known


class Tally(Effect, frozen=True):
    def apply(self, meeting):
        if winners := meeting.heats["current"].winners:
            meeting.results += winners
            meeting.heats["current"] = Race(distance={0: 0, 1: 0})
            meeting.winners = winners if len(meeting.results) == 2 else None
        return ()


@dataclass(kw_only=True)
class Meeting(Battlefield):
    """Two races in a row; the second decides."""

    heats: dict[str, Race] = field(default_factory=dict)
    results: tuple[int, ...] = ()

    @classmethod
    def begin(cls, setup, rules):
        return cls(heats={"current": Race(distance={0: 0, 1: 0})})

    def turn(self):
        return (Enter("current"), Tally())

    def inner(self, name):
        self.heats[name].rules = self.rules
        return self.heats[name]


def ruleset(kind):
    return Ruleset(id="toy", tables=TABLES, battlefield=kind)


def start(kind=Race, players=("human", "human"), *, faces=None, luck=None, forces=(), record=True):
    forces = forces or [None] * len(players)
    seats = tuple(Seat(f"Seat {n}", player, forces[n]) for n, player in enumerate(players))
    setup = Setup("toy", "toy", seats, TABLES.merge(), {}, luck or Luck("seeded", "1"))
    rules = ruleset(kind)
    dice = None if faces is None else Scripted(*faces)
    return Game.start(rules, setup, rules.begin(setup), dice=dice, record=record)


def reopen(game, text=None):
    return Game.resume(game.ruleset, parse_record(text or game.dumps()))


def play(game, *answers):
    for answer in answers:
        game.answer(answer)
    return game


def log(game, seat=0):
    return [(line["event"]["text"], line["void"]) for line in game.view(seat)["log"]]
