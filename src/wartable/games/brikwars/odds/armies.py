"""An army against an army: both are mustered as for a battle, and then meet a pair at a time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.forces import Force
from wartable.games.brikwars.army.lodging import kind_of
from wartable.games.brikwars.army.parking import park
from wartable.games.brikwars.army.raising import raise_one
from wartable.games.brikwars.army.roster import roster_of
from wartable.games.brikwars.combat.attack import prepared, strikes_of
from wartable.games.brikwars.combat.chances import prospect
from wartable.games.brikwars.crew.aboard import follow
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.melee.arms import IMPROVISED
from wartable.games.brikwars.odds.charts import attack_odds, machine_attack_odds
from wartable.games.brikwars.physics.missiles import THROWN
from wartable.games.brikwars.pieces import TOUCH
from wartable.games.brikwars.siege.posts import take_posts
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Salvo
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point
from wartable.titles.odds import Matchups

_RANGE = 5.0
"""Inches, or the weapon's reach if that is less."""
_APART = 100
"""Inches between pieces that wait, so that none helps or hides another."""
_X, _Y = 12, 12
"""Where the attacker steps out."""
_NOTE = (
    f"One attack in the open, at {_RANGE:g}″ or the weapon's reach if that is less. Nobody has"
    " moved or hides, and every mount bears. What an attack needs first, such as a run-up or a"
    " turn's aim, is taken as done and adds nothing. Supernatural effects are left out."
)


class _Attack(NamedTuple):
    piece: str
    unit: str
    """The piece itself, or a gunner aboard it."""
    salvo: Salvo

    @property
    def by_passenger(self) -> bool:
        return self.unit != self.piece and not self.salvo.modes[0].post


def army_matchups(rules: Rules, forces: Sequence[Force]) -> Matchups:
    battle = Battle(names=("", ""), teams=(0, 1))
    battle.rules = replace(rules, ranged=replace(rules.ranged, near_miss=False))
    ours, theirs = (_mustered(battle, seat, force) for seat, force in enumerate(forces))
    battle.hidden.clear()
    take_posts(battle)
    attacks: dict[tuple[str, str], _Attack] = {}
    for piece, called in ours.items():
        for attack in _attacks_of(battle, piece):
            weapon = f"Crew: {attack.salvo.label}" if attack.by_passenger else attack.salvo.label
            attacks.setdefault((called, weapon), attack)
    rows = list(attacks.values())
    targets = [piece for piece in theirs if battle.profile(piece).armor is not None]
    return Matchups(
        list(attacks),
        [theirs[piece] for piece in targets],
        lambda row, column: _figures(battle.copy(), rows[row], targets[column]),
        _NOTE,
    )


def _mustered(battle: Battle, seat: int, force: Force) -> dict[str, str]:
    """One piece for each entry, with a name that no other has."""
    roster, called = roster_of(battle.rules, force), dict[str, str]()
    for entry in roster.entries:
        piece = raise_one(battle, seat, roster.tl, entry)
        name = entry.name or (entry.line.name if entry.line else entry.title)
        called[piece] = f"{name} ({len(called) + 1})" if name in called.values() else name
    for trait in every_trait()[Trait.mustered]:
        trait.mustered(battle, seat, roster)
    called = {piece: name for piece, name in called.items() if battle.has(piece)}
    for number, piece in enumerate(called, 1):
        _stand(battle, piece, (number * _APART, (seat + 2) * _APART), 0)
    return called


def _stand(battle: Battle, piece: str, at: Point, facing: float) -> None:
    if kind_of(battle, piece):
        park(battle, piece, at, facing)
    else:
        battle.change(piece, at=at, facing=facing)
        follow(battle, piece)


def _attacks_of(battle: Battle, piece: str) -> Iterator[_Attack]:
    for unit in battle.units:
        if piece in (unit, battle.carrier(unit)):
            salvos = list(battle.profile(unit).salvos.values())
            proper = [each for each in salvos if not _is_makeshift(each)]
            for salvo in proper or (salvos[:1] if unit == piece else ()):
                yield _Attack(piece, unit, salvo)


def _is_makeshift(salvo: Salvo) -> bool:
    return any(
        mode.gear.key == "fists" or mode.style in (THROWN, IMPROVISED) for mode in salvo.modes
    )


def _figures(battle: Battle, attack: _Attack, target: str) -> dict[str, float]:
    _stand(battle, attack.piece, (_X, _Y), 0)
    _stand(battle, target, (_APART, _Y), 180)
    blow = any(mode.delivery == "blow" for mode in attack.salvo.modes)
    gap = TOUCH if blow else min(_RANGE, attack.salvo.reach)
    _stand(battle, target, (_APART - battle.gap(attack.piece, target) + gap, _Y), 180)
    strikes = [prepared(battle, it) for it in strikes_of(battle, attack.unit, attack.salvo, target)]
    # A passenger may be shut in, which no preparation mends.
    for trait in strikes[0].mode.traits[Trait.forbids] if attack.by_passenger else ():
        if refusal := trait.forbids(battle, strikes[0]):
            raise BadInput(f"{refusal.reason} [{refusal.rule}]")
    described = machine_attack_odds if battle.profile(target).machine else attack_odds
    odds = described(battle, strikes, prospect(battle, strikes))
    return {name: value for name, value in odds.figures.items() if name not in odds.charted}
