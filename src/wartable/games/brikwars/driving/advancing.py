"""Carrying out a Run: the machine is put where that has got to."""

from wartable.engine import Cue, Steps
from wartable.games.brikwars.driving.running import Run
from wartable.games.brikwars.driving.speed import SPEED, set_skid
from wartable.games.brikwars.driving.turning import note_run
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.falling import Settle, riders
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches


def advance(battle: Battle, run: Run, verb: str) -> Steps:
    machine, hull = run.helm.machine, run.hull
    thing, done = battle.things[machine], battle.activation(machine)
    set_skid(battle, machine, run.skid, (run.heading - run.astern) % 360)
    note_run(battle, run.helm, run.since)
    if not run.gone and hull.facing == thing.facing:
        return ()
    train = machine, *(run.convoy.names if run.convoy else ())
    stranded = [it for name in train for it in riders(battle, name) if not battle.carrier(it)]
    battle.tally(machine, travelled=done.travelled + run.gone, heading=run.heading % 360)
    battle.change(machine, facing=hull.facing)
    if convoy := run.convoy:
        for name, trailer in zip(convoy.names, convoy.hulls, strict=True):
            battle.change(name, at=trailer.at, facing=trailer.facing)
    for trait in battle.profile(machine).traits[Trait.covers]:
        trait.covers(battle, machine, [point.at for point in run.points])
    if battle.listener:
        text = f"{verb} {inches(run.gone)}" if run.gone else "turns on the spot"
        if hull.facing != thing.facing:
            text += f", and faces {round(hull.facing) % 360}°"
        path = tuple([(round(it.at[0], 2), round(it.at[1], 2)) for it in run.points])
        cue = Cue("walk", machine, path=path) if len(path) > 2 else None
        battle.log(SPEED, f"{thing.name} {text}.", run.helm.seat, cue=cue)
    return (*battle.relocate(machine, hull.at, run.z), *map(Settle, stranded))
