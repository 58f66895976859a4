"""Where a trap is set off, and where it strikes (§ 9.4.2). Its Thing lies in the latter."""

import math

from wartable.engine import Answer, Choice, Heading, Option, Param, Refusal
from wartable.games.brikwars.field.spots import Judged
from wartable.games.brikwars.hiding.snares import Patch
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark, Thing, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Circle, Point, Region, ahead, along, bearing, within
from wartable.tabletop.measuring import rounded

RULE = "brikwars.civ-aennri.trap-trigger"
_PLATE = "plate"


class Offset(Trait):
    """The trigger is `amount` inches from the trap, at a bearing of `turns` degrees."""

    name = "trigger-offset"
    rule = RULE


class Tripwire(Trait):
    """The trigger is a line of `amount` inches, along the trap's facing."""

    name = "tripwire"
    rule = RULE


def strike_disc(rules: Rules, trap: Thing) -> Patch:
    return Patch(trap.at, trap.at, rules.civ_aennri.trap_trigger.disc / 2, trap.z)


def trigger_of(rules: Rules, trap: Thing) -> Patch:
    offset, wire = mark_of(trap, Offset.name), mark_of(trap, Tripwire.name)
    at = ahead(trap.at, offset.turns, offset.amount) if offset else trap.at
    if wire is None:
        return strike_disc(rules, trap)._replace(start=at, end=at)
    start, end = (ahead(at, trap.facing, way * wire.amount / 2) for way in (-1, 1))
    return Patch(start, end, 0, trap.z)


def trigger_params(battle: Battle, trap: str) -> tuple[Param, ...]:
    """Its middle is judged as if it were a point, so that any shape and any facing is legal."""
    thing, table = battle.things[trap], battle.rules.civ_aennri.trap_trigger
    reach, now = table.apart + table.disc / 2, trigger_of(battle.rules, thing)

    def fault(at: Point) -> Refusal | None:
        if within(math.dist(at, thing.at), reach + 0.001):
            return None
        return Refusal(
            RULE, f"The trigger must be within {inches(table.apart)} of the strike disc."
        )

    shapes = [Option(_PLATE, f"A plate {inches(table.disc)} across")]
    shapes += [Option(f"wire-{n}", f"A tripwire of {n}″") for n in range(table.line, 0, -1)]
    middle = rounded(battle.table.clamp(along(now.start, now.end, 0.5)))
    region = Region((Circle(thing.at, reach), battle.table))
    return (
        Choice("trigger", "Trigger", RULE, tuple(shapes), _PLATE),
        Judged("at", "Its middle", RULE, region, 0, middle, fault),
        Heading("facing", "Along", RULE, thing.facing),
    )


def set_trigger(battle: Battle, trap: str, answer: Answer) -> None:
    here, at = battle.place(trap), (answer["at"][0], answer["at"][1])
    away = math.floor(math.dist(here, at) * 100) / 100
    battle.change(trap, facing=answer["facing"])
    battle.mark(trap, Mark(Offset.name, amount=away, turns=round(bearing(here, at))))
    battle.unmark(trap, Tripwire.name)
    if answer["trigger"] != _PLATE:
        battle.mark(trap, Mark(Tripwire.name, amount=int(answer["trigger"].partition("-")[2])))
