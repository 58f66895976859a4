"""The special actions, Brace and Claim."""

from msgspec.structs import replace

from wartable.engine import Cue
from wartable.games.swarm.state import Battle
from wartable.tabletop import Survey, within


def brace(battle: Battle, piece: str) -> None:
    ship = battle.ships[piece] = replace(battle.ships[piece], braced=True)
    if battle.listener:
        pool = f"{battle.profile(piece).defense} + {battle.rules.special.brace.dice}"
        text = f"{ship.label} braces: Defense {pool} until its next turn."
        cue = Cue("pulse", piece, style="shield")
        battle.log("swarm.special.brace", text, ship.seat, cue=cue)


def unbrace(battle: Battle, piece: str) -> None:
    """Brace lapses as the ship's next turn begins."""
    if battle.ships[piece].braced:
        battle.ships[piece] = replace(battle.ships[piece], braced=False)


def claimable(battle: Battle, survey: Survey, piece: str) -> list[str]:
    """The objective bases that a ship could take for its player."""
    if not battle.profile(piece).may_claim:
        return []
    seat, short = battle.ships[piece].seat, battle.rules.range.short
    return [
        name
        for name, each in battle.scenery.items()
        if each.kind == "objective-base"
        and each.holder != seat
        and within(survey.gap(piece, name), short)
    ]


def claim(battle: Battle, piece: str, base: str) -> None:
    """Only another claim undoes it (`swarm.special.claim-lasts`)."""
    ship, holder = battle.ships[piece], battle.scenery[base].holder
    battle.scenery[base] = replace(battle.scenery[base], holder=ship.seat)
    if battle.listener:
        loser = "" if holder is None else f" from {battle.names[holder]}"
        text = f"{ship.label} claims {battle.label(base)}{loser}."
        battle.log("swarm.special.claim", text, ship.seat, cue=Cue("shot", base, piece, "claim"))
