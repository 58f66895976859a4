"""The Ker-Pow roll, which a machine suffers instead of being destroyed (§ 4.3)."""

from msgspec.structs import replace

from wartable.engine import Cue, Roll, Rolled, Steps, Throw
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.hazards.fire import OWN_FIRE
from wartable.games.brikwars.hazards.volatile import VOLATILE
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.limb_table import LIMB_TABLE
from wartable.games.brikwars.kerpow.results import LUCKY, Chart, Penetration
from wartable.games.brikwars.kerpow.stumps import fitted, name_of
from wartable.games.brikwars.kerpow.stunning import StunMachine
from wartable.games.brikwars.kerpow.subsystem_table import SUBSYSTEM
from wartable.games.brikwars.kerpow.systems import working
from wartable.games.brikwars.kerpow.vehicle_table import VEHICLE
from wartable.games.brikwars.kerpow.wrecks import BlowUp
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Location, TableName, Wound
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.parts import ENGINE

RULE = "brikwars.ker-pow.penetration"
CHARTS: dict[TableName, Chart] = {"vehicle": VEHICLE, "subsystem": SUBSYSTEM, "limb": LIMB_TABLE}
_FOSSIL_FUEL = 4
"""The TekLevel whose engines burn it."""


def dice_for(rules: Rules, table: TableName) -> Rating:
    """`brikwars.ker-pow.two-dice`."""
    two = table == "vehicle" and rules.ker_pow.two_dice
    return Rating((10, 10) if two else (CHARTS[table].last,))


def penetration(battle: Battle, harm: Harm, bonus: int = 1) -> Penetration | None:
    """`brikwars.ker-pow.choice`. None for a fixture with nothing left on it to roll for."""
    machine, spot = battle.things[harm.target], harm.spot
    if spot is None or (spot.item and not item_of(battle, harm.target, spot.item)):
        spot = Location()
    if not machine.design and not spot.item:
        if not (parts := fitted(machine)):
            return None
        spot = Location(parts[0].id, "subsystem")
    seat = battle.roller(harm.target) if harm.seat == NOBODY else harm.seat
    by = next((part.by for part in harm.parts if part.by), "")
    return Penetration(harm.target, spot, bonus, seat, by)


class KerPow(Roll[Battle], frozen=True):
    hit: Penetration

    def throw(self, battle: Battle) -> Throw | None:
        hit = self.hit
        if hit.machine not in battle.things or (hit.spot.item and not hit.part(battle)):
            return None
        dice = dice_for(battle.rules, hit.spot.table).dice
        return Throw(hit.seat, "Ker-Pow roll", CHARTS[hit.spot.table].rule, dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        hit, chart = self.hit, CHARTS[self.hit.spot.table]
        battle.bring_in("ker-pow")
        lucky = sum(faces) == len(faces)
        number = LUCKY if lucky else chart.read(battle, hit, sum(faces) + hit.bonus)
        if battle.listener:
            self._log(battle, faces, number)
        return chart.row(battle, hit, number).befall(battle, hit)

    def _log(self, battle: Battle, faces: Rolled, number: int) -> None:
        hit, chart = self.hit, CHARTS[self.hit.spot.table]
        dice, total = dice_for(battle.rules, hit.spot.table), sum(faces) + hit.bonus
        machine, driver = battle.label(hit.machine), driver_of(battle, hit.machine)
        battle.log(RULE, f"{machine} is penetrated, with a Damage Bonus of {hit.bonus}!", hit.seat)
        text, rule = f"{chart.title} table: {dice} rolled {sum(faces)}", chart.rule
        if number == LUCKY:
            text, rule = f"{text}, which is result 1 whatever the bonus", "brikwars.ker-pow.two"
        else:
            text += f" + {hit.bonus} = {total}"
        if number > total:
            text += f", which cannot apply and is raised to {number}"
            rule = "brikwars.ker-pow.next-result"
        shown = dice.shown(faces, "miss" if number == LUCKY else "hit")
        battle.log(rule, f"{text}.", hit.seat, dice=shown)
        row = chart.row(battle, hit, number)
        part = row.subject(battle, hit)
        words = row.told(battle, hit).format(
            machine=machine,
            driver=battle.label(driver) if driver else "Nobody",
            part=name_of(battle, part) if part else "hull",
        )
        cue = Cue("blast", hit.machine, style="ker-pow", text=row.title)
        title = row.title if row.title[-1] in "!?" else f"{row.title}!"
        battle.log(row.rule, f"{title} {words}", hit.seat, cue=cue)


class Penetrable(Trait):
    name = "penetrable"
    rule = RULE
    universal = True
    theme = "machines"

    def adjust(self, profile: Profile) -> None:
        """`brikwars.fire.contact`: vehicles burn."""
        profile.flammable |= profile.design is not None

    def overcome(self, battle: Battle, wound: Wound, usual: Steps) -> Steps:
        harm, profile = wound.harm, battle.profile(wound.harm.target)
        if not profile.machine:
            return usual
        if wound.result == "stunned":
            return (StunMachine(harm.target),)
        if (hit := penetration(battle, harm, wound.margin)) is None:
            return usual
        if harm.rule == OWN_FIRE and profile.tl == _FOSSIL_FUEL and working(profile, ENGINE):
            battle.log(VOLATILE, f"The flames find the fuel tank of {battle.label(harm.target)}.")
            return (BlowUp(harm.target, hit.seat, wound),)
        return (KerPow(replace(hit, wound=wound)),)
