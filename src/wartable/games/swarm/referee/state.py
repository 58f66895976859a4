"""A battle whose pieces stand on a real table."""

from dataclasses import dataclass

from wartable.games.swarm.turn import Swarm


@dataclass(kw_only=True)
class TapedBattle(Swarm):
    measured: float = 0
    """What the tape showed for the attack in hand."""

    def gap(self, piece: str, other: str) -> float:
        return self.measured
