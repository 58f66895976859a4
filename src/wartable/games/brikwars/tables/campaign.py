"""The shape of `campaign.toml`: chapter 10."""

from wartable.engine import Table


class CampaignTable(Table, frozen=True):
    pass
