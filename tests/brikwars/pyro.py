"""Setting off explosions and lighting fires by hand, on the kit's battles."""

from tests.brikwars.kit import END, play, refresh, rolls
from wartable.games.brikwars.hazards.blast import Explosion
from wartable.games.brikwars.hazards.fire import ignite
from wartable.games.brikwars.hazards.flames import Fire, burn_level, set_level
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.strikes import Part

NO_CRITICALS = {"brikwars.dice.criticals": False}
FIREPROOF = NO_CRITICALS | {"brikwars.setup.trooper": {"armor": "99"}}


def run(game, *steps):
    game._machine.run(steps)
    return game


def blow_up(game, at, damage, kind="blast"):
    return run(game, Explosion(at, (Part(rating(damage), kind),), 0))


def alight(game, piece, level):
    set_level(game.battlefield, Fire(piece), level)
    return refresh(game)


def kindle(game, piece, levels=1, **more):
    return run(game, *ignite(game.battlefield, piece, levels, **more))


def level(game, piece):
    return burn_level(game.battlefield, piece)


def next_round(game):
    """From Red's turn to Red's next."""
    return play(game, END, END)


def patches(game, kind):
    return [thing for thing in game.battlefield.things.values() if thing.kind == kind]


def thrown(game, label):
    """The dice of each throw with this label."""
    return [dice for name, dice in rolls(game) if name == label]


def gear(game, unit):
    return [item.kind for item in game.battlefield.units[unit].gear]
