"""The players move the models and keep their vectors, and report what each move meets."""

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Choice, Decision, Effect, Option, Preview, Steps
from wartable.engine.names import series
from wartable.games.brikspace.boarding.seizure import Steal
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.movement import bays
from wartable.games.brikspace.movement.course import Contact, Pass, acceleration, passes_on
from wartable.games.brikspace.movement.flight import Defend, collide
from wartable.games.brikspace.movement.phase import unmoved
from wartable.games.brikspace.referee.looking import ANY_SIDE, unplaced
from wartable.games.brikspace.referee.state import TapedBattle
from wartable.games.brikspace.traits.abilities import grids
from wartable.games.brikspace.words import inches

_PHASE = "brikspace.turn.movement-phase"
_COLLISION = "brikspace.ram.collision"
_GRID = "brikspace.point-defense.timing"
_LEAVING = "brikspace.table.leaving"
_OBSTACLE = Option("obstacle", "An obstacle")
_FIRE = {"action": "fire"}


class DeployFleets(Ask[TapedBattle], frozen=True):
    between_actions = True

    def question(self, battle: TapedBattle) -> Decision:
        rule, setup = "brikspace.setup.deployment", battle.rules.setup
        names = series(battle.names[seat] for seat in battle.order if seat not in battle.out)
        zone = f"within {inches(setup.zones.depth)} of its own short edge"
        if len(battle.names) > 2:
            zone = (
                f"in a circle of radius {inches(setup.zones.radius)}, "
                f"{inches(setup.zones.distance)} from the middle of the table"
            )
        most = setup.starting_speed
        speed = f"with vectors of up to {inches(most)}" if most else "at rest"
        prompt = f"{names} deploy, in that order: each fleet {zone}, {speed}."
        actions = (
            Action("deployed", "Deployed", rule),
            Action("own", "We have our own set-up", rule),
        )
        return Decision(battle.roller(battle.order[0]), "deploy", prompt, rule, actions)

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        battle.deployed = True
        battle.log("brikspace.setup.deployment", "The fleets are on the table.")
        return ()


class Move(Ask[TapedBattle], frozen=True):
    """The moves of the Movement phase, or that of one torpedo or wreck."""

    between_actions = True

    craft: str = ""
    coasts: bool = False

    def question(self, battle: TapedBattle) -> Decision | None:
        waiting = self._waiting(battle)
        if not waiting:
            return None
        # A mine never moves, but a grid may still fire at it.
        movers = [each for each in waiting if each.kind != "torpedo" or each.acceleration]
        leavers = movers if battle.rules.table.leaving == "lost" else []
        carriers = [bays.launch_option(battle, each) for each in waiting]
        actions = (
            Action("moved", "Done" if self.craft else "All have moved", _PHASE),
            *_offer("collide", "Collision", _COLLISION, [_collision(battle, it) for it in movers]),
            *_offer("defend", "Point defense", _GRID, _sweeps(battle, waiting)),
            *_offer("launch", "Launch docked craft", bays.LAUNCH, list(filter(None, carriers))),
            *_offer("leave", "Left the table", _LEAVING, [Option(c.id, c.name) for c in leavers]),
        )
        seat = battle.roller(battle.active)
        return Decision(seat, "move", self._prompt(battle, waiting), _PHASE, actions)

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        battle.forget()
        if answer["action"] == "moved":
            for each in self._waiting(battle):
                _arrive(battle, each)
            return ()
        piece = battle.craft[answer["piece"]]
        match answer["action"]:
            case "defend":
                return _Sweep(_chance(battle, answer)), self
            case "launch":
                bays.launch(battle, battle.active, piece, answer["craft"], ANY_SIDE["side"])
            case "leave":
                text = f"{piece.name} leaves the table and is lost."
                battle.log(_LEAVING, text, piece.controller)
                battle.remove(piece.id)
            case _:
                _arrive(battle, piece)
                struck = "" if answer["struck"] == _OBSTACLE.value else answer["struck"]
                collide(battle, piece, Contact(0, struck))
        return (self,)

    def preview(self, battle: TapedBattle, seat: int, answer: Answer) -> Preview:
        if answer["action"] == "defend":
            return Defend(_chance(battle, answer)).preview(battle, seat, _FIRE)
        return ()

    def _waiting(self, battle: TapedBattle) -> list[Craft]:
        if not self.craft:
            return unmoved(battle)
        craft = battle.craft.get(self.craft)
        return [craft] if craft and craft.id not in battle.moved else []

    def _prompt(self, battle: TapedBattle, waiting: list[Craft]) -> str:
        if not self.craft:
            adrift = [each.name for each in waiting if each.disabled]
            return (
                "Move each ship and pod: drift, turn, then thrust if you wish. "
                + f"{series(adrift)} can only drift. " * bool(adrift)
                + "Report what it meets as you go."
            )
        craft = waiting[0]
        new = craft.kind == "torpedo" and not craft.armed
        place = f"Put {craft.name} against its ship"
        if craft.kind == "torpedo" and not craft.acceleration:
            return f"{place}, at rest." if new else f"{craft.name} stays where it is."
        if self.coasts:
            return f"Drift {craft.name} along its vector."
        start = f"{place}, with that ship's vector. Drift it" if new else f"Drift {craft.name}"
        thrust = inches(acceleration(battle, craft, craft.facing))
        return f"{start}, turn it, then thrust {thrust} if you wish."


def _arrive(battle: TapedBattle, craft: Craft) -> None:
    battle.moved += (craft.id,)
    battle.change(craft.id, ignores=())


_HINTS = {
    "collide": "Stop the mover where the bases touch. The dice come when all have moved.",
    "defend": "Stop the mover where it comes in reach. If it survives, finish its move.",
    "launch": "Put them against the carrier before it moves, with its vector and facing.",
    "leave": "Its centre ended the move off the table.",
}


def _offer(name: str, label: str, rule: str, options: list[Option]) -> list[Action]:
    choice = Choice("piece", "Grid of" if name == "defend" else "Craft", rule, tuple(options))
    return [Action(name, label, rule, unplaced((choice,)), _HINTS[name])] if options else []


def _collision(battle: TapedBattle, mover: Craft) -> Option:
    """`brikspace.move.friendly-pass`, `brikspace.ram.separation`."""
    others = (
        Option(each.id, each.name)
        for each in battle.craft.values()
        if each is not mover and mover.opposes(each) and each.id not in mover.ignores
    )
    return Option(
        mover.id, mover.name, (Choice("struck", "Struck", _COLLISION, (*others, _OBSTACLE)),)
    )


def _sweeps(battle: TapedBattle, movers: list[Craft]) -> list[Option]:
    targets: dict[str, dict[str, Option]] = {}
    for mover in movers:
        for chance in passes_on(battle, mover, mover.at, None):
            target = Option(chance.target, battle.craft[chance.target].name)
            targets.setdefault(chance.ship, {})[chance.target] = target
    options = []
    for ship, craft in targets.items():
        label = f"Fires at what came within {inches(grids(battle)[ship][1].range)}"
        target_choice = Choice("target", label, _GRID, tuple(craft.values()))
        options.append(Option(ship, battle.craft[ship].name, (target_choice,)))
    return options


def _chance(battle: TapedBattle, answer: Answer) -> Pass:
    return Pass(0, answer["piece"], answer["target"], grids(battle)[answer["piece"]][0])


class _Sweep(Effect[TapedBattle], frozen=True):
    """A step of its own, so that a shield is asked about first."""

    chance: Pass

    def apply(self, battle: TapedBattle) -> Steps:
        defend = Defend(self.chance)
        return defend.answered(battle, _FIRE) if defend.question(battle) else ()


class Dock(Ask[TapedBattle], frozen=True):
    real: bays.Recover

    def question(self, battle: TapedBattle) -> Decision | None:
        decision = self.real.question(battle.trial(assumed=True))
        prompt = f"Dock craft that are within {inches(battle.rules.bay.recover)} of a carrier?"
        return replace(decision, prompt=prompt) if decision else None

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        return self.real.answered(battle, answer)


class Getaway(Ask[TapedBattle], frozen=True):
    real: Steal

    def question(self, battle: TapedBattle) -> Decision | None:
        decision = self.real.question(battle)
        if decision is None:
            return None
        actions = (replace(each, params=unplaced(each.params)) for each in decision.actions)
        return replace(decision, actions=tuple(actions))

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        text = "Put the stolen fighters against the carrier, with its vector and facing."
        battle.log("brikspace.boarding.steal-fighters", text, self.real.seat)
        return self.real.answered(battle, answer | ANY_SIDE)
