"""Giving an object Move, and with it Skill, Power and Armor (§ SP.2.4 to SP.2.6).

The object stays among the things, untouchable, and goes wherever its new unit does.
"""

import math
from collections.abc import Callable, Iterator

from wartable.engine import Choice, Cue, Fact, Option, Refusal, Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.hiding.posing import called, fresh_id
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.marvels import haunting
from wartable.games.brikwars.marvels.cargo import is_borne
from wartable.games.brikwars.marvels.vanishing import Vanish
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import Settle, riders
from wartable.games.brikwars.physics.motion import COASTING
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.pieces import Mark, Training, Unit, mark_of
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.boosts import Empowered
from wartable.games.brikwars.powers.enduring import Charm, lay
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.pools import sp_left
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike, Wound
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades.patients import SAVED
from wartable.games.brikwars.troop_types import TroopType
from wartable.games.brikwars.wording import inches

RULE = haunting.RULE
SKILL, ARMOR = "brikwars.sp.animate-skill", "brikwars.sp.animate-armor"
ANIMATED = "animated"

_D6 = Rating((6,))
_MOST_POINTS = 14


def in_dice(points: int) -> Rating:
    """As many dice as the points pay for at 3½ each, rounded up, but at least one."""
    dice = max(1, int(points // _D6.points))
    return Rating(_D6.dice * dice, points - math.ceil(dice * _D6.points)) if points else Rating()


def as_armor(points: int) -> Rating:
    """Unlike Skill, it needs no die."""
    return in_dice(points) if points > _D6.points else Rating(bonus=points)


def _extras(spell: Spell) -> dict[str, int]:
    """The points that are set aside for other things than Move, by school."""
    given = spell.given.get
    found = {"skill": given("skill"), "power": given("power"), "protection": given("armor")}
    return {school: points for school, points in found.items() if points}


class Animate(Kind):
    name = "animate"
    label = "Animate"
    rule = RULE
    hint = "A loose object, corpse or empty vehicle joins you. What is not set aside buys its Move."
    rank = 40
    school = "movement"
    duration = "must"
    combines = False

    def suits(self, battle: Battle, piece: str) -> bool:
        thing = battle.things.get(piece)
        if thing is None or not is_loose(battle, piece) or is_borne(battle, piece):
            return False
        if thing.design or battle.profile(piece).machine:
            return haunting.stands_empty(battle, piece)
        return not mark_of(thing, SAVED)

    def params(self, battle: Battle, spell: Spell) -> Offer:
        most = min(_MOST_POINTS, sp_left(battle, spell.caster) - 2)

        def points(name: str, rule: str, shown: Callable[[int], object]) -> Choice:
            options = [Option(n, f"{shown(n)}", hint=f"{n} SP") for n in range(1, most + 1)]
            return Choice(name, name.title(), rule, (Option(0, "None"), *options), 0)

        return (
            points("skill", SKILL, in_dice),
            points("power", RULE, str),
            points("armor", ARMOR, lambda n: f"+{as_armor(n)}"),
        )

    def draws_on(self, battle: Battle, spell: Spell) -> list[str]:
        return list(_extras(spell))

    def least(self, battle: Battle, spell: Spell) -> int:
        return 1 + sum(_extras(spell).values())

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        thing, stranded = battle.things[piece], riders(battle, piece)
        if thing.design:
            self._endow(battle, casting, piece, haunting.Haunted)
            return haunting.haunt(battle, piece, casting.seat)
        caster, name = battle.units[casting.spell.caster], fresh_id(battle, casting.seat)
        title = "Zombie" if thing.was else f"Animated {thing.name}"
        battle.units[name] = Unit(
            called(name, title),
            casting.seat,
            casting.seat,
            thing.at,
            thing.z,
            caster.facing,
            type=ANIMATED,
            tl=caster.tl,
            marks=(Mark(Embodied.name, piece, battle.profile(piece).mass),),
            training=Training(0, thing.armor or Rating(), Rating(), traits=(Lifeless.name,)),
        )
        battle.unmark(piece, COASTING)
        battle.mark(piece, Mark(Possessed.name, name, int(thing.blocks)))
        battle.change(piece, tangible=False, blocks=False)
        battle.reshaped()
        self._endow(battle, casting, name, Quick)
        battle.note(haunting.WAKING, name)
        cue = Cue("pulse", name, style="spell", text="It lives!")
        text = f"{thing.name} stirs, and is {battle.label(name)} from its next turn."
        battle.log(RULE, text, casting.seat, cue=cue)
        at = room_near(battle, name, thing.at, thing.z)
        return (*battle.relocate(name, at, thing.z), *map(Settle, (name, *stranded)))

    def _endow(self, battle: Battle, casting: Casting, piece: str, motive: type[Charm]) -> None:
        extras = _extras(casting.spell)
        points = extras | {motive.school: casting.units(self.name) - sum(extras.values())}
        for charm in (motive, Wits, Empowered, Hide):
            if charm.school in points:
                lay(battle, casting, Bearer(piece), charm.name, points[charm.school])

    def amount(self, spell: Spell, units: int) -> str:
        extras = _extras(spell)
        words = {
            "skill": f"Skill {in_dice(extras.get('skill', 0))}",
            "power": f"Power {extras.get('power')}",
            "protection": f"Armor +{as_armor(extras.get('protection', 0))}",
        }
        move = inches(max(0, units - sum(extras.values())))
        return ", ".join([f"Move {move}", *map(words.__getitem__, extras)])

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        if not {"skill", "power"} <= _extras(odds[0][1].spell).keys():
            yield Fact("Attacks", "none, without both Skill and Power", RULE)


class Lifeless(Trait):
    """It has no Power but what it is given, and fights only as with Fists."""

    name = "lifeless"
    rule = RULE
    rank = -50

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        none, own = Rating(), (self.name,)
        name = "Animated Object"
        yield TroopType(
            ANIMATED, name, RULE, 0, none, none, 0, living=False, traits=own, nature="alien"
        )

    def adjust(self, profile: Profile) -> None:
        profile.power = 0

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        return mode if mode.gear.key == "fists" and profile.power and profile.skill.dice else None

    def declines(self, battle: Battle, unit: str, gear: Gear) -> Refusal | None:
        return Refusal(RULE, "An animated object carries no gear.")

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        return haunting.asleep(battle, unit)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        return haunting.asleep(battle, strike.attacker)


class Embodied(Trait):
    """Its mark names the object, and its `amount` is the mass of that."""

    name = "embodied"
    rule = RULE

    def adjust(self, profile: Profile) -> None:
        profile.mass = int(sum([it.amount for it in profile.marks if it.trait == self.name]))

    def moved(self, battle: Battle, piece: str) -> Steps:
        for thing in filter(battle.has, battle.bonds(piece, self.name)):
            battle.change(thing, at=battle.units[piece].at, z=battle.units[piece].z)
        return ()

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        """There is no corpse, and an object that can be broken is."""
        things = [it for it in battle.bonds(piece, self.name) if battle.things[it].armor]
        return [Vanish(it) for it in (piece, *things)]

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        return (Vanish(piece),)


class Possessed(Trait):
    """Its mark names the unit, and its `amount` is 1 if the object blocks the way when inert."""

    name = "possessed"
    rule = RULE

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return True

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        battle.unmark(piece, self.name)
        battle.change(piece, tangible=True, blocks=bool(mark.amount))
        battle.reshaped()
        return (Settle(piece),)


class Quick(Charm):
    name = "sp-animated"
    rule = RULE
    rank = 86  # Once it has been given its Power.
    label = "Animation"
    school = stat = "movement"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Animated: Move {inches(mark.amount)}"

    def adjust(self, profile: Profile) -> None:
        profile.move, profile.attacks = self.total(profile.marks), 1
        profile.hands *= bool(profile.power)

    def ended(self, battle: Battle, bearer: Bearer, mark: Mark) -> Steps:
        battle.log(RULE, f"{bearer.label(battle)} drops, inert.")
        return (Vanish(bearer.piece),)


class Wits(Charm):
    name = "sp-wits"
    rule = SKILL
    label = "Skill"
    school = stat = "skill"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Skill {in_dice(int(mark.amount))}"

    def adjust(self, profile: Profile) -> None:
        profile.skill += in_dice(self.total(profile.marks))


class Hide(Charm):
    name = "sp-hide"
    rule = ARMOR
    label = "Armor"
    school = "protection"
    stat = "armor"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Armor +{as_armor(int(mark.amount))}"

    def adjust(self, profile: Profile) -> None:
        profile.armor = (profile.armor or Rating()) + as_armor(self.total(profile.marks))
