"""The nine gadgets as wares, which enemies do not see until they see one used (§ 9.7.1)."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from wartable import forces
from wartable.engine import Effect, Fact, Steps
from wartable.engine.names import series
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.belongings import item_of, mark_item
from wartable.games.brikwars.civilizations.rios.agents import COVER, RIOS, Expose, seats_of
from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.hiding.detection import witnesses
from wartable.games.brikwars.hiding.guises import beguile, is_open_handed, is_privy
from wartable.games.brikwars.hiding.snares import set_snares
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Item, Mark, Piece, Unit, mark_of, without
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Part, Strike
from wartable.games.brikwars.tables import Rules

GROUP = "gadgets"
DISGUISE, DECOY, ANTIGRAV = "holographic-disguise", "holographic-decoy", "antigrav-pack"
KIT, GRAPPLE, TRANSPONDER = "electronic-toolkit", "grappling-hook-gun", "high-power-transponder"
SENSOR, STUN_MOD, TORCH = "laser-sensor", "silenced-stun-modification", "miniature-lasertorch"
SILENCED = "silenced-stun"
"""The mark and the change of a weapon that has a `STUN_MOD`."""

_WORDS = {
    DISGUISE: (
        "Holographic Disguise",
        "brikwars.civ-rios.disguise",
        "Passes for any other minifig, until it attacks or handles something",
    ),
    DECOY: ("Holographic Decoy", "brikwars.civ-rios.decoy", "Makes an image that walks about"),
    ANTIGRAV: ("AntiGrav Pack", "brikwars.civ-rios.antigrav", "Hovers, across and up"),
    KIT: ("Electronic ToolKit", "brikwars.civ-rios.electronic-kit", "Defeats locks and alarms"),
    GRAPPLE: ("Grappling Hook Gun", "brikwars.civ-rios.grapple", "Grabs, swings and winches"),
    TRANSPONDER: ("High-Power Transponder", "brikwars.civ-rios.transponder", "Sends documents"),
    SENSOR: ("Laser Sensor", "brikwars.civ-rios.sensor", "Sets off a grenade, decoy or alarm"),
    STUN_MOD: (
        "Silenced Stun Modification",
        "brikwars.civ-rios.stun-mod",
        "The weapon listed before it is silent, and only stuns",
    ),
    TORCH: ("Miniature LaserTorch", "brikwars.civ-rios.torch", "Cuts through anything, in time"),
}


class Gadgets(Way):
    name = "rios-gadgets"
    rule = "brikwars.civ-rios.agents"
    civilization = RIOS
    label = "Gadgets"
    blurb = "Disguises, decoys, grapples and six more, unseen until they are used"
    sells = tuple(_WORDS)
    rank = 5  # After Stealth, which numbers all of a unit's gear apart.

    def wares(self, rules: Rules) -> Iterator[Gear]:
        """Their TekLevel is 0, since whoever captures one can use it."""
        table = rules.civ_rios
        for key, (name, rule, note) in _WORDS.items():
            row = Row(0, getattr(table, rule.rpartition(".")[2].replace("-", "_")).cp)
            gear = replace(component(key, name, GROUP, rule, row), note=note)
            if key == GRAPPLE:
                gear = replace(gear, hands=1, ur=table.grapple.ur, range=table.grapple.rope)
            elif key == TORCH:
                parts = (Part(rating(table.torch.damage)),)
                gear = replace(
                    gear, hands=1, ur=table.torch.ur, range=table.torch.reach, parts=parts
                )
            yield gear

    def enlisted(self, battle: Battle, piece: str, entry: Entry) -> None:
        """Gadgets are numbered apart, or a gap in the ids would tell of them."""
        if piece not in battle.units or not battle.profile(piece).having(GROUP):
            return
        gear = battle.units[piece].gear
        if gear[-1].id == battle.serial:
            battle.serial -= len(gear)
            numbers = {True: battle.covert_number, False: battle.next_number}
            gear = tuple([replace(it, id=numbers[it.kind in _WORDS]()) for it in gear])
            battle.change(piece, gear=gear)

    def adopted(self, battle: Battle, seat: int, roster: Roster) -> None:
        """Whatever it has bought, since everyone can see the themes."""
        beguile(battle)
        set_snares(battle)

    def conforms(self, rng: Random, rules: Rules, force: forces.Force) -> forces.Force:
        if rules.setup.budget.mode == "capped":
            return force
        keys = [key.replace("-", " ") for key in _WORDS if key != STUN_MOD]
        units = [
            replace(it, gear=(*it.gear, forces.Gear(rng.choice(keys))))
            if it.type == "trooper"
            else it
            for it in force.units
        ]
        return replace(force, units=tuple(units))


class SeenInUse(Trait):
    name = "seen-in-use"
    rule = COVER


def _harmless(item: Item) -> Item | None:
    """What an enemy sees of it."""
    if mark_of(item, SeenInUse.name):
        return item
    if mark_of(item, SILENCED):
        changes = tuple([each for each in item.changes if each[0] != SILENCED])
        return replace(item, changes=changes, marks=without(item.marks, SILENCED))
    return None if item.kind in _WORDS else item


class Concealed(Trait):
    name = "concealed-gadgets"
    rule = COVER
    gear: ClassVar[tuple[str, ...]] = (GROUP,)

    def seems(self, battle: Battle, piece: str, it: Piece, seat: int | None) -> Piece:
        if not isinstance(it, Unit) or is_privy(battle, it.seat, seat):
            return it
        if not battle.round and is_open_handed(battle):
            return it
        gear = tuple(filter(None, map(_harmless, it.gear)))
        was, now = (sum(gear_of(battle.rules, i).cp for i in kit) for kit in (it.gear, gear))
        return replace(it, gear=gear, cp=max(0, it.cp - was + now))

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        """Whoever is attacked with one knows what by."""
        unit, item = strike.attacker, item_of(battle, strike.attacker, strike.mode.item)
        if item is None or _harmless(item) == item:
            return ()
        if strike.target in battle.units or strike.mode.parts:
            mark_item(battle, unit, item, Mark(SeenInUse.name))
        return (Used(unit, item.id),)


class Used(Effect[Battle], frozen=True):
    """A gadget is in use. It is a step so that hidden enemies see that too."""

    unit: str
    item: int

    def apply(self, battle: Battle) -> Steps:
        unit = self.unit
        if unit not in battle.units or not (onlookers := witnesses(battle, unit)):
            return ()
        item = item_of(battle, unit, self.item)
        if item and not mark_of(item, SeenInUse.name):
            mark_item(battle, unit, item, Mark(SeenInUse.name))
            text = f"{battle.label(unit)} is seen using its {gear_of(battle.rules, item).name}."
            battle.log(COVER, text)
        return (Expose(unit, "by its gadget", seats_of(battle, onlookers)),)


def gadget(battle: Battle, unit: str, key: str) -> Item:
    """The first that it has of a kind."""
    return battle.profile(unit).having(key)[0][0]


def onlooker_facts(battle: Battle, unit: str) -> tuple[Fact, ...]:
    seen = witnesses(battle, unit)
    return (Fact("Seen by", series(seen) or "nobody that you know of", COVER, warning=bool(seen)),)
