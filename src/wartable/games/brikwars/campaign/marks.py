"""How Characters and special objects are known on the table."""

from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark, Thing, Unit, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.titles import StandingOrder


class Veteran(Trait):
    """`turns` is the number of the Character, and `amount` the Move that a machine has gained."""

    name = "character"
    rule = "brikwars.campaign.character"
    rank = 15
    outlasts_death = True
    standing_orders = (StandingOrder("watch", "Computer commanders' next turn, in a campaign"),)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "A Character"

    def adjust(self, profile: Profile) -> None:
        if profile.drive:
            gained = sum([mark.amount for mark in profile.marks if mark.trait == self.name])
            profile.drive.speed += gained / profile.drive.speed_times


class Seasoned(Trait):
    """Skill that a thinking machine has gained: a die of `turns` sides, or an `amount`."""

    name = "seasoned"
    rule = "brikwars.campaign.improve"
    rank = 15

    def adjust(self, profile: Profile) -> None:
        for mark in profile.marks if profile.type else ():
            if mark.trait == self.name:
                profile.skill += Rating((mark.turns,) * bool(mark.turns), int(mark.amount))

    def deployed(self, battle: Battle, unit: str) -> None:
        """The machine's mind has only now woken."""
        gains = [mark for mark in battle.piece(unit).marks if mark.trait == self.name]
        for mind in minds_of(battle, unit):
            battle.change(mind, marks=(*battle.units[mind].marks, *gains))


class Special(Trait):
    """On an item: its `turns` is the number of the Relic."""

    name = "special-object"
    rule = "brikwars.campaign.objects"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "A special object"


def character_in(piece: Unit | Thing | None) -> str:
    """Its key, if it is one."""
    mark = mark_of(piece, Veteran.name) if piece else None
    return f"c{mark.turns}" if mark else ""


def minds_of(battle: Battle, machine: str) -> list[str]:
    """The units that are built into it, which have no Armor of their own."""
    aboard = [unit for unit in battle.units if battle.carrier(unit) == machine]
    return [unit for unit in aboard if battle.profile(unit).armor is None]
