"""Putting the armies on the table (§ 1.1).

Every army starts in formation. The topic `deploy` has these actions:

- `done`: its player accepts the table as it stands;
- `form`: the whole army forms up round the place `at`;
- `place`: one `unit` stands `at` a place, with a `facing`.
"""

from functools import partial

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Decision,
    Fact,
    Heading,
    Menu,
    Option,
    Place,
    Preview,
    Refusal,
    Steps,
)
from wartable.games.brikwars.army import draft, placing, reinforcing
from wartable.games.brikwars.army.enlisting import make_ready
from wartable.games.brikwars.army.zones import RULE, rub_out, zones_of
from wartable.games.brikwars.field.spots import Judged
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
        if seat in zones and seat not in battle.passed and (army := battle.led_by(seat)):
            battle.mover = seat
            return (Deploy(seat, CHANGES_A_UNIT * (len(army) + 1)),)
    rub_out(battle)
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
        army = battle.led_by(self.seat)
        if not army:
            return None
        battle = battle.copy()
        region = Region((zones_of(battle)[self.seat], battle.table))
        unfold = partial(_placing, battle, self.seat, region)
        centre = Place("at", "Its middle", RULE, region, 0, _middle_of(battle, army))
        changes = (
            Action("form", "Move the whole army", RULE, (centre,)),
            Action(
                "place",
                "Move one unit",
                RULE,
                (Menu("unit", "Unit", RULE, values=army, unfold=unfold),),
            ),
        )
        prompt = "Deploy your army in its zone."
        return Decision(
            self.seat, "deploy", prompt, RULE, (_DONE, *(changes if self.changes else ()))
        )

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "done":
            battle.passed += (self.seat,)
            battle.log(RULE, f"{battle.names[self.seat]}: deployed and ready.", self.seat)
            return ()
        at = answer["at"][0], answer["at"][1]
        if answer["action"] == "place":
            battle.change(answer["unit"], at=at, z=battle.land.surface(at), facing=answer["facing"])
        else:
            placing.stand(battle, self.seat, self.formation(battle, at))
        return (Deploy(self.seat, self.changes - 1),)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        if answer["action"] == "place":
            reach = placing.weapon_range(battle.rules, battle.units[answer["unit"]])
            return (Fact("Its longest range", inches(reach), RULE),)
        if answer["action"] == "form" and not self.formation(battle, tuple(answer["at"])):
            return (Fact("No room", "The army stays as it stands", RULE, warning=True),)
        return ()

    def formation(self, battle: Battle, centre: Point) -> dict[str, Point]:
        """Empty if there is no room for one."""
        others = [name for name, unit in battle.units.items() if unit.seat != self.seat]
        crowd = placing.crowd_for(battle, self.seat, others)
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
    zone, crowd = zones_of(battle)[seat], placing.crowd_for(battle, seat, battle.units)
    reach = placing.weapon_range(battle.rules, unit)

    def fault(at: Point) -> Refusal | None:
        if at == unit.at:
            return None
        cause = placing.footing(battle.land, zone, battle.table, at)
        return Refusal(RULE, cause) if cause else crowd.fault(name, reach, at)

    where = Judged("at", "Place", RULE, region, RADIUS, unit.at, fault)
    return Option(name, unit.name, (where, Heading("facing", "Facing", RULE, unit.facing)))
