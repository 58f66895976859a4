"""What a Cybernetik puts in place of a limb or a head (§ 9.2.2)."""

from typing import Literal

from msgspec.structs import replace

from wartable.engine import Die, Refusal, Roll, Rolled, Steps, Throw
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.belongings import take
from wartable.games.brikwars.civilizations.setvia import minds
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.stumps import is_debris
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.organization.squads import Squad
from wartable.games.brikwars.pieces import Item, Mark, Unit, without
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.specialties.droids import RobotBrain
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades import bins
from wartable.games.brikwars.trades.patients import Treated
from wartable.games.brikwars.troop_types import line_of

RULE = "brikwars.civ-setvia.cybernetik-surgery"
COMPUTER = "computer"

Limb = Literal["head", "arm", "legs"]


def computer_of(battle: Battle, unit: str) -> Item | None:
    return next((item for item in battle.units[unit].gear if item.kind == COMPUTER), None)


def at_hand(battle: Battle, *pieces: str) -> list[str]:
    """The things within a Cybernetik's reach of any of some pieces."""
    reach = battle.rules.civ_setvia.cybernetik_repair.reach
    near = [name for piece in pieces for name in battle.near(piece, reach) if name not in pieces]
    return [name for name in dict.fromkeys(near) if name in battle.things]


def robotic_part(battle: Battle, unit: str, corpse: str) -> str:
    """Debris, a dead droid, a loose component or a bin of spares. What is not used up is first."""
    heaps, spares = [], []
    for name in at_hand(battle, unit, corpse):
        thing, parts_bin = battle.things[name], bins.bin_of(battle, name)
        if is_debris(thing) or (thing.was and line_of(battle.rules, thing.was).nature == "droid"):
            heaps.append(name)
        elif (thing.item and thing.item.kind not in armory(battle.rules)) or (
            parts_bin and parts_bin.contents
        ):
            spares.append(name)
    return next(iter((*heaps, *spares)), "")


def _use(battle: Battle, source: str) -> Steps:
    if parts_bin := bins.bin_of(battle, source):
        bins.stock(battle, source, parts_bin.contents[1:])
    return battle.remove(source) if battle.things[source].item else ()


def limb_for(battle: Battle, face: int) -> Limb:
    table = battle.rules.civ_setvia.cybernetik_surgery
    return "head" if face <= table.head else "arm" if face <= table.arm else "legs"


def with_computer(patient: Unit) -> Unit:
    marks = without(without(patient.marks, ComputerHead.name), RobotBrain.name)
    return replace(patient, marks=(*marks, Mark(ComputerHead.name), Mark(RobotBrain.name)))


def use_computer(battle: Battle, unit: str) -> None:
    """Enemies may take over whatever it goes into."""
    computer = computer_of(battle, unit)
    assert computer
    take(battle, unit, computer.id)
    battle.bring_in(minds.THEME)


def turned(battle: Battle, android: Unit, seat: int) -> Unit:
    """In a player's army. Like a captured machine, one from another team is worth no points."""
    if battle.team(android.army) == battle.team(seat):
        return replace(android, seat=android.army)
    return replace(android, army=seat, seat=seat, cp=0, marks=without(android.marks, Squad.name))


class Prosthesis(Roll[Battle], frozen=True):
    """The Medik roll has saved the patient, if what is missing can be replaced."""

    unit: str
    corpse: str

    def throw(self, battle: Battle) -> Throw | None:
        there = self.unit in battle.units and self.corpse in battle.things
        return Throw(battle.roller(self.unit), "the part to replace", RULE, (6,)) if there else None

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, corpse, limb = self.unit, self.corpse, limb_for(battle, faces[0])
        was, saved = battle.things[corpse].was, True
        used: Steps = ()
        assert was
        if limb == "head" and (saved := bool(computer_of(battle, unit))):
            use_computer(battle, unit)
            was, news = with_computer(was), "a computer does nicely"
        elif limb == "head":
            news = "there is no computer to hand"
        elif source := robotic_part(battle, unit, corpse):
            news = f"a piece of {battle.label(source)} is as good as new"
            used = _use(battle, source)
        else:
            mark = Mark(BrikArm.name if limb == "arm" else BrikLegs.name)
            was, news = replace(was, marks=(*was.marks, mark)), "a 2×3 Brik will have to do"
        battle.change(corpse, was=was)
        needs = {"head": "a new head", "arm": "a new arm", "legs": "new legs"}[limb]
        text = f"{was.name} needs {needs} (1d6 rolled {faces[0]}), and {news}."
        battle.log(RULE, text, battle.roller(unit), dice=(Die(6, faces[0]),))
        return (*used, Treated(corpse, saved))


class BrikArm(Trait):
    name = "brik-arm"
    rule = RULE
    outlasts_death = True

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "A Brik for an arm"

    def adjust(self, profile: Profile) -> None:
        profile.hands = max(0, profile.hands - sum([it.trait == self.name for it in profile.marks]))


class BrikLegs(Trait):
    name = "brik-legs"
    rule = RULE
    rank = 90
    outlasts_death = True

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "A Brik for legs"

    def adjust(self, profile: Profile) -> None:
        profile.move = profile.move_bonus = 0

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        return Refusal(RULE, "It has a Brik for legs.") if order.travels else None


class ComputerHead(Trait):
    """It bears the mark of a Robot Brain too. No longer human, it is past any Medik's help."""

    name = "computer-head"
    rule = minds.COMPUTERS
    rank = -3

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "A computer for a head"

    def adjust(self, profile: Profile) -> None:
        profile.skill, profile.human = rating(profile.rules.civ_setvia.computer.skill), False
