"""The feats of attacking again and moving again (§ 7.1.3).

Each is the ordinary order, given to the hero as if he had spent nothing of his turn.
"""

from msgspec.structs import replace

from wartable.engine import Answer, Effect, Fact, Menu, Preview, Steps
from wartable.games.brikwars.combat.targeting import SPOT, Attack, target_in
from wartable.games.brikwars.feats.contest import CHANCE, RULE
from wartable.games.brikwars.feats.feat import WEIGHED, Feat, Sprawl, Stakes
from wartable.games.brikwars.melee.arms import RUSH
from wartable.games.brikwars.movement.moving import Move
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.movement.walking import set_off
from wartable.games.brikwars.orders import Offer, hindrance
from wartable.games.brikwars.pieces import Activation, Mark, mark_of
from wartable.games.brikwars.siege.firing import Barrage
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches, percent

_ATTACK, _MOVE = Attack(), Move()


class _Restore(Effect[Battle], frozen=True):
    """Gives a unit back as much of its turn as it had."""

    unit: str
    was: Activation
    barrage: bool

    def apply(self, battle: Battle) -> Steps:
        unit, was = self.unit, self.was
        if unit in battle.units:
            battle.tally(unit, spent=was.spent, halted=was.halted)
            battle.tally(unit, attacks=was.attacks, target=was.target, busy=was.busy)
            battle.unmark(unit, Barrage.name)
            if self.barrage:
                battle.mark(unit, Mark(Barrage.name))
        return ()


def _refresh(battle: Battle, unit: str) -> _Restore:
    """The distance that it has travelled still counts for and against it."""
    undo = _Restore(unit, battle.activation(unit), bool(mark_of(battle.units[unit], Barrage.name)))
    battle.tally(unit, spent=0, halted=False, attacks=0, target="", busy=False)
    if undo.barrage:
        battle.unmark(unit, Barrage.name)
    return undo


def fresh(battle: Battle, unit: str) -> Battle:
    """A copy in which the unit has all of its Move and its attack."""
    trial = battle.copy()
    _refresh(trial, unit)
    trial.note(WEIGHED, unit)
    return trial


def travel_free(battle: Battle, unit: str, route: Route) -> Steps:
    """The steps of a move that takes nothing out of the unit's turn."""
    undo = _refresh(battle, unit)
    return (*set_off(battle, unit, route), undo)


def attack_facts(facts: Preview) -> Preview:
    """Of an attack that is made only if the feat succeeds."""
    kills = [it for it in facts if it.label in ("Kill", "Destroy") and it.chance is not None]
    chance = CHANCE * (kills[0].chance or 0) if kills else 0
    overall = [Fact(f"{it.label}, in all", percent(chance), RULE, chance) for it in kills[:1]]
    return (*overall, *[replace(fact, event="") for fact in facts])


def narrowed(offer: Offer, weapons: list[str]) -> Offer:
    """An offer of an attack, with only these weapons."""
    if not (type(offer) is tuple and isinstance(menu := offer[0], Menu)):
        return offer
    unfold = menu.unfold
    menu = Menu(
        menu.name,
        menu.label,
        menu.rule,
        values=weapons,
        unfold=lambda key: unfold(key) if key in weapons else None,
    )
    return (menu,) if menu.is_open() else None


class AttackAgain(Feat):
    name = "attack-again"
    label = "Attack again"
    rule = "brikwars.feat.attack-again"
    hint = "At any target, with the usual Attack Roll."

    def offer(self, battle: Battle, unit: str) -> Offer:
        trial = fresh(battle, unit)
        offer = hindrance(trial, unit, _ATTACK) or _ATTACK.offer(trial, unit)
        # One run-up makes one rush, and that is the unit's own attack.
        salvos = trial.profile(unit).salvos
        return narrowed(offer, [key for key in salvos if salvos[key].modes[0].style != RUSH])

    def target(self, answer: Answer) -> str:
        return "" if answer["target"] == SPOT else str(answer["target"])

    def stakes(self, battle: Battle, unit: str, answer: Answer) -> Stakes:
        aim = f"make an extra attack on {battle.label(target_in(answer))}"
        return Stakes(aim, "the attack is rolled as usual", "no attack is made")

    def facts(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return attack_facts(_ATTACK.preview(fresh(battle, unit), unit, answer))

    def succeed(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        undo = _refresh(battle, unit)
        return (*_ATTACK.carry_out(battle, unit, answer), undo)


class MoveAgain(Feat):
    name = "move-again"
    label = "Move again"
    rule = "brikwars.feat.move-again"
    hint = "One more move on a whole allowance, even after attacking."

    def offer(self, battle: Battle, unit: str) -> Offer:
        trial = fresh(battle, unit)
        return hindrance(trial, unit, _MOVE) or _MOVE.offer(trial, unit)

    def route(self, battle: Battle, unit: str, answer: Answer) -> Route:
        """As its player believes the table to be."""
        return _MOVE.route(fresh(battle, unit), unit, answer)

    def stakes(self, battle: Battle, unit: str, answer: Answer) -> Stakes:
        far = inches(self.route(battle, unit, answer).end.inches)
        failure = "he falls prone and has no Move left"
        return Stakes(f"dash a further {far}", f"he moves {far}, for none of his Move", failure)

    def facts(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return _MOVE.preview(fresh(battle, unit), unit, answer)

    def succeed(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return travel_free(battle, unit, self.route(battle, unit, answer))

    def fail(self, battle: Battle, unit: str, answer: Answer, objector: int) -> Steps:
        battle.tally(unit, halted=True)
        return (Sprawl(unit),)
