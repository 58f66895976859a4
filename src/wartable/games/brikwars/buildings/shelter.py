"""What roofs, glass and the earth keep out."""

from wartable.engine import Refusal
from wartable.games.brikwars.buildings.structure import THEME, whereabouts
from wartable.games.brikwars.combat.origins import cover_from, origin
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.tabletop import sight

ACCESS = "brikwars.building.access"
UNDERGROUND = "brikwars.building.underground"


def panes_before(battle: Battle, strike: Strike) -> tuple[str, ...]:
    """The windows that a strike cannot get to its target without passing."""
    source = battle.body(origin(battle, strike.attacker, strike.mode))
    met = sight.cover(source, battle.body(strike.target), battle.land.raised)
    return tuple([name for name in met if battle.land.solids[name] in battle.land.panes])


class Shelter(Trait):
    name = "indoors"
    rule = ACCESS
    universal = True
    theme = THEME
    rank = -1

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        mode, land, target = strike.mode, battle.land, battle.body(strike.target)
        if mode.delivery == "blow" and land.panes and (panes := panes_before(battle, strike)):
            return Refusal(ACCESS, f"{battle.label(panes[0])} is in the way.")
        buried = target.top < 0 or (target.z < 0 and not target.solid)
        buried = buried and any(pit.contains(target.at) for pit in land.pits)
        if not (buried or mode.arcs) or not cover_from(
            battle, strike.attacker, mode, strike.target
        ):
            return None
        if buried:
            place = whereabouts(battle, strike.attacker)
            if not place or place.story > 0:
                reason = "That is underground. Go down there, or break through the floor."
                return Refusal(UNDERGROUND, reason)
        source = battle.body(origin(battle, strike.attacker, mode))
        # A siege shell may be aimed there all the same, and bursts on the roof.
        ends = (source,) if mode.post and explosive(mode.parts) else (source, target)
        for end in ends if mode.arcs else ():
            if (roof := land.ceiling(end.at, end.z)) and roof.name in land.features:
                return Refusal(ACCESS, f"Nothing can be lobbed through {battle.label(roof.name)}.")
        return None

    def screens(self, battle: Battle, strike: Strike) -> tuple[str, ...]:
        """`brikwars.ker-pow.glass`: a flimsy window stops nothing."""
        panes = panes_before(battle, strike) if battle.land.panes else ()
        return tuple([it for it in panes if (armor := battle.profile(it).armor) and armor.dice])
