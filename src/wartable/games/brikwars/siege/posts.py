"""Who can work which mounted weapon, and how (§ 6.2)."""

import math
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Refusal, Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.combat.origins import cover_from_mount, mount_of, roof_over
from wartable.games.brikwars.crew.aboard import at_controls, occupants
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import is_frozen, silenced, works
from wartable.games.brikwars.pieces import DOT, NOBODY, RADIUS, Item, Post
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots import limbs
from wartable.games.brikwars.robots.brain import console_of
from wartable.games.brikwars.siege import loading, payloads, stock
from wartable.games.brikwars.siege.power import has_engine, unsupplied
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.troop_types import line_of
from wartable.tabletop import within

OPERATOR = "brikwars.siege.operator"
FIRED = "fired"
"""The Note on a machine: `amount` is the weapon and `other` its gunner."""


def take_posts(battle: Battle) -> None:
    """Bring every unit's `posts` up to date."""
    found: dict[str, list[Post]] = {}
    for machine in battle.machines():
        for unit, post in _posts_on(battle, machine):
            found.setdefault(unit, []).append(post)
    for name, gunner in battle.units.items():
        posts = _numbered(battle, found[name]) if name in found else ()
        if posts != gunner.posts:
            battle.change(name, posts=posts)


def within_reach(battle: Battle, unit: str, machine: str, item: Item) -> bool:
    """Whether a unit can lay hands on a component, anywhere along its barrel."""
    body, reach = mount_of(battle, machine, item), battle.rules.siege.operator
    barrel = replace(body, radius=gear_of(battle.rules, item).size * DOT / 2)
    handy = line_of(battle.rules, battle.units[unit]).hands
    if not handy or not within(battle.gap(barrel, unit), reach):
        return False
    return battle.carrier(unit) == machine or not cover_from_mount(battle, machine, item, unit)


def gunner_of(battle: Battle, machine: str, item: int) -> str:
    """Who has fired a weapon this turn; empty if nobody has."""
    return next((it.other for it in battle.noted(FIRED, machine) if it.amount == item), "")


def fault(battle: Battle, unit: str, post: Post) -> Refusal | None:
    """Why a weapon cannot be fired now, at any target."""
    item, hull = item_of(battle, post.machine, post.item.id), battle.things.get(post.machine)
    name = gear_of(battle.rules, post.item).name
    if item is None or hull is None or not works(item) or limbs.dangles(hull.gear, item):
        return Refusal(OPERATOR, f"The {name} is out of action.")
    if gunner_of(battle, post.machine, item.id):
        return Refusal(OPERATOR, f"The {name} has been fired this turn.")
    refusal = (
        silenced(hull, remote=post.remote)
        or unsupplied(battle, post.machine, item)
        or loading.unloaded(battle, post.machine, item)
    )
    for trait in battle.profile(post.machine).traits[Trait.bars_fire]:
        refusal = refusal or trait.bars_fire(battle, unit, post)
    return refusal


def _posts_on(battle: Battle, machine: str) -> Iterator[tuple[str, Post]]:
    profile, hull = battle.profile(machine), battle.things[machine]
    weapons = profile.having(*stock.WEAPONS)
    if not weapons and not profile.traits[Trait.other_posts]:
        return
    remote = [
        unit
        for trait in profile.traits[Trait.fired_from]
        for unit in trait.fired_from(battle, machine)
        if battle.conscious(unit)
    ]
    for trait in profile.traits[Trait.other_posts]:
        for unit, post in _entitled(
            battle, hull.seat, [*trait.other_posts(battle, machine, remote)]
        ):
            yield unit, replace(post, ready=not fault(battle, unit, post))
    reach = hull.radius + RADIUS + battle.rules.siege.operator + 0.001
    reach += max([gear.size for _, gear in weapons], default=0) * DOT
    near = [n for n, it in battle.units.items() if math.dist(it.at, hull.at) <= reach]
    for item, gear in weapons:
        post = post_at(battle, machine, item, gear)
        crew = [(unit, _remotely(battle, unit, post)) for unit in dict.fromkeys(remote)]
        # Hand controls are worth offering as well only if the remote ones are not as good.
        ready = {unit: not fault(battle, unit, it) for unit, it in crew}
        content = {unit for unit, it in crew if _is_sound(it) and ready[unit]}
        crew += [
            (unit, post)
            for unit in near
            if unit not in content and battle.conscious(unit)
            if within_reach(battle, unit, machine, item)
        ]
        for unit, each in _entitled(battle, hull.seat, crew):
            guided = gear.group == stock.MISSILE and bool(tags(battle, battle.units[unit].seat))
            able = ready[unit] if each.remote else not fault(battle, unit, each)
            yield unit, replace(each, ready=able, guided=guided)


def tags(battle: Battle, seat: int) -> set[str]:
    return {it for trait in battle.traits[Trait.tagged] for it in trait.tagged(battle, seat)}


def _is_sound(post: Post) -> bool:
    return post.controls is None or not post.controls.marks


def _entitled(battle: Battle, owner: int, crew: list[tuple[str, Post]]) -> list[tuple[str, Post]]:
    """`brikwars.siege.commandeer`: others have a weapon only while its own side does not man it."""
    team = battle.team(owner)
    own = [each for each in crew if battle.team(battle.units[each[0]].seat) == team]
    return own if own and owner != NOBODY else crew


def post_at(battle: Battle, machine: str, item: Item, gear: Gear) -> Post:
    hull, mount = battle.things[machine], item.mount or Mount()
    if is_frozen(hull) or limbs.locked(hull.gear, item):
        mount = replace(mount, turret=False, hinge=False)
    elif gear.group in stock.HINGED or mount.group:
        group = [it.mount or mount for it in turret_mates(hull.gear, item)]
        hinge = gear.group in stock.HINGED or any(
            it.mount and it.mount.hinge and gear_of(battle.rules, it).group not in stock.HINGED
            for it in turret_mates(hull.gear, item)
        )
        mount = replace(mount, turret=any(it.turret for it in group), hinge=hinge)
    roofed = gear.group in stock.HINGED and bool(roof_over(battle, mount_of(battle, machine, item)))
    blox = payloads.blox_of(battle, machine, item) if gear.group == stock.DRIVER else 0
    return Post(machine, replace(item, mount=mount), roofed=roofed, blox=blox)


def turret_mates(gear: tuple[Item, ...], item: Item) -> list[Item]:
    """The weapons of its group, which turn as one. It is among them."""
    group = item.mount.group if item.mount else 0
    return [
        it for it in gear if it.id == item.id or (group and it.mount and it.mount.group == group)
    ]


def _remotely(battle: Battle, unit: str, post: Post) -> Post:
    controls = item_of(battle, post.machine, at_controls(battle, unit) or console_of(battle, unit))
    return replace(post, remote=True, controls=controls)


def _numbered(battle: Battle, posts: list[Post]) -> tuple[Post, ...]:
    """Bombs or missiles in one rack share a number, since it makes no difference which goes."""
    kinds, numbers, found = Counter[str](), dict[object, int](), []
    for post in sorted(posts, key=lambda it: not it.remote):
        item = post.item
        racked = stock.is_explosive(gear_of(battle.rules, item))
        same = post.machine, post.remote, post.ready, replace(item, id=0) if racked else item
        if same not in numbers:
            kinds[item.kind] += 1
            numbers[same] = kinds[item.kind] if kinds[item.kind] > 1 else 0
        found.append(replace(post, number=numbers[same]))
    return tuple(found)


class Manning(Trait):
    name = "manning"
    rule = OPERATOR
    rank = 100
    universal = True
    theme = "machines"

    def between_actions(self, battle: Battle) -> Steps:
        take_posts(battle)
        return ()

    def fired_from(self, battle: Battle, machine: str) -> list[str]:
        if not has_engine(battle, machine):
            return []
        return [unit for unit in occupants(battle, machine) if at_controls(battle, unit)]
