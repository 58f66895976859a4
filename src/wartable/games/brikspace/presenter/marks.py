"""Odds and harm, as notes over the craft that they concern."""

import math
from collections.abc import Iterable, Sequence

from wartable.games.brikspace.craft import Attack
from wartable.games.brikspace.forecast.attacks import Harm, combined, forecast_shot
from wartable.games.brikspace.presenter.sketch import Note, Sketch
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.words import percent

LEGEND = "chance to hit · expected damage"


def odds(battle: Battle, attacks: Sequence[Attack]) -> str:
    """Of attacks on one target: how many, the chance that any hits, and the expected damage."""
    shots = [forecast_shot(battle, attack) for attack in attacks]
    harms = combined(shot.harms[0] for shot in shots if shot.harms)
    hit = percent(1 - math.prod(1 - shot.hit for shot in shots))
    outcome = f"{harms[0].mean:.1f}" if harms else f"{percent(shots[0].effect)} effect"
    return f"{len(shots)}× " * (len(shots) > 1) + f"{hit} · {outcome}"


def note_harms(sketch: Sketch, seat: int, harms: Iterable[Harm]) -> None:
    """The expected damage to each craft, with a warning on a friend."""
    battle = sketch.battle
    for harm in combined(harms):
        friend = battle.craft[harm.target].side == battle.sides[seat]
        text = f"−{harm.mean:.1f}"
        note = Note(f"⚠ Friend {text}", "danger") if friend else Note(text, "odds")
        sketch.notes[harm.target].append(note)
        if harm.target not in sketch.ghosts:
            sketch.styles[harm.target] = "endangered" if friend else "aimed"
