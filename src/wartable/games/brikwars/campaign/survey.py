"""Before the first round: each world's site (§ 10.2)."""

from msgspec.structs import replace

from wartable.engine import Die, Effect, Roll, Rolled, Steps, Throw
from wartable.engine.names import series
from wartable.games.brikwars.campaign.records import Site
from wartable.games.brikwars.campaign.relics import Unearth
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.games.brikwars.campaign.worlds import SITES

RULE = "brikwars.campaign.sites"
_HOMES: dict[str, Site] = {"setvia": "volcanic", "aennri": "forest"}


def survey(galaxy: Galaxy) -> Steps:
    for key, world in galaxy.worlds.items():
        if world.kind == "home" and not world.site:
            heritage = galaxy.heritages.get(world.native)
            site = _HOMES.get(heritage.key if heritage else "", "city")
            galaxy.worlds[key] = replace(world, site=site)
    return _RollSites(), _SearchRuins()


def _unsurveyed(galaxy: Galaxy) -> list[str]:
    return [key for key, world in galaxy.worlds.items() if not world.site]


class _RollSites(Roll[Galaxy], frozen=True):
    def throw(self, galaxy: Galaxy) -> Throw | None:
        dice = (len(SITES),) * len(_unsurveyed(galaxy))
        return Throw(galaxy.roller(), "the worlds' sites", RULE, dice) if dice else None

    def rolled(self, galaxy: Galaxy, faces: Rolled) -> Steps:
        found = []
        for key, face in zip(_unsurveyed(galaxy), faces, strict=True):
            world = galaxy.worlds[key] = replace(galaxy.worlds[key], site=SITES[face - 1])
            found.append(f"{world.name} {face} ({world.site})")
        dice = tuple([Die(len(SITES), face) for face in faces])
        galaxy.log(RULE, f"Sites: {series(found)}.", dice=dice)
        return ()


class _SearchRuins(Effect[Galaxy], frozen=True):
    def apply(self, galaxy: Galaxy) -> Steps:
        return [Unearth(key, RULE) for key, world in galaxy.worlds.items() if world.site == "ruins"]
