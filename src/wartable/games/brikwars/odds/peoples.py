"""What the keys of the civilizations add to a staged attack."""

from wartable.engine import BadInput
from wartable.games.brikwars.civilizations.aennri.folk import Troops
from wartable.games.brikwars.civilizations.kirsiti.guard import Winded
from wartable.games.brikwars.civilizations.rios.gadgets import SILENCED
from wartable.games.brikwars.odds.keys import MACHINES, ROW, TARGET, Keys, stated_rating
from wartable.games.brikwars.pieces import (
    RADIUS,
    STORY,
    TOUCH,
    Feature,
    Mark,
)
from wartable.games.brikwars.ranged import variants
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Polygon


def attacker_marks(keys: Keys) -> list[Mark]:
    return [Mark(Troops.name)] if keys.aennri in ("attacker", "both") else []


def close_bonus(keys: Keys, rules: Rules) -> int:
    return rules.civ_aennri.troops.close_bonus if keys.aennri in ("attacker", "both") else 0


def weapon_changes(keys: Keys) -> list[variants.Change]:
    return [(SILENCED, 1)] if keys.silenced else []


def target_marks(keys: Keys) -> list[Mark]:
    marks = [Mark(Troops.name)] if keys.aennri in ("target", "both") else []
    return [*marks, Mark(Winded.name, turns=keys.defenses)] if keys.defenses else marks


def pin(keys: Keys, battle: Battle, mode: Mode) -> None:
    """A wall just behind the target."""
    if mode.gear.key != "shove" or keys.target in MACHINES:
        raise BadInput("Only a Stone's shove pins a minifig or an object.")
    x = battle.place(TARGET)[0] + RADIUS + TOUCH / 2
    corners = (x, 0), (x + 1, 0), (x + 1, 2 * ROW), (x, 2 * ROW)
    armor = stated_rating("pinned", keys.pinned)
    battle.add(Feature("backing", Polygon(corners), STORY, armor, ("wall", "nailed")))
