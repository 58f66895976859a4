"""What a Johari army may bring, and how it must arrive (§ 9.1.1)."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.engine import BadInput, Refusal
from wartable.engine.names import counted
from wartable.forces import Force, Problem
from wartable.games.brikwars.armory import FORMS, Gear
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.roster import Roster, roster_of
from wartable.games.brikwars.civilizations.johar.dropships import DROPSHIP
from wartable.games.brikwars.civilizations.johar.jetboards import JETBOARD
from wartable.games.brikwars.civilizations.way import Way, follows
from wartable.games.brikwars.missions.roles import attacks
from wartable.games.brikwars.performance import MEDIUM
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.siege.fitting import mountable_named
from wartable.games.brikwars.siege.stock import mk_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, line_of
from wartable.games.brikwars.vehicles.sizes import size_class


def _gear_in(rules: Rules, entry: Entry) -> Iterator[Gear]:
    """Once for each, whether it is mounted, built in, carried or packed."""
    bought = entry.bought
    for item in bought.gear:
        yield from (gear_of(rules, each) for each in (item, *item.contents))
    plan = bought.plan if isinstance(bought, Build) else None
    for fixture in getattr(plan, "fixtures", ()):
        if gear := mountable_named(rules, fixture.entry.name):
            yield from [gear] * fixture.entry.count


def _is_heavy(rules: Rules, gear: Gear) -> bool:
    mk = int(gear.key[2]) if gear.group in FORMS else mk_of(gear)
    return mk >= rules.civ_johar.heavy_limit.mk


def _heavy(rules: Rules, entry: Entry) -> int:
    """How much of the allowance one of it takes."""
    count, design = sum([_is_heavy(rules, it) for it in _gear_in(rules, entry)]), entry.design
    if design is None or design.model == DROPSHIP:
        return count
    chassis = "ground" if design.chassis == "robot" else design.chassis
    area = design.torso.size if design.torso else design.area
    return count + (size_class(rules, chassis, area).size >= MEDIUM)


class Shortages(Way):
    name = "johar-shortages"
    rule = "brikwars.civ-johar.heavy-limit"
    civilization = "johar"
    label = "Shortages"
    blurb = "One MkIII weapon or Medium chassis for each 300 CP"

    def judge(self, roster: Roster) -> Iterator[Problem]:
        rules, table = roster.rules, roster.rules.civ_johar.heavy_limit
        heavies = [(it.place, _heavy(rules, it.entry) * it.number) for it in roster.members()]
        has, allowed = sum([count for _, count in heavies]), max(roster.budget, 0) // table.cp
        if has > allowed:
            message = (
                f"A budget of {roster.budget} CP allows {counted(allowed, 'heavy item')}:"
                f" weapons of Mk{table.mk} or more, and chassis of Medium or more."
                f" This has {has}: take out {has - allowed}."
            )
            yield Problem(self.rule, message, max(place for place, count in heavies if count))

    def bars_purchase(
        self, battle: Battle, seat: int, line: TroopType | None, gear: Sequence[Gear]
    ) -> bool:
        return follows(battle, seat, Shortages) and any(_is_heavy(battle.rules, it) for it in gear)


def _is_minifig(line: TroopType | None) -> bool:
    return line is not None and line.nature != "animal"


def _raids(battle: Battle, army: int) -> bool:
    return follows(battle, army, MountedAttack) and attacks(battle.rules, army)


class MountedAttack(Way):
    name = "johar-mounted-attack"
    rule = "brikwars.civ-johar.mounted-attack"
    civilization = "johar"
    label = "Mounted attack"
    blurb = "As the attacker, every minifig starts in or on a vehicle"
    universal = True
    theme = name

    def adopted(self, battle: Battle, seat: int, roster: Roster) -> None:
        for name in () if battle.rules.setup.draft else battle.led_by(seat):
            if battle.carrier(name) not in battle.things and self.bars_start(battle, name):
                cause = f"{battle.names[seat]} attacks, so {battle.label(name)} must ride"
                advice = "List it as what a JetBoard or another vehicle `carries`"
                raise BadInput(f"{cause}. {advice}. [{self.rule}]")

    def bars_start(self, battle: Battle, unit: str) -> Refusal | None:
        it = battle.units[unit]
        if _raids(battle, it.army) and _is_minifig(line_of(battle.rules, it)):
            return Refusal(self.rule, "On an attack, it must start in or on a vehicle.")
        return None

    def bars_purchase(
        self, battle: Battle, seat: int, line: TroopType | None, gear: Sequence[Gear]
    ) -> bool:
        return _is_minifig(line) and _raids(battle, seat)

    def conforms(self, rng: Random, rules: Rules, force: Force) -> Force:
        """A force does not know its seat, so it mounts up if anybody attacks."""
        roles = rules.setup.scenario_edges
        if not (roles.attacker or roles.defender):
            return force
        entries = zip(force.units, roster_of(rules, force).entries, strict=True)
        units = [_mounted(unit) if _is_minifig(entry.line) else unit for unit, entry in entries]
        return replace(force, units=tuple(units))


def _mounted(unit: forces.Unit) -> forces.Unit:
    return forces.Unit(JETBOARD, count=unit.count, carries=(replace(unit, count=1),))
