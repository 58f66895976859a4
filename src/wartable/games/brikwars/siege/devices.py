"""Scanners and Cloaking Devices (§ 6.4.2)."""

import math
from collections.abc import Iterator

from wartable.engine import Cue, Steps
from wartable.games.brikwars.armory import WORN_CLOAK, Gear
from wartable.games.brikwars.combat.origins import ALL_ROUND, Sector, mount_of
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import halved, is_frozen, stun_of
from wartable.games.brikwars.pieces import UNCONSCIOUS, Item, Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.robots.limbs import dangles
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.siege.power import unsupplied
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.tabletop import within

SCANNER = "brikwars.siege.scanner"
CLOAK = "brikwars.siege.cloak"


def _fitted_with(battle: Battle, kind: str) -> list[str]:
    return [n for n, it in battle.things.items() if it.gear and battle.profile(n).having(kind)]


def _running(battle: Battle, machine: str, kind: str) -> Iterator[tuple[Item, Gear]]:
    hull = battle.things[machine]
    for item, gear in battle.profile(machine).having(kind):
        broken = dangles(hull.gear, item) or stun_of(hull) >= UNCONSCIOUS
        if not broken and not unsupplied(battle, machine, item):
            yield item, gear


def _reach(item: Item, gear: Gear) -> float:
    return gear.range / 2 if halved(item) else gear.range


def scanned_by(battle: Battle, piece: str) -> list[str]:
    """The machines whose scanners show it, whatever is in the way."""
    found = [
        machine
        for machine in _fitted_with(battle, stock.SCANNER)
        if machine != piece
        if any(
            _scans(battle, machine, *it, piece) for it in _running(battle, machine, stock.SCANNER)
        )
    ]
    jammed = (trait.jams(battle, piece) for trait in battle.traits[Trait.jams])
    return [] if found and (cloaked(battle, piece) or any(jammed)) else found


def _scans(battle: Battle, machine: str, item: Item, gear: Gear, piece: str) -> bool:
    hull, mount, dish = (
        battle.things[machine],
        item.mount or Mount(),
        mount_of(battle, machine, item),
    )
    spread = ALL_ROUND if mount.turret and not is_frozen(hull) else battle.rules.siege.arc
    cone = Sector(dish.at, hull.facing + mount.bearing, spread)
    return within(battle.gap(dish, piece), _reach(item, gear)) and cone.holds(battle.place(piece))


def cloaked(battle: Battle, piece: str) -> bool:
    """Whether it has a cloak's Stealth now. Whatever is aboard shares that of its machine."""
    return not mark_of(battle.piece(piece), Decloaked.name) and _is_covered(battle, piece)


def decloak(battle: Battle, seat: int, *attackers: str) -> None:
    """Those that are cloaked show themselves until their next turn."""
    for piece in attackers:
        if battle.has(piece) and cloaked(battle, piece):
            battle.mark(piece, Mark(Decloaked.name))
            text = f"{battle.label(piece)} shimmers into view."
            battle.log(CLOAK, text, seat, cue=Cue("pulse", piece, text="Boo!"))


def _is_covered(battle: Battle, piece: str) -> bool:
    if (carrier := battle.carrier(piece)) and cloaked(battle, carrier):
        return True
    if piece in battle.units and _wears_one(battle.profile(piece)):
        return True
    if piece in battle.things and battle.things[piece].gear:
        cloaks = [it for it, _ in _running(battle, piece, stock.VEHICLE_CLOAK)]
        units = sum([stock.figure(it, "units", 1) // (1 + halved(it)) for it in cloaks])
        if units >= max(1, battle.profile(piece).mass):
            return True
    return any(
        _encloses(battle, machine, *each, piece)
        for machine in _fitted_with(battle, stock.BASE_CLOAK)
        for each in _running(battle, machine, stock.BASE_CLOAK)
    )


def _wears_one(profile: Profile) -> bool:
    """A minifig's own cloak runs on the Power Packs that it carries."""
    worn = [gear for _, gear in profile.having(WORN_CLOAK) if profile.understands(gear)]
    if not worn:
        return False
    power = len(profile.having(stock.POWER_PACK)) * profile.rules.equipment.power_pack
    needs = profile.rules.siege.equipment_table[stock.VEHICLE_CLOAK].power * profile.mass
    return len(worn) >= max(1, profile.mass) and power >= needs


def _encloses(battle: Battle, machine: str, item: Item, gear: Gear, piece: str) -> bool:
    centre, body = mount_of(battle, machine, item).at, battle.body(piece)
    if body.solid:
        farthest = max(math.dist(centre, corner) for corner in body.solid.outline.corners)
    else:
        farthest = math.dist(centre, body.at) + body.radius
    return within(farthest, _reach(item, gear))


class Scanning(Trait):
    name = "scanning"
    rule = SCANNER
    universal = True
    theme = "machines"

    def sees_into(self, battle: Battle, team: int, piece: str) -> bool:
        return any(battle.team(battle.things[it].seat) == team for it in scanned_by(battle, piece))


class Cloaking(Trait):
    name = "cloaking"
    rule = CLOAK
    universal = True
    theme = "machines"

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        post, unit = strike.mode.post, strike.attacker
        decloak(battle, strike.seat, unit, post.machine if post else battle.carrier(unit))
        return ()


class WornCloak(Trait):
    name = "worn-cloak"
    rule = CLOAK
    gear = (WORN_CLOAK,)

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(Cloaking.theme)


class Decloaked(Trait):
    name = "decloaked"
    rule = CLOAK

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Uncloaked until its next turn"

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        battle.unmark(piece, self.name)
        return ()
