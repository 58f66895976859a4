"""What a Robot Brain can tell of the world, and which of its instructions apply (§ RV.4.1)."""

from functools import cached_property

from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.combat.origins import mount_of
from wartable.games.brikwars.crew.aboard import aboard
from wartable.games.brikwars.hiding.detection import detects
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.robots.brain import Brain
from wartable.games.brikwars.robots.program import AT_UNITS, Instruction, instructions_of
from wartable.games.brikwars.siege.devices import scanned_by
from wartable.games.brikwars.siege.firing import broadside
from wartable.games.brikwars.siege.stock import BOMB
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within


def contacts(battle: Battle) -> list[str]:
    """What a Brain takes for a unit: anyone on foot, and any vehicle that has a crew or a mind."""
    crewed = [
        name
        for name, thing in battle.things.items()
        if thing.design and any(each in battle.units for each in aboard(battle, name))
    ]
    return [name for name in (*battle.units, *crewed) if not battle.carrier(name)]


class Senses:
    """Of one Brain, as things stand. Its unit's `posts` must be up to date."""

    def __init__(self, battle: Battle, brain: Brain) -> None:
        self.battle, self.brain = battle, brain
        self.guns = [mode for mode in battle.profile(brain.unit).modes if mode.post]
        armed = [mode.post.machine for mode in self.guns if mode.post]
        self.eyes = list(dict.fromkeys((brain.machine, *armed)))
        """In a base it looks through the weapons that it runs."""

    def shortfall(self, piece: str) -> float:
        """How far a piece is beyond the shortest of its weapons, or else from its hull."""
        battle = self.battle
        gaps = [
            battle.gap(mount_of(battle, mode.post.machine, mode.post.item), piece)
            - (0 if mode.gear.group == BOMB else mode.reach)
            for mode in self.guns
            if mode.post
        ]
        return max(gaps, default=battle.gap(self.brain.machine, piece))

    def distance(self, piece: str) -> float:
        return min([self.battle.gap(eye, piece) for eye in self.eyes])

    @cached_property
    def detected(self) -> dict[str, list[str]]:
        """Each `enemy` and each `friend` that it sees or scans, the nearest first."""
        battle, found = self.battle, {"enemy": list[str](), "friend": list[str]()}
        team = battle.team(battle.units[self.brain.unit].seat)
        for name in sorted(contacts(battle), key=self.distance):
            seat = (battle.units.get(name) or battle.things[name]).seat
            if seat != NOBODY and name != self.brain.machine and self._detects(name):
                found["friend" if battle.team(seat) == team else "enemy"].append(name)
        return found

    def first(self, actions: tuple[str, ...]) -> tuple[Instruction, list[str]] | None:
        """The first such instruction that applies, with those who tie for being acted on."""
        for each in instructions_of(self.brain.item):
            if each.do in actions and self._holds(each):
                subjects = self._subjects(each) if each.do in AT_UNITS else []
                if subjects or each.do not in AT_UNITS:
                    return each, subjects
        return None

    def _detects(self, piece: str) -> bool:
        battle = self.battle
        if not detects(battle, self.brain.unit, piece):
            return False
        if any(battle.in_sight(eye, piece) for eye in self.eyes):
            return True
        base = building_of(battle, self.brain.machine)
        return any(
            scanner == self.brain.machine or (base and building_of(battle, scanner) == base)
            for scanner in scanned_by(battle, piece)
        )

    def _matching(self, instruction: Instruction) -> list[str]:
        return [
            name
            for name in self.detected[instruction.watched]
            if not instruction.within or within(self.distance(name), instruction.within)
            if not instruction.in_range or self._in_range(name)
        ]

    def _in_range(self, piece: str) -> bool:
        return bool(broadside(self.battle, self.brain.unit, piece))

    def _holds(self, instruction: Instruction) -> bool:
        always = instruction.when == "always"
        return always or bool(self._matching(instruction)) != instruction.negated

    def _subjects(self, instruction: Instruction) -> list[str]:
        if instruction.unit:
            there = self.battle.has(instruction.unit)
            found = [instruction.unit] if there else []
        elif (
            instruction.when == "always"
            or instruction.negated
            or instruction.side != instruction.watched
        ):
            found = self.detected[instruction.side]
        else:
            found = self._matching(instruction)
        if instruction.do == "attack":
            found = list(filter(self._in_range, found))
        return [name for name in found if within(self.distance(name), self.distance(found[0]))]
