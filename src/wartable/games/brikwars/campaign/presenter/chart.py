"""The star chart: worlds, their links, and the attacks that are under way."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from random import Random

from wartable.engine import Answer, Choice
from wartable.games.brikwars.campaign import orders, scoring
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.games.brikwars.pieces import NOBODY
from wartable.scene import Disc, Group, Hotspot, Node, Sprite, Text, Viewpoint, table
from wartable.scene.drafts import offered
from wartable.scene.table import Frame
from wartable.tabletop import ahead, bearing

WORLD = "world:"
"""A focus that starts with it names one."""
_RADIUS = 30
"""What a world is drawn at, before it is scaled."""
_SIZES = {"home": 1.15, "core": 1.15, "frontier": 1, "colony": 0.88}
_ORDERS = ("invade", "raid", "fortify")


def paint(seat: int) -> str:
    return "seatless" if seat == NOBODY else f"seat-{seat}"


def tag(seat: int) -> str:
    """It tells whose a thing is without the help of colour."""
    return f"P{seat + 1}"


def drafts_for(viewpoint: Viewpoint, key: str) -> list[Answer]:
    """The orders that the viewer could give for a world. The action in hand comes first."""
    decision, drafts = viewpoint.decision, []
    for action in decision.actions if decision else ():
        where = action.params[0] if action.name in _ORDERS else None
        if isinstance(where, Choice) and offered(where, key):
            drafts.append({"action": action.name, "world": key})
    in_hand = (viewpoint.draft or {}).get("action")
    return sorted(drafts, key=lambda draft: draft["action"] != in_hand)


@lru_cache(maxsize=4)
def starfield(width: float, height: float) -> Node:
    rng = Random(1)
    stars = [
        Disc(
            round(rng.uniform(0, width)), round(rng.uniform(0, height)), rng.choice((0.6, 0.8, 1.3))
        )
        for _ in range(int(width * height) // 5000)
    ]
    return Group(tuple(stars), style="stars")


class Chart:
    def __init__(self, galaxy: Galaxy, viewpoint: Viewpoint, frame: Frame, chosen: str) -> None:
        self._galaxy, self._viewpoint, self._chosen = galaxy, viewpoint, chosen
        left, top, right, bottom = frame
        margin = min(right - left, bottom - top) * 0.08
        width, height = right - left - 2 * margin, bottom - top - 2.3 * margin
        self._places = {
            key: (round(left + margin + x * width, 1), round(top + 1.15 * margin + y * height, 1))
            for key, world in galaxy.worlds.items()
            for x, y in (world.at,)
        }
        gap = min([math.dist(*pair) for pair in combinations(self._places.values(), 2)])
        self._scale = round(max(0.3, min(margin * 0.6, gap * 0.25) / _RADIUS), 2)

    def nodes(self) -> tuple[Node, ...]:
        worlds = tuple([self._world(key) for key in self._places])
        return Group(tuple(self._links())), Group(tuple(self._attacks())), Group(worlds)

    def _links(self) -> Iterator[Node]:
        worlds = self._galaxy.worlds
        for key, world in worlds.items():
            for other in (each for each in world.links if each > key):
                shared = world.owner == worlds[other].owner != NOBODY
                style = f"starlane held {paint(world.owner)}" if shared else "starlane"
                yield table.line((self._places[key], self._places[other]), style)

    def _attacks(self) -> Iterator[Node]:
        """Those that are revealed, and the one that the viewer has in mind."""
        galaxy, answer, seat = self._galaxy, self._viewpoint.answer or {}, self._viewpoint.seat
        plans = [(each, it.mission, it.world) for it in galaxy.agenda for each in it.attackers]
        if seat is not None and answer.get("action") in _ORDERS[:2]:
            plans.append((seat, answer["action"], answer["world"]))
        for attacker, mission, key in plans:
            goal, links = self._places[key], galaxy.worlds[key].links
            bases = [k for k, it in galaxy.worlds.items() if galaxy.allied(attacker, it.owner)]
            bases.sort(key=lambda base: (base not in links, math.dist(self._places[base], goal)))
            if bases and key not in bases:
                start = self._places[bases[0]]
                end = ahead(goal, bearing(goal, start), 1.5 * _RADIUS * self._scale)
                yield table.arrow(start, end, f"foray {mission} {paint(attacker)}")

    def _world(self, key: str) -> Group:
        galaxy, world = self._galaxy, self._galaxy.worlds[key]
        drafts, size = drafts_for(self._viewpoint, key), _SIZES[world.kind]
        contested = galaxy.clash is not None and galaxy.clash.world == key
        globe: list[Node] = [Disc(0, 0, _RADIUS + 12, style="halo")]
        if world.fortified:
            globe.append(Disc(0, 0, _RADIUS + 6, style="ramparts"))
        globe.append(Disc(0, 0, _RADIUS + 1, style="rim"))
        if world.site:
            globe.append(Sprite(f"brikwars-world-{world.site}", 0, 0, 2 * _RADIUS, 2 * _RADIUS))
        badges = {
            "crown": (world.kind == "home", 0, -40),
            "relic": (bool(galaxy.lying_on(key)), -27, -22),
            "storm": (key == galaxy.shielded, 0, 0),
            "clash": (contested, 0, 0),
        }
        for badge, (shown, x, y) in badges.items():
            side = 30 if y else 58
            globe += [Sprite(f"brikwars-world-{badge}", x, y, side, side)] * shown
        if not galaxy.is_chain:
            worth = Text(0, 0, str(scoring.worth(galaxy, key)), 15, "middle")
            globe.append(Group((Disc(0, 0, 11), worth), 26, -22, style="worth"))
        letters, drop = max(10, 17 * self._scale), (_RADIUS + 11) * self._scale * size
        name = world.name if world.owner == NOBODY else f"{tag(world.owner)} {world.name}"
        caption = Text(0, drop + letters / 2, name, letters, "middle", style="name")
        label = f"{world.name}: {orders.described(galaxy, key)}"
        hotspot = Hotspot(label, drafts[0] if drafts else None, focus=WORLD + key)
        marks = [drafts[0]["action"]] if drafts else []
        style = " ".join(("world", paint(world.owner), *marks, *["picked"] * (key == self._chosen)))
        nodes = Group(tuple(globe), scale=round(self._scale * size, 2)), caption
        return Group(nodes, *self._places[key], id=key, hotspot=hotspot, style=style)
