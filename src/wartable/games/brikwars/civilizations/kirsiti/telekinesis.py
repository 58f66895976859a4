"""The orders to float something and to throw it with the Farce (§ 9.5.1)."""

import math
from functools import partial

from msgspec.structs import replace

from wartable.engine import Answer, Cue, Effect, Fact, Preview, Refusal, Step, Steps
from wartable.games.brikwars.belongings import give, lay, take
from wartable.games.brikwars.civilizations.kirsiti.code import ByTheFarce
from wartable.games.brikwars.civilizations.kirsiti.reaching import (
    Prize,
    prize_in,
    prizes,
    seize,
    seizing_facts,
)
from wartable.games.brikwars.civilizations.kirsiti.strain import RULE
from wartable.games.brikwars.combat.attack import Aftermath, AttackRoll, prepared, strike_at
from wartable.games.brikwars.combat.previews import attack_preview
from wartable.games.brikwars.combat.targeting import target_in, target_menu
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait, traits_named
from wartable.games.brikwars.melee.grips import GRIP
from wartable.games.brikwars.orders import Offer, Order, give_up_attack
from wartable.games.brikwars.physics.falling import FALL, full_stories, stories_phrase
from wartable.games.brikwars.physics.flight import let_fly
from wartable.games.brikwars.physics.hurling import LOAD, LoadInFlight
from wartable.games.brikwars.physics.shoving import slide_to
from wartable.games.brikwars.physics.sliding import SLACK, Slide, fits
from wartable.games.brikwars.physics.strength import lifting_cost
from wartable.games.brikwars.pieces import BRIK, DOT, HEIGHTS, RADIUS, Mark
from wartable.games.brikwars.profiles import unit_profile
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Salvo, Strike
from wartable.games.brikwars.troop_types import TROOPER
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, sight, within
from wartable.tabletop.solids import Body


def _pace(battle: Battle, prize: Prize) -> float:
    """The Move of a Trooper who carried it."""
    trooper, mass = battle.rules.setup.trooper, prize.mass(battle)
    cost = lifting_cost(trooper.power, mass)
    return max(0, trooper.move - (mass if cost is None else cost) - prize.drag(battle))


def _floor(battle: Battle, prize: Prize, to: Point) -> float:
    return battle.floor_by(to, prize.piece, prize.piece)


def _fault(battle: Battle, unit: str, prize: Prize, to: Point) -> Refusal | None:
    start, z = battle.body(prize.piece), _floor(battle, prize, to)
    if not within(math.dist(start.at, to), pace := _pace(battle, prize)):
        return Refusal(RULE, f"It floats no farther than {inches(pace)} in a turn.")
    if not within(battle.gap(unit, to), most := battle.rules.civ_kirsiti.telekinesis.range):
        return Refusal(RULE, f"The Farce reaches only {inches(most)}.")
    move, tall = battle.rules.move, HEIGHTS["standing"]
    ends = [Body(at, RADIUS, max(z, start.z), max(z, start.z) + tall) for at in (start.at, to)]
    steep = not within(z - start.z, max(move.jump.up, move.obstacles.climb * BRIK))
    solids = [it for it in battle.land.raised if it.name != prize.piece]
    if steep or sight.cover(ends[0], ends[1], solids):
        return Refusal(RULE, "No Trooper could carry it straight there.")
    bulk = start.radius if prize.mass(battle) else 0
    if bulk and not fits(battle, prize.piece, to, z, bulk):
        return Refusal(RULE, "There is no room for it there.")
    return None


class Float(Order):
    name = "farce-float"
    label = "Float something"
    button = "Float", "with the Farce"
    rule = RULE
    takes = "inches"
    hint = "It costs Skill until its next turn, and none of its Move. An enemy may resist."
    rank = 23

    def offer(self, battle: Battle, unit: str) -> Offer:
        return prizes(battle, unit, partial(self._where, battle, unit))

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        prize = prize_in(answer)
        battle.use(unit, _deed(battle, prize))
        return seize(battle, unit, prize, _Drift(prize, (answer["to"][0], answer["to"][1])))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        prize, to = prize_in(answer), (answer["to"][0], answer["to"][1])
        facts = list(seizing_facts(battle, unit, prize))
        stories = full_stories(battle.body(prize.piece).z - _floor(battle, prize, to))
        if stories and prize.mass(battle):
            facts.append(Fact("It falls", stories_phrase(stories), FALL, warning=True))
        return tuple(facts)

    def _where(self, battle: Battle, unit: str, prize: Prize) -> Offer:
        if _deed(battle, prize) in battle.activation(unit).used:
            return Refusal(RULE, "It has reached for that once this turn.")
        at, way = battle.place(prize.piece), battle.bearing(unit, prize.piece)
        radius = battle.body(prize.piece).radius if prize.mass(battle) else DOT
        beside = [ahead(battle.place(unit), way + n, RADIUS + radius + SLACK) for n in (0, 60, -60)]
        pace, fault = _pace(battle, prize), partial(_fault, battle, unit, prize)
        likely = (*beside, ahead(at, way + 180, pace - SLACK))
        to = spot_within(battle, Body(at, 0, 0, 0), pace, "to", "To", RULE, fault, likely=likely)
        return (to,) if to else Refusal(RULE, "There is nowhere to put it.")


def _deed(battle: Battle, prize: Prize) -> str:
    """An item keeps its number when it leaves a hand."""
    item = prize.item(battle)
    return f"float {item.id if item else prize.piece}"


class _Drift(Effect[Battle], frozen=True):
    prize: Prize
    to: Point

    def apply(self, battle: Battle) -> Steps:
        prize, to = self.prize, self.to
        if not prize.is_there(battle):
            return ()
        cue = Cue("pulse", prize.piece, style="shove", text="Wooo!")
        battle.log(RULE, f"{prize.label(battle)} floats through the air.", cue=cue)
        if prize.held and (item := take(battle, prize.piece, prize.held)):
            lay(battle, item, to, prize.piece)
            return ()
        z = max(battle.body(prize.piece).z, _floor(battle, prize, to))
        return slide_to(battle, prize.piece, Slide(to, z, 0))


class Levitated(LoadInFlight):
    """It acts on the throw of a load that nobody has in his hands."""

    name = "farce-load"
    rule = RULE

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        return None

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        return usual


def throw_of(battle: Battle, unit: str, prize: Prize) -> Mode | None:
    """That of a Trooper who held it. None if he could not throw it."""
    rules, own, item = battle.rules, battle.profile(unit), prize.item(battle)
    gear = (replace(item, held=True),) if item else ()
    marks = () if item else (Mark(GRIP, prize.piece, 0, prize.mass(battle)),)
    trooper = unit_profile(rules, TROOPER, own.tl, gear, marks, 0, battle.themes)
    mode = next((each for each in trooper.modes if each.delivery == "throw"), None)
    if mode is None:
        return None
    names = mode.traits.names - {GRIP, LoadInFlight.name} | own.mode(None, LOAD).traits.names
    names |= {ByTheFarce.name} if item else {ByTheFarce.name, Levitated.name}
    skill = rating(rules.civ_kirsiti.telekinesis.skill)
    reach = max(0, mode.reach + skill.best - trooper.skill.best)
    return replace(mode, traits=traits_named(names), skill=skill, reach=reach)


class FarceThrow(Order):
    name = "farce-throw"
    label = "Throw with the Farce"
    button = "Fling", "with the Farce"
    rule = RULE
    takes = "its attack"
    hint = "Anything that it could float, as a Trooper would throw it from here."
    rank = 24

    def offer(self, battle: Battle, unit: str) -> Offer:
        return prizes(battle, unit, partial(self._targets, battle, unit))

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        strike, prize = self._strike(battle, unit, answer), prize_in(answer)
        give_up_attack(battle, unit)
        battle.change(unit, facing=battle.bearing(unit, strike.target))
        return seize(battle, unit, prize, _Fling(prize, strike))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        facts = attack_preview(battle, [self._strike(battle, unit, answer)])
        return (*seizing_facts(battle, unit, prize_in(answer)), *facts)

    def _strike(self, battle: Battle, unit: str, answer: Answer) -> Strike:
        mode = throw_of(battle, unit, prize_in(answer))
        assert mode
        return strike_at(battle, unit, mode, target_in(answer))

    def _targets(self, battle: Battle, unit: str, prize: Prize) -> Offer:
        if (mode := throw_of(battle, unit, prize)) is None:
            return Refusal(RULE, "No Trooper could throw that.")
        every = target_menu(battle, unit, Salvo(self.name, self.label, (mode,)))
        itself = "" if prize.held else prize.piece
        values = [it for it in every.values if it != itself]
        values.sort(key=lambda it: not (it in battle.units and battle.hostile(unit, str(it))))
        menu = replace(
            every, values=values, unfold=lambda it: None if it == itself else every.unfold(it)
        )
        return (menu,) if menu.is_open() else Refusal(RULE, "It has nothing to throw that at.")


class _Fling(Effect[Battle], frozen=True):
    prize: Prize
    strike: Strike

    def apply(self, battle: Battle) -> Steps:
        prize, unit = self.prize, self.strike.attacker
        if not (
            prize.is_there(battle) and battle.conscious(unit) and battle.has(self.strike.target)
        ):
            return ()
        strike, first = prepared(battle, self.strike), list[Step]()
        if item := prize.item(battle):
            first += () if take(battle, prize.piece, prize.held) else battle.remove(prize.piece)
            give(battle, unit, item, held=False)
        else:
            let_fly(battle, strike, prize.piece)
        for trait in strike.mode.traits[Trait.declared]:
            first += trait.declared(battle, strike)
        steps: Steps = (AttackRoll(strike, battle.profile(unit).skill),)
        for trait in strike.mode.traits[Trait.launch]:
            steps = trait.launch(battle, strike, steps)
        return (*first, *steps, Aftermath(strike))


class Telekinesis(Specialty):
    name = "farce-telekinesis"
    rule = RULE
    label = "Telekinesis"
    blurb = "Floats or throws up to 2 Blox within 5″, at a cost in Skill"
    orders = (Float(), FarceThrow())
