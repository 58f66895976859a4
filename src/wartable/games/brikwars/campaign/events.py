"""What happens as a round opens (§ 10.2.3)."""

from msgspec.structs import replace

from wartable.engine import Cue, Die, Roll, Rolled, Steps, Throw
from wartable.engine.names import series
from wartable.games.brikwars.campaign.relics import Unearth
from wartable.games.brikwars.campaign.scoring import score
from wartable.games.brikwars.campaign.state import Galaxy

RULE = "brikwars.campaign.events"
_STORM, _FIND, _QUAKE, _BREAKTHROUGH = 1, 2, 3, 4
_NAMES = {_STORM: "an ion storm", _FIND: "a discovery", _QUAKE: "an earthquake"}


def open_round(galaxy: Galaxy) -> Steps:
    """`brikwars.campaign.round`."""
    galaxy.round += 1
    galaxy.phase, galaxy.shielded = "orders", ""
    galaxy.truces = tuple([truce for truce in galaxy.truces if truce.last >= galaxy.round])
    for seat in galaxy.empires:
        galaxy.change(seat, prototype=False)
    galaxy.log("brikwars.campaign.round", f"Campaign round {galaxy.round}", heading=True)
    return (_RollEvent(),) if galaxy.rules.campaign.events and not galaxy.is_chain else ()


def _liable(galaxy: Galaxy, event: int) -> list[str]:
    if event == _QUAKE:
        return [key for key, world in galaxy.worlds.items() if world.fortified]
    return [key for key, world in galaxy.worlds.items() if world.kind != "home"]


class _RollEvent(Roll[Galaxy], frozen=True):
    def throw(self, galaxy: Galaxy) -> Throw:
        return Throw(galaxy.roller(), "the event of the round", RULE, (6,))

    def rolled(self, galaxy: Galaxy, faces: Rolled) -> Steps:
        (event,), dice = faces, (Die(6, faces[0]),)
        if event in _NAMES and _liable(galaxy, event):
            galaxy.log(RULE, f"Event: 1d6 rolled {event}, {_NAMES[event]}.", dice=dice)
            return (_Befall(event),)
        if event != _BREAKTHROUGH:
            galaxy.log(RULE, f"Event: 1d6 rolled {event}. Nothing happens.", dice=dice)
            return ()
        lowest = min([score(galaxy, seat) for seat in galaxy.players])
        lucky = [seat for seat in galaxy.players if score(galaxy, seat) == lowest]
        for seat in lucky:
            galaxy.change(seat, prototype=True)
        who = series(map(galaxy.name, lucky))
        galaxy.chronicle(RULE, f"A breakthrough: {who} may field one TL 6 item.", dice=dice)
        return ()


class _Befall(Roll[Galaxy], frozen=True):
    """Its die has a side for each world that is liable."""

    event: int

    def throw(self, galaxy: Galaxy) -> Throw | None:
        sides, label = len(_liable(galaxy, self.event)), f"the place of {_NAMES[self.event]}"
        return Throw(galaxy.roller(), label, RULE, (sides,) * (sides > 1)) if sides else None

    def rolled(self, galaxy: Galaxy, faces: Rolled) -> Steps:
        key = _liable(galaxy, self.event)[faces[0] - 1 if faces else 0]
        if self.event == _FIND:
            return (Unearth(key, RULE),)
        world = galaxy.worlds[key]
        if self.event == _STORM:
            galaxy.shielded = key
            news, cry = f"An ion storm keeps every attacker from {world.name} this round.", "Storm!"
        else:
            galaxy.worlds[key] = replace(world, fortified=False)
            news, cry = f"An earthquake brings down the walls of {world.name}.", "Rumble!"
        galaxy.chronicle(RULE, news, cue=Cue("pulse", key, text=cry))
        return ()
