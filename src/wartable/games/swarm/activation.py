"""A ship's turn (`swarm.turn.phases`).

One answer picks the ship, moves it and turns it. If the move collides with scenery, the dice come
before the turn, so the turn is only a plan and is asked about again.
"""

from collections.abc import Iterable
from functools import lru_cache

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Barred,
    Choice,
    Decision,
    Distance,
    Effect,
    Heading,
    Option,
    Preview,
    Steps,
)
from wartable.games.swarm import previews
from wartable.games.swarm.attack import Attack, targets
from wartable.games.swarm.movement import primary_course, rotate, secondary_course, travel
from wartable.games.swarm.plans import chosen_turn
from wartable.games.swarm.special import brace, claim, claimable, unbrace
from wartable.games.swarm.state import Battle, facing_the_enemy
from wartable.games.swarm.tables import Rules, ShipType, profile, turns
from wartable.games.swarm.wording import turn_name

_PRIMARY, _SHUNT, _ROTATE = "swarm.turn.primary", "swarm.turn.shunt", "swarm.turn.rotate"
_BRACE = Action(
    "brace", "Brace", "swarm.special.brace", hint="Extra Defense until this ship's next turn."
)
_PASS = Action("pass", "No action", "swarm.turn.phases")

_Ready = tuple[tuple[str, str, ShipType], ...]
"""The id, label and type of each ship that has no marker."""


class Move(Ask[Battle], frozen=True):
    between_actions = True

    def question(self, battle: Battle) -> Decision | None:
        seat = battle.mover
        ready = [
            (piece, ship.label, ship.type)
            for piece, ship in battle.ships.items()
            if ship.seat == seat and ship.status == "ready"
        ]
        return _move_decision(battle.rules, seat, tuple(ready)) if ready else None

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        piece = battle.active = answer["ship"]
        battle.wake = (battle.ships[piece].at,)
        unbrace(battle, piece)
        if answer.get("distance"):
            rule, verb = (_SHUNT, "shunts") if "direction" in answer else (_PRIMARY, "advances")
            if collisions := travel(battle, piece, primary_course(battle, answer), rule, verb):
                battle.planned_turn = answer["turn"]
                return (*collisions, Turn(), *_REST)
        rotate(battle, piece, answer["turn"])
        return _REST

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return previews.movement_preview(battle, answer)

    def barred(self, battle: Battle, seat: int) -> Iterable[Barred]:
        return previews.barred_ships(battle)


class Turn(Ask[Battle], frozen=True):
    def question(self, battle: Battle) -> Decision | None:
        ship, planned = battle.ships[battle.active], battle.planned_turn or 0
        if ship.status != "ready":  # `swarm.turn.destroyed`
            return None
        actions = [Action("keep", f"As planned: {turn_name(planned).lower()}", _ROTATE)]
        if len(turns(battle.rules)) > 1:
            actions.append(Action("turn", "Change the turn", _ROTATE, (_turn(battle.rules),)))
        prompt = f"{ship.label} is through the collision with Hull {ship.hull}. How does it turn?"
        return Decision(ship.seat, "turn", prompt, _ROTATE, tuple(actions))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        rotate(battle, battle.active, chosen_turn(battle, answer))
        battle.planned_turn = None
        return ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return previews.movement_preview(battle, answer)


class Act(Ask[Battle], frozen=True):
    def question(self, battle: Battle) -> Decision | None:
        piece = battle.active
        ship, actions = battle.ships[piece], []
        if ship.status != "ready":
            return None
        if enemies := targets(battle, battle, piece):
            actions.append(_aimed(battle, "attack", "target", "swarm.attack.target", enemies))
        if bases := claimable(battle, battle, piece):
            actions.append(_aimed(battle, "claim", "base", "swarm.special.claim", bases))
        if battle.profile(piece).may_brace:
            actions.append(_BRACE)
        prompt = f"Choose an action for {ship.label}."
        return Decision(ship.seat, "action", prompt, "swarm.turn.action", (*actions, _PASS))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        match answer["action"]:
            case "attack":
                return (Attack(battle.active, answer["target"]),)
            case "claim":
                claim(battle, battle.active, answer["base"])
            case "brace":
                brace(battle, battle.active)
        return ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return previews.action_preview(battle, answer)

    def barred(self, battle: Battle, seat: int) -> Iterable[Barred]:
        return previews.barred_actions(battle)


class SecondaryMove(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        piece = battle.active
        if battle.ships[piece].status != "ready":
            return ()
        course = secondary_course(battle, piece)
        return travel(battle, piece, course, "swarm.turn.secondary", "moves on")


_REST = (Act(), SecondaryMove())


@lru_cache(maxsize=4096)
def _move_decision(rules: Rules, seat: int, ready: _Ready) -> Decision:
    """There is no way to pass (`swarm.round.no-pass`)."""
    advances, shunts, holds = [], [], []
    direction = Heading("direction", "Direction", _SHUNT, facing_the_enemy(seat))
    for piece, label, kind in ready:
        figures = profile(rules, kind)
        if figures.primary:
            advances.append(Option(piece, label, (_up_to(figures.primary, _PRIMARY),)))
        if figures.shunt:
            shunts.append(Option(piece, label, (direction, _up_to(figures.shunt, _SHUNT))))
        holds.append(Option(piece, label))
    pick, turn = "swarm.round.alternate", _turn(rules)
    actions = (
        Action(
            name, name.capitalize(), rule, (Choice("ship", "Ship", pick, tuple(ships)), turn), hint
        )
        for name, rule, ships, hint in (
            ("advance", _PRIMARY, advances, "Straight ahead, up to the primary move."),
            ("shunt", _SHUNT, shunts, "A short slide in any direction, keeping the heading."),
            ("hold", "swarm.turn.phases", holds, "Skip the primary move."),
        )
        if ships
    )
    prompt = f"Move and turn {ready[0][1] if len(ready) == 1 else 'one of your ships'}."
    return Decision(seat, "move", prompt, "swarm.round.no-pass", tuple(actions))


def _up_to(most: float, rule: str) -> Distance:
    return Distance("distance", "Distance", rule, 0, most, most)


@lru_cache(maxsize=256)
def _turn(rules: Rules) -> Choice:
    options = tuple(Option(degrees, turn_name(degrees)) for degrees in turns(rules))
    return Choice("turn", "Turn", _ROTATE, options)


def _aimed(battle: Battle, name: str, key: str, rule: str, pieces: list[str]) -> Action:
    options = tuple([Option(piece, battle.label(piece)) for piece in pieces])
    return Action(name, name.capitalize(), rule, (Choice(key, key.capitalize(), rule, options),))
