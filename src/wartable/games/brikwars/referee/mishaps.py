"""Falls, collisions and flames, which only the players can see coming."""

from collections.abc import Iterator

from wartable.companion import tape
from wartable.engine import Action, Answer, Ask, Choice, Decision, Option, Param, Steps
from wartable.engine.names import series
from wartable.games.brikwars.hazards.flames import burn_level, fire_name, flames
from wartable.games.brikwars.hazards.heat import HEAT, Catch, Scorch
from wartable.games.brikwars.physics.collisions import SPEED, Collide
from wartable.games.brikwars.physics.falling import FALL, Settle
from wartable.games.brikwars.physics.motion import Motion, motion_of
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.referee.forms import NONE, one_of
from wartable.games.brikwars.referee.plots import BESIDE, Leave, stage
from wartable.games.brikwars.referee.scenery import bystanders, screens
from wartable.games.brikwars.referee.state import TapedBattle
from wartable.games.brikwars.wording import inches

MISHAP = "mishap"

_HIGHEST = 200
_FASTEST = 200
"""Inches."""
_ANGLES = (Option(180, "Head on"), Option(90, "From the side"), Option(0, "From behind"))


def mishap_action(battle: TapedBattle) -> Action | None:
    kinds = tuple(_kinds(battle))
    choice = Choice("kind", "What happens", FALL, kinds)
    return Action(MISHAP, "Fall, crash or flames", FALL, (choice,)) if kinds else None


def befall(battle: TapedBattle, answer: Answer) -> Steps:
    piece = answer["piece"]
    if answer["kind"] == "flames":
        return _flames(battle, answer)
    if (other := answer["other"]) == piece:
        other = NONE
    if answer["kind"] == "fall":
        Leave(piece).apply(battle)
        at = battle.place(piece if other == NONE else other)
        return (*battle.relocate(piece, at, answer["height"]), Settle(piece))
    if other == NONE:
        return ()
    stage(battle, piece, other, BESIDE)
    motion = Motion((motion_of(battle, other).heading + answer["angle"]) % 360, answer["speed"])
    return (Collide(piece, other, motion),)


class NearFlames(Ask[TapedBattle], frozen=True):
    """As a turn opens. It is asked again after each piece that is named."""

    between_actions = True

    def question(self, battle: TapedBattle) -> Decision | None:
        if not (fires := flames(battle)) or battle.winners is not None:
            return None
        reach = battle.rules.fire.heat
        names = series(
            f"{inches(burn_level(battle, *fire) * reach)} of {fire_name(battle, fire)}"
            for fire in fires
        )
        prompt = (
            f"Flames reach within {names}. Is a unit of {battle.names[battle.mover]} in them, or "
            "does something that can burn touch one of that side's fires?"
        )
        actions = Action("no", "No", HEAT), Action("yes", "Yes", HEAT, _in_flames(battle))
        return Decision(battle.mover, "flames", prompt, HEAT, actions)

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        return (*_flames(battle, answer), self) if answer["action"] == "yes" else ()


def _kinds(battle: TapedBattle) -> Iterator[Option]:
    pieces = bystanders(battle)
    if loose := [it for it in pieces if is_loose(battle, it)]:
        below = [it for it in loose if it in battle.units]
        fall = (
            one_of(battle, "piece", "Who", FALL, loose),
            tape(FALL, _HIGHEST, "height", "Height"),
            one_of(battle, "other", "On to", FALL, below, "The ground"),
        )
        yield Option("fall", "A fall", fall)
        crash = (
            one_of(battle, "piece", "What is moving", SPEED, loose),
            one_of(battle, "other", "Into", SPEED, dict.fromkeys((*pieces, *screens(battle)))),
            tape(SPEED, _FASTEST, "speed", "Its speed"),
            Choice("angle", "If the other is moving too", SPEED, _ANGLES, 90),
        )
        yield Option("collision", "A collision", crash)
    if flames(battle):
        yield Option("flames", "Coming near flames", _in_flames(battle))


def _in_flames(battle: TapedBattle) -> tuple[Param, ...]:
    fires = [Option(number, fire_name(battle, it)) for number, it in enumerate(flames(battle))]
    return (
        Choice("fire", "Fire", HEAT, tuple(fires)),
        one_of(battle, "piece", "Who or what", HEAT, bystanders(battle)),
        tape(HEAT, battle.rules.fire.burning * battle.rules.fire.heat),
    )


def _flames(battle: TapedBattle, answer: Answer) -> Steps:
    fire, piece = flames(battle)[answer["fire"]], answer["piece"]
    part = stage(battle, piece, fire.piece, answer["distance"])
    return Scorch(piece) if piece in battle.units else Catch(fire, piece, first=True), part
