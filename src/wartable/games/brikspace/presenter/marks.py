"""Odds and harm, as notes over the craft that they concern."""

from collections.abc import Iterable, Sequence

from wartable.games.brikspace.craft import Attack
from wartable.games.brikspace.forecast.attacks import Harm, combined, forecast_shot
from wartable.games.brikspace.presenter.sketch import Note, Sketch
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.words import percent


def odds(battle: Battle, attacks: Sequence[Attack]) -> str:
    """The chance to hit of one attack, or the number of several, and the expected damage."""
    shots = [forecast_shot(battle, attack) for attack in attacks]
    harms = combined(shot.harms[0] for shot in shots if shot.harms)
    hit = f"{len(shots)} shots" if len(shots) > 1 else f"{percent(shots[0].hit)} hit"
    outcome = f"{harms[0].mean:.1f} dmg" if harms else f"{percent(shots[0].effect)} effect"
    return f"{hit} · {outcome}"


def odds_note(battle: Battle, attacks: Sequence[Attack], *, aimed: bool = False) -> Note:
    """Among many, a target that is not `aimed` at shows only the outcome."""
    text = odds(battle, attacks)
    return Note(text, "odds aimed") if aimed else Note(text, "odds", text.partition(" · ")[2])


def note_harms(sketch: Sketch, seat: int, harms: Iterable[Harm]) -> None:
    """The expected damage to each craft, with a warning on a friend."""
    battle = sketch.battle
    for harm in combined(harms):
        friend = battle.craft[harm.target].side == battle.sides[seat]
        text = f"{harm.mean:.1f} dmg"
        note = Note(f"⚠ Friend: {text}", "danger") if friend else Note(text, "odds aimed")
        sketch.notes[harm.target].append(note)
        if harm.target not in sketch.ghosts:
            sketch.styles[harm.target] = "endangered" if friend else "aimed"
