"""What the board offers a minifig in hand that rides a machine."""

from wartable.games.brikwars.driving.handling import must_move
from wartable.games.brikwars.presenter.courses import is_needed
from wartable.games.brikwars.presenter.dashboard import crew_of
from wartable.games.brikwars.presenter.sketch import PICK, Sketch
from wartable.games.brikwars.presenter.wording import summary
from wartable.games.brikwars.state import Battle
from wartable.scene import Hotspot


def is_rolling(battle: Battle, unit: str) -> bool:
    """Its machine must move before it may attack."""
    machine = battle.carrier(unit)
    return machine in battle.things and battle.phase != "combat" and must_move(battle, machine)


def has_gun(battle: Battle, unit: str) -> bool:
    """A loaded one, on the machine that it rides."""
    posts = (salvo.modes[0].post for salvo in battle.profile(unit).salvos.values())
    return bool(battle.carrier(unit)) and any(post and post.ready for post in posts)


def offer_walls(sketch: Sketch) -> None:
    battle = sketch.battle
    for name, each in battle.terrain.items():
        if each.armor and "wall" in each.flags:
            sketch.hotspots[name] = Hotspot(summary(battle, name), focus=name, handle=PICK + name)


def hint(sketch: Sketch, unit: str, *, armed: bool, walls: bool) -> str:
    battle, machine = sketch.battle, sketch.battle.carrier(unit)
    if armed and is_rolling(battle, unit):
        return f"{machine} must move before anyone aboard attacks."
    targets = ["an enemy"] * bool(sketch.notes) + ["a wall"] * bool(walls and battle.land.rooms)
    taps = [f"{' or '.join(targets)} to attack"] * bool(targets)
    taps += ["the ground to get out"] * (not is_needed(battle, unit))
    taps += ["the machine for other crew"] * (len(crew_of(battle, machine)) > 1)
    return f"Tap {', or '.join(taps[:2])}." if taps else f"{machine} has moved, and has no target."
