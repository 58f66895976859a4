"""The neutrals that come with the scenery (§ 8.1)."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from wartable import forces
from wartable.engine import BadInput
from wartable.games.brikwars.army.entries import Entry, entry_of
from wartable.games.brikwars.army.kinds import Build, Kind
from wartable.games.brikwars.field.layout import Bystander
from wartable.games.brikwars.folk.control import NEUTRAL, THEME
from wartable.games.brikwars.folk.hiring import is_folk
from wartable.games.brikwars.folk.people import BELLIGERENT, NORMAL_PERSON, REBEL
from wartable.games.brikwars.folk.tempers import settle_in
from wartable.games.brikwars.gear.containers import CONTAINER
from wartable.games.brikwars.physics.sliding import KERB
from wartable.games.brikwars.pieces import NOBODY, RADIUS, Mark, Unit
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point, ahead
from wartable.tabletop.measuring import rounded

PRESENT = "brikwars.civilian.present"

_GOLDEN_ANGLE = 137.5
_SPOTS, _ELBOW_ROOM = 400, 2.5


def _teklevel(rules: Rules, person: Bystander) -> int:
    return rules.setup.teklevel if person.teklevel is None else person.teklevel


def _entry(rules: Rules, person: Bystander) -> Entry:
    entry = forces.Unit(person.type, gear=person.gear, traits=person.traits, spec=person.spec)
    return entry_of(rules, _teklevel(rules, person), entry)


def bystander_faults(rules: Rules, person: Bystander) -> Iterator[str]:
    try:
        outfit = _entry(rules, person).bought
    except BadInput as error:
        yield str(error)
        return
    yield from (f"{fault.reason} [{fault.rule}]" for fault in outfit.faults)
    if isinstance(outfit, Build):
        if not outfit.design:
            yield f"List it under 'buildings'. [{PRESENT}]"
        return
    line = outfit.line
    if not is_folk(line):
        yield f"A {line.name} belongs in an army: name a civilian or a creature. [{PRESENT}]"
    if person.home and (BELLIGERENT not in line.traits or REBEL in line.traits):
        yield "Only a Belligerent Person has a home area. [brikwars.civilian.community]"
    if any(item.kind == CONTAINER for item in outfit.gear):
        yield f"A neutral has no player to keep the secret of a Container. [{PRESENT}]"


def add_bystander(battle: Battle, person: Bystander) -> str:
    """They are `n1`, `n2`..., and their vehicles `V1`, `V2`..."""
    entry = _entry(battle.rules, person)
    if isinstance(outfit := entry.bought, Build):
        assert entry.kind
        tl = _teklevel(battle.rules, person)
        name = entry.kind.bring(battle, NOBODY, tl, person.name or entry.title, outfit)
        _park(battle, name, person, entry.kind)
        return name
    number = 1 + sum(name.startswith("n") for name in battle.units)
    name = f"n{number}"
    usual = "Civilian" if outfit.line.key == NORMAL_PERSON else outfit.line.name
    battle.bring_in(THEME)
    battle.units[name] = Unit(
        person.name or f"{usual} {number}",
        NOBODY,
        NOBODY,
        person.at,
        battle.land.on_level(person.at),
        person.facing,
        type=outfit.line.key,
        tl=_teklevel(battle.rules, person),
        gear=tuple([replace(item, id=battle.next_number()) for item in outfit.gear]),
        marks=(Mark(NEUTRAL),),
        training=outfit.training,
    )
    if person.home:
        settle_in(battle, name, person.home)
    return name


def _park(battle: Battle, name: str, person: Bystander, kind: Kind) -> None:
    z = battle.land.surface(person.at, name)
    kind.put(battle, name, person.at, person.facing, z)
    hull = battle.things[name].hull
    walls = [it for it in battle.land.raised if it.name != name and it.height > z + KERB]
    cramped = any(hull.overlaps(it.outline) for it in walls)
    if cramped or not all(map(battle.table.holds, hull.corners)):
        raise BadInput(f"There is no room for {battle.label(name)} where it starts. [{PRESENT}]")


def are_free(rules: Rules) -> bool:
    """`brikwars.civilian.paying`."""
    return rules.civilian.paying == "free-scenery"


def scatter(battle: Battle) -> None:
    """`brikwars.civilian.present`: on open ground, from the middle of the table outward."""
    wanted, table = battle.rules.civilian.present * are_free(battle.rules), battle.table
    middle = table.right / 2, table.bottom / 2
    for n in range(_SPOTS if wanted else 0):
        at = rounded(ahead(middle, n * _GOLDEN_ANGLE, _ELBOW_ROOM * math.sqrt(n / 2)))
        if wanted and _is_open(battle, at):
            add_bystander(battle, Bystander(at, facing=round(n * _GOLDEN_ANGLE) % 360))
            wanted -= 1


def _is_open(battle: Battle, at: Point) -> bool:
    """Deployment zones are terrain, so they are left clear too."""
    near = [each for each in battle.near(at, RADIUS) if each not in battle.terrain]
    solids = battle.land.solids.values()
    clear = all(solid.distance(at) > RADIUS or _is_paving(battle, solid.name) for solid in solids)
    return battle.table.holds(at, RADIUS) and clear and not near


def _is_paving(battle: Battle, name: str) -> bool:
    return name in battle.terrain and battle.terrain[name].flags == ("paved",)
