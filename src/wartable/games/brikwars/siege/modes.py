"""The attacks that a mounted weapon gives to the unit that works it (§ 6.1, 6.3, 6.4.1)."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from wartable.games.brikwars.armory import Gear, workshop
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.hooks import traits_named
from wartable.games.brikwars.kerpow.states import worn
from wartable.games.brikwars.pieces import Item, Post, Training
from wartable.games.brikwars.profiles import POINTS_PER_BLOK, Profile, gear_of, unit_profile
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.strikes import Mode, Salvo

GUIDED = "guided"
"""The style of a missile that arcs over cover to a tagged target."""
BOMB_RUN = 400
"""Inches. A bomb has no Range: what limits it is the way that its flyer has come."""


def modes_at(profile: Profile, post: Post) -> Iterator[Mode]:
    gear, mount = gear_of(profile.rules, post.item), post.item.mount or Mount()
    ram = gear.group == stock.BLADE and is_fixed(mount)
    if stock.is_weapon(gear) and not ram and (post.remote or profile.hands):
        yield from usual_modes(profile, post, gear)


def is_fixed(mount: Mount) -> bool:
    """A fixed close combat weapon can only be crashed into its target."""
    return not (mount.turret or mount.hinge or mount.on)


def usual_modes(profile: Profile, post: Post, gear: Gear) -> Iterator[Mode]:
    for mode in _kinds(profile, post, gear):
        name = mode.gear.name + (f" {post.number}" if post.number else "")
        mode = replace(mode, gear=replace(mode.gear, name=name), hands=0, post=post)
        yield worn(mode, post.item, post.controls)


def _kinds(profile: Profile, post: Post, gear: Gear) -> Iterator[Mode]:
    def shot(of: Gear = gear, **figures: Any) -> Mode:
        fired = of if stock.is_explosive(of) else replace(of, use="shot")
        return profile.mode(post.item, fired, delivery="shot", mount="siege", **figures)

    lobs = bool(post.item.mount and post.item.mount.hinge) and not post.roofed
    reach = gear.range if lobs else gear.range / 2
    match gear.group:
        case stock.LASER:
            yield shot()
        case stock.MORTAR:
            yield shot(rule="brikwars.siege.mortar", arcs=lobs, reach=reach)
        case stock.DRIVER:
            times = POINTS_PER_BLOK * post.blox
            parts = tuple([replace(it, times=times) for it in gear.parts if times])
            yield shot(rule="brikwars.siege.driver-damage", arcs=lobs, reach=reach, parts=parts)
        case stock.BOMB:
            yield shot(rule="brikwars.siege.bomb", arcs=True, reach=BOMB_RUN, expends=True)
        case stock.MISSILE:
            yield shot(expends=True)
            if post.guided and lobs:
                yield shot(style=GUIDED, arcs=True, expends=True)
        case stock.BLADE:
            yield _blow(profile, post, gear)
        case _ if gear.key == stock.CANNON:
            ball = workshop(profile.rules)[stock.CANNONBALL]
            yield shot(replace(ball, name=gear.name), rule="brikwars.siege.cannonball")
        case _:
            for mode in _in_hand(profile, post, gear):
                if mode.delivery == "shot":
                    own = profile.mode(post.item, mode.gear, uses=mode.uses).traits.names
                    yield replace(mode, traits=traits_named(own))


def _in_hand(profile: Profile, post: Post, gear: Gear) -> list[Mode]:
    """The attacks of a plain Trooper who holds the troop weapon that this is made from."""
    kind = stock.troop_gear(profile.rules, gear).key
    changes = post.item.changes if gear.group == stock.GUN else ()
    held = Item(post.item.id, kind, True, post.item.name, changes, contents=post.item.contents)
    # The army's TekLevel decides whether a rifle switches to stun.
    tl = max(profile.tl, stock.troop_gear(profile.rules, gear).tl)
    # A mount bears an Iron Lance's weight, whoever works it.
    strong = Training(0, Rating(), Rating(), profile.rules.weapon.lances.iron_power)
    kit = held, Item(0, "quiver")
    trooper = unit_profile(profile.rules, "trooper", tl, kit, (), 0, training=strong)
    return [mode for mode in trooper.modes if mode.item == held.id]


def _blow(profile: Profile, post: Post, gear: Gear) -> Mode:
    """What a troop weapon's kind does to its figures carries over, such as a bludgeon's stun."""
    plain = [it for it in _in_hand(profile, post, gear) if it.delivery == "blow" and not it.style]
    base, scale = stock.troop_gear(profile.rules, gear), stock.figure(post.item, "scale", 1)
    parts = plain[0].parts if plain else base.parts
    return profile.mode(
        post.item,
        gear,
        delivery="blow",
        rule="brikwars.siege.melee-mount",
        ur=gear.ur + (plain[0].ur - base.ur if plain else 0),
        reach=max(gear.range, plain[0].reach if plain else 0),
        parts=tuple([replace(part, times=scale) for part in parts]),
    )


def batteries(profile: Profile) -> Iterator[Salvo]:
    """Several weapons at once: every gun, those that point one way, or each of a kind."""
    for remote in (True, False):
        usual: dict[int, Mode] = {}
        for mode in profile.modes:
            if mode.post and mode.post.ready and mode.post.remote == remote:
                usual.setdefault(mode.item, mode)
        shots = [mode for mode in usual.values() if mode.delivery == "shot"]
        guns = [mode for mode in shots if not mode.expends]
        groups = {("all-guns", "All guns"): guns}
        for bearing in dict.fromkeys(it for it in map(_bearing, guns) if it is not None):
            side = [mode for mode in guns if _bearing(mode) in (None, bearing)]
            if len(side) < len(guns):
                groups[f"all-guns-{bearing}", f"All guns bearing {bearing}°"] = side
        for mode in shots:
            if mode.post and mode.expends:
                name = gear_of(profile.rules, mode.post.item).name
                groups.setdefault((f"all-{mode.gear.key}", f"Every {name}"), []).append(mode)
        groups["all-blades", "All blows"] = [
            mode for mode in usual.values() if mode.delivery == "blow"
        ]
        mixed = not remote and any(post.remote for post in profile.posts)
        for (key, label), modes in groups.items():
            if len(modes) > 1:
                key, label = (f"{key}-by-hand", f"{label}, by hand") if mixed else (key, label)
                yield Salvo(key, label, tuple([it for it in modes for _ in range(it.shots)]))


def _bearing(mode: Mode) -> int | None:
    """None for a weapon on a turret."""
    mount = mode.post.item.mount if mode.post else None
    return round(mount.bearing) if mount and not mount.turret else None
