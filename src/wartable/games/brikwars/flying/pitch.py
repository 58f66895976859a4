"""A flyer points its nose at what it shoots (§ 4.2)."""

from collections.abc import Iterator

from wartable.engine import Fact, Steps
from wartable.games.brikwars.flying.crashes import GainHeight, LoseHeight
from wartable.games.brikwars.flying.heights import airborne, altitude
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import STORY
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import within

RULE = "brikwars.flyer.attack-pitch"
_PITCHED = "pitched"


def pitch_of(battle: Battle, strike: Strike) -> int:
    """The stories that the attack makes its flyer gain: 1, 0 or -1."""
    post = strike.mode.post
    if post is None or not airborne(battle, post.machine):
        return 0
    if strike.mode.gear.group == "bomb" or (post.item.mount and post.item.mount.hinge):
        return 0
    rise = battle.body(strike.target).z - battle.things[post.machine].z
    return 0 if within(abs(rise), STORY) else 1 if rise > 0 else -1


class Pitch(Trait):
    name = "pitch"
    rule = RULE
    universal = True
    theme = "machines"

    def in_force(self, rules: Rules) -> bool:
        return rules.flyer.altitude.tracked

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        post, pitch = strike.mode.post, pitch_of(battle, strike)
        if post and pitch and not battle.noted(_PITCHED, post.machine):
            battle.note(_PITCHED, post.machine, amount=pitch)
        return ()

    def between_actions(self, battle: Battle) -> Steps:
        """Once, when the whole attack is over."""
        note = next((each for each in battle.notes if each.kind == _PITCHED), None)
        battle.notes = tuple([each for each in battle.notes if each is not note])
        if note is None or not airborne(battle, note.piece):
            return ()
        if note.amount < 0:
            return (LoseHeight(note.piece, RULE),)
        return (GainHeight(note.piece, RULE),)

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if (post := strike.mode.post) and (pitch := pitch_of(battle, strike)):
            crash = pitch < 0 and altitude(battle, post.machine) == 1
            text = "crashes" if crash else f"{'gains' if pitch > 0 else 'loses'} a story"
            yield Fact("Afterwards", f"the flyer {text}", RULE, warning=crash)
