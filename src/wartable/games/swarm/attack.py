"""Attacks by ships and by scenery, the defence against them, and damage."""

from msgspec.structs import replace

from wartable.engine import Cue, Die, Roll, Rolled, Steps, Throw
from wartable.engine.names import counted, series
from wartable.games.swarm.analyst import report_damage
from wartable.games.swarm.dice import Forecast, forecast, hits_left
from wartable.games.swarm.state import ON_TABLE, Battle
from wartable.games.swarm.tables import DIE
from wartable.games.swarm.victory import check_fleet
from wartable.games.swarm.wording import inches
from wartable.tabletop import Survey, within


def targets(battle: Battle, survey: Survey, piece: str) -> list[str]:
    """`swarm.attack.target`. The ship's heading plays no part (`swarm.attack.any-direction`)."""
    seat, reach = battle.ships[piece].seat, battle.profile(piece).reach
    return [
        other
        for other in survey.near(piece, reach)
        if other in battle.ships
        and battle.ships[other].seat != seat
        and survey.in_sight(piece, other)
    ]


def attack_forecast(battle: Battle, piece: str, target: str) -> Forecast:
    attack, hull = battle.profile(piece).attack, battle.ships[target].hull
    return forecast(battle.rules.attack.results, attack, battle.defense(target), hull)


def collision_forecast(battle: Battle, piece: str, collisions: int) -> Forecast:
    rules, hull = battle.rules, battle.ships[piece].hull
    return forecast(
        rules.attack.results, rules.collision.scenery, battle.defense(piece), hull, collisions
    )


class Attack(Roll[Battle], frozen=True):
    """`source` is a ship, or the scenery object that `target` has collided with."""

    source: str
    target: str

    def throw(self, battle: Battle) -> Throw | None:
        target = battle.ships[self.target]
        if target.status not in ON_TABLE:  # `swarm.collision.timing`
            return None
        if self.source in battle.scenery:
            label, rule = f"collision of {target.label}", "swarm.collision.scenery"
            return Throw(1 - target.seat, label, rule, (DIE,) * battle.rules.collision.scenery)
        dice = (DIE,) * battle.profile(self.source).attack
        return Throw(1 - target.seat, f"attack on {target.label}", "swarm.attack.dice", dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        if battle.listener:
            self._report(battle, faces)
        defence = Defence(self.source, self.target, faces)
        return (defence,) if battle.defense(self.target) else defence.rolled(battle, ())

    def _report(self, battle: Battle, faces: Rolled) -> None:
        results, target = battle.rules.attack.results, battle.ships[self.target]
        ordinary, automatic = hits_left(results, faces, ())
        hits = counted(ordinary + automatic, "hit") + (
            f" ({automatic} automatic)" * bool(automatic)
        )
        dice = tuple(Die(DIE, face, "hit" if face >= results.hit else "miss") for face in faces)
        rolled, source = (
            f"{len(faces)}d6 rolled {series(faces)}: {hits}.",
            battle.label(self.source),
        )
        if self.source in battle.scenery:
            text = f"{target.label} collides with {source}. {rolled}"
            cue = Cue("pulse", self.target, style="collision")
            battle.log("swarm.collision.scenery", text, target.seat, dice=dice, cue=cue)
        else:
            apart = battle.gap(self.source, self.target)
            band = "Short" if within(apart, battle.rules.range.short) else "Extended"
            text = f"{source} attacks {target.label} at {inches(apart)}, {band} range. {rolled}"
            cue = Cue("shot", self.target, self.source, "beam")
            battle.log("swarm.attack.results", text, 1 - target.seat, dice=dice, cue=cue)


class Defence(Roll[Battle], frozen=True):
    """A collision is defended like any attack (`swarm.collision.defend`)."""

    source: str
    target: str
    attack: Rolled

    def throw(self, battle: Battle) -> Throw:
        ship, dice = battle.ships[self.target], (DIE,) * battle.defense(self.target)
        return Throw(ship.seat, f"defence of {ship.label}", "swarm.defend.dice", dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        damage = sum(hits_left(battle.rules.attack.results, self.attack, faces))
        if battle.listener:
            report_damage(battle, self.source, self.target, damage)
            if faces:
                self._report(battle, faces)
        if damage:
            if self.source in battle.scenery:
                harm(battle, self.target, damage, "swarm.collision.defend", "swarm.turn.destroyed")
            else:
                harm(battle, self.target, damage, "swarm.damage.hull", "swarm.damage.destroyed")
        return ()

    def _report(self, battle: Battle, faces: Rolled) -> None:
        results, ship = battle.rules.attack.results, battle.ships[self.target]
        rising = tuple(sorted(faces))
        left = [sum(hits_left(results, self.attack, rising[:n])) for n in range(len(rising) + 1)]
        dice = tuple(
            Die(DIE, face, "hit" if left[n + 1] < left[n] else "miss")
            for n, face in enumerate(rising)
        )
        pool = f"Defense {battle.profile(self.target).defense}"
        pool += f" + Brace {battle.rules.special.brace.dice}" if ship.braced else ""
        text = (
            f"{ship.label} defends. {pool} rolled {series(rising)}: "
            f"{counted(left[0], 'hit')} − {left[0] - left[-1]} cancelled = {left[-1]} damage."
        )
        cue = None if left[-1] else Cue("pulse", self.target, style="shield", text="No damage")
        battle.log("swarm.defend.cancel", text, ship.seat, dice=dice, cue=cue)


def harm(battle: Battle, piece: str, damage: int, rule: str, fatal_rule: str) -> None:
    """`swarm.damage.hull` and `swarm.damage.destroyed`, logged under the rules of the cause."""
    ship = battle.ships[piece]
    hull = max(0, ship.hull - damage)
    battle.ships[piece] = replace(ship, hull=hull, status=ship.status if hull else "destroyed")
    if battle.listener:
        text = f"{ship.label} takes {damage} damage: Hull {ship.hull} → {hull}."
        battle.log(
            rule, text, ship.seat, cue=Cue("pulse", piece, style="damage", text=f"−{damage}")
        )
    if not hull:
        cue = Cue("blast", piece, style="damage")
        battle.log(fatal_rule, f"{ship.label} is destroyed.", ship.seat, cue=cue)
        check_fleet(battle, ship.seat)
