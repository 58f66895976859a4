"""Being disabled by an EMP, and being dimmed by a Derpcannon."""

from wartable.engine import Cue, Effect, Rolled, Steps
from wartable.games.brikspace import words
from wartable.games.brikspace.craft import Craft, Recovery
from wartable.games.brikspace.rolling import DiceRoll
from wartable.games.brikspace.state import Battle


def recovery(battle: Battle, craft: Craft) -> Recovery:
    """`brikspace.status.duration`."""
    literal = battle.rules.status.duration == "literal"
    return "start" if literal or craft.controller == battle.active else "end"


class RollStrength(DiceRoll, frozen=True):
    """`brikspace.special.light-emp`."""

    seat: int
    target: str

    def purpose(self, battle: Battle) -> tuple[int, str, str] | None:
        target = battle.present(self.target)
        if target is None:
            return None
        return self.seat, f"EMP Strength against {target.name}", "brikspace.special.light-emp"

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        target = battle.craft[self.target]
        disables = self.dice.total(faces) > target.armor
        text = (
            f"EMP Strength: {words.rolled(self.dice, faces)} against Armor {target.armor}: "
            f"{'it gets through' if disables else 'no effect'}."
        )
        dice = words.shown(faces, self.dice.sides, disables)
        battle.log("brikspace.special.light-emp", text, self.seat, dice=dice)
        if disables:
            battle.change(target.id, disabled=recovery(battle, target), gun_shots=1)
            battle.switch_off(target.id)
            cue = Cue("pulse", target.id, style="emp", text="Disabled")
            text = f"{target.name} is disabled {_until(battle, target)}."
            battle.log("brikspace.status.disabled", text, self.seat, cue=cue)
        return ()


class Dim(Effect[Battle], frozen=True):
    """`brikspace.special.derpcannon`."""

    seat: int
    target: str

    def apply(self, battle: Battle) -> Steps:
        ship = battle.live_ship(self.target)
        if ship is None:
            return ()
        battle.change(ship.id, dimmed=recovery(battle, ship))
        cue = Cue("pulse", ship.id, style="derp", text="Dimmed")
        text = f"{ship.name} is dimmed {_until(battle, ship)}."
        battle.log("brikspace.status.dimmed", text, self.seat, cue=cue)
        for each in battle.craft.values():
            if each.kind == "torpedo" and each.carrier == ship.id:
                set_off_by_dimness(battle, each)
        return ()


def set_off_by_dimness(battle: Battle, torpedo: Craft) -> None:
    battle.exploding += (torpedo.id,)
    text = f"The dimmed crew set off {torpedo.name}."
    battle.log("brikspace.status.dimmed-torpedoes", text, torpedo.controller)


def _until(battle: Battle, craft: Craft) -> str:
    return f"until the {recovery(battle, craft)} of {battle.names[craft.controller]}'s next turn"
