"""Results 10 and 11 of the Vehicle Ker-Pow table: a weapon falls off (§ 4.3.1)."""

from wartable.engine import Action, Answer, Ask, Decision, Heading, Option, Steps
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.crew.sides import doorsteps
from wartable.games.brikwars.kerpow import states
from wartable.games.brikwars.kerpow.explosives import Fuse
from wartable.games.brikwars.kerpow.results import Penetration, Result, other_side, pick
from wartable.games.brikwars.kerpow.stumps import Detach, ground_beside, name_of
from wartable.games.brikwars.pieces import DOT, Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.siege.stock import WEAPONS, is_explosive
from wartable.games.brikwars.state import Battle
from wartable.tabletop import ahead, bearing

WEAPON_OFF = "brikwars.ker-pow.weapon-off"


def _weapons(battle: Battle, machine: str) -> list[Item]:
    """Those that work, if any do (`brikwars.ker-pow.defender-picks`). The cheapest is first."""
    mounted = sorted(battle.profile(machine).having(*WEAPONS), key=lambda each: each[1].cp)
    every = [item for item, _ in mounted]
    return list(filter(states.works, every)) or every


class WeaponOff(Result):
    title = "Was That Important?"
    rule = WEAPON_OFF
    words = "A weapon works loose from {machine}. Its owner says which one."
    number = 10

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        return bool(_weapons(battle, hit.machine))

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        machine, (seat, weapons) = hit.machine, self.choice(battle, hit)
        options = [
            (
                Option(it.id, name_of(battle, it)),
                (DropWeapon(machine, it.id, self.number, hit.seat),),
            )
            for it in weapons
        ]
        return pick(seat, f"Which weapon falls off {battle.label(machine)}?", self.rule, options)

    def choice(self, battle: Battle, hit: Penetration) -> tuple[int, list[Item]]:
        return battle.roller(hit.machine), _weapons(battle, hit.machine)


class WeaponShotOff(WeaponOff):
    title = "I'll Have That One"
    words = "A weapon is plucked clean off {machine}, and the other side says which."
    number = 11

    def choice(self, battle: Battle, hit: Penetration) -> tuple[int, list[Item]]:
        return other_side(battle, hit), _weapons(battle, hit.machine)[::-1]


class DropWeapon(Ask[Battle], frozen=True):
    """The defender places it on the ground, touching the machine."""

    machine: str
    item: int
    repair: int
    attacker: int

    def question(self, battle: Battle) -> Decision | None:
        if (item := item_of(battle, self.machine, self.item)) is None:
            return None
        hull = battle.things[self.machine]
        way = round(bearing(hull.at, ground_beside(battle, self.machine, item))) % 360
        drop = Action("drop", "Drop it", WEAPON_OFF, (Heading("side", "Side", WEAPON_OFF, way),))
        prompt = f"On which side of {hull.name} does its {name_of(battle, item)} land?"
        return Decision(battle.roller(self.machine), "weapon-landing", prompt, WEAPON_OFF, (drop,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        hull, item = battle.things[self.machine], item_of(battle, self.machine, self.item)
        assert item
        beyond = ahead(hull.at, answer["side"], hull.radius)
        at = battle.table.clamp(next(doorsteps(battle, self.machine, beyond, DOT)))
        falls = (Detach(self.machine, self.item, self.repair, at=at),)
        if is_explosive(gear_of(battle.rules, item)):
            return (Fuse(self.machine, self.item, self.attacker, falls, WEAPON_OFF, at),)
        return falls
