"""JumpJets, which push in the way that they point for as long as they are lit (§ RV.2.2.1)."""

from wartable.engine import Answer, Item, Steps, Subset
from wartable.games.brikwars.belongings import change_item
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.pieces import Item as Component
from wartable.games.brikwars.robots import formulas
from wartable.games.brikwars.robots.limbs import dangles, figure, strength
from wartable.games.brikwars.robots.operating import PilotOrder
from wartable.games.brikwars.robots.propulsion import JETS, JUMP_JETS, POINTINGS
from wartable.games.brikwars.robots.torso import THEME
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches

_FASTEST = 500
"""Inches a turn, which is more than any table is long."""


def _working(battle: Battle, machine: str) -> list[Component]:
    gear = battle.things[machine].gear
    return [item for item in gear if item.kind == JETS and not dangles(gear, item)]


def _pointing(jets: Component) -> str:
    return POINTINGS[figure(jets, "thrust") % len(POINTINGS)]


def boost(battle: Battle, machine: str, way: str, *, lit: bool = True) -> int:
    """The inches a turn that those pointing this way add. They draw on half the engine at most."""
    profile, jets = battle.profile(machine), _working(battle, machine)
    if not profile.drive or not profile.drive.powered:
        return 0
    power = sum([strength(it) for it in jets if _pointing(it) == way and (it.held or not lit)])
    most = int(profile.power * battle.rules.robot.jump_jets.share)
    return formulas.thrust(min(power, most), profile.mass)


class JumpJets(Trait):
    name = JETS
    rule = JUMP_JETS
    rank = -1  # Whatever limits or forces a speed has the last word.
    gear = (JETS,)

    def handle(self, battle: Battle, helm: Handling) -> None:
        if not helm.driver or not helm.drive.accelerates:
            return
        kept = 0 if battle.rules.drive.inertia == "zero" else helm.speed
        if ahead := boost(battle, helm.machine, "forward"):
            helm.fastest = min(_FASTEST, max(helm.fastest, kept) + ahead)
        if astern := boost(battle, helm.machine, "back"):
            helm.slowest = max(-_FASTEST, min(helm.slowest, kept) - astern)

    def breaks_fall(self, battle: Battle, piece: str, stories: int, launched: bool) -> bool:
        lift = boost(battle, piece, "up", lit=False) if driver_of(battle, piece) else 0
        if lift < (gravity := battle.rules.robot.jump.gravity):
            return False
        text = f"JumpJets of {inches(lift)} against gravity's {inches(gravity)}"
        battle.log(JUMP_JETS, f"{text}: {battle.label(piece)} floats down on a pillar of flame.")
        return True


class Throttle(PilotOrder):
    name = "jump-jets"
    label = "Light or cut JumpJets"
    rule = JUMP_JETS
    takes = "nothing"
    hint = "It is free, and they stay as they are set."
    rank = 13

    def offer_for(self, battle: Battle, unit: str, machine: str) -> Offer:
        ways = dict.fromkeys(map(_pointing, _working(battle, machine)))
        items = [
            Item(way, f"{way.title()}, {inches(boost(battle, machine, way, lit=False))}")
            for way in ways
        ]
        return (Subset("lit", "Lit", JUMP_JETS, tuple(items), 0, len(items)),) if items else None

    def carry_out_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Steps:
        for jets in _working(battle, machine):
            change_item(battle, machine, jets.id, held=_pointing(jets) in answer["lit"])
        lit = [f"{way} by {inches(boost(battle, machine, way))}" for way in answer["lit"]]
        news = f"roar, pushing it {' and '.join(lit)} a turn" if lit else "go out"
        battle.log(JUMP_JETS, f"{battle.label(machine)}'s JumpJets {news}.", battle.roller(unit))
        return ()


class Throttling(Trait):
    name = "throttling"
    rule = JUMP_JETS
    universal = True
    theme = THEME
    orders = (Throttle(),)
