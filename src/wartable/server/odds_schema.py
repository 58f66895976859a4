"""The bodies of the odds page's requests."""

from typing import Any

from msgspec import Struct, field

from wartable.server.schema import FileText, UnderRules
from wartable.titles.odds_reports import AttackReport


class OddsQuestion(UnderRules):
    keys: dict[str, Any] = field(default_factory=dict)
    beside: list[dict[str, Any]] = field(default_factory=list)
    """For each further attack, the keys in which it differs."""
    fractions: bool = False


class TableQuestion(UnderRules):
    forces: list[FileText | str] = field(default_factory=list)
    """The attackers and the targets: each a file, or the id of a ready-made force."""
    fractions: bool = False


class OddsAnswer(Struct):
    attacks: list[AttackReport]
