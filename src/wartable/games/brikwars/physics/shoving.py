"""Knockback (§ 3.3.2, 3.6.5)."""

from wartable.engine import Effect, Refusal, Steps
from wartable.games.brikwars.physics.falling import Settle, riders
from wartable.games.brikwars.physics.sliding import Slide, slide
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within


def is_loose(battle: Battle, piece: str) -> bool:
    """`brikwars.object.mass`: what is nailed down must be knocked down before it can be moved."""
    thing = battle.things.get(piece)
    return (thing.tangible if thing else piece in battle.units) and not battle.profile(piece).nailed


def immovable(battle: Battle, piece: str) -> Refusal | None:
    """Why no force, natural or not, can move a piece against its will."""
    rule = battle.profile(piece).immovable
    return Refusal(rule, f"Nothing can move {battle.label(piece)}.") if rule else None


def slide_to(battle: Battle, piece: str, end: Slide) -> Steps:
    """Move a piece, and let it fall, along with whatever it leaves with nothing to stand on."""
    stranded = riders(battle, piece)
    return (*battle.relocate(piece, end.at, end.z), *map(Settle, (piece, *stranded)))


class Shove(Effect[Battle], frozen=True):
    """Knocks a piece back, if it is loose. It stops unharmed at whatever is in its way."""

    piece: str
    heading: float
    inches: float
    rule: str = "brikwars.blast.knockback"

    def apply(self, battle: Battle) -> Steps:
        piece = self.piece
        if not is_loose(battle, piece) or battle.profile(piece).sticky:
            return ()
        end = slide(battle, piece, self.heading, self.inches)
        if within(end.inches, 0):
            return ()
        if battle.listener and round(end.inches, 1):
            text = f"{battle.label(piece)} is knocked back {inches(end.inches)}"
            ending = f", into {battle.label(end.obstacle)}." if end.obstacle else "."
            battle.log(self.rule, text + ending)
        return slide_to(battle, piece, end)
