"""Putting the armies on the table (§ 1.1).

Every army starts in formation. The topic `deploy` has these actions:

- `done`: its player accepts the table as it stands;
- `form`: the whole army forms up round the place `at`;
- `place`: one `unit` stands `at` a place, with a `facing`;
- `park` and `board`, for an army with machines or buildings: see stationing.py.
"""

from functools import partial

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Decision,
    Fact,
    Heading,
    Menu,
    Option,
    Param,
    Place,
    Preview,
    Refusal,
    Steps,
)
from wartable.games.brikwars.army import draft, parking, placing, reinforcing, stationing
from wartable.games.brikwars.army.crowds import crowd_for, everyone, reach_of
from wartable.games.brikwars.army.enlisting import make_ready
from wartable.games.brikwars.army.lodging import bars_start, hardware, on_foot, turn_out
from wartable.games.brikwars.army.zones import RULE, rub_out, zones_of
from wartable.games.brikwars.crew.aboard import follow
from wartable.games.brikwars.field.land import level_of
from wartable.games.brikwars.field.spots import Judged
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.moving import level_name
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, Region
from wartable.tabletop.measuring import rounded

SEQUENCE = "brikwars.setup.sequence"
CHANGES_A_UNIT = 5
"""Changing one's mind is free, so it has a limit."""

_DONE = Action("done", "Ready", SEQUENCE, hint="The army starts as it stands.")


def deploy(battle: Battle) -> Steps:
    """The next slice of the set-up. `battle.passed` holds the seats that have deployed."""
    if steps := draft.next_pick(battle) or reinforcing.next_recruits(battle):
        return steps
    zones = zones_of(battle)
    for seat in _deployment_order(battle):
        army = [*battle.led_by(seat), *hardware(battle, seat)]
        if seat in zones and seat not in battle.passed and army:
            battle.mover = seat
            return (Deploy(seat, CHANGES_A_UNIT * (len(army) + 1)),)
    for trait in battle.traits[Trait.before_battle]:
        if steps := trait.before_battle(battle):
            return steps
    for name in (name for seat in battle.order for name in hardware(battle, seat)):
        if lack := parking.is_stranded(battle, name):
            battle.log(RULE, f"{battle.label(name)} has no {lack} under it. Oh dear.")
    rub_out(battle)
    battle.activations.clear()  # Being put in place is not a move.
    make_ready(battle)
    battle.phase, battle.passed = "round", ()
    return ()


def _deployment_order(battle: Battle) -> list[int]:
    """The side with better intelligence goes last (`brikwars.setup.scenario-edges`)."""
    player = battle.rules.setup.scenario_edges.intelligence
    informed = battle.teams[player - 1] if player else None
    return sorted(battle.order, key=lambda seat: battle.teams[seat] == informed)


class Deploy(Ask[Battle], frozen=True):
    seat: int
    changes: int

    def question(self, battle: Battle) -> Decision | None:
        army, walkers = battle.led_by(self.seat), on_foot(battle, self.seat)
        if self.seat in battle.conceded or not (army or hardware(battle, self.seat)):
            return None
        battle = battle.copy()
        region, changes = Region((zones_of(battle)[self.seat], battle.table)), []
        if walkers:
            centre = Place("at", "Its middle", RULE, region, 0, _middle_of(battle, walkers))
            changes.append(Action("form", "Move the whole army", RULE, (centre,)))
        if army:
            unfold = partial(_placing, battle, self.seat, region)
            menu = Menu("unit", "Unit", RULE, values=army, unfold=unfold)
            changes.append(Action("place", "Move one unit", RULE, (menu,)))
        changes += stationing.actions(battle, self.seat, region)
        prompt = "Deploy your army in its zone."
        return Decision(
            self.seat, "deploy", prompt, RULE, (_DONE, *(changes if self.changes else ()))
        )

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "done":
            battle.passed += (self.seat,)
            battle.log(RULE, f"{battle.names[self.seat]}: deployed and ready.", self.seat)
            return ()
        if answer["action"] in stationing.ACTIONS:
            stationing.carry_out(battle, answer)
            return (Deploy(self.seat, self.changes - 1),)
        at = answer["at"][0], answer["at"][1]
        if answer["action"] == "place" and at == rounded(battle.units[answer["unit"]].at):
            battle.change(answer["unit"], facing=answer["facing"])
        elif answer["action"] == "place":
            turn_out(battle, answer["unit"])
            battle.change(
                answer["unit"],
                at=at,
                z=battle.land.on_level(at, answer.get("level", 0)),
                facing=answer["facing"],
            )
            follow(battle, answer["unit"])
        else:
            placing.stand(battle, self.seat, self.formation(battle, at))
        return (Deploy(self.seat, self.changes - 1),)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        if answer["action"] in ("place", "park"):
            reach = reach_of(battle, answer.get("unit") or answer["machine"])
            return (Fact("Its longest range", inches(reach), RULE),)
        if answer["action"] == "form" and not self.formation(battle, tuple(answer["at"])):
            return (Fact("No room", "The army stays as it stands", RULE, warning=True),)
        return ()

    def formation(self, battle: Battle, centre: Point) -> dict[str, Point]:
        """Empty if there is no room for one."""
        walkers = on_foot(battle, self.seat)
        others = [name for name in everyone(battle) if name not in walkers]
        crowd = crowd_for(battle, self.seat, others)
        return placing.formation(battle, self.seat, centre, crowd) or {}


def _middle_of(battle: Battle, army: list[str]) -> Point:
    """In a zone with a bite out of it, the middle of an army may be outside."""
    xs, ys = zip(*(battle.units[name].at for name in army), strict=True)
    centre, first = rounded((sum(xs) / len(xs), sum(ys) / len(ys))), battle.units[army[0]]
    return centre if zones_of(battle)[first.seat].holds(centre) else first.at


def _placing(battle: Battle, seat: int, region: Region, name: str) -> Option | None:
    unit = battle.units.get(name)
    if unit is None or unit.seat != seat:
        return None
    zone, crowd = zones_of(battle)[seat], crowd_for(battle, seat, everyone(battle))
    reach = reach_of(battle, name)

    def fault(at: Point) -> Refusal | None:
        if rounded(at) == rounded(unit.at):
            return None
        if refusal := bars_start(battle, name):
            return refusal
        cause = placing.footing(battle.land, zone, battle.table, at)
        return Refusal(RULE, cause) if cause else crowd.fault(name, reach, at)

    # A passenger's base may overhang the table, and it must be able to stay where it is.
    radius = RADIUS if battle.table.holds(rounded(unit.at), RADIUS) else 0
    where = Judged("at", "Place", RULE, region, radius, rounded(unit.at), fault)
    params: tuple[Param, ...] = where, Heading("facing", "Facing", RULE, unit.facing)
    if levels := {level_of(z) for room in battle.land.rooms for z in (0, room.base, room.height)}:
        options = tuple([Option(each, level_name(each)) for each in sorted(levels)])
        params += (Choice("level", "In a building, on the level nearest to", RULE, options, 0),)
    return Option(name, unit.name, params)
