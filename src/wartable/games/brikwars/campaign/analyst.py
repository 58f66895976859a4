"""A campaign for the lab. Nobody moves first, and bots settle battles without any units."""

from wartable.games.brikwars.campaign.scoring import conqueror
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.titles.analyst import Analyst


class CampaignAnalyst(Analyst[Galaxy]):
    def at_limit(self, root: Galaxy, ending: str) -> bool:
        return root.round >= root.rules.campaign.victory.rounds and conqueror(root) is None
