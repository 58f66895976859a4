"""Kamikaze Bomb (§ 7.2.9)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wartable.engine import Answer, Fact, Preview, Refusal, Steps
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.hazards.bursts import blast_facts
from wartable.games.brikwars.hazards.falloff import Blast, Parts, bands, blast_at, plan
from wartable.games.brikwars.orders import Offer, Order, give_up_attack
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike, Wound, parts_of
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import line_of
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

BOMB = "brikwars.specialty.kamikaze-bomb"
TRIGGER = "brikwars.specialty.kamikaze-trigger"


def bomb_of(rules: Rules) -> Parts:
    return parts_of(rating(rules.specialty.kamikaze_bomb))


def run_up(battle: Battle, unit: str) -> float:
    """The Move that it may still spend and then set the bomb off. It is negative if too late."""
    return battle.profile(unit).allowance / 2 - battle.activation(unit).spent


def _blast(battle: Battle, unit: str) -> Blast:
    """A vehicle that it is aboard takes all of it."""
    source = f"The bomb of {battle.label(unit)}"
    blast = blast_at(battle, unit, bomb_of(battle.rules), battle.roller(unit), source)
    return replace(blast, struck=battle.carrier(unit), spares=(unit,))


def _is_under_water(battle: Battle, unit: str) -> bool:
    land, body = battle.land, battle.body(unit)
    if not land.pools or battle.shelter(unit)[1] == "enclosed":
        return False
    sunk = within(land.bottom(body.at, under=body.z), body.z)
    return sunk and within(body.top, land.surface(body.at, battle.carrier(unit), body.z))


class HoldBreath(Order):
    name = "detonate"
    label = "Set off the bomb"
    rule = TRIGGER
    takes = "its attack"
    hint = "It holds its breath, and that is the end of it."
    rank = 22

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not within(0, run_up(battle, unit)) or battle.activation(unit).halted:
            return Refusal(TRIGGER, "That takes half a turn, and it has used over half its Move.")
        return ()

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        give_up_attack(battle, unit)
        battle.log(TRIGGER, f"{battle.label(unit)} holds its breath...", battle.roller(unit))
        return (Destroy(unit),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        doom = Fact(battle.label(unit), "dies", BOMB, warning=True)
        return doom, *blast_facts(battle, plan(battle, _blast(battle, unit)))


class KamikazeBomb(Specialty):
    name = "kamikaze-bomb"
    rule = BOMB
    label = "Kamikaze Bomb"
    blurb = "Explodes when it dies, or when it chooses"
    orders = (HoldBreath(),)

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        return (Detonate(_blast(battle, piece)),)

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        if not _is_under_water(battle, piece):
            return ()
        text = f"{battle.label(piece)} has held its breath under water for too long."
        battle.log(TRIGGER, text, battle.roller(piece))
        return (Destroy(piece),)

    def ending_facts(self, battle: Battle, unit: str) -> Iterator[Fact]:
        if _is_under_water(battle, unit):
            yield Fact(battle.label(unit), "will explode under water", TRIGGER, warning=True)

    def target_facts(self, battle: Battle, strikes: Sequence[Strike]) -> Iterator[Fact]:
        reach = inches(bands(battle.rules.blast.falloff, bomb_of(battle.rules))[-1].reach)
        text = f"a {battle.rules.specialty.kamikaze_bomb} blast, out to {reach}"
        yield Fact("If it dies", text, BOMB, warning=True)

    def bars_patient(self, battle: Battle, unit: str, corpse: str) -> Refusal | None:
        was = battle.things[corpse].was
        if was and self.name in line_of(battle.rules, was).traits:
            rule = "brikwars.specialty.medikal-patients"
            return Refusal(rule, f"There is not enough of {was.name} left to treat.")
        return None
