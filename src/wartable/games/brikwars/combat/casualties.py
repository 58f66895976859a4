"""Being stunned, coming round, and being destroyed (§ 1.4, 3.3.6)."""

from msgspec.structs import replace

from wartable.engine import Cue, Die, Effect, Roll, Rolled, Step, Steps, Throw
from wartable.games.brikwars.belongings import lay_beside
from wartable.games.brikwars.field.land import HEADROOM
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import BRIK, RADIUS, STUNNED, UNCONSCIOUS, Thing
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound
from wartable.games.brikwars.wording import one_of

STEPS = "brikwars.damage.stun-steps"
RECOVERY = "brikwars.damage.stun-recovery"
NO_RECOVERY = "no recovery"
"""The Note that takes away a unit's recovery roll for this turn."""

_DEATHS = (
    "goes to pieces!",
    "is reduced to spare parts!",
    "comes apart at every joint!",
    "loses head, hands and interest, in that order!",
    "is returned to the bin!",
)
_CRIES = ("Ker-pow!", "Splat!", "Crunch!", "Pop!")
_STATES = ("back in the fight", "Stunned", "Unconscious")


class Destroy(Effect[Battle], frozen=True):
    """`brikwars.damage.remains`. `wound` is None if no Damage Roll did it."""

    piece: str
    wound: Wound | None = None

    def apply(self, battle: Battle) -> Steps:
        piece = self.piece
        if not battle.has(piece) or battle.profile(piece).armor is None:
            return ()
        steps: list[Step] = []
        for trait in battle.profile(piece).traits[Trait.destroyed]:
            steps += trait.destroyed(battle, piece, self.wound)
        if battle.listener:
            self._log(battle)
        return (*battle.remove(piece, _remains(battle, piece)), *steps)

    def _log(self, battle: Battle) -> None:
        piece, variety = self.piece, (len(battle.units), battle.serial)
        fate = one_of(_DEATHS, *variety) if piece in battle.units else "is smashed to bits!"
        style = "wreck minifig" if piece in battle.units else "wreck"
        cue = Cue("blast", piece, style=style, text=one_of(_CRIES, *variety))
        battle.log("brikwars.damage.remains", f"{battle.label(piece)} {fate}", cue=cue)


def _remains(battle: Battle, piece: str) -> Thing | None:
    """A corpse, whose gear this scatters, or the rubble of a wall."""
    if unit := battle.units.get(piece):
        for item, gear in battle.profile(piece).items:
            if not gear.personal:
                lay_beside(battle, item, piece)
        was, name = replace(unit, gear=(), marks=()), f"{unit.name}'s corpse"
        return Thing(
            "corpse", name, unit.at, unit.z, RADIUS, BRIK, battle.profile(piece).mass, was=was
        )
    if piece in battle.terrain:
        at, feature = battle.place(piece), battle.terrain[piece]
        z = battle.land.surface(at, piece, feature.base - HEADROOM) if battle.land.storied else 0
        return Thing("rubble", "Rubble", at, z, RADIUS, BRIK, mass=1)
    return None


class Worsen(Effect[Battle], frozen=True):
    """One step of `brikwars.damage.stun-steps`."""

    unit: str

    def apply(self, battle: Battle) -> Steps:
        name, unit = self.unit, battle.units.get(self.unit)
        if unit is None:
            return ()
        if unit.stun == UNCONSCIOUS:
            battle.log(STEPS, f"{unit.name} is stunned a third time, which is once too often.")
            return (Destroy(name),)
        battle.change(name, stun=unit.stun + 1, posture="prone")
        rule, state = STEPS if unit.stun else "brikwars.damage.stunned", _STATES[unit.stun + 1]
        cue = Cue("pulse", name, style="stun", text="Zzz" if unit.stun else "Bonk!")
        battle.log(rule, f"{unit.name} keels over, {state}.", cue=cue)
        steps: list[Step] = []
        for trait in battle.profile(name).traits[Trait.worsened]:
            steps += trait.worsened(battle, name)
        return steps


def improve(battle: Battle, unit: str) -> str:
    """Take one step of stun off a unit, and say what it is now."""
    stun = max(0, battle.units[unit].stun - 1)
    battle.change(unit, stun=stun)
    return _STATES[stun]


class Stunned(Trait):
    """Every unit with any `stun` has it. A trait of lower rank may clear `Profile.stun`."""

    name = "stunned"
    rule = "brikwars.damage.stunned"
    rank = 90

    def adjust(self, profile: Profile) -> None:
        if profile.stun >= STUNNED:
            profile.power //= 2
            profile.halvings += 1

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        return () if battle.noted(NO_RECOVERY, piece) else (Recover(piece),)


class Recover(Roll[Battle], frozen=True):
    unit: str

    def throw(self, battle: Battle) -> Throw | None:
        if self.unit not in battle.units:
            return None
        return Throw(battle.roller(self.unit), "recovery from stun", RECOVERY, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, needed = battle.units[self.unit], battle.rules.damage.stun_recovery
        better = faces[0] >= needed
        state = f"now {improve(battle, self.unit)}" if better else f"still {_STATES[unit.stun]}"
        text = f"{unit.name} tries to come round: 1d6 rolled {faces[0]}, needing {needed}: {state}."
        dice = (Die(6, faces[0], "hit" if better else "miss"),)
        battle.log(RECOVERY, text, battle.roller(self.unit), dice=dice)
        return ()
