"""What a Scout may carry (§ 7.2.2)."""

from collections.abc import Iterator

from wartable.engine import Refusal
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.army.outfit import Outfit
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.rows import ArmorRow, WeaponRow
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules

RULE = "brikwars.troop.scout-kit"


def _objection(gear: Gear) -> str:
    if isinstance(gear.row, ArmorRow):
        return "wears no armor but its own"
    light = (gear.group == "pistols" or gear.use == "blow") and not gear.mp
    if isinstance(gear.row, WeaponRow) and not light:
        return "carries only pistols and close combat weapons with no Movement Penalty"
    return ""


class ScoutKit(Trait):
    name = "scout-kit"
    rule = RULE

    def judge_outfit(self, rules: Rules, tl: int, outfit: Outfit) -> Iterator[Refusal]:
        for each in outfit.bought:
            if objection := _objection(each.gear):
                remedy = f"Take out the {each.gear.name}."
                yield Refusal(RULE, f"A {outfit.line.name} {objection}. {remedy}")

    def declines(self, battle: Battle, unit: str, gear: Gear) -> Refusal | None:
        objection = _objection(gear)
        return Refusal(RULE, f"{battle.label(unit)} {objection}.") if objection else None
