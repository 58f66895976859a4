"""Who goes first, who goes next, and the end of a round."""

from msgspec.structs import replace

from wartable.engine import Die, Effect, Roll, Rolled, Steps, Throw
from wartable.games.swarm.state import Battle
from wartable.games.swarm.tables import DIE
from wartable.games.swarm.victory import settle_on_points


class RollOff(Roll[Battle], frozen=True):
    """Seat 0 rolls, then seat 1, until they differ. The higher becomes the mover."""

    label: str
    rule: str
    seat: int = 0
    to_beat: int = 0

    def throw(self, battle: Battle) -> Throw:
        return Throw(self.seat, self.label, self.rule, (DIE,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        (face,) = faces
        if self.seat == 0:
            return (RollOff(self.label, self.rule, 1, face),)
        tie = face == self.to_beat
        battle.mover = battle.mover if tie else int(face > self.to_beat)
        if battle.listener:
            south, north = battle.names
            result = "a tie, so both roll again" if tie else f"{battle.names[battle.mover]} wins it"
            text = f"For {self.label}, {south} rolls {self.to_beat} and {north} {face}: {result}."
            battle.log(self.rule, text, dice=(Die(DIE, self.to_beat), Die(DIE, face)))
        return (RollOff(self.label, self.rule),) if tie else ()


class BeginRound(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        battle.round += 1
        battle.phase = "turns"
        text = f"Round {battle.round} of {battle.rules.end.round_limit}"
        battle.log("swarm.round.alternate", text, heading=True)
        if battle.round > 1:
            return (RollOff("the initiative", "swarm.round.initiative"),)
        battle.mover = battle.opener or 0
        return ()


class EndTurn(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        ship = battle.ships.get(battle.active)
        if ship and ship.status == "ready":  # `swarm.round.marker`
            battle.ships[battle.active] = replace(ship, status="activated")
        battle.active, battle.planned_turn = "", None
        mover = battle.next_mover("ready")  # `swarm.round.unequal`
        if mover is not None:
            battle.mover = mover
        elif battle.round >= battle.rules.end.round_limit:
            settle_on_points(battle)
        else:  # `swarm.round.end`
            for piece, ship in battle.ships.items():
                if ship.status == "activated":
                    battle.ships[piece] = replace(ship, status="ready")
            battle.phase = "initiative"
        return ()
