"""What every Stupendous Feat has in common (§ 7.1.3)."""

from typing import ClassVar, NamedTuple

from wartable.engine import Answer, Effect, Preview, Refusal, Steps
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules

PER_TURN = "brikwars.feat.per-turn"
FAILURE = "brikwars.feat.failure"
SCALE = "brikwars.feat.scale"
FEAT = "feat"
"""The order, its first parameter, and what an attempt leaves in `Activation.used`."""
WEIGHED = "weighing a feat"
"""The Note on a hero, in a copy of the battle in which a feat's attack is being judged."""


class Stakes(NamedTuple):
    """In words. `aim` follows "tries to"."""

    aim: str
    success: str
    failure: str


class Feat:
    """Its parameters share an answer with `unit`, `do` and `feat`."""

    name: ClassVar[str]
    label: ClassVar[str]
    rule: ClassVar[str]
    hint: ClassVar[str] = ""
    serious: ClassVar[bool] = True
    """It is allowed in a serious game."""

    def offer(self, battle: Battle, unit: str) -> Offer:
        """As `Order.offer`."""
        return None

    def target(self, answer: Answer) -> str:
        """The piece that it is done to, if any."""
        return ""

    def stakes(self, battle: Battle, unit: str, answer: Answer) -> Stakes:
        raise NotImplementedError

    def facts(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        """More lines for its preview. They suppose that it succeeds."""
        return ()

    def succeed(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        raise NotImplementedError

    def fail(self, battle: Battle, unit: str, answer: Answer, objector: int) -> Steps:
        return ()


def feats_left(battle: Battle, unit: str) -> int:
    return max(0, battle.profile(unit).feats - battle.activation(unit).used.count(FEAT))


def scaled(rules: Rules, figure: float) -> float:
    """A distance, a height or a Power of the menu (`brikwars.feat.scale`)."""
    return figure * (2 if rules.feat.scale == "superhuman" else 1)


def beyond_belief(rules: Rules, feat: Feat) -> Refusal | None:
    if rules.feat.scale == "serious" and not feat.serious:
        return Refusal(SCALE, "Not even a hero does that in a serious game.")
    return None


class Sprawl(Effect[Battle], frozen=True):
    """A unit falls flat, and then falls as far as it must."""

    unit: str

    def apply(self, battle: Battle) -> Steps:
        if self.unit not in battle.units:
            return ()
        battle.change(self.unit, posture="prone")
        return (Settle(self.unit),)
