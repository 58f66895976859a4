"""Ships with decks, for `kit.Play`.

The plan is a hall from (1, 1) to (21, 11), with the helm at its east end, one console at its west
end, an airlock in its north wall and a screen at x = 16. The crew are numbered first, from the
helm's: B1 and B2 on a ship of seat 1.
"""

from msgspec.structs import replace

from tests.brikspace.kit import Play, ship
from wartable.games.brikspace.interiors.fitting import fit
from wartable.games.brikspace.interiors.plan import Plan
from wartable.games.brikwars.guest import minifig
from wartable.tabletop import Polygon

NO_CREW = {"interior.crew": 0}
AT_HELM, AT_CONSOLE, IN_AIRLOCK = (18.5, 6), (3.5, 6), (10.5, 2.5)


def area(left, top, right, bottom):
    return Polygon(((left, top), (right, top), (right, bottom), (left, bottom)))


HALL = Plan(area(1, 1, 21, 11), (((16, 4), (16, 8)),), (20, 6), ((2, 6),), (area(9, 1, 12, 4),))


def with_airlocks(count):
    return replace(HALL, airlocks=tuple(area(1 + 3 * n, 1, 4 + 3 * n, 4) for n in range(count)))


def decked(piece, *minifigs, plan=HALL):
    """Each minifig is a seat and a place. They face north, so few moves draw their fire."""
    seat, build = piece

    def fitted(battle):
        craft = build(battle)
        fit(battle, craft, plan)
        for owner, at in minifigs:
            battle.decks[craft.id].admit(
                minifig(owner, "Marine", "trooper", "impact-pistol"), at, 270
            )
        return replace(craft, parties=())

    return seat, fitted


def storming(*minifigs, gear=(), others=(), options=None, **state):
    """Ajax of seat 0 is far off. These minifigs are aboard Brig of seat 1, which has no crew."""
    brig = decked(ship("Brig", "frigate", *gear, seat=1, **{"at": (40, 20), **state}), *minifigs)
    return Play(ship("Ajax"), brig, *others, options=NO_CREW | (options or {}))


def deck(play, name="Brig"):
    return play.battle.decks[name]


def order(play, unit, do, dice=(), **keys):
    play.do("order", unit=unit, do=do, dice=dice, **keys)


def work(play, unit, console):
    order(play, unit, "operate", console=console)


def can_work(play, unit, console):
    return play.can("order", unit=unit, do="operate", console=console)


def shoot(play, unit, target, *dice):
    order(play, unit, "attack", dice, weapon="impact-pistol", target=target)
