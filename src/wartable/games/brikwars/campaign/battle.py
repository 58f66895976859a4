"""A battle of a campaign: what it keeps count of, and how it is won or given up (§ 10.2)."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Self

from msgspec.structs import replace

from wartable.engine import Action, Answer, Decision, Effect, Fact, Preview, Step, Steps
from wartable.engine.names import series
from wartable.games.brikwars import victory
from wartable.games.brikwars.command import Orders
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mission_hooks import Ending, Verdict
from wartable.games.brikwars.missions.withdrawal import Depart
from wartable.games.brikwars.pieces import NOBODY, Seat
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound
from wartable.games.brikwars.turn import BrikWars

RULE = "brikwars.campaign.outcome"
THEME = "campaign"

_RETREAT = Action("retreat", "Retreat", RULE, hint="Give up this battle, but not the campaign.")


@dataclass(kw_only=True)
class CampaignBattle(BrikWars):
    """Its seats are the sides of the Clash."""

    raid: bool = False
    starting: tuple[tuple[int, int], ...] = ()
    """Each team, with the CP that it began with."""
    veterans: tuple[str, ...] = ()
    """The Characters that took the field. Each is known by its mark, since an id may change."""
    origins: tuple[tuple[str | int, Seat], ...] = ()
    """Each machine and item that an army brought, with that army."""
    kills: dict[int, int] = field(default_factory=dict)
    """By side, the enemy CP that it has destroyed."""
    deeds: dict[str, tuple[Seat, int]] = field(default_factory=dict)
    """The same by unit, with its side."""

    def turn(self) -> Steps:
        return [_Command(it.seat) if type(it) is Orders else it for it in super().turn()]

    def known_to(self, seat: int | None) -> Self:
        """The counts name pieces, and nothing but the aftermath needs them."""
        known = super().known_to(seat)
        if self.has_secrets and self.winners is None:
            known.origins, known.kills, known.deeds = (), {}, {}
        return known

    def shares(self) -> dict[int, Fraction]:
        """By team, how much of its starting CP is still on the table."""
        points = victory.surviving_points(self)
        return {team: Fraction(points[team], max(1, cp)) for team, cp in self.starting}


class _Command(Orders, frozen=True):
    """The usual question of a turn, and the choice of giving up."""

    def question(self, battle: Battle) -> Decision | None:
        decision = super().question(battle)
        if decision is None or len(decision.actions) < 2 or self.seat in battle.conceded:
            return decision
        return replace(decision, actions=(*decision.actions, _RETREAT))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == _RETREAT.name:
            return (Retreat(self.seat),)
        return super().answered(battle, answer)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        if answer["action"] != _RETREAT.name:
            return super().preview(battle, seat, answer)
        fate = "Every conscious unit escapes, and the rest are lost"
        return (Fact("You lose this battle", fate, RULE, warning=True),)


class Retreat(Effect[Battle], frozen=True):
    side: int

    def apply(self, battle: Battle) -> Steps:
        if self.side in battle.conceded:
            return ()
        battle.log(RULE, f"{battle.names[self.side]}: sounds the retreat!", self.side)
        steps: list[Step] = []
        for name, unit in battle.units.items():
            if unit.army == unit.seat == self.side and battle.conscious(name):
                ride = battle.things.get(battle.carrier(name))
                theirs = ride and ride.design and ride.seat == self.side
                steps.append(Depart(battle.carrier(name) if theirs else name, self.side))
        return (*steps, _Surrender(self.side))


class _Surrender(Effect[Battle], frozen=True):
    side: int

    def apply(self, battle: Battle) -> Steps:
        battle.conceded += (self.side,)
        return battle.concede(self.side)


class Stakes(Trait):
    name = "campaign-stakes"
    rule = RULE
    universal = True
    theme = THEME

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        """`brikwars.campaign.dice-split`. What no roll did is put down to whoever is moving."""
        lost = battle.units.get(piece) or battle.things.get(piece)
        side = wound.harm.seat if wound else battle.mover
        if not isinstance(battle, CampaignBattle) or not lost or NOBODY in (lost.army, side):
            return ()
        if battle.team(lost.army) != battle.team(side):
            battle.kills[side] = battle.kills.get(side, 0) + lost.cp
            for unit in sorted({part.by for part in wound.harm.parts if part.by} if wound else ()):
                battle.deeds[unit] = side, battle.deeds.get(unit, (side, 0))[1] + lost.cp
        return ()

    def verdict(self, battle: Battle, ending: Ending) -> Verdict | None:
        if ending != "time" or not isinstance(battle, CampaignBattle) or battle.raid:
            return None
        shares = battle.shares()
        leaders = [team for team, share in shares.items() if share == max(shares.values())]
        left = series(f"{_called(battle, team)} {float(it):.0%}" for team, it in shares.items())
        news = f"Round {battle.round} was the last. Still on the table: {left}."
        return Verdict(leaders[0] if len(leaders) == 1 else None, RULE, news)


def _called(battle: Battle, team: int) -> str:
    return " & ".join(name for side, name in enumerate(battle.names) if battle.teams[side] == team)
