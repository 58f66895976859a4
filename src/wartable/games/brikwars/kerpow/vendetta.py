"""A driver's Personal Death Vendetta (§ 4.3.1, result 8).

His player may steer nothing and attack nothing else. An attack that he could have made and has
not is made for him as the turn ends.
"""

from wartable.engine import Effect, Refusal, Steps
from wartable.games.brikwars.combat.attack import assault
from wartable.games.brikwars.crew.aboard import aboard
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.reach import toward
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.organization.compulsion import best_attack, is_marching, march
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.siege.posts import take_posts
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.tabletop import within

RULE = "brikwars.ker-pow.vendetta"


def _quarry(battle: Battle, unit: str) -> list[str]:
    """The offender, and then the machine that he is aboard."""
    mark = mark_of(battle.units[unit], Vendetta.name) if unit in battle.units else None
    return list(filter(battle.has, (mark.of, battle.carrier(mark.of)))) if mark else []


def _revenge(battle: Battle, unit: str) -> tuple[Strike, ...]:
    """His best attack on one in plain sight, or else on the machine that hides him."""
    quarry = _quarry(battle, unit)
    return best_attack(battle, unit, sorted(quarry, key=lambda it: not battle.in_sight(unit, it)))


class Vendetta(Trait):
    """The mark names the offender."""

    name = "vendetta"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Vendetta against {battle.label(mark.of)}"

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        quarry = _quarry(battle, strike.attacker)
        if quarry and strike.target not in quarry:
            return Refusal(RULE, f"He will attack nobody but {battle.label(quarry[0])}.")
        return None

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if order.name in ("drive", "face", "stand", "attack") or is_marching(battle, unit, order):
            return None
        return Refusal(RULE, f"He can think only of {battle.label(_quarry(battle, unit)[0])}.")

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        if battle.carrier(piece) or not battle.conscious(piece) or _revenge(battle, piece):
            return ()
        return (_Chase(piece),)

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        return () if battle.carrier(piece) else (_Avenge(piece),)

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        battle.log(RULE, f"The vendetta of {battle.label(piece)} is over.")
        return super().bereft(battle, piece, mark)


class _Chase(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        quarry = _quarry(battle, self.unit)
        way = toward(battle, self.unit, battle.place(quarry[0])) if quarry else None
        return march(battle, self.unit, way) if way else ()


class _Avenge(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        done = battle.activation(self.unit)
        if not battle.conscious(self.unit) or done.attacks or done.busy:
            return ()
        take_posts(battle)
        if strikes := _revenge(battle, self.unit):
            battle.log(RULE, f"{battle.label(self.unit)} needs no orders to settle a score.")
        return assault([strikes]) if strikes else ()


class Pursuit(Trait):
    """It is steered for the offender, and goes as fast as it can while he is out of reach."""

    name = "pursuit"
    rule = RULE
    rank = 48
    universal = True
    theme = "ker-pow"

    def handle(self, battle: Battle, helm: Handling) -> None:
        if not (quarry := _quarry(battle, helm.driver)) or quarry[-1] == helm.machine:
            return
        helm.goal, gap = battle.place(quarry[0]), battle.gap(helm.machine, quarry[-1])
        if not within(gap, battle.profile(helm.driver).longest_reach):
            helm.slowest, helm.rule = helm.nearest(gap + 1), RULE

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        """Those aboard wait for the machine's own move, which may be made as the turn ends."""
        crew = aboard(battle, piece)
        return [_Avenge(unit) for unit in crew if _quarry(battle, unit)]
