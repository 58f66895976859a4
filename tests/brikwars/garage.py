"""Vehicles put by hand into a battle from `kit`. Nothing here checks that a design is legal."""

from msgspec.structs import replace

from tests.brikwars.kit import EAST, WEST, refresh
from wartable.games.brikwars.designs import Design, Mount
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.vehicles.assembly import assemble, seating
from wartable.games.brikwars.vehicles.parts import USUAL_PROPULSION


def part(kind, *, id=0, held=False, marks=(), changes=None, **mount):
    """A component. `mount` takes the fields of Mount; `on` names the `id` of another part."""
    changes = tuple((changes or {}).items())
    return Item(id, kind, held, changes=changes, marks=marks, mount=Mount(**mount))


def vehicle(
    game,
    x,
    y,
    *gear,
    chassis="ground",
    length=6,
    width=4,
    facing=None,
    seat=0,
    crew=(),
    places=None,
    speed=0,
    engine=True,
    propulsion="usual",
    controls=1,
    tl=5,
    cp=0,
    **design,
):
    """A Small one by default, 2 inches long. Returns its id: AV1, BV1...

    `gear` is keys or `part(...)`. `crew` is the ids of units, who fill the places in order.
    `places` is a number of open ones, or a list of shelters; the first `controls` of them have
    controls. `propulsion` is a key, or None. `design` takes other fields of Design.
    """
    battle, crew = game.battlefield, [crew] if isinstance(crew, str) else list(crew)
    places = max(1, controls, len(crew)) if places is None else places
    shelters = ["open"] * places if isinstance(places, int) else list(places)
    sets = [Item(-n, "controls") for n in range(1, controls + 1)]
    worked = [each.id for each in sets] + [0] * len(shelters)
    berths = seating(length, width, zip(shelters, worked, strict=False))
    propulsion = USUAL_PROPULSION.get(chassis) if propulsion == "usual" else propulsion
    items = [Item(0, "engine")] * engine + sets
    items += [Item(0, propulsion, held=True)] if propulsion else []
    items += [part(each) if isinstance(each, str) else each for each in gear]
    plan = replace(Design(chassis, length, width, berths=berths), **design)
    facing = (WEST if seat > 0 else EAST) if facing is None else facing
    name = assemble(battle, plan, items, seat=seat, at=(x, y), facing=facing, tl=tl, cp=cp)
    for berth, unit in enumerate(crew):
        from wartable.games.brikwars.crew.aboard import embark

        embark(battle, unit, name, berth)
    if speed:
        from wartable.games.brikwars.driving.speed import set_speed

        set_speed(battle, name, speed)
    refresh(game)
    return name


def machine(game, name):
    return game.battlefield.things[name]


def drive(game, name):
    return game.battlefield.profile(name).drive


def component(game, name, kind):
    """Its first Item of this key or group."""
    return game.battlefield.profile(name).having(kind)[0][0]
