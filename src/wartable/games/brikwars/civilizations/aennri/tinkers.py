"""The Tinker, and the Way that sells it with its traps (§ 9.4.2)."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.engine import Option, Refusal
from wartable.forces import Problem
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.outfit import Outfit
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.buildings.structure import PART as PART_OF
from wartable.games.brikwars.civilizations.aennri import landscaping
from wartable.games.brikwars.civilizations.aennri.designs import COMPUTER, TRAP, WIRED, random_trap
from wartable.games.brikwars.civilizations.aennri.folk import AENNRI, TINKER, Army
from wartable.games.brikwars.civilizations.aennri.landscaping import BUILD, PART
from wartable.games.brikwars.civilizations.way import Way, follows
from wartable.games.brikwars.hiding.snares import set_snares
from wartable.games.brikwars.pieces import Feature, Thing, mark_of
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades.masons import Rebuild
from wartable.games.brikwars.trades.repairs import TOOLS, Repair
from wartable.games.brikwars.trades.salvage import Salvage
from wartable.games.brikwars.troop_types import TroopType, from_row

RULE = "brikwars.civ-aennri.tinker"
_FOREIGN = Refusal(RULE, "A Tinker works only on Aennri bases and vehicles.")


def _is_rustic(battle: Battle, unit: str, thing: Thing) -> bool:
    army = (thing.wreck_of or thing).army
    return army == battle.units[unit].army or follows(battle, army, Army)


class Carpentry(Rebuild):
    def _piece(
        self, battle: Battle, unit: str, found: dict[str, Feature | Thing], name: str
    ) -> Option | Refusal:
        mark = mark_of(found[name], PART_OF)
        if not mark or not _is_rustic(battle, unit, battle.things[mark.of]):
            return _FOREIGN
        return super()._piece(battle, unit, found, name)


class DefensiveLandscaping(Specialty):
    name = "defensive-landscaping"
    rule = RULE
    label = "Defensive Landscaping"
    blurb = "Builds, resets and mends traps, and repairs Aennri bases and vehicles"
    orders = (
        landscaping.MendTrap(),
        landscaping.BuildTrap(),
        landscaping.FitComputer(),
        Repair(),
        Salvage(),
        Carpentry(),
    )

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        blurb, traits = "Sets traps, and sets them again", (self.name,)
        more = {"group": "Aennri", "blurb": blurb, "traits": traits, "aliases": ("spacetinker",)}
        yield from_row(TINKER, "Tinker", RULE, rules.civ_aennri.tinker, **more)

    def wares(self, rules: Rules) -> Iterator[Gear]:
        table = rules.civ_aennri
        part = component(PART, "Trap Part", "trap-making", BUILD, Row(0, table.trap_build.part))
        yield replace(part, note="A Tinker builds a trap from as many as it would cost in CP")
        row = Row(5, table.stealth_computer)
        computer = component(WIRED, "Stealth Computer", "trap-making", COMPUTER, row)
        yield replace(computer, note="For a Tinker to fit to a trap during the battle")

    def starts_with(self, rules: Rules, tl: int, line: TroopType) -> Iterable[str]:
        return (TOOLS,)

    def judge_outfit(self, rules: Rules, tl: int, outfit: Outfit) -> Iterator[Refusal]:
        if all(item.kind != TOOLS for item in outfit.gear):
            yield Refusal(RULE, "A Tinker must carry a set of Tools: give it one.")

    def deployed(self, battle: Battle, unit: str) -> None:
        set_snares(battle)

    def bars_job(self, battle: Battle, unit: str, machine: str) -> Refusal | None:
        return None if _is_rustic(battle, unit, battle.things[machine]) else _FOREIGN


class Traps(Way):
    name = "aennri-traps"
    rule = "brikwars.civ-aennri.trap-price"
    civilization = AENNRI
    label = "Traps and Tinkers"
    blurb = "Unseen traps, and the Tinkers who build and reset them"
    sells = (TRAP, TINKER, PART, WIRED)

    def judge(self, roster: Roster) -> Iterator[Problem]:
        members = list(roster.members())
        if any(it.entry.line and it.entry.line.key == TINKER for it in members):
            return
        for place, entry, _, _ in members:
            if isinstance(entry.bought, Build) and any(
                m.trait == WIRED for m in entry.bought.marks
            ):
                advice = "only a Tinker fits a Stealth Computer. Add one, or leave it off."
                yield Problem(COMPUTER, f"{entry.title}: {advice}", place)

    def conforms(self, rng: Random, rules: Rules, force: forces.Force) -> forces.Force:
        if rules.setup.budget.mode == "capped" or any(it.type == TRAP for it in force.units):
            return force
        tl, spares = int(force.spec["teklevel"]), forces.Gear("trap part", 6)
        units = [
            replace(it, gear=(*it.gear, spares)) if it.type == TINKER else it for it in force.units
        ]
        laid = [random_trap(rng, rules, tl) for _ in range(rng.randint(1, 3))]
        if any(it.type == TINKER for it in units):
            laid[0] = replace(laid[0], spec=laid[0].spec | {WIRED: True})
        return replace(force, units=(*units, *laid))
