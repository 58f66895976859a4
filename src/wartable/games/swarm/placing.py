"""Deploying the fleets and placing the scenery (`swarm.setup.order`)."""

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    BadInput,
    Choice,
    Decision,
    Die,
    Effect,
    Fact,
    Heading,
    Option,
    Place,
    Preview,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.engine.names import counted
from wartable.games.swarm.state import Battle, deployment_area, facing_the_enemy, scenery_area
from wartable.games.swarm.tables import DIE, SCENERY_KINDS
from wartable.games.swarm.victory import check_fleet
from wartable.games.swarm.wording import figures_line, inches, kind_name, whose_figures
from wartable.scene.text_map import coordinates, heading_name
from wartable.tabletop import Region

_DEPLOY, _ZONE, _PLACE = "swarm.setup.deploy", "swarm.setup.zone", "swarm.setup.scenery-place"


def next_to_deploy(battle: Battle) -> str:
    """The mover's largest ship in reserve, for a fleet is listed from large to small."""
    for piece, ship in battle.ships.items():
        if ship.status == "reserve" and ship.seat == battle.mover:
            return piece
    raise BadInput("The record is damaged: the player who is deploying has no ship in reserve.")


def berth(battle: Battle) -> Place | None:
    """Where that ship may go, or None if there is no room.

    The suggestions form a line along the front of the area, from the middle outwards.
    """
    seat, size, piece = battle.mover, battle.rules.table.size, next_to_deploy(battle)
    area, radius = deployment_area(battle.rules, seat), battle.ships[piece].radius
    fleet = [name for name, ship in battle.ships.items() if ship.seat == seat]
    place, spacing = fleet.index(piece), min(size / 10, size / (len(fleet) + 1))
    x = size / 2 + spacing * ((place + 1) // 2) * (-1) ** (place + seat)
    region = battle.clear_of_ships(area)
    spot = region.nearest((x, size / 2), radius)
    return Place("at", "Place", _ZONE, region, radius, spot) if spot else None


class Deploy(Ask[Battle], frozen=True):
    def question(self, battle: Battle) -> Decision | None:
        place, seat = berth(battle), battle.mover
        if place is None:
            return None
        heading = Heading("heading", "Heading", "swarm.setup.heading", facing_the_enemy(seat))
        prompt = f"Deploy {battle.label(next_to_deploy(battle))} in the strip along your edge."
        deploy = Action("deploy", "Deploy", _DEPLOY, (place, heading))
        return Decision(seat, "deploy", prompt, _DEPLOY, (deploy,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        piece, at, heading = next_to_deploy(battle), tuple(answer["at"]), answer["heading"]
        battle.put(piece, at, heading)
        if battle.listener:
            where = f"{coordinates(at)}, heading {heading_name(heading)}"
            battle.log(_DEPLOY, f"{battle.label(piece)} deploys at {where}.", battle.mover)
        return ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        kind, rules = battle.ships[next_to_deploy(battle)].type, battle.rules
        card = f"{figures_line(rules, kind)} ({whose_figures(rules)})"
        return (Fact(kind.capitalize(), card, f"swarm.ship.{kind}"),)


class EndDeployment(Effect[Battle], frozen=True):
    """Passes the turn on from the player who was to deploy `piece`."""

    piece: str

    def apply(self, battle: Battle) -> Steps:
        ship = battle.ships[self.piece]
        if ship.status == "reserve":
            battle.ships[self.piece] = replace(ship, status="absent")
            text = f"There is no room left for {ship.label}, which stays out of the game."
            battle.log("swarm.setup.room", text, ship.seat)
            check_fleet(battle, ship.seat)
        mover = battle.next_mover("reserve")
        if mover is None:
            battle.phase = "roll-off"
        else:
            battle.mover = mover
        return ()


class SceneryCount(Roll[Battle], frozen=True):
    """A scenario that sets the scenery out needs no roll."""

    def throw(self, battle: Battle) -> Throw | None:
        if battle.to_place is not None:
            return None
        return Throw(0, "the amount of scenery", "swarm.setup.scenery-count", (DIE,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        battle.to_place = faces[0]
        text = f"The die calls for {counted(faces[0], 'scenery object')}."
        battle.log("swarm.setup.scenery-count", text, dice=(Die(DIE, faces[0]),))
        return ()


class BeginScenery(Effect[Battle], frozen=True):
    """The mover has won the roll-off."""

    def apply(self, battle: Battle) -> Steps:
        if battle.opener is None:
            battle.opener = 1 - battle.mover
        battle.phase = "scenery" if battle.to_place else "initiative"
        text = f"{battle.names[battle.opener]} will take the first turn."
        if battle.to_place:
            text = f"{battle.names[battle.mover]} places the first object, and {text}"
        battle.log("swarm.setup.roll-off", text)
        return ()


def sites(battle: Battle) -> dict[str, Place]:
    """Where each kind of object that there is room for may go."""
    shapes = tuple(each.shape for each in battle.scenery.values())
    region, size = Region((scenery_area(battle.rules),), shapes), battle.rules.table.size
    across, down = _SUGGESTED_SITES[len(shapes) % len(_SUGGESTED_SITES)]
    places = {}
    for kind in SCENERY_KINDS:
        radius = battle.rules.scenery.radius(kind)
        if spot := region.nearest((across * size, down * size), radius):
            places[str(kind)] = Place("at", "Place", _PLACE, region, radius, spot)
    return places


_SUGGESTED_SITES = (
    (0.5, 0.5),
    (0.25, 0.375),
    (0.75, 0.625),
    (0.75, 0.375),
    (0.25, 0.625),
    (0.1, 0.5),
)
"""As shares of the table's width."""


class PlaceScenery(Ask[Battle], frozen=True):
    def question(self, battle: Battle) -> Decision | None:
        places, rule = sites(battle), "swarm.setup.scenery-turns"
        kinds = tuple(
            Option(kind, kind_name(kind).capitalize(), (places[kind],))
            for kind in SCENERY_KINDS
            if kind in places
        )
        if not kinds:
            return None
        place = Action(
            "place", "Place", _PLACE, (Choice("kind", "Kind", "swarm.scenery.kinds", kinds),)
        )
        prompt = f"Place a scenery object between the fleets ({battle.to_place} to go)."
        return Decision(battle.mover, "scenery", prompt, rule, (place,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        at = tuple(answer["at"])
        piece = battle.add_scenery(answer["kind"], at)
        if battle.listener:
            text = (
                f"{battle.names[battle.mover]} places {battle.label(piece)} at {coordinates(at)}."
            )
            battle.log("swarm.setup.scenery-turns", text, battle.mover)
        return ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        width, points = 2 * battle.rules.scenery.radius(answer["kind"]), battle.rules.end.objectives
        effect = f"{inches(width)} across; blocks sight, and harms ships that cross it"
        facts = [Fact("Scenery", effect, "swarm.scenery.kinds")]
        if answer["kind"] == "objective-base" and points:
            worth = f"{counted(points, 'point')} to whoever holds it at the end"
            facts.append(Fact("Objective", worth, "swarm.end.objectives"))
        return tuple(facts)


class EndPlacement(Effect[Battle], frozen=True):
    """Passes the turn on. There were `placed` objects on the table when it began."""

    placed: int

    def apply(self, battle: Battle) -> Steps:
        if len(battle.scenery) == self.placed:
            battle.to_place = 0
            battle.log("swarm.setup.room", "There is no room left for more scenery.")
        battle.to_place = max(0, (battle.to_place or 0) - 1)
        battle.mover = 1 - battle.mover
        if not battle.to_place:
            battle.phase = "initiative"
        return ()
