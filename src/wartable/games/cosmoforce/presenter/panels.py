"""The rosters in words, for the terminal and for screen readers."""

from wartable.engine.names import counted
from wartable.games.cosmoforce.crew import muster
from wartable.games.cosmoforce.ship import Ship, slot_labels
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.tables import CLASS_NAMES
from wartable.scene import Panel


def panels(battle: Battle) -> tuple[Panel, ...]:
    order = (battle.ships[seat] for seat in battle.order)
    rows = [("Order", ", ".join(ship.name for ship in order if not ship.eliminated))]
    if battle.active is not None and battle.winners is None:
        left = counted(battle.actions_left, "action")
        rows.append(("Turn", f"{battle.ships[battle.active].name}, {left} left"))
    if limit := time_note(battle):
        rows.append(("Time", limit))
    return (
        Panel(f"Round {battle.round}", tuple(rows)),
        *(_roster(battle, n) for n in battle.ships),
    )


def time_note(battle: Battle) -> str:
    """Where the time limit stands. The host shows a clock that is still running."""
    if battle.time_up:
        return "Time is up: Ram or Burn only"
    if battle.expired:
        return "Time is up after this turn"
    return f"Time is up after round {battle.rules.time.rounds}" if battle.timing == "rounds" else ""


def kind(battle: Battle, ship: Ship) -> str:
    """`Cruiser`, or `Cruiser, team 2`."""
    name = CLASS_NAMES[ship.ship_class]
    return f"{name}, team {ship.team}" if battle.rules.setup.teams else name


def tagged(battle: Battle, ship: Ship) -> str:
    """The ship's name, after its team if it has one: `T2 Merlin`."""
    return f"T{ship.team} {ship.name}" if battle.rules.setup.teams else ship.name


def _roster(battle: Battle, seat: int) -> Panel:
    ship = battle.ships[seat]
    title = f"{ship.name} ({kind(battle, ship)})"
    if ship.eliminated:
        return Panel(title, (("State", "eliminated"),), seat=seat)
    rows = [
        ("Mass", f"{ship.mass}, but a sitting target" if ship.sitting else str(ship.mass)),
        ("Speed", f"{ship.speed}, Thrust {ship.thrust}"),
        ("Crew", muster(ship)),
        ("Heat", str(ship.heat)),
    ]
    if ship.damage_owed:
        rows.append(("To apply", f"{ship.damage_owed} damage"))
    if ship.harm_owed:
        rows.append(("To suffer", f"{ship.harm_owed} harm"))
    return Panel(title, tuple(rows), _systems(ship), seat)


def _systems(ship: Ship) -> str:
    labels = slot_labels(ship.systems)
    width, most = max(map(len, labels)), max(ship.boxes)
    lines = []
    for slot, label in enumerate(labels):
        marks, crew = ship.marks[slot], ship.repairing.count(slot)
        boxes = "■" * marks + "□" * (ship.boxes[slot] - marks)
        state = "destroyed" if ship.destroyed(slot) else "damaged" if marks else ""
        lines.append(
            f"{label:{width}} {boxes:{most}} {f'{crew} repairing' if crew else state}".rstrip()
        )
    return "\n".join(lines)
