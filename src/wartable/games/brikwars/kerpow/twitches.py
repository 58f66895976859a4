"""Limbs that are numb, paralyzed, flailing or better than new (§ RV.3.3)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Choice, Decision, Option, Preview, Steps
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.combat.attack import AttackRoll, prepared, strike_at
from wartable.games.brikwars.combat.origins import range_to
from wartable.games.brikwars.combat.previews import attack_preview
from wartable.games.brikwars.crew.aboard import at_controls, driver_of, occupants
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.conditions import LIMB_UPGRADE
from wartable.games.brikwars.kerpow.spells import Spell
from wartable.games.brikwars.kerpow.states import upgrades
from wartable.games.brikwars.pieces import Item, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.robots.limbs import EXTREMITY, LIMB, Limp, limb_of
from wartable.games.brikwars.robots.stance import legs
from wartable.games.brikwars.robots.striking import limb_mode
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Modifier, Part, Strike
from wartable.games.brikwars.victory import standing
from wartable.tabletop import within


def operator_of(battle: Battle, machine: str) -> str:
    seated = (unit for unit in occupants(battle, machine) if at_controls(battle, unit))
    return driver_of(battle, machine) or next(seated, "")


def _numb_legs(profile: Profile) -> int:
    if not profile.drive or not profile.drive.legged:
        return 0
    return sum(bool(mark_of(leg, Numb.name)) for leg in legs([it for it, _ in profile.items]))


class Numb(Spell):
    name = "numb-limb"
    rule = "brikwars.robot.limb-numb"
    label = "Numb"
    rank = 40

    def adjust(self, profile: Profile) -> None:
        if profile.drive:
            profile.drive.lamed += _numb_legs(profile) * profile.rules.robot.limb_numb.inches

    def piloting_modifiers(self, battle: Battle, machine: str) -> Iterator[Modifier]:
        if _numb_legs(battle.profile(machine)):
            yield Modifier(battle.rules.robot.limb_numb.skill, "numb leg", self.rule)


class Paralyzed(Spell, Limp):
    name = "paralyzed-limb"
    rule = "brikwars.robot.limb-paralyzed"
    label = "Paralyzed"


class Flailing(Spell, Limp):
    """The mark's `turns` is the seat that controls it."""

    name = "flailing-limb"
    rule = "brikwars.robot.limb-flails"
    label = "Flailing"
    rank = -5

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        marks = [(item, mark_of(item, self.name)) for item in battle.things[piece].gear]
        return [Flail(piece, item.id, mark.turns) for item, mark in marks if mark]


class Flail(Ask[Battle], frozen=True):
    machine: str
    limb: int
    seat: int

    def question(self, battle: Battle) -> Decision | None:
        machine, rule = self.machine, Flailing.rule
        there = item_of(battle, machine, self.limb) and operator_of(battle, machine)
        if not there or self.seat not in standing(battle):
            return None
        own = self._strike(battle, machine)
        reached = [
            name
            for name in battle.near(machine, own.mode.reach)
            if battle.profile(name).armor and battle.shelter(name)[1] == "open"
            if within(range_to(battle, own.attacker, own.mode, name), own.mode.reach)
        ]
        options = tuple([Option(name, battle.label(name)) for name in (machine, *reached)])
        strike = Action("strike", "Strike", rule, (Choice("target", "Target", rule, options),))
        prompt = f"You have the {own.mode.gear.name} of {battle.label(machine)}. What does it hit?"
        return Decision(self.seat, "flail", prompt, rule, (strike, Action("pass", "Nothing", rule)))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "pass":
            return ()
        strike = prepared(battle, self._strike(battle, answer["target"]))
        return (AttackRoll(strike, battle.profile(strike.attacker).skill),)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        if answer["action"] == "pass":
            return ()
        return attack_preview(battle, [self._strike(battle, answer["target"])])

    def _strike(self, battle: Battle, target: str) -> Strike:
        unit, limb = operator_of(battle, self.machine), item_of(battle, self.machine, self.limb)
        assert limb
        mode = limb_mode(battle, unit, self.machine, limb)
        return replace(strike_at(battle, unit, mode, target), seat=self.seat)


def _limb_used(battle: Battle, strike: Strike) -> Item | None:
    post = strike.mode.post
    item = item_of(battle, post.machine, post.item.id) if post else None
    return limb_of(battle.things[post.machine].gear, item) if post and item else None


class LimbCondition(Trait):
    name = "limb-condition"
    rule = LIMB_UPGRADE
    universal = True
    theme = "ker-pow"

    def modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        if limb := _limb_used(battle, strike):
            if better := upgrades(limb, "skill"):
                yield Modifier(better, "upgraded Limb", self.rule)
            if mark_of(limb, Numb.name):
                yield Modifier(battle.rules.robot.limb_numb.skill, "numb Limb", Numb.rule)

    def damage(self, battle: Battle, strike: Strike, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        limb = _limb_used(battle, strike)
        if not limb or not parts or not (more := upgrades(limb, "damage")):
            return parts
        return (replace(parts[0], extra=parts[0].extra + more), *parts[1:])

    def armor_modifiers(self, battle: Battle, harm: Harm) -> Iterator[Modifier]:
        """Like reinforcement, it covers the Hand or Foot but not the weapons."""
        if harm.spot and (part := item_of(battle, harm.target, harm.spot.item)):
            own = [item.id for item, _ in battle.profile(harm.target).having(LIMB, EXTREMITY)]
            limb = limb_of(battle.things[harm.target].gear, part) if part.id in own else None
            if limb and (tougher := upgrades(limb, "armor")):
                yield Modifier(tougher, "upgraded Limb", self.rule)
