"""Settling a battle with one roll for each side (§ 10.1)."""

from collections.abc import Sequence

from wartable.engine import Die, Effect, Roll, Rolled, Step, Steps, Throw
from wartable.engine.dice_notation import signed
from wartable.games.brikwars.campaign import settling, terms
from wartable.games.brikwars.campaign.characters import bury
from wartable.games.brikwars.campaign.records import Clash, Host
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.games.brikwars.pieces import NOBODY

RULE, AFTERMATH = "brikwars.campaign.quick-result", "brikwars.campaign.quick-aftermath"

Bonuses = list[tuple[int, str]]


def bonuses(galaxy: Galaxy, clash: Clash, seat: int, host: Host | None) -> Bonuses:
    """With no `host`, those that everybody knows of in advance."""
    table, heroes = galaxy.rules.campaign.quick_result, host.characters if host else ()
    equipped = any(map(galaxy.borne_by, heroes)) or bool(host and host.booty)
    defends = seat == clash.defender
    at_home = defends and seat != NOBODY and galaxy.worlds[clash.world].native == seat
    found = [
        (table.character * min(len(heroes), table.most_characters), "Characters"),
        (table.object * equipped, "object or booty"),
        (table.fortified * (defends and clash.fortified), "fortified"),
        (table.home * at_home, "Home"),
        (table.neutral * (seat == NOBODY), "neutral"),
    ]
    return [each for each in found if each[0]]


def in_words(found: Bonuses, dice: str = "2d6") -> str:
    return ", ".join((dice, *(f"{why} {signed(amount)}" for amount, why in found)))


class RollForSide(Roll[Galaxy], frozen=True):
    """`totals` are those of the sides before it."""

    totals: tuple[int, ...] = ()

    def throw(self, galaxy: Galaxy) -> Throw | None:
        if not galaxy.clash:
            return None
        seat = galaxy.clash.sides[len(self.totals)]
        thrower = galaxy.clash.sides[0] if seat == NOBODY else seat
        return Throw(thrower, f"the quick result of {galaxy.name(seat)}", RULE, (6, 6))

    def rolled(self, galaxy: Galaxy, faces: Rolled) -> Steps:
        clash = galaxy.clash
        assert clash
        seat = clash.sides[len(self.totals)]
        found = bonuses(galaxy, clash, seat, galaxy.hosts.get(seat))
        totals = (*self.totals, sum(faces) + sum([amount for amount, _ in found]))
        text = f"{galaxy.name(seat)}: {in_words(found, f'2d6 rolled {sum(faces)}')}"
        dice = tuple([Die(6, face) for face in faces])
        galaxy.log(RULE, f"{text}: {totals[-1]}." if found else f"{text}.", seat, dice=dice)
        return (RollForSide(totals) if len(totals) < len(clash.sides) else _Decide(totals),)


class _Decide(Effect[Galaxy], frozen=True):
    """Allies win together, and their lead is over the best of their enemies."""

    totals: tuple[int, ...]

    def apply(self, galaxy: Galaxy) -> Steps:
        clash, hosts, table = galaxy.clash, galaxy.hosts, galaxy.rules.campaign
        assert clash
        totals = dict(zip(clash.sides, self.totals, strict=True))
        ranked = sorted(totals, key=lambda seat: -totals[seat])
        winners = [seat for seat in ranked if galaxy.allied(seat, ranked[0])]
        lead = totals[ranked[0]] - max([totals[seat] for seat in ranked if seat not in winners])
        winners, rout = winners if lead else [], lead >= table.quick_result.rout
        settling.settle(galaxy, clash, winners, rout=rout)
        spent = sum([terms.allowance(galaxy.rules, seat) for seat in clash.sides])
        shares = _shares(settling.pool_for(galaxy, spent), clash.sides, winners, rout)
        settling.award(galaxy, spent, shares, AFTERMATH)
        heir, fates = winners[0] if winners else NOBODY, table.quick_aftermath
        for key in galaxy.lying_on(clash.world):
            settling.leave(galaxy, key, clash.world, heir)
        if clash.mission == "raid" and heir == clash.sides[0]:
            galaxy.change(heir, crates=galaxy.empires[heir].crates + fates.crates)
            galaxy.chronicle(AFTERMATH, f"{galaxy.name(heir)} gains {fates.crates} crates.", heir)
        steps: list[Step] = []
        for seat, host in hosts.items():
            beaten = winners and seat not in winners
            needed = (fates.routed if rout else fates.lost) if beaten else fates.won
            steps += [_Survive(key, needed, clash.world, heir) for key in host.characters]
        return steps


def _shares(pool: int, sides: Sequence[int], winners: Sequence[int], rout: bool) -> dict[int, int]:
    if not winners:
        return dict.fromkeys(sides, pool // len(sides))
    shares = {seat: int(not rout) for seat in sides}
    rest = pool if rout else max(len(winners), pool - len(sides) + len(winners))
    each, odd = divmod(rest, len(winners))
    return shares | {seat: each + (place < odd) for place, seat in enumerate(winners)}


class _Survive(Roll[Galaxy], frozen=True):
    character: str
    needed: int
    world: str
    heir: int

    def throw(self, galaxy: Galaxy) -> Throw:
        character = galaxy.characters[self.character]
        return Throw(character.seat, f"{character.name}'s fate", AFTERMATH, (6,))

    def rolled(self, galaxy: Galaxy, faces: Rolled) -> Steps:
        character, lives = galaxy.characters[self.character], faces[0] >= self.needed
        roll = f"1d6 rolled {faces[0]}, needing {self.needed}"
        text = f"{character.name} {'survives' if lives else 'falls'}: {roll}."
        dice = (Die(6, faces[0], "hit" if lives else "miss"),)
        galaxy.log(AFTERMATH, text, character.seat, dice=dice)
        if not lives:
            heir = NOBODY if self.heir in galaxy.conceded else self.heir
            bury(galaxy, self.character, self.world, heir)
        return ()
