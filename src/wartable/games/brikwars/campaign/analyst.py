"""A campaign for the lab. Units are counted battle by battle, and nobody moves first."""

from wartable.games.brikwars.analyst import BrikWarsAnalyst
from wartable.games.brikwars.campaign.scoring import conqueror
from wartable.games.brikwars.campaign.state import BATTLE, Galaxy
from wartable.titles.analyst import Analyst

_BATTLES = BrikWarsAnalyst()


class CampaignAnalyst(Analyst[Galaxy]):
    damage = _BATTLES.damage
    standing = _BATTLES.standing
    fighter = _BATTLES.fighter

    def at_limit(self, root: Galaxy, ending: str) -> bool:
        return root.round >= root.rules.campaign.victory.rounds and conqueror(root) is None

    def arena(self, root: Galaxy) -> str | None:
        return BATTLE if root.battles else None
