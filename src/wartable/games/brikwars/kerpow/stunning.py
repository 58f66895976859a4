"""Stun Damage on a machine, which makes no Ker-Pow roll (§ 3.3.6)."""

from wartable.engine import Cue, Die, Effect, Roll, Rolled, Steps, Throw
from wartable.games.brikwars.combat.casualties import RECOVERY, STEPS, Destroy
from wartable.games.brikwars.flying.crashes import Crash
from wartable.games.brikwars.flying.heights import airborne
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow import states
from wartable.games.brikwars.kerpow.systems import Cope
from wartable.games.brikwars.pieces import UNCONSCIOUS, Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle

_STATES = ("running again", "Stunned", "Disabled")


def _set(battle: Battle, machine: str, stun: int) -> None:
    if stun:
        battle.mark(machine, Mark(states.STUNNED, amount=stun))
    else:
        battle.unmark(machine, states.STUNNED)


class StunMachine(Effect[Battle], frozen=True):
    machine: str

    def apply(self, battle: Battle) -> Steps:
        name, hull = self.machine, battle.things.get(self.machine)
        if hull is None:
            return ()
        if (stun := states.stun_of(hull)) == UNCONSCIOUS:
            battle.log(STEPS, f"{hull.name} is stunned a third time, and its last fuse blows.")
            return (Crash(name) if airborne(battle, name) else Destroy(name),)
        _set(battle, name, stun + 1)
        cue = Cue("pulse", name, style="stun", text="Bzzt!")
        text = f"The lights of {hull.name} {'go out' if stun else 'flicker'}: {_STATES[stun + 1]}."
        battle.log(STEPS if stun else StunnedMachine.rule, text, cue=cue)
        return (Cope(name),)


class StunnedMachine(Trait):
    name = states.STUNNED
    rule = "brikwars.damage.stunned"
    rank = 90

    def caption(self, battle: Battle, mark: Mark) -> str:
        return _STATES[int(mark.amount)]

    def adjust(self, profile: Profile) -> None:
        disabled = Mark(self.name, amount=UNCONSCIOUS) in profile.marks
        profile.power = 0 if disabled else profile.power // 2
        if drive := profile.drive:
            drive.lamed_times, drive.lamed = drive.lamed_times / 2, drive.lamed / 2
            drive.power_times /= 2
            if disabled:
                drive.propelled = drive.steers = drive.accelerates = False

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        return (Reboot(piece),)


class Reboot(Roll[Battle], frozen=True):
    machine: str

    def throw(self, battle: Battle) -> Throw | None:
        if self.machine not in battle.things:
            return None
        return Throw(battle.roller(self.machine), "recovery from stun", RECOVERY, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        hull, needed = battle.things[self.machine], battle.rules.damage.stun_recovery
        better = faces[0] >= needed
        stun = max(0, states.stun_of(hull) - better)
        _set(battle, self.machine, stun)
        state = f"{'now' if better else 'still'} {_STATES[stun]}"
        text = (
            f"{hull.name} is turned off and on: 1d6 rolled {faces[0]}, needing {needed}: {state}."
        )
        dice = (Die(6, faces[0], "hit" if better else "miss"),)
        battle.log(RECOVERY, text, battle.roller(self.machine), dice=dice)
        return ()
