"""A piece that an effect made, or that an effect unmakes, leaves nothing behind."""

from wartable.engine import Cue, Effect, Steps
from wartable.games.brikwars.physics.falling import Settle, riders
from wartable.games.brikwars.state import Battle
from wartable.scene import place_id


class Vanish(Effect[Battle], frozen=True):
    """Whatever stood on it falls. With a `rule`, the log says that it is gone."""

    piece: str
    rule: str = ""

    def apply(self, battle: Battle) -> Steps:
        piece = self.piece
        if not battle.has(piece):
            return ()
        if self.rule:
            cue = Cue("pulse", place_id(battle.place(piece), 0.5), style="spell", text="Poof!")
            battle.log(self.rule, f"{battle.label(piece)} is gone.", cue=cue)
        stranded = riders(battle, piece)
        return (*battle.remove(piece), *map(Settle, stranded))
