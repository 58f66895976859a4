"""The classes of target that Limited Targets can name (`brikwars.sp.limit-targets`)."""

from functools import lru_cache

from wartable.engine import BadInput
from wartable.engine.names import find, quote
from wartable.games.brikwars.civilizations.heritage import COLORS
from wartable.games.brikwars.civilizations.uniforms import colors_of
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.powers.pools import Pool
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import spellings

TARGETS = "brikwars.sp.limit-targets"
_BROAD = ("living", "machines", "structures")
EXAMPLES = (
    *(f"{word} {name}" for name in _BROAD for word in ("only", "not")),
    "not blue",
    "only trooper",
)


@lru_cache(maxsize=256)
def read_targets(rules: Rules, typed: str) -> tuple[bool, str]:
    """Whether the pool is confined to the class, and its name. BadInput if it names none."""
    word, _, name = typed.strip().lower().partition(" ")
    if word not in ("only", "not") or not name:
        raise BadInput(f"Its targets cannot be {quote(typed)}: write 'only living' or 'not blue'.")
    classes = {name: line.key for name, line in spellings(rules).items()}
    classes |= {name: name for name in (*_BROAD, *COLORS)}
    return word == "only", classes[find("class of target", name, classes)]


def admits(battle: Battle, pool: Pool, piece: str) -> bool:
    if not pool.targets:
        return True
    confined, name = read_targets(battle.rules, pool.targets)
    return _belongs(battle, piece, name) == confined


def _belongs(battle: Battle, piece: str, name: str) -> bool:
    """A piece has the color of its army. A droid is a machine."""
    profile, owned = battle.profile(piece), battle.units.get(piece) or battle.things.get(piece)
    match name:
        case "living":
            return profile.living
        case "machines":
            return profile.machine or (piece in battle.units and not profile.living)
        case "structures":
            return piece in battle.terrain
    if name in COLORS:
        return owned is not None and owned.army != NOBODY and colors_of(battle)[owned.army] == name
    return profile.type == name
