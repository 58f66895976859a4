"""The end of a machine: its explosion and its debris (§ 1.4, 4.3.1)."""

from msgspec.structs import replace

from wartable.engine import Effect, Step, Steps
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.crew.aboard import abandon, escaped
from wartable.games.brikwars.crew.sinking import Sink
from wartable.games.brikwars.flying.crashes import Crash
from wartable.games.brikwars.flying.heights import airborne
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.hazards.falloff import Blast
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.stumps import debris, fitted
from wartable.games.brikwars.pieces import DOT, RADIUS, Thing
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Part, Wound
from wartable.tabletop.solids import Body, Solid

EXPLODES = "brikwars.ker-pow.explodes"
REMAINS = "brikwars.damage.remains"
WRECK = "wreck"

_HEAPS = ((0, 0), (0.3, 0.25), (-0.3, -0.25), (0.3, -0.25), (-0.3, 0.25))
"""Where debris lies, in shares of the length and the width. The first heap is the wreck."""


class BlowUp(Effect[Battle], frozen=True):
    """The blast is measured from its outline, so whoever was aboard takes all of it."""

    machine: str
    seat: int
    wound: Wound | None = None

    def apply(self, battle: Battle) -> Steps:
        name, hull = self.machine, battle.things.get(self.machine)
        if hull is None or (armor := (profile := battle.profile(name)).armor) is None:
            return ()
        if leaps := abandon(battle, name):
            return (*leaps, self)
        z = battle.land.surface(hull.at, under=hull.z) if hull.aloft else hull.z
        solid = Solid(name, hull.outline, z + hull.height, base=z)
        centre, parts = Body(hull.at, 0, z, solid.height, solid), (Part(armor, "blast"),)
        blast = Blast(centre, parts, self.seat, hull.name, spares=escaped(battle, name))
        end: Step = Destroy(name, self.wound)
        if airborne(battle, name):
            end = Crash(name)
        elif profile.drive and profile.drive.medium in ("boat", "submarine"):
            end = Sink(name)
        return (end, Detonate(blast))


class Wreckage(Trait):
    name = "wreckage"
    rule = REMAINS
    universal = True
    theme = "machines"

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        hull = battle.things.get(piece)
        if hull is None or not hull.design or not battle.profile(piece).machine:
            return ()
        # Which half of its components survives is settled if anyone comes to salvage them.
        was = replace(hull, gear=tuple(fitted(hull)), marks=())
        return (Scatter(was, max(1, battle.profile(piece).mass // 2)),)


class Scatter(Effect[Battle], frozen=True):
    """Loose Blox on the footprint. Past a handful, they lie in heaps."""

    was: Thing
    blox: int

    def apply(self, battle: Battle) -> Steps:
        was, heaps = self.was, min(self.blox, len(_HEAPS))
        assert was.design
        length, width = was.design.length * DOT, was.design.width * DOT
        for number, (forward, right) in enumerate(_HEAPS[:heaps]):
            at = battle.table.clamp(was.spot(forward * length, right * width))
            mass = (self.blox + heaps - 1 - number) // heaps
            z = battle.land.surface(at, under=was.z)
            heap = debris(battle, f"Debris of {was.name}", at, z, RADIUS, mass)
            if not number:
                name = f"Wreck of {was.name}"
                heap = replace(heap, kind=WRECK, name=name, facing=was.facing, wreck_of=was)
            battle.add(heap)
        return ()
