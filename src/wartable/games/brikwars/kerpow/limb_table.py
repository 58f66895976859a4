"""The Limb Ker-Pow table (§ RV.3.3). The spot may be a Limb, or anything that is on one."""

from msgspec.structs import replace

from wartable.engine import Option, Steps
from wartable.games.brikwars.belongings import mark_item
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.kerpow.conditions import GAINS, LIMB_UPGRADE, Improve
from wartable.games.brikwars.kerpow.explosives import blast_on
from wartable.games.brikwars.kerpow.results import Chart, Penetration, Result, pick
from wartable.games.brikwars.kerpow.spells import Lasts, cast
from wartable.games.brikwars.kerpow.states import DISABLED, STUMP, Upgrade
from wartable.games.brikwars.kerpow.stumps import Detach, Shatter, name_of
from wartable.games.brikwars.kerpow.twitches import Flailing, Numb, Paralyzed, operator_of
from wartable.games.brikwars.pieces import NOBODY, Item, Mark, mark_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.robots.carrying import drop_load
from wartable.games.brikwars.robots.limbs import (
    HAND,
    Limp,
    Rigid,
    borne_by,
    dangles,
    limb_of,
    locked,
)
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Part

LOST = "brikwars.robot.limb-lost"
_MENU: tuple[Upgrade, ...] = ("skill", "damage", "armor")


def _limb(battle: Battle, hit: Penetration) -> Item:
    part = hit.part(battle)
    limb = limb_of(battle.things[hit.machine].gear, part) if part else None
    assert limb
    return limb


def _repair(battle: Battle) -> int:
    return battle.rules.ker_pow.subsystem_table.other


def _borne(battle: Battle, hit: Penetration) -> list[Item]:
    """Its weapons and devices, Hands and Feet among them."""
    gear, limb = battle.things[hit.machine].gear, _limb(battle, hit)
    on_it = [it for it in borne_by(gear, limb) if limb_of(gear, it) == limb]
    return [item for item in on_it if item.kind != STUMP]


def _let_go(battle: Battle, hit: Penetration) -> Steps:
    """Its Hands drop their loads and their weapons."""
    gear, limb = battle.things[hit.machine].gear, _limb(battle, hit)
    hands = [item for item in borne_by(gear, limb) if item.kind == HAND]
    held = [it for hand in hands for it in borne_by(gear, hand) if it.kind != STUMP]
    dropped = [Detach(hit.machine, item.id, _repair(battle)) for item in held]
    return (*drop_load(battle, hit.machine, limb), *dropped)


class _LimbResult(Result):
    """Most need a Limb that still has some life in it."""

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        return not dangles(battle.things[hit.machine].gear, _limb(battle, hit))

    def subject(self, battle: Battle, hit: Penetration) -> Item | None:
        return _limb(battle, hit)


class Chiropractic(_LimbResult):
    title = "Robo-Chiropractic"
    rule = LIMB_UPGRADE
    words = "Something in the {part} goes click, and years of stiffness melt away."

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        amount, limb = battle.rules.robot.limb_upgrade, _limb(battle, hit)
        options = [
            (
                Option(kind, GAINS[kind].format(amount)),
                (Improve(hit.machine, limb.id, kind, amount, self.rule),),
            )
            for kind in _MENU
        ]
        prompt = f"A lucky knock! What does the {name_of(battle, limb)} gain?"
        return pick(battle.roller(hit.machine), prompt, self.rule, options)


class Tingling(_LimbResult):
    title = "Pins and Needles"
    rule = Numb.rule
    words = "The {part} of {machine} fizzes from joint to tip, and cannot feel a thing."

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        return super().applies(battle, hit) and not mark_of(_limb(battle, hit), Numb.name)

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        return (Lasts(hit.machine, Numb.name, _limb(battle, hit).id),)


class Asleep(_LimbResult):
    title = "Gone to Sleep"
    rule = Paralyzed.rule
    words = "The {part} of {machine} trips a fuse and takes a little nap."

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        return (Lasts(hit.machine, Paralyzed.name, _limb(battle, hit).id),)


class Seized(_LimbResult):
    title = "Strike a Pose"
    rule = "brikwars.robot.limb-locked"
    words = "Grit gets into the {part}, and {machine} will be holding that gesture for some time."

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        stiff = locked(battle.things[hit.machine].gear, _limb(battle, hit))
        return super().applies(battle, hit) and not stiff

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        mark_item(battle, hit.machine, _limb(battle, hit), Mark(Rigid.name, turns=_repair(battle)))
        return ()


class Possessed(Seized):
    title = "Stop Hitting Yourself"
    rule = Flailing.rule
    words = "The {part} of {machine} is under new management for a turn."

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        hostile = battle.team(hit.seat) not in (NOBODY, battle.team(battle.roller(hit.machine)))
        return hostile and bool(operator_of(battle, hit.machine)) and super().applies(battle, hit)

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        cast(battle, hit.machine, Flailing.name, 1, _limb(battle, hit).id, hit.seat, opening=True)
        return ()


class Butterfingers(_LimbResult):
    title = "Butterfingers"
    rule = "brikwars.robot.limb-disarmed"
    words = "A cable twangs in the {part}, and something that was on it no longer is."

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        return bool(_borne(battle, hit))

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        options = [
            (Option(it.id, name_of(battle, it)), (Detach(hit.machine, it.id, _repair(battle)),))
            for it in _borne(battle, hit)
        ]
        prompt = f"What falls off the {name_of(battle, _limb(battle, hit))}?"
        return pick(battle.roller(hit.machine), prompt, self.rule, options)


class Noodle(_LimbResult):
    title = "Wet Noodle"
    rule = LOST
    words = "The {part} of {machine} droops, and from now on is purely decorative."

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        return not any(mark_of(_limb(battle, hit), each) for each in (Limp.name, DISABLED))

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        steps = _let_go(battle, hit)
        mark_item(battle, hit.machine, _limb(battle, hit), Mark(Limp.name, turns=_repair(battle)))
        return steps


class Amputated(_LimbResult):
    title = "Farewell to Arms"
    rule = LOST
    words = "The {part} creaks, waves goodbye to {machine}, and drops off."

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        return True

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        dead = (Mark(DISABLED, turns=_repair(battle)),)
        falls = Detach(hit.machine, _limb(battle, hit).id, _repair(battle), dead)
        return (*_let_go(battle, hit), falls)


class Fireworks(_LimbResult):
    title = "Firework Display"
    rule = "brikwars.robot.limb-explodes"
    words = "The {part} bursts like a party popper, and {machine} is standing right next to it."

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        machine, limb, repair = hit.machine, _limb(battle, hit), _repair(battle)
        parts = (Part(rating(battle.rules.robot.limb_explodes), "blast"),)
        blast = blast_on(battle, machine, limb, parts, hit.seat, f"The {name_of(battle, limb)}")
        # The outermost come off first, so that each lies by itself.
        borne = reversed(borne_by(battle.things[machine].gear, limb))
        dead = (Mark(DISABLED, turns=repair),)
        scattered = [Detach(machine, it.id, repair, dead) for it in borne if it.kind != STUMP]
        burst = Shatter(machine, limb.id, repair), Detonate(replace(blast, attack=True))
        return (*drop_load(battle, machine, limb), *scattered, *burst)


LIMB_TABLE = Chart(
    "Limb",
    "brikwars.robot.limb-table",
    {
        1: Chiropractic(),
        3: Tingling(),
        4: Asleep(),
        5: Possessed(),
        6: Seized(),
        7: Butterfingers(),
        8: Noodle(),
        9: Amputated(),
        10: Fireworks(),
    },
)
