"""Firing a mounted weapon, which is the ordinary attack of the unit that works it (§ 6.1, 6.2)."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Fact, Refusal, Steps
from wartable.games.brikwars.belongings import change_item, item_of
from wartable.games.brikwars.combat.attack import obstacle, strike_at
from wartable.games.brikwars.combat.origins import ALL_ROUND, mount_of, sector_of
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.flying.heights import airborne
from wartable.games.brikwars.hazards.extents import in_cone
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import upgrades
from wartable.games.brikwars.orders import MOST_ORDERS, Order
from wartable.games.brikwars.pieces import Mark, Post, Target
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.siege import loading, modes, posts, stock
from wartable.games.brikwars.siege.payloads import Launch, LoadPayload
from wartable.games.brikwars.siege.posts import OPERATOR
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Blanket, Mode, Modifier, Salvo, Strike
from wartable.tabletop import bearing, within

ARC = "brikwars.siege.arc"
_WAY = "fired remotely"
"""The Note on a gunner, whose `amount` is 0 if it fired by hand."""


def broadside(battle: Battle, unit: str, target: Target) -> tuple[Strike, ...]:
    """Every mounted weapon that the unit can fire at a target in one way, by remote if it can."""
    for remote in (True, False):
        able: dict[int, Strike] = {}
        for mode in battle.profile(unit).modes:
            if mode.post and mode.post.remote == remote and mode.item not in able:
                strike = strike_at(battle, unit, mode, target)
                able |= {} if obstacle(battle, strike) else {mode.item: strike}
        if able:
            return tuple([each for each in able.values() for _ in range(each.mode.shots)])
    return ()


def _out_of_arc(battle: Battle, strike: Strike, post: Post) -> Refusal | None:
    sector, target = sector_of(battle, strike.attacker, strike.mode), battle.body(strike.target)
    arc, name = battle.rules.siege.arc, strike.mode.gear.name
    gun = mount_of(battle, post.machine, post.item)
    across = target.solid.distance(gun.at) if target.solid else math.dist(gun.at, target.at)
    if sector.spread < ALL_ROUND and not sector.holds(target.at):
        far = math.dist(gun.at, target.at) + target.radius + strike.mode.reach
        if not target.solid or not in_cone(*sector, far, target):
            return Refusal(ARC, f"That is more than {arc:g}° from the way that the {name} points.")
    rise = max(0, target.z - gun.top, gun.z - target.top)
    pitches = battle.rules.flyer.altitude.tracked and airborne(battle, post.machine)
    hinged = pitches or (post.item.mount and post.item.mount.hinge)  # `brikwars.flyer.attack-pitch`
    if not hinged and not within(math.degrees(math.atan2(rise, across)), arc):
        side = "above" if target.z > gun.top else "below"
        return Refusal(ARC, f"That is more than {arc:g}° {side} the {name}, which has no hinge.")
    return None


def _traverse(battle: Battle, post: Post, target: Target) -> None:
    hull, at = battle.things[post.machine], mount_of(battle, post.machine, post.item).at
    way = round(bearing(at, battle.place(target)) - hull.facing, 3) % 360
    for item in posts.turret_mates(hull.gear, post.item):
        change_item(
            battle, post.machine, item.id, mount=replace(item.mount or Mount(), bearing=way)
        )


class Gunnery(Trait):
    """Whatever has `posts` has it."""

    name = "gunnery"
    rule = OPERATOR
    rank = -20
    orders = (loading.Reload(), loading.Rewind(), LoadPayload(), Launch())

    def modes(self, profile: Profile) -> Iterator[Mode]:
        for post in sorted(profile.posts, key=lambda it: not it.ready):
            yield from modes.modes_at(profile, post)

    def salvos(self, profile: Profile) -> Iterator[Salvo]:
        return modes.batteries(profile)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        unit, post = strike.attacker, strike.mode.post
        if post is None:
            return None
        if any(note.amount != post.remote for note in battle.noted(_WAY, unit)):
            return Blanket(OPERATOR, "It cannot fire both by hand and remotely in one turn.")
        if refusal := posts.fault(battle, unit, post):
            return Blanket(*refusal)
        if strike.target == post.machine:
            return Refusal(ARC, "A weapon cannot be turned on its own mount.")
        if strike.mode.style == modes.GUIDED and not _is_tagged(battle, strike):
            return Refusal("brikwars.siege.explosives-table", "No Scout has tagged that.")
        return None if strike.mode.gear.group == stock.BOMB else _out_of_arc(battle, strike, post)

    def modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        post = strike.mode.post
        if post is None or post.machine not in battle.things:
            return
        if post.controls and (better := upgrades(post.controls, "targeting")):
            yield Modifier(better, "upgraded controls", "brikwars.ker-pow.subsystem-upgrade")
        if strike.layers and strike.mode.arcs and _is_tagged(battle, strike):
            yield Modifier(-battle.rules.cover.hidden, "tagged target", "brikwars.siege.mortar")
        for trait in battle.profile(post.machine).traits[Trait.fire_modifiers]:
            yield from trait.fire_modifiers(battle, strike)

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        unit, post = strike.attacker, strike.mode.post
        if post is None or posts.fault(battle, unit, post):
            return ()
        battle.note(posts.FIRED, post.machine, unit, post.item.id)
        battle.note(_WAY, unit, amount=int(post.remote))
        spent = battle.activation(unit).attacks >= battle.profile(unit).attacks
        if strike.occasion == "turn" and spent:
            battle.mark(unit, Mark(Barrage.name))
        if post.item.mount and post.item.mount.turret:
            _traverse(battle, post, strike.target)
        return ()

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        """Two gunners of one volley may have chosen the same weapon, and only the first has it."""
        post = strike.mode.post
        if post is None:
            return usual
        item = item_of(battle, post.machine, post.item.id)
        if item is None or posts.gunner_of(battle, post.machine, item.id) != strike.attacker:
            return ()
        if loading.unloaded(battle, post.machine, item):
            return ()
        loading.spend(battle, post.machine, item)
        return usual

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        mode = strike.mode
        if mode.post and mode.gear.group in (stock.MORTAR, stock.DRIVER) and not mode.arcs:
            text = "cannot elevate, so it has half its Range and needs a straight line"
            yield Fact(mode.gear.name, text, "brikwars.siege.mortar", warning=True)


def _is_tagged(battle: Battle, strike: Strike) -> bool:
    unit, target = strike.attacker, strike.target
    if not isinstance(target, str) or target not in posts.tags(battle, strike.seat):
        return False
    return not any(it.spurns_tag(battle, unit, target) for it in battle.traits[Trait.spurns_tag])


class Barrage(Trait):
    """It has made its attack with a mounted weapon, and may fire the rest at the same target."""

    name = "barrage"
    rule = OPERATOR
    rank = 90

    def adjust(self, profile: Profile) -> None:
        if any(post.ready for post in profile.posts):
            profile.attacks = MOST_ORDERS

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if strike.mode.post or strike.occasion != "turn":
            return None
        return Blanket("brikwars.attack.allowance", "It has made its attack with mounted weapons.")

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if order.takes == "its attack" and order.name != "attack":
            return Refusal("brikwars.attack.allowance", "It has already attacked this turn.")
        return None

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        battle.unmark(piece, self.name)
        return ()
