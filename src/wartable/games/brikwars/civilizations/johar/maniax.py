"""The Space Maniak, who must keep running (§ 9.1.2)."""

import math
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Fact, Steps
from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.hazards.falloff import blast_at
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.pieces import STORY, Mark, mark_of, turn_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike, parts_of
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, from_row
from wartable.games.brikwars.wording import inches
from wartable.tabletop import bearing, turn, within

RULE = "brikwars.civ-johar.maniak"
BURST = "brikwars.civ-johar.maniak-burst"
DIZZY = "brikwars.civ-johar.maniak-dizzy"
HYPERACTIVITY = "hyperactivity"
_SPUN = "spun"
"""A Note for each move, with its degrees."""
_MOST = 1000


def is_hyperactive(battle: Battle, unit: str) -> bool:
    return HYPERACTIVITY in battle.profile(unit).traits.names


def still_to_run(battle: Battle, unit: str) -> float:
    """The inches that it must yet cover in this turn."""
    left = battle.rules.civ_johar.maniak_burst.least - battle.activation(unit).distance
    return 0 if within(round(left, 3), 0) else left


def _spun(battle: Battle, unit: str) -> float:
    return sum([note.amount for note in battle.noted(_SPUN, unit)])


def _turning(battle: Battle, unit: str, route: Route) -> float:
    """Degrees, from the way that it last went in this turn."""
    done, places = battle.activation(unit), [point.at for point in route.points]
    ways = [done.heading] if done.travelled else []
    ways += [bearing(a, b) for a, b in pairwise(places) if not within(math.dist(a, b), 0)]
    return sum([abs(turn(before, after)) for before, after in pairwise(ways)])


def _is_giddy(battle: Battle, degrees: float) -> bool:
    return round(degrees, 2) > battle.rules.civ_johar.maniak_dizzy.degrees


def _makes_dizzy(battle: Battle, unit: str, degrees: float) -> bool:
    before = _spun(battle, unit)
    return _is_giddy(battle, before + degrees) and not _is_giddy(battle, before)


class Maniax(Way):
    name = "johar-maniax"
    rule = RULE
    civilization = "johar"
    label = "Space Maniax"
    blurb = "Troops with Move 20″ and two attacks, who explode if they stand still"
    sells = ("maniak",)

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        yield from_row(
            "maniak",
            "Space Maniak",
            RULE,
            rules.civ_johar.maniak.line,
            group="Johar",
            blurb="Must run 10″ every turn, or explode",
            aliases=("maniax", "maniac", "space maniac"),
            traits=(HYPERACTIVITY,),
        )


class HyperActivity(Specialty):
    name = HYPERACTIVITY
    rule = RULE
    label = "HyperActivity"
    blurb = "Attacks twice, jumps far and runs over walls, but explodes if it moves under 10″"

    def adjust(self, profile: Profile) -> None:
        table = profile.rules.civ_johar.maniak
        profile.attacks = profile.targets = table.attacks
        profile.spring = max(profile.spring, table.jumps * profile.rules.move.jump.across)
        profile.scales = max(profile.scales, table.stories * STORY)

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(HYPERACTIVITY)

    def before_move(self, battle: Battle, unit: str, route: Route) -> Steps:
        degrees, loses = _turning(battle, unit, route), battle.rules.civ_johar.maniak_dizzy.loses
        if _makes_dizzy(battle, unit, degrees):
            mark = mark_of(battle.units[unit], Dizzy.name)
            battle.mark(
                unit, Mark(Dizzy.name, amount=min(_MOST, loses + (mark.amount if mark else 0)))
            )
            text = f"{battle.label(unit)} runs in circles, and loses {loses} Skill."
            battle.log(DIZZY, text, battle.roller(unit), cue=Cue("pulse", unit, text="Whoa!"))
        if degrees:
            battle.note(_SPUN, unit, amount=min(degrees, 10 * _MOST))
        return ()

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        if (short := round(still_to_run(battle, unit) - route.end.inches, 2)) > 0:
            yield Fact("Must still run", f"{inches(short)} before it attacks", BURST, warning=True)
        if _makes_dizzy(battle, unit, _turning(battle, unit, route)):
            loses = battle.rules.civ_johar.maniak_dizzy.loses
            yield Fact("Dizzy", f"−{loses} Skill, for turning so much", DIZZY, warning=True)

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if strike.occasion == "turn":
            yield from self.ending_facts(battle, strike.attacker)

    def ending_facts(self, battle: Battle, unit: str) -> Iterator[Fact]:
        if short := still_to_run(battle, unit):
            text = f"is {inches(short)} short of its run, and will explode"
            yield Fact(battle.label(unit), text, BURST, warning=True)


class Dizzy(Trait):
    """Its mark's `amount` is the Skill that is lost."""

    name = "dizzy"
    rule = DIZZY

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Dizzy: −{mark.amount:g} Skill"

    def adjust(self, profile: Profile) -> None:
        profile.skill += -int(sum([it.amount for it in profile.marks if it.trait == self.name]))

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        mark = mark_of(battle.units[piece], self.name)
        if mark and not _is_giddy(battle, _spun(battle, piece)):
            battle.unmark(piece, self.name)
            if (left := mark.amount - battle.rules.civ_johar.maniak_dizzy.regains) > 0:
                battle.mark(piece, Mark(self.name, amount=left))
        return ()


class _Burst(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        if (unit := self.unit) not in battle.units:
            return ()
        label, seat = battle.label(unit), battle.roller(unit)
        went = inches(battle.activation(unit).distance)
        battle.log(BURST, f"{label} has moved only {went}, and its head bursts!", seat)
        parts = parts_of(rating(battle.rules.civ_johar.maniak_burst.blast))
        blast = blast_at(battle, unit, parts, seat, f"The head of {label}")
        return Destroy(unit), Detonate(replace(blast, struck=battle.carrier(unit), spares=(unit,)))


class Fidgets(Trait):
    """It is looked at last of all, since a vehicle may run on as the turn ends."""

    name = "maniak-burst"
    rule = BURST
    universal = True
    theme = HYPERACTIVITY

    def ends_turn(self, battle: Battle) -> Steps:
        due = [name for name, unit in battle.units.items() if turn_of(unit) in battle.acting]
        return [_Burst(it) for it in due if is_hyperactive(battle, it) and still_to_run(battle, it)]
