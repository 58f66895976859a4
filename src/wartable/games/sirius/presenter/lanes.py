"""A lane between the cards: open, locked or under sentry fire, with the odds of a hit."""

from math import atan2, degrees, dist

from wartable.games.sirius.presenter.controls import Controls
from wartable.games.sirius.presenter.layout import Layout
from wartable.games.sirius.shots import hit_chance
from wartable.scene import Box, Disc, Group, Node, Path, Sprite, Text

_RADIUS = 33
_CAPTIONS = {"open": "to hit", "locked": "locked", "sentry": "sentry"}


def lane(name: str, controls: Controls, layout: Layout) -> Group:
    duel, tap = controls.after, controls.lanes.get(name)
    ends = list(zip((duel.mover, duel.defender), duel.lanes()[name], strict=True))
    state = "locked" if name in duel.locks else "open"
    if name in controls.sentry:
        state, ends = "sentry", ends[::-1]
    (x1, y1), (x2, y2) = start, end = [layout.edge(*each) for each in ends]
    own, shield = (duel.ships[seat].power[side] for seat, side in ends)
    weapons = controls.weapons.get(name, 0)
    odds = f"{hit_chance(weapons or 1, shield):.0%}" if shield else "KILL"
    length = dist(start, end)
    beam = Group(_beam(round(length / 2)), angle=round(degrees(atan2(y2 - y1, x2 - x1))))
    caption = f"{weapons}d6" if weapons else _CAPTIONS[state]
    dial = Group(
        _dial(odds, caption if shield else "no roll", state != "open", exposed=not own),
        scale=1 if controls.places else min(length / 84, layout.format.touch / 60 + 0.3),
    )
    return layout.place(
        ((x1 + x2) / 2, (y1 + y2) / 2),
        (beam, dial),
        id=f"lane-{name}",
        style=f"lane {state} seat-{ends[0][0]}{'' if shield else ' lethal'}",
        tooltip=f"{state.capitalize()} lane: {f'{odds} to hit' if shield else 'a shot destroys'}",
        hotspot=tap,
    )


def _beam(half: int) -> tuple[Node, ...]:
    """It points right."""
    return (
        Box(-half, -24, 2 * half, 48, 24, style="swath"),
        Path(f"M{-half} 0H{half - 10}", style="beam"),
        Path(f"M{half} 0l-16 -11v22z", style="arrow"),
    )


def _dial(odds: str, caption: str, aimed: bool, *, exposed: bool) -> tuple[Node, ...]:
    """`exposed`: the firing side is unshielded, so a shot back would destroy the ship."""
    size = 2 * _RADIUS + 16
    return (
        Disc(0, 0, _RADIUS, style="dial"),
        *((Sprite("sirius-reticle", 0, 0, size, size),) if aimed else ()),
        Text(0, -5, odds, 21, "middle", fit=52, style="odds"),
        Text(0, 14, caption, 12, "middle", style="caption"),
        *((Sprite("sirius-warning", 26, -28, 30, 30),) if exposed else ()),
    )
