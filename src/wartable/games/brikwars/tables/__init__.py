"""The game's numbers. Each module here gives the shape of the TOML file of the same name."""

from pathlib import Path

from wartable.engine import Table, Tables
from wartable.games.brikwars.tables import (
    aennri,
    bases,
    buildings,
    campaign,
    command,
    driving,
    folk,
    infantry,
    johar,
    kerpow,
    kirsiti,
    kraan,
    meikon,
    mercenaries,
    missions,
    pantus,
    pirates,
    powers,
    rios,
    robots,
    setvia,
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
    civ_johar: johar.JoharTable
    civ_setvia: setvia.SetviaTable
    civ_meikon: meikon.MeikonTable
    civ_aennri: aennri.AennriTable
    civ_kirsiti: kirsiti.KirsitiTable
    civ_kraan: kraan.KraanTable
    civ_rios: rios.RiosTable
    civ_pantus: pantus.PantusTable
    mission: missions.MissionTable
    sp: powers.PowersTable
    campaign: campaign.CampaignTable


TABLES = Tables("brikwars", Rules, *sorted(Path(__file__).parent.glob("*.toml")))
