"""An Outlook in which machines are enemies too, and hulls and walls give real shelter."""

from functools import cached_property

from wartable.games.brikwars.bases.control import BANK
from wartable.games.brikwars.buildings.structure import THEME, whereabouts
from wartable.games.brikwars.combat.origins import roof_over
from wartable.games.brikwars.crew.aboard import occupants
from wartable.games.brikwars.heuristic.outlook import Figure, Outlook, sees
from wartable.games.brikwars.heuristic.pirates import is_spared
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.profiles import Profile, object_profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode
from wartable.games.brikwars.victory import surviving_points

_PENETRATION = 0.3
"""The share of a machine's price, with its crew's, that one Ker-Pow roll is worth."""
_LEAST_PRICE = 15
"""A scenario's guns cost their owner nothing, and still shoot."""


def outlook_of(battle: Battle, seat: int) -> Outlook:
    wide = "machines" in battle.themes or THEME in battle.themes
    return Theatre(battle, seat) if wide else Outlook(battle, seat)


def as_target(battle: Battle, piece: str) -> Profile:
    """A machine or a wall with nothing but its Armor, so that its cached odds outlast its moves."""
    return object_profile(battle.rules, (), (), battle.profile(piece).armor, None)


class Theatre(Outlook):
    """An enemy who is shut in a machine is no target: the machine is."""

    def __init__(self, battle: Battle, seat: int) -> None:
        super().__init__(battle, seat)
        self.foes = [foe for foe in self.foes if battle.shelter(foe.name)[1] == "open"]
        self.friends = [it for it in self.friends if battle.shelter(it.name)[1] == "open"]
        self.banks: list[str] = []
        """The ComputerBanx that it has yet to take."""
        for name in battle.machines():
            thing = battle.things[name]
            if thing.seat == NOBODY or not battle.profile(name).armor:
                continue
            if battle.team(thing.seat) == battle.team(seat):
                self.friends.append(self.machine(name))
            elif is_spared(battle, seat, name):
                continue
            elif thing.kind == BANK:
                self.banks.append(name)
            else:
                self.foes.append(self.machine(name))

    def machine(self, name: str) -> Figure:
        battle, thing = self.battle, self.battle.things[name]
        crew = sum([battle.units[unit].cp for unit in occupants(battle, name)])
        worth = _PENETRATION * (max(thing.cp, _LEAST_PRICE) + crew)
        distance, table = battle.activation(name).distance, battle.rules.skill
        ease = -int(distance // table.fast_target) if distance else table.still_target
        return Figure(name, battle.body(name), as_target(battle, name), worth, ease)

    def in_sight(self, unit: Figure, foe: Figure) -> bool:
        if self.battle.carrier(unit.name):
            return self.battle.in_sight(unit.name, foe.name)
        return sees(self.land, unit.body, foe.body)

    def may_fire_blind(self, mode: Mode, foe: Figure) -> bool:
        return mode.arcs and not roof_over(self.battle, foe.body)

    @cached_property
    def is_ahead(self) -> bool:
        """Whether its side would win on points, and so may wait for the enemy to come."""
        points = surviving_points(self.battle)
        own = points.pop(self.battle.team(self.seat))
        return own > max(points.values(), default=0)

    def building_round(self, piece: str) -> str:
        """The one that a piece is in or on; empty if it is out of doors."""
        place = whereabouts(self.battle, piece)
        return place.building if place else ""
