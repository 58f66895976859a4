"""The Timmy, whom no soldier can bear (§ 7.2.4, 7.2.8)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Refusal, Steps
from wartable.games.brikwars.army.outfit import Outfit
from wartable.games.brikwars.hiding.detection import detects
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.organization.compulsion import Compulsion, Urge
from wartable.games.brikwars.organization.squads import is_soldier
from wartable.games.brikwars.pieces import Mark, Target, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, from_row

RULE = "brikwars.troop.timmy"
TIMMY = "timmy"
"""The type, its trait, and the theme of a battle that has one."""
_TECHNIK = "technikal-training"


def _tolerates(battle: Battle, unit: str, timmy: str) -> bool:
    """A Technik leads those of his own army."""
    own = battle.units[unit]
    leads = _TECHNIK in battle.profile(unit).traits.names and own.army == battle.units[timmy].army
    return leads and not mark_of(own, Exasperated.name)


def _quarry(battle: Battle, unit: str) -> str:
    """The nearest that it sees and cannot bear; empty if there is none."""
    line = battle.profile(unit).line
    if line is None or not is_soldier(line) or "pacifism" in line.traits:
        return ""
    seen = [
        name
        for name, other in battle.units.items()
        if other.type == TIMMY and name != unit and not _tolerates(battle, unit, name)
        if battle.in_sight(unit, name) and detects(battle, unit, name)
    ]
    return min(seen, key=lambda name: battle.gap(unit, name), default="")


class Timmy(Trait):
    name = TIMMY
    rule = RULE

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        yield from_row(
            TIMMY,
            "Timmy",
            RULE,
            replace(rules.troop.laborer, cp=rules.troop.timmy.cp),
            group="Specialists",
            blurb="A cheap Laborer, whom every soldier attacks on sight",
            aliases=("timmies",),
            traits=("pacifism", TIMMY),
            kin=("laborer",),
            look="laborer",
        )

    def judge_outfit(self, rules: Rules, tl: int, outfit: Outfit) -> Iterator[Refusal]:
        if not rules.troop.timmy.enabled:
            remedy = "Switch that option on, or make it a Laborer."
            yield Refusal(RULE, f"Timmys are an optional rule. {remedy}")

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(TIMMY)

    def bars_patient(self, battle: Battle, unit: str, corpse: str) -> Refusal | None:
        was = battle.things[corpse].was
        return Refusal(RULE, "No Medik treats a Timmy.") if was and was.type == TIMMY else None


class Loathing(Compulsion):
    name = "loathing"
    rule = RULE
    rank = 40
    universal = True
    theme = TIMMY

    def grips(self, battle: Battle, unit: str) -> bool:
        return bool(_quarry(battle, unit))

    def urge(self, battle: Battle, unit: str) -> Urge | None:
        if not (timmy := _quarry(battle, unit)):
            return None
        reason = f"It has seen {battle.label(timmy)}, and must destroy him."
        return Urge(RULE, reason, (timmy,), goal=timmy, obsessed=not battle.carrier(unit))

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        self.sets_upon(battle, strike.attacker, strike.target)
        return ()

    def sets_upon(self, battle: Battle, unit: str, target: Target) -> None:
        victim = battle.units.get(target) if isinstance(target, str) else None
        if victim and victim.type == TIMMY:
            for name in [it for it in battle.units if _tolerates(battle, it, str(target))]:
                battle.mark(name, Mark(Exasperated.name))
                text = f"{battle.label(name)} loses his professional tolerance."
                battle.log(RULE, text, battle.roller(name))


class Exasperated(Trait):
    name = "exasperated"
    rule = RULE
    outlasts_death = True

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Out of patience with Timmys"
