"""House-rules files: reading one, and writing one to start from."""

from wartable.titles.house_rules.reading import parse_house_rules
from wartable.titles.house_rules.template import template

__all__ = ["parse_house_rules", "template"]
