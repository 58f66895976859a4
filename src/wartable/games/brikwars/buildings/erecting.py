"""From a plan to the table."""

from collections import Counter
from itertools import count
from string import ascii_uppercase

from msgspec.structs import replace

from wartable.games.brikwars.buildings.fixtures import FURNISHERS, Erected
from wartable.games.brikwars.buildings.masonry import Mason
from wartable.games.brikwars.buildings.plans import Plan, Site, armor_of
from wartable.games.brikwars.buildings.structure import BUILDING, THEME, part
from wartable.games.brikwars.pieces import NOBODY, Mark, Thing
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point


def erect(
    battle: Battle,
    plan: Plan,
    at: Point,
    facing: float = 0,
    *,
    seat: int = NOBODY,
    tl: int | None = None,
    cp: int = 0,
    name: str = "",
) -> str:
    """Build a sound plan, and return its id: AH1, AH2, BH1... or H1 if it is nobody's.

    Its pieces' ids are AH1-1, AH1-2...
    """
    prefix = "H" if seat == NOBODY else f"{ascii_uppercase[seat]}H"
    name = name or next(f"{prefix}{n}" for n in count(1) if not battle.has(f"{prefix}{n}"))
    tl = battle.rules.setup.teklevel if tl is None else tl
    hills = [each for each in battle.land.features_at(at) if not each.role and not each.armor]
    site = Site(at, facing, max([each.height for each in hills], default=0))
    battle.bring_in(THEME)
    whole = Thing(
        BUILDING,
        plan.name,
        at,
        site.z,
        radius=0,
        armor=armor_of(battle.rules, plan.grade),
        tangible=False,
        seat=seat,
        marks=(Mark(BUILDING, amount=plan.grade),),
        facing=facing,
        army=seat,
        tl=tl,
        cp=cp,
    )
    battle.add(whole, name)
    fittings, numbers = [], Counter[str]()
    mason = Mason(battle.rules, plan, site, tl, military=seat != NOBODY)
    for feature, story, fitting in mason.features():
        numbers[feature.name] += 1
        label, piece = f"{feature.name} {numbers[feature.name]}", f"{name}-{battle.next_number()}"
        battle.add(replace(feature, name=label, marks=(part(name, story),)), piece)
        if fitting:
            fittings.append((fitting, piece))
    erected = Erected(name, plan, site, fittings, [])
    for furnisher in FURNISHERS:
        furnisher.install(battle, erected)
    return name
