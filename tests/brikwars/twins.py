"""Two games that differ only in a secret: where Red's Ninja is, what it has, and what it does.

Red's other units and all of Blue's are given the same random orders in both.
"""

from random import Random

from tests.brikwars.army_kit import BATTALIONS, SQUADS
from tests.brikwars.kit import END, battle, fig, wall
from wartable.engine import IllegalAnswer

NINJA = "A1"
JUNK = (
    {"action": "order", "unit": NINJA, "do": "move", "to": [5, 5]},
    {"action": "order", "unit": "B1", "do": "attack", "weapon": "revolver", "target": NINJA},
    {"action": "order", "unit": "B1", "do": "attack", "weapon": "revolver", "target": "A9"},
    {"action": "volley", "target": NINJA, "units": ["B1", "B2"]},
    {"command": "propose", "ruling": {"action": "remove", "piece": NINJA}, "note": "Boo"},
)
_QUIET = ("move", "face", "sit", "lie", "stand", "wield", "stow")
"""The Ninja's orders that leave no trace."""


def twins(seed, rules=None):
    """The Ninja starts behind a wall that is low enough to throw a grenade over."""
    rng, games = Random(seed), []
    for gear in (["katana"], ["knife", "shuriken", "shuriken"]):
        start = round(rng.uniform(5, 9), 1), round(rng.uniform(6, 16), 1)
        red = [fig(*start, *gear, type="ninja"), fig(14, 6, "revolver"), fig(15, 16, "knife")]
        blue = [fig(14, 11, "revolver", *["mk1 grenade"] * 2), fig(17, 9, "revolver", "knife")]
        table = {"brikwars.ranged.near-miss": True} | (rules or {})
        walls = [wall((11, 1), (11, 35), height=5)]
        games.append(battle(red, blue, dice=None, walls=walls, rules=table))
    return games


def secret_order(game, rng):
    """One for the Ninja that keeps it behind its wall, or None."""
    for _ in range(20):
        answer = game.decision.sample(rng)
        quiet = answer.get("unit") == NINJA and answer.get("do") in _QUIET
        if quiet and answer.get("to", [0])[0] < 10:
            return answer
    return None


def open_answer(games, rng):
    """One that is legal in both games and leaves the Ninja out."""
    for _ in range(40):
        answer = games[0].decision.sample(rng)
        if answer == END and rng.random() < 0.5:
            continue
        if NINJA not in repr(answer):
            try:
                games[1].decision.check(answer)
                return games[0].decision.check(answer)
            except IllegalAnswer:
                continue
    return END


def is_revealed(game):
    """Blue has been shown the Ninja, dead or alive."""
    log = [line["event"]["text"] for line in game.view(1)["log"]]
    return game.over or any(f"{NINJA} Ninja" in text for text in log)


def lockstep(games, seed, most, send=lambda game, answer: game.answer(answer)):
    """Play both on. Yields each answer that both are about to be given, until the secret is out."""
    rng = Random(seed)
    for _ in range(most):
        for game in games:
            for _ in range(rng.randrange(3)):
                decision = game.decision
                hiding = decision and (decision.seat, decision.topic) == (0, "orders")
                alone = game.rules.turn.simultaneous
                if hiding and not alone and (answer := secret_order(game, rng)):
                    send(game, answer)
        if any(map(is_revealed, games)):
            return
        answer = open_answer(games, rng)
        yield answer
        for game in games:
            send(game, answer)


def _troop(x, y, **entry):
    return [fig(x, y + 2 * n, "knife", **entry) for n in range(3)]


_ONE = {"spec": {"squad": 1}}
_FAR_OFF = _troop(40, 26)
_BRUTE = {"at": [9, 13], "type": "abnormal person", "facing": 90}
_RUN_BY_RED = {"brikwars.civilian.control": 1}
COMPANY = {
    "his own squad": (_ONE, _troop(13, 6, **_ONE), {"rules": SQUADS}),
    "a squad with no radio": ({}, _troop(13, 6) + _FAR_OFF, {"rules": SQUADS, "tl": 3}),
    "his subordinates": ({}, _troop(13, 6) + _FAR_OFF, {"rules": BATTALIONS, "tl": 3}),
    "a droid": ({}, [fig(13, 9, type="synthetik"), fig(25, 20)], {}),
    "a wild neutral": ({}, [fig(13, 6)], {"civilians": [_BRUTE], "rules": _RUN_BY_RED}),
}
"""The Ninja's entry, the rest of Red, and how the battle is set up."""


def twins_among(company):
    """The Ninja is far from those whose rules depend on who is near, or just behind their wall."""
    entry, others, start = COMPANY[company]
    walls = [wall((11, 1), (11, 35), height=5)]
    armies = [[fig(*at, "knife", type="ninja", **entry), *others] for at in ((2, 33), (9, 9))]
    return [battle(red, _troop(44, 4), dice=None, walls=walls, **start) for red in armies]
