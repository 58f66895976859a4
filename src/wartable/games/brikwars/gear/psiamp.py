"""The SuitCase PsiAmp, and the Civilians that it works on (§ 2.4.2, 8.1.1)."""

from wartable.engine import Cue, Step, Steps
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import NOBODY, Unit
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, within

RULE = "brikwars.equipment.psiamp"


def civilian(name: str, at: Point, z: float) -> Unit:
    """A bystander, who stands about until someone takes control (`brikwars.civilian.normal`)."""
    return Unit(name, NOBODY, NOBODY, at, z, facing=90, type="normal-person")


class BrainControl(Trait):
    name = "brain-control"
    rule = RULE
    universal = True

    def between_actions(self, battle: Battle) -> Steps:
        civilians = [name for name, unit in battle.units.items() if unit.army == NOBODY]
        civilians = [name for name in civilians if battle.profile(name).living]
        devices = _devices(battle) if civilians else []
        deaths: list[Step] = []
        for name in civilians:
            victim = battle.units[name]
            masters = [unit for unit, reach in devices if within(battle.gap(unit, name), reach)]
            seat = battle.units[masters[0]].seat if masters else NOBODY
            if len(masters) > 1:
                battle.log(RULE, f"{victim.name} hears {len(masters)} PsiAmps at once. Oh dear.")
                deaths.append(Destroy(name))
            elif seat != victim.seat:
                battle.change(name, seat=seat)
                news = f"now obeys {battle.label(masters[0])}" if masters else "snaps out of it"
                cue = Cue("pulse", name, style="stun", text="Obey!" if masters else "Huh?")
                battle.log(RULE, f"{victim.name} {news}.", cue=cue)
        return deaths


def _devices(battle: Battle) -> list[tuple[str, float]]:
    """The holder and the range of each that is working. None controls its own holder."""
    return [
        (name, gear.range)
        for name, unit in battle.units.items()
        if unit.army != NOBODY and (profile := battle.profile(name)).conscious
        for _, gear in profile.held
        if gear.key == "psiamp" and profile.understands(gear)
    ]
