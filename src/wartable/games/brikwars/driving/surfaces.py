"""Each type of vehicle keeps to its own medium, and some places hold it fast (§ 3.4, 4.2)."""

from wartable.engine import Refusal, Steps
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.obstacles import RULE as OBSTACLES
from wartable.games.brikwars.driving.rails import RULE as TRAIN
from wartable.games.brikwars.driving.rails import rail_under
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Circle, Point, within

SURFACE = "brikwars.drive.surface"
WATER = "brikwars.boat.water"
FLOATING = ("boat", "submarine")


def water_depth(battle: Battle, at: Point, z: float) -> float | None:
    """Of the liquid in which something at the height `z` is; None on dry land or a bridge."""
    pools = [each for each in battle.land.features_at(at) if "liquid" in each.flags]
    return max([each.depth for each in pools if within(z, each.height)], default=None)


class Medium(Trait):
    name = "medium"
    rule = SURFACE
    universal = True
    theme = "machines"

    def handle(self, battle: Battle, helm: Handling) -> None:
        thing, medium = battle.things[helm.machine], helm.drive.medium
        if battle.carrier(helm.machine):
            helm.barred = Refusal("brikwars.drive.boarding", "It must get off first.")
        elif battle.taped:
            return
        elif medium in FLOATING and water_depth(battle, thing.at, thing.z) is None:
            helm.barred = Refusal(WATER, "A Boat moves only in water.")
        elif medium == "train" and not rail_under(battle, helm.machine, thing.facing):
            helm.barred = Refusal(TRAIN, "A Train moves only along track.")


class Aground(Trait):
    name = "aground"
    rule = WATER

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Aground"

    def handle(self, battle: Battle, helm: Handling) -> None:
        helm.barred = Refusal(WATER, "It is aground until it is pushed off.")

    def moved(self, battle: Battle, piece: str) -> Steps:
        thing = battle.things[piece]
        ends = [thing.spot(way * (thing.hull.bow - 1e-3), 0) for way in (-1, 1)]
        if all(water_depth(battle, at, thing.z) is not None for at in ends):
            battle.unmark(piece, self.name)
            battle.log(WATER, f"{thing.name} is afloat again.")
        return ()


class Flooded(Trait):
    name = "flooded"
    rule = SURFACE
    rank = 30

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Engine flooded"

    def adjust(self, profile: Profile) -> None:
        if profile.drive:
            profile.drive.powered = False

    def handle(self, battle: Battle, helm: Handling) -> None:
        helm.barred = Refusal(SURFACE, "Its engine is dead until it is hauled out of the water.")

    def moved(self, battle: Battle, piece: str) -> Steps:
        thing = battle.things[piece]
        if within(water_depth(battle, thing.at, thing.z) or 0, thing.height):
            battle.unmark(piece, self.name)
            battle.log(SURFACE, f"{thing.name} is out of the deep water, and coughs into life.")
        return ()


class BottomedOut(Trait):
    """Its mark names what it is stuck on."""

    name = "bottomed-out"
    rule = OBSTACLES

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Stuck on {battle.label(mark.of)}"

    def handle(self, battle: Battle, helm: Handling) -> None:
        if obstacle := self._holder(battle, helm.machine):
            helm.barred = Refusal(OBSTACLES, f"It is stuck on {battle.label(obstacle)}.")

    def moved(self, battle: Battle, piece: str) -> Steps:
        if not self._holder(battle, piece):
            battle.unmark(piece, self.name)
        return ()

    def _holder(self, battle: Battle, machine: str) -> str:
        """It is free once the obstacle is no longer between its axles."""
        thing = battle.things[machine]
        mark = mark_of(thing, self.name)
        if mark is None:
            return ""
        body, belly = battle.body(mark.of), thing.hull._replace(bow=thing.hull.bow / 2)
        shape = body.solid.outline if body.solid else Circle(body.at, body.radius)
        return mark.of if belly.overlaps(shape) else ""
