"""Mutiny (§ 8.3).

A mutineer takes an enemy's orders and bears the mark `LENT`, which keeps it in the Pirates' turn.
A crew is in mutiny for as long as any Matey bears it.
"""

from wartable.engine import Cue, Die, Effect, Refusal, Roll, Rolled, Steps, Throw
from wartable.engine.names import counted
from wartable.games.brikwars import wording
from wartable.games.brikwars.combat.skill import skill_rolled
from wartable.games.brikwars.crew.aboard import company, driver_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import LENT, NOBODY, Mark, Target, lender_of
from wartable.games.brikwars.pirates.crew import CAPTAIN, FIRST_MATE, MATEY, PIRATE
from wartable.games.brikwars.rounds import lend_turn
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike, Wound
from wartable.games.brikwars.victory import standing

MUTINY = "brikwars.pirate.mutiny"
CONTROL = "brikwars.pirate.control-roll"
MUTINEERS = "brikwars.pirate.mutineers"

_MUSTERED = "crew-mustered"
"""The Note, on the number of a seat, that its crew has been tested this turn."""


def mutineers(battle: Battle, army: int) -> list[str]:
    return [name for name, unit in battle.units.items() if lender_of(unit) == army]


def is_fair_game(battle: Battle, army: int, piece: object) -> bool:
    """Whether an army's mutineers may attack it: a loyal Pirate, or a vehicle with one aboard."""
    if not isinstance(piece, str):
        return False
    units = filter(None, map(battle.units.get, (piece, *company(battle, piece))))
    return any(unit.army == army and lender_of(unit) == NOBODY for unit in units)


def _mateys(battle: Battle, army: int) -> list[str]:
    """Those that nothing else has taken over."""
    return [
        name
        for name, unit in battle.units.items()
        if unit.type == MATEY and unit.army == army and army in (unit.seat, lender_of(unit))
    ]


def _strength(battle: Battle, army: int) -> int:
    return sum(map(battle.conscious, _mateys(battle, army)))


def _officers(battle: Battle, army: int) -> tuple[str, ...]:
    ours = [name for name in battle.led_by(army) if battle.conscious(name)]
    return tuple([name for name in ours if battle.units[name].type in (CAPTAIN, FIRST_MATE)])


def _next_enemy(battle: Battle, army: int) -> int:
    place, playing = battle.order.index(army), standing(battle)
    others = [seat for seat in battle.order[place:] + battle.order[:place] if seat in playing]
    return next((seat for seat in others if battle.teams[seat] != battle.teams[army]), NOBODY)


def _lend(battle: Battle, piece: str, army: int, seat: int) -> None:
    battle.mark(piece, Mark(LENT, amount=army))
    battle.change(piece, seat=seat)


def _give_back(battle: Battle, piece: str) -> None:
    army = lender_of(battle.units.get(piece) or battle.things[piece])
    battle.unmark(piece, LENT)
    battle.change(piece, seat=army if army in standing(battle) else NOBODY)


def _sort_vehicles(battle: Battle) -> None:
    """Each goes with its driver. One with none is the mutineers' until they are gone."""
    for name in battle.machines():
        driver, army = battle.units.get(driver_of(battle, name)), lender_of(battle.things[name])
        if driver and lender_of(driver) != NOBODY:
            if (army, battle.things[name].seat) != (lender_of(driver), driver.seat):
                _lend(battle, name, lender_of(driver), driver.seat)
        elif army != NOBODY and driver:
            battle.unmark(name, LENT)
            battle.change(name, seat=driver.seat)
        elif army != NOBODY and not mutineers(battle, army):
            _give_back(battle, name)


class Crews(Trait):
    name = "pirate-crews"
    rule = MUTINY
    rank = -20
    universal = True
    theme = PIRATE

    def between_actions(self, battle: Battle) -> Steps:
        _sort_vehicles(battle)
        if battle.interlude or battle.suspended:
            return ()
        for seat in battle.acting:
            if not battle.noted(_MUSTERED, str(seat)):
                battle.note(_MUSTERED, str(seat))
                if _mateys(battle, seat):
                    return _speeches(battle, seat) if mutineers(battle, seat) else (_Mood(seat),)
        return ()


class _Mood(Roll[Battle], frozen=True):
    army: int

    def throw(self, battle: Battle) -> Throw:
        return Throw(self.army, "mutiny", MUTINY, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        revolt = faces[0] <= battle.rules.pirate.mutiny
        news = "Mutiny!" if revolt else "The crew only grumbles."
        text = f"{battle.names[self.army]}: the roll for mutiny is {faces[0]}. {news}"
        battle.log(MUTINY, text, self.army, dice=(Die(6, faces[0], "miss" if revolt else "hit"),))
        return _speeches(battle, self.army) if revolt else ()


def _speeches(battle: Battle, army: int) -> Steps:
    return (
        (_Speech(army, _officers(battle, army)),) if _officers(battle, army) else (_Verdict(army),)
    )


class _Speech(Roll[Battle], frozen=True):
    """The Skill Roll of the first of the officers who have yet to speak."""

    army: int
    officers: tuple[str, ...]
    total: int = 0

    def throw(self, battle: Battle) -> Throw:
        return Throw(
            self.army, "Control Roll", CONTROL, battle.profile(self.officers[0]).skill.dice
        )

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        officer, rest = self.officers[0], self.officers[1:]
        skill = battle.profile(officer).skill
        text = f"{battle.label(officer)} strikes a heroic pose: {wording.rolled(skill, faces)}."
        cue = Cue("pulse", officer, text="Avast!")
        battle.log(CONTROL, text, self.army, dice=skill.shown(faces, "plain"), cue=cue)
        skill_rolled(battle, officer)
        total = self.total + skill.total(faces)
        return (_Speech(self.army, rest, total) if rest else _Verdict(self.army, total),)


class _Verdict(Effect[Battle], frozen=True):
    army: int
    total: int = 0

    def apply(self, battle: Battle) -> Steps:
        army, enemy = self.army, _next_enemy(battle, self.army)
        against = _strength(battle, army)
        score = f"The officers total {self.total} against {counted(against, 'mutineer')}"
        if self.total > against or enemy == NOBODY:
            for name in mutineers(battle, army):
                _give_back(battle, name)
            _sort_vehicles(battle)
            battle.log(
                CONTROL, f"{score}: the crew gives three cheers and goes back to work.", army
            )
            return ()
        _rise(battle, army, enemy)
        text = (
            f"{score}: the crew is out for the Cap'n's blood, and {battle.names[enemy]} leads it!"
        )
        battle.log(MUTINEERS, text, army)
        if against:
            lend_turn(battle, army, enemy)
        return ()


def _rise(battle: Battle, army: int, enemy: int) -> None:
    fleet = [
        name
        for name, thing in battle.things.items()
        if thing.design and army in (thing.seat, lender_of(thing))
    ]
    drivers, mateys = {name: driver_of(battle, name) for name in fleet}, _mateys(battle, army)
    for name in (*mateys, *[it for it in fleet if drivers[it] in ("", *mateys)]):
        _lend(battle, name, army, enemy)
    _sort_vehicles(battle)


class Mutineer(Trait):
    name = LENT
    rule = MUTINEERS
    rank = -1

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"In mutiny against {battle.names[int(mark.amount)]}"

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        return self.restrains(battle, strike.attacker, strike.target)

    def restrains(self, battle: Battle, unit: str, target: Target) -> Refusal | None:
        army = lender_of(battle.units.get(unit) or battle.things[unit])
        if army == NOBODY or is_fair_game(battle, army, target):
            return None
        return Refusal(MUTINEERS, "Mutineers attack only the Pirates who are still loyal.")

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        """What remains of it is the Pirates' again."""
        _give_back(battle, piece)
        return ()
