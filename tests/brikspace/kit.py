"""Positions for tests, with scripted dice. Craft are known by their names, which are their ids.

    play = Play(ship("Ajax", "cruiser", "heavy laser"), ship("Brig", seat=1, at=(30, 20)))
    play.do("coast")
    play.do("fire", ship="Ajax", target="Brig", aim="hull", dice=(5, 6, 5))
    assert play["Brig"].hit_points == 3

Seat 0 starts. A question with only one answer is never asked, so play runs on by itself until
someone has a real choice. Designs need not be legal.
"""

import pytest
from msgspec.structs import replace

from wartable.engine import Game, IllegalAnswer, Setup
from wartable.engine.dice import Scripted
from wartable.engine.setup import Luck, Seat
from wartable.forces import Gear, Unit
from wartable.games.brikspace import TITLE
from wartable.games.brikspace.combat.torpedoes import new_torpedo
from wartable.games.brikspace.craft import NOBODY, Party
from wartable.games.brikspace.fleet.muster import commission
from wartable.games.brikspace.setup import sides_of, table_for
from wartable.games.brikspace.turn import BrikSpace
from wartable.tabletop import ahead

PASSES = ("coast", "end", "hold", "stay", "deny")
HAIR = 0.01
"""Just past a limit, in inches or degrees."""
WRECKS = {"wreck.enabled": True}


def off(gap, heading=0, *, bases=1.5, start=(20, 20)):
    """A centre that leaves `gap` between two bases whose radii add up to `bases`: two frigates'."""
    return ahead(start, heading, gap + bases)


def unit(name, kind="frigate", *gear, traits=(), carries=()):
    """Each piece of gear is a name, or a name and a mount."""
    fitted = (Gear(each) if isinstance(each, str) else Gear(each[0], 1, each[1]) for each in gear)
    return Unit(kind, name, traits=tuple(traits), gear=tuple(fitted), carries=tuple(carries))


def ship(name, kind="frigate", *gear, seat=0, traits=(), carries=(), parties=(), **state):
    """Also makes a "pod". `parties` are the owners of extra ones; `state` sets fields of Craft."""

    def build(battle):
        craft = commission(battle, seat, unit(name, kind, *gear, traits=traits, carries=carries))
        for each in battle.aboard(craft.id):
            del battle.docked[each.id]
            battle.docked[each.name] = replace(each, id=each.name, carrier=name)
        aboard = (*craft.parties, *(Party(battle.number(), owner) for owner in parties))
        return replace(craft, id=name, parties=aboard, **{"at": (20, 20), **state})

    return seat, build


def enemy(name="Brig", kind="frigate", *gear, **state):
    """Out of everyone's way, unless it is given a place."""
    return ship(name, kind, *gear, **{"seat": 1, "at": (60, 40), **state})


def hulk(name="Brig", *gear, **state):
    """An enemy frigate that cannot be missed, and loses a hit point for every pip of damage."""
    soft = {"silhouette": 0, "armor": 1, "hit_points": 50, "full_hit_points": 50}
    return enemy(name, "frigate", *gear, **soft | state)


def wreck(name, kind="frigate", **state):
    seat, build = ship(name, kind, **state)
    return seat, lambda battle: replace(build(battle), kind="wreck", side=NOBODY, hit_points=0)


def torpedo(name, kind="standard-torpedo", *, seat=0, armed=True, **state):
    def build(battle):
        craft = new_torpedo(battle, seat, kind, battle.number())
        return replace(craft, id=name, name=name, armed=armed, **state)

    return seat, build


class Script(Scripted):
    def copy(self):
        """The game may play a move on a copy of itself, and the test goes on adding dice."""
        return self


class Play:
    """`options` are by rule id, less the game's name. `dice` are for rolls before any question."""

    def __init__(self, *pieces, options=None, obstacles=(), dice=()):
        values = TITLE.tables.merge({f"brikspace.{k}": v for k, v in (options or {}).items()})
        rules, seats = TITLE.tables.resolve(values), max(1, *(seat for seat, _ in pieces)) + 1
        names = tuple(f"Player {seat}" for seat in range(seats))
        battle = BrikSpace(
            table=table_for(rules, seats),
            obstacles=tuple(obstacles),
            names=names,
            sides=sides_of(rules, seats),
            order=tuple(range(seats)),
        )
        battle.rules = rules
        for _, build in pieces:
            battle.put(build(battle))
        battle.wrecks = tuple(each.id for each in battle.craft.values() if each.kind == "wreck")
        setup = Setup("brikspace", "test", tuple(map(Seat, names)), values, {}, Luck("seeded", "0"))
        self.dice = Script(*dice)
        self.game = Game.start(TITLE, setup, battle, dice=self.dice)

    def __getitem__(self, name):
        return self.battle.craft[name]

    def __contains__(self, name):
        return name in self.battle.craft

    @property
    def battle(self):
        return self.game.battlefield

    @property
    def asked(self):
        """The seat and topic of the open question."""
        return self.game.decision.seat, self.game.decision.topic

    @property
    def actions(self):
        return [action.name for action in self.game.decision.actions]

    def log(self, rule=None):
        """The text of every event so far, or of those that cite one rule."""
        events = (event for move in self.game.record.moves for event in move.events)
        return [event.text for event in events if rule in (None, event.rule)]

    def do(self, action, *, dice=(), **keys):
        """Answer the open question. Exactly these dice must be rolled before the next."""
        answer = {"action": action, **keys}
        self.game.preview(answer)
        self.dice.faces.extend(dice)
        self.game.answer(answer)
        assert not self.dice.faces, f"{list(self.dice.faces)} were not rolled"

    def shoot(self, *dice, **keys):
        self.do("fire", **{"aim": "hull", **keys}, dice=dice)

    def can(self, action, **keys):
        try:
            self.game.decision.check({"action": action, **keys})
        except IllegalAnswer:
            return False
        return True

    def can_shoot(self, **keys):
        return self.can("fire", **{"aim": "hull", **keys})

    def refusal(self, action, **keys):
        """The rule that forbids an answer."""
        with pytest.raises(IllegalAnswer) as refused:
            self.game.answer({"action": action, **keys})
        return refused.value.rule

    def lost(self, *names):
        """The hit points that one craft has lost, or that each of several has."""
        lost = tuple(self[name].full_hit_points - self[name].hit_points for name in names)
        return lost if len(lost) > 1 else lost[0]

    def parties(self, name):
        """The owners of those aboard."""
        return sorted(party.owner for party in self[name].parties)

    def preview(self, action, **keys):
        return {fact.label: fact for fact in self.game.preview({"action": action, **keys})}

    def skip_to(self, seat, topic, *, dice=()):
        """Do nothing, at least once, until that seat is asked about that topic."""
        self.dice.faces.extend(dice)
        while True:
            self.game.answer({"action": next(each for each in self.actions if each in PASSES)})
            if self.asked == (seat, topic):
                break
        assert not self.dice.faces, f"{list(self.dice.faces)} were not rolled"


def attacking(*pieces, **keywords):
    """Seat 0 has coasted, and is in its Attack phase if it has anything to do there."""
    play = Play(*pieces, **keywords)
    play.do("coast")
    return play
