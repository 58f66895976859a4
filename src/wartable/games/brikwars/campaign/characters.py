"""Characters: who can be one, and what becomes of them (§ 10.2.1)."""

from functools import lru_cache

from msgspec.structs import replace

from wartable import forces
from wartable.engine.names import counted
from wartable.games.brikwars.army.enlisting import make_ready
from wartable.games.brikwars.army.entries import entry_of
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.outfit import teklevel_of
from wartable.games.brikwars.army.raising import raise_one
from wartable.games.brikwars.campaign.armies import unattached
from wartable.games.brikwars.campaign.marks import Seasoned, Veteran, minds_of
from wartable.games.brikwars.campaign.records import Character
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.games.brikwars.civilizations.johar.clones import REGULARS, UNIQUE
from wartable.games.brikwars.gear.armor import armor_bonus, has_helmet, helmet_of
from wartable.games.brikwars.hooks import trait_named
from wartable.games.brikwars.pieces import NOBODY, Mark, Training
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER, troop_type

RULE, DEATH = "brikwars.campaign.character", "brikwars.campaign.character-death"
MOST_NAMED = 12
"""In a roster. Whoever ends up with a special object joins it all the same."""
MOST_NAME_LENGTH = 30

_GIVEN = ("Ada", "Bix", "Cleo", "Dirk", "Edda", "Flick", "Gus", "Hilda", "Ivo", "Juno", "Kip")
_FAMILY = ("Studd", "Clutch", "Plate", "Tile", "Hinge", "Slope", "Peg", "Sprue", "Axle", "Knobb")


def teklevel(galaxy: Galaxy, seat: int) -> int:
    return teklevel_of(galaxy.rules, galaxy.empires[seat].army)


@lru_cache(maxsize=512)
def first_figures(rules: Rules, tl: int, entry: forces.Unit) -> Training | None:
    """Those that it is bought with. None for what is neither a minifig nor a thinking machine."""
    read = entry_of(rules, tl, entry)
    if not isinstance(read.bought, Build):
        return None if read.bought.line.nature == "animal" else read.bought.line.training
    if not read.bought.design or read.bought.faults:
        return None
    parade = Battle(names=("",), teams=(0,))
    parade.rules = rules
    machine = raise_one(parade, 0, tl, read)
    make_ready(parade)
    minds, drive = minds_of(parade, machine), parade.profile(machine).drive
    armor = parade.things[machine].armor
    if not (minds and drive and armor):
        return None
    return Training(drive.laden_speed, armor, parade.profile(minds[0]).skill)


def is_machine(galaxy: Galaxy, seat: int, entry: forces.Unit) -> bool:
    return entry_of(galaxy.rules, teklevel(galaxy, seat), entry).line is None


def alone(entry: forces.Unit) -> forces.Unit:
    """One of an entry, with nobody aboard."""
    return replace(unattached(entry), count=1, carries=())


def candidates(galaxy: Galaxy, seat: int) -> list[forces.Unit]:
    """The survivors of this round, and then anyone from the seat's own army."""
    empire = galaxy.empires[seat]
    entries = [*empire.survivors, *members(empire.army.units), forces.Unit(TROOPER)]
    return [it for it in dict.fromkeys(map(alone, entries)) if is_eligible(galaxy, seat, it)]


def is_eligible(galaxy: Galaxy, seat: int, entry: forces.Unit) -> bool:
    return first_figures(galaxy.rules, teklevel(galaxy, seat), entry) is not None


def members(entries: tuple[forces.Unit, ...]) -> list[forces.Unit]:
    """With all those that they carry."""
    return [each for entry in entries for each in (entry, *members(entry.carries))]


def unused_name(galaxy: Galaxy) -> str:
    number = galaxy.serial
    return f"{_GIVEN[number % len(_GIVEN)]} {_FAMILY[number * 3 % len(_FAMILY)]}"


def enrol(galaxy: Galaxy, seat: int, entry: forces.Unit, name: str) -> str:
    """It gains a name and no bonus. Returns its key."""
    tl = teklevel(galaxy, seat)
    figures = first_figures(galaxy.rules, tl, entry)
    assert figures
    key, title = galaxy.next_key("c"), entry_of(galaxy.rules, tl, entry).title
    galaxy.characters[key] = Character(name, seat, entry, figures)
    galaxy.chronicle(RULE, f"{galaxy.name(seat)} has a new Character: {name}, {title}.", seat)
    return key


def as_bought(galaxy: Galaxy, key: str) -> forces.Unit:
    """Its entry in an army, where it gets no clone (`brikwars.campaign.field-character`)."""
    character = galaxy.characters[key]
    entry = replace(character.entry, name=character.name)
    line = entry_of(galaxy.rules, teklevel(galaxy, character.seat), entry).line
    regular = line and line.key in REGULARS
    return replace(entry, spec={**entry.spec, UNIQUE: True}) if regular else entry


def rest(galaxy: Galaxy, key: str) -> None:
    """It has had its battle for this round (`brikwars.campaign.field-character`)."""
    galaxy.characters[key] = replace(galaxy.characters[key], fought=galaxy.round)


def bury(galaxy: Galaxy, key: str, world: str, heir: int = NOBODY) -> None:
    """Whatever it still has is left on the world, for `heir` if there is one."""
    for each in galaxy.borne_by(key):
        galaxy.relics[each] = replace(galaxy.relics[each], bearer="", world=world, owed=heir)
    dead = galaxy.characters.pop(key)
    galaxy.chronicle(DEATH, f"{dead.name} is lost on {galaxy.worlds[world].name}.", dead.seat)


def embody(battle: Battle, piece: str, key: str, character: Character) -> None:
    """`brikwars.campaign.field-character`: give a piece, as it was bought, its gains."""
    rules, now, badge = battle.rules, character.figures, Mark(Veteran.name, turns=int(key[1:]))
    if unit := battle.units.get(piece):
        battle.mark(piece, badge)
        if now != troop_type(rules, unit.type, unit.training).training:
            if has_helmet(troop_type(rules, unit.type), unit.training):  # Now it is not gear.
                helmet = helmet_of(rules, unit.tl, [item.kind for item in unit.gear])
                now = replace(now, armor=now.armor + armor_bonus(helmet))
            battle.change(piece, training=now)
        return
    machine = battle.things[piece]
    first = first_figures(rules, machine.tl, character.entry) or now
    dice = list(now.skill.dice)
    for sides in first.skill.dice:
        dice.remove(sides)
    gains = [Mark(Seasoned.name, turns=sides) for sides in dice]
    gains += [Mark(Seasoned.name, amount=now.skill.bonus - first.skill.bonus)]
    gains += [replace(badge, amount=now.move - first.move)]
    battle.change(piece, armor=now.armor, marks=(*machine.marks, *gains))


def kind_of(galaxy: Galaxy, character: Character) -> str:
    """Its troop type."""
    bought = entry_of(galaxy.rules, teklevel(galaxy, character.seat), character.entry).bought
    return bought.label if isinstance(bought, Build) else bought.line.name


def in_figures(character: Character) -> str:
    """`Move 5″, AV 6, Skill 1d6, 1 Feat, Stealth`."""
    now = character.figures
    words = [f"Move {now.move:g}″", f"AV {now.armor}", f"Skill {now.skill}"]
    words += [f"Power {now.power}"] * (now.power != 1)
    words += [f"Close Combat {now.close_bonus:+}"] * bool(now.close_bonus)
    words += [counted(now.feats, "Feat")] * bool(now.feats)
    traits = map(trait_named, now.traits)
    return ", ".join(words + [trait.label for trait in traits if isinstance(trait, Specialty)])
