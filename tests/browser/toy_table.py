"""A toy title whose runners are picked with a box or a key. Run as a module, it is `wartable`."""

from dataclasses import dataclass, replace

from tests.engine import toys
from tests.server.toy_titles import Spelling, title
from wartable.cli import main
from wartable.engine import Action, Ask, Decision, Item, Subset
from wartable.library import titles
from wartable.scene import Disc, Group, Hotspot, Measured, Scene

RUNNERS = {"Ada": (4, 4), "Ben": (8, 4), "Cy": (8, 8), "Di": (30, 30)}
"""Di is outside the frame."""


class Pick(Ask, frozen=True):
    def question(self, race):
        team = Subset("team", "Team", toys.RULE, tuple(Item(name, name) for name in RUNNERS), 1, 4)
        return Decision(0, "toy", "Pick.", toys.RULE, (Action("run", "Run", toys.RULE, (team,)),))

    def answered(self, race, answer):
        race.advance(len(answer["team"]))
        return ()


@dataclass(kw_only=True)
class Relay(toys.Race):
    def turn(self):
        return (Pick(),)


class Track(Spelling):
    def scene(self, field, viewpoint):
        names, team = list(RUNNERS), (viewpoint.draft or {}).get("team")
        following = names[(names.index(team[-1]) + 1) % len(names)] if team else names[0]
        runners = (
            Group(
                (Disc(0, 0, 0.5),),
                *at,
                hotspot=Hotspot(f"Pick {name}", running([name]), key="n" * (name == following)),
            )
            for name, at in RUNNERS.items()
        )
        return Scene(32, 32, tuple(runners), Measured((0, 0, 12, 12), box="box"))

    def pointed(self, field, viewpoint, pointer):
        assert pointer.handle == "box"
        left, right = sorted((pointer.since[0], pointer.x))
        top, bottom = sorted((pointer.since[1], pointer.y))
        return running(
            [n for n, (x, y) in RUNNERS.items() if left < x < right and top < y < bottom]
        )


def running(team):
    return {"action": "run", "team": team}


if __name__ == "__main__":
    toy = title("relay", Relay, "toy")
    titles()["relay"] = replace(toy, presenter=Track(), folder=titles()["swarm"].folder)
    main()
