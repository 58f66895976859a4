"""What a result does to a campaign, however the battle was settled (§ 10.2)."""

from collections.abc import Mapping, Sequence

from wartable.engine import Action, Answer, Ask, Choice, Cue, Decision, Option, Steps
from wartable.engine.names import counted, series
from wartable.games.brikwars.campaign import council, relics, scoring
from wartable.games.brikwars.campaign.orders import RULES, raid_points, title_of
from wartable.games.brikwars.campaign.records import Clash, Relic
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.games.brikwars.pieces import NOBODY

POOL, SPLIT = "brikwars.campaign.dice-pool", "brikwars.campaign.dice-split"
_NEW = "new"


def settle(galaxy: Galaxy, clash: Clash, winners: Sequence[int], *, rout: bool) -> None:
    """Strike the battle off the agenda. The first of `winners` did best, and none is a draw."""
    galaxy.agenda, galaxy.clash, galaxy.hosts, galaxy.battles = galaxy.agenda[1:], None, {}, {}
    galaxy.phase, title = "battles", title_of(galaxy, clash)
    rule = scoring.CHAIN if galaxy.is_chain else RULES[clash.mission]
    if not winners:
        galaxy.chronicle(rule, f"The {title} is drawn.", cue=Cue("pulse", clash.world, text="Draw"))
        return
    for seat in winners:
        if seat != NOBODY:
            galaxy.change(seat, wins=galaxy.empires[seat].wins + 1)
    victor, held = winners[0], galaxy.allied(winners[0], clash.defender)
    text = f"The {title} goes to {' & '.join(map(galaxy.name, winners))}{' in a rout' * rout}."
    cry = "Held!" if held else "Raided!" if clash.mission == "raid" else "Taken!"
    if not (held or galaxy.is_chain):
        text += " " + (_plunder if clash.mission == "raid" else _conquer)(galaxy, clash, victor)
    galaxy.chronicle(rule, text, victor, cue=Cue("blast", clash.world, text=cry))


def _conquer(galaxy: Galaxy, clash: Clash, victor: int) -> str:
    galaxy.cede(clash.world, NOBODY if victor in galaxy.conceded else victor)
    return f"{galaxy.name(victor)} takes the world."


def _plunder(galaxy: Galaxy, clash: Clash, victor: int) -> str:
    gain, loss = raid_points(galaxy, clash.world), galaxy.rules.campaign.raid.loss
    galaxy.score(victor, gain)
    galaxy.score(clash.defender, -loss)
    return f"It gains {counted(gain, 'point')}, and {galaxy.name(clash.defender)} loses {loss}."


def pool_for(galaxy: Galaxy, spent: int) -> int:
    return spent // galaxy.rules.campaign.dice_pool


def award(galaxy: Galaxy, spent: int, shares: Mapping[int, int], rule: str) -> None:
    """The neutrals' share is discarded (`brikwars.campaign.neutrals`)."""
    pool = counted(pool_for(galaxy, spent), "d10")
    galaxy.log(POOL, f"{spent} CP were spent, which earns {pool} for Characters.")
    taken = series(f"{dice} to {galaxy.name(seat)}" for seat, dice in shares.items())
    galaxy.log(rule, f"The dice go: {taken}.")
    for seat, dice in shares.items():
        if seat != NOBODY:
            galaxy.change(seat, dice=galaxy.empires[seat].dice + dice)


def leave(galaxy: Galaxy, key: str, world: str, heir: int) -> None:
    """An object is on the ground. With NOBODY for an heir it stays there."""
    galaxy.relics[key] = Relic(galaxy.relics[key].item, world=world, owed=heir)


class Bestow(Ask[Galaxy], frozen=True):
    """`brikwars.campaign.objects`: the winner chooses who takes an object from the ground."""

    relic: str

    def question(self, galaxy: Galaxy) -> Decision | None:
        relic, rule = galaxy.relics[self.relic], relics.RULE
        if relic.owed == NOBODY:
            return None
        newcomer = council.naming(galaxy, relic.owed, rule, machines=False)
        options = *council.bearers_of(galaxy, relic.owed), Option(_NEW, "A newcomer", newcomer)
        action = Action("bestow", "Bestow it", rule, (Choice("character", "On", rule, options),))
        return Decision(relic.owed, "bestow", f"Who takes the {relic.item.name}?", rule, (action,))

    def answered(self, galaxy: Galaxy, answer: Answer) -> Steps:
        key = answer["character"]
        if key == _NEW:
            key = council.named(galaxy, galaxy.relics[self.relic].owed, answer)
        relics.hand_to(galaxy, self.relic, key)
        return ()
