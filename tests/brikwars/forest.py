"""Battles in which Red is Aennri or Rios."""

from tests.brikwars.kit import FAR_AWAY, battle, box, fig

AENNRI, RIOS = {"civilization": "aennri"}, {"civilization": "rios"}
FOREST = box(0, 0, 20, 36, name="Forest", flags=["forest"])


def woods(red, blue=FAR_AWAY, *others, **more):
    """The west of the table is forest."""
    return battle(red, blue, *others, **{"specs": [AENNRI], "terrain": [FOREST]} | more)


def piece(x, y, kind, facing=0, **entry):
    """A trap, a device or a building."""
    placed = fig(x, y, facing=facing, type=kind)
    return placed | {"entry": placed["entry"] | entry}


def known(game, name, seat=1):
    return game.known_to(seat).battlefield.has(name)


def heard(game, words, seat=1):
    return any(words in line["event"]["text"] for line in game.view(seat)["log"])
