"""A ship's turn (`swarm.turn.phases`). The players move it, and report what it meets."""

from wartable.companion import tape
from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Decision,
    Item,
    Option,
    Param,
    Preview,
    Steps,
    Subset,
)
from wartable.games.swarm.attack import Attack
from wartable.games.swarm.previews import attack_facts
from wartable.games.swarm.referee.state import TapedBattle
from wartable.games.swarm.special import brace, claim, claimable, unbrace
from wartable.games.swarm.wording import inches

_COLLISION = "swarm.collision.scenery"
_ACTIONS = (
    ("attack", "Attack", "swarm.attack.target", "Scenery between the centres blocks the shot."),
    ("brace", "Brace", "swarm.special.brace", "Extra Defense until this ship's next turn."),
    ("claim", "Claim", "swarm.special.claim", "The base must be within Short range."),
    ("pass", "No action", "swarm.turn.phases", ""),
    ("collide", "Hit scenery", _COLLISION, "On its primary move. It acts afterwards."),
)


class Activate(Ask[TapedBattle], frozen=True):
    """One answer picks the ship and its action. `piece` has already collided on its way."""

    between_actions = True

    piece: str = ""

    def question(self, battle: TapedBattle) -> Decision | None:
        seat = battle.mover
        ships = [each for each in battle.fleet(seat, "ready") if self.piece in ("", each)]
        if not ships:
            return None
        actions = []
        for name, label, rule, hint in _ACTIONS:
            options = tuple(
                Option(piece, battle.label(piece), params)
                for piece in ships
                if (params := self._params(battle, name, piece)) is not None
            )
            if options:
                ship = Choice("ship", "Ship", "swarm.round.alternate", options)
                actions.append(Action(name, label, rule, (ship,), hint))
        prompt = f"{battle.names[seat]}: move and turn a ship, then choose its action."
        if self.piece:
            prompt = f"Turn {battle.label(self.piece)}, then choose its action."
        return Decision(seat, "action", prompt, "swarm.turn.phases", tuple(actions))

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        piece = battle.active = answer["ship"]
        unbrace(battle, piece)
        match answer["action"]:
            case "collide":
                return *_collisions(piece, answer), Activate(piece)
            case "attack":
                battle.measured = answer["distance"]
                return Attack(piece, answer["target"]), MoveOn()
            case "claim":
                claim(battle, piece, answer["base"])
            case "brace":
                brace(battle, piece)
            case _:
                text = f"{battle.label(piece)} takes no action."
                battle.log("swarm.turn.phases", text, battle.mover)
        return (MoveOn(),)

    def preview(self, battle: TapedBattle, seat: int, answer: Answer) -> Preview:
        attacks = answer["action"] == "attack"
        return attack_facts(battle, answer["ship"], answer["target"]) if attacks else ()

    def _params(self, battle: TapedBattle, action: str, piece: str) -> tuple[Param, ...] | None:
        """What the action asks of this ship, or None if the ship cannot take it."""
        figures = battle.profile(piece)
        match action:
            case "attack":
                enemies = [
                    name for name, it in battle.on_table().items() if it.seat != battle.mover
                ]
                target = _one_of(battle, "target", "swarm.attack.target", enemies)
                return target, tape("swarm.ship.ranges", figures.reach)
            case "claim":
                # Whoever claims a base vouches that it is near enough.
                beside = battle.copy()
                beside.measured = 0
                bases = claimable(beside, beside, piece)
                return (_one_of(battle, "base", "swarm.special.claim", bases),) if bases else None
            case "brace":
                return () if figures.may_brace else None
            case "collide":
                return (_crossed(battle),) if battle.scenery and not self.piece else None
        return ()


class MoveOn(Ask[TapedBattle], frozen=True):
    """`swarm.turn.secondary`."""

    between_actions = True

    def question(self, battle: TapedBattle) -> Decision | None:
        piece, rule = battle.active, "swarm.turn.secondary"
        if battle.ships[piece].status != "ready":
            return None
        actions = [Action("clear", "Moved clear", rule)]
        if battle.scenery:
            actions.append(Action("collide", "Hit scenery", _COLLISION, (_crossed(battle),)))
        return Decision(battle.mover, "move on", _must_move(battle), rule, tuple(actions))

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        battle.log("swarm.turn.secondary", _must_move(battle), battle.mover)
        return _collisions(battle.active, answer)


def _must_move(battle: TapedBattle) -> str:
    length = inches(battle.profile(battle.active).secondary)
    return f"{battle.label(battle.active)} must move {length} straight ahead."


def _one_of(battle: TapedBattle, name: str, rule: str, pieces: list[str]) -> Choice:
    options = tuple(Option(piece, battle.label(piece)) for piece in pieces)
    return Choice(name, name.capitalize(), rule, options)


def _crossed(battle: TapedBattle) -> Subset:
    """`swarm.collision.count`."""
    items = tuple(Item(piece, battle.label(piece).title()) for piece in battle.scenery)
    return Subset("crossed", "Scenery that it touched", _COLLISION, items, 1, len(items))


def _collisions(piece: str, answer: Answer) -> Steps:
    return [Attack(each, piece) for each in answer.get("crossed", ())]
