"""A campaign: its worlds, its empires, and where the round stands."""

from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal

from msgspec.structs import replace

from wartable.engine import Battlefield, Cue, Die
from wartable.games.brikwars.campaign.battle import CampaignBattle
from wartable.games.brikwars.campaign.records import (
    Character,
    Clash,
    Empire,
    Foray,
    Host,
    Line,
    Relic,
    Tally,
    Truce,
    World,
)
from wartable.games.brikwars.civilizations.heritage import Heritage
from wartable.games.brikwars.pieces import NOBODY, Seat
from wartable.games.brikwars.tables import Rules

Phase = Literal["survey", "council", "event", "orders", "battles", "aftermath"]
BATTLE = "battle"
"""The name of the inner battlefield."""
NEUTRALS = "Neutrals"


@dataclass(kw_only=True)
class Galaxy(Battlefield[Rules]):
    names: tuple[str, ...]
    empires: dict[int, Empire]
    worlds: dict[str, World]
    heritages: dict[int, Heritage] = field(default_factory=dict)
    characters: dict[str, Character] = field(default_factory=dict)
    relics: dict[str, Relic] = field(default_factory=dict)
    truces: tuple[Truce, ...] = ()
    numbers: dict[str, int] = field(default_factory=dict)
    """Those that the players have agreed on for abilities."""
    history: dict[int, Line] = field(default_factory=dict)
    serial: int = 0
    """The last number given to a Character or an object."""
    phase: Phase = "survey"
    round: Tally = 0
    shielded: str = ""
    """The world that cannot be attacked in this round."""
    agenda: tuple[Foray, ...] = ()
    """The battles of this round that are not settled, the one under way first."""
    clash: Clash | None = None
    hosts: dict[int, Host] = field(default_factory=dict)
    """By seat."""
    battles: dict[str, CampaignBattle] = field(default_factory=dict)
    councils: tuple[Seat, ...] = ()
    """Those who have yet to end their council."""
    business: Tally = 0
    """How many things the first of them has done in it."""
    courted: tuple[Seat, ...] = ()
    """Those to whom it has offered a truce."""

    @property
    def is_chain(self) -> bool:
        return self.rules.campaign.linked_battles

    @property
    def players(self) -> tuple[int, ...]:
        """`brikwars.campaign.round`: from the seat that is first in this round."""
        count = len(self.names)
        seats = ((max(0, self.round - 1) + place) % count for place in range(count))
        return tuple([seat for seat in seats if seat not in self.conceded])

    def name(self, seat: int) -> str:
        return NEUTRALS if seat == NOBODY else self.names[seat]

    def team(self, seat: int) -> int:
        return NOBODY if seat == NOBODY else self.empires[seat].team

    def allied(self, seat: int, other: int) -> bool:
        return self.team(seat) == self.team(other)

    def held_by(self, seat: int) -> list[str]:
        return [key for key, world in self.worlds.items() if world.owner == seat]

    def roster(self, seat: int) -> dict[str, Character]:
        return {key: each for key, each in self.characters.items() if each.seat == seat}

    def borne_by(self, character: str) -> list[str]:
        return [key for key, relic in self.relics.items() if relic.bearer == character]

    def lying_on(self, world: str) -> list[str]:
        return [key for key, relic in self.relics.items() if relic.world == world]

    def roller(self, seat: int = NOBODY) -> int:
        """Who throws a seat's dice, or those that are nobody's."""
        return self.players[0] if seat == NOBODY else seat

    def luck(self, *purpose: object) -> Random:
        """For scenery and generated armies. It follows from the sites, and so from the dice."""
        return Random(repr(([world.site for world in self.worlds.values()], purpose)))

    def next_key(self, letter: str) -> str:
        self.serial += 1
        return f"{letter}{self.serial}"

    def change(self, seat: int, **changes: Any) -> None:
        self.empires[seat] = replace(self.empires[seat], **changes)

    def score(self, seat: int, points: int) -> None:
        self.change(seat, points=self.empires[seat].points + points)

    def cede(self, world: str, seat: int) -> None:
        """A fortification lasts until its world changes hands (`brikwars.campaign.fortify`)."""
        if self.worlds[world].owner != seat:
            self.worlds[world] = replace(self.worlds[world], owner=seat, fortified=False)

    def chronicle(
        self,
        rule: str,
        text: str,
        seat: int = NOBODY,
        *,
        dice: tuple[Die, ...] = (),
        cue: Cue | None = None,
    ) -> None:
        """`brikwars.campaign.history`: log it, and keep it."""
        self.history[len(self.history)] = Line(self.round, rule, text, seat)
        self.log(rule, text, seat, dice=dice, cue=cue)
