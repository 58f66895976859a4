"""The game's numbers. Each module here gives the shape of the TOML file of the same name."""

from pathlib import Path

from wartable.engine import Table, Tables
from wartable.games.brikwars.tables import (
    bases,
    buildings,
    command,
    driving,
    folk,
    infantry,
    kerpow,
    mercenaries,
    pirates,
    robots,
    siege,
    troops,
    vehicles,
)

SEATS = infantry.SEATS


class Rules(Table, frozen=True, eq=False):
    """Each field is the middle word of some rules' ids."""

    setup: infantry.SetupTable
    turn: infantry.TurnTable
    victory: infantry.VictoryTable
    dice: infantry.DiceTable
    skill: infantry.SkillTable
    move: infantry.MoveTable
    sight: infantry.SightTable
    cover: infantry.CoverTable
    attack: infantry.AttackTable
    ranged: infantry.RangedTable
    close: infantry.CloseTable
    damage: infantry.DamageTable
    blast: infantry.BlastTable
    fire: infantry.FireTable
    object: infantry.ObjectTable
    weapon: infantry.WeaponTable
    equipment: infantry.EquipmentTable
    civilian: folk.CivilianTable
    animal: folk.AnimalTable
    irregular: folk.IrregularTable
    pirate: pirates.PirateTable
    merc: mercenaries.MercTable
    building: buildings.BuildingTable
    siege: siege.SiegeTable
    drive: driving.DriveTable
    crash: driving.CrashTable
    vehicle: vehicles.VehicleTable
    boat: vehicles.BoatTable
    flyer: vehicles.FlyerTable
    base: bases.BaseTable
    robot: robots.RobotTable
    ker_pow: kerpow.KerPowTable
    squad: command.SquadTable
    command: command.CommandTable
    troop: troops.TroopTable
    ratio: troops.RatioTable
    feat: troops.FeatTable
    specialty: troops.SpecialtyTable


TABLES = Tables("brikwars", Rules, *sorted(Path(__file__).parent.glob("*.toml")))
