"""HeadHugger Droids (Table 9.7)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Fact, Refusal, Step, Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.civilizations.kraan.thralls import implant, owner_of_hed
from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.folk.people import HANDLESS
from wartable.games.brikwars.hazards.flames import in_liquid, submerged
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.grips import GRIP, Release, Seize, captives
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.physics.sliding import SLACK, fits
from wartable.games.brikwars.pieces import RADIUS, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.specialties.climbing import Climb
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, from_row
from wartable.tabletop import Point, ahead

RULE, IMPLANT = "brikwars.civ-kraan.headhugger", "brikwars.civ-kraan.implant"
HEADHUGGER = "headhugger"
JUMP = Gear("head-jump", "Head jump", "head-jump", IMPLANT, Row(tl=0, cp=0), 0, 0, 0, 0, 0, "blow")
_WADING = 1000
"""What an inch of water costs it, so that no way is ever found through any."""


class HeadHuggers(Way):
    name = "kraan-headhuggers"
    rule = RULE
    rank = 7
    civilization = "kraan"
    label = "HeadHugger Droids"
    blurb = "They make thralls for a Dark Lord"
    sells = (HEADHUGGER,)

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        yield from_row(
            HEADHUGGER,
            "HeadHugger",
            RULE,
            rules.civ_kraan.headhugger,
            group="Kraan",
            blurb="Jumps on heads, and leaves a bomb in each",
            aliases=("headhugger droid",),
            traits=(Scuttling.name, Implanting.name, HANDLESS),
            nature="droid",
            hands=0,
            solitary=True,
        )


class Scuttling(Specialty):
    name = "scuttling"
    rule = RULE
    label = "Scuttling"
    blurb = "Climbs walls and leaps 4″, but water destroys it"
    orders = (Climb(),)

    def adjust(self, profile: Profile) -> None:
        profile.clings = True
        profile.leap = profile.spring = profile.rules.civ_kraan.headhugger.leap
        profile.inch_costs += (("liquid", _WADING),)

    def moved(self, battle: Battle, piece: str) -> Steps:
        return (_ShortCircuit(piece),) if submerged(battle, piece) else ()

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        """The water may have come to it, or its vehicle have sunk."""
        return self.moved(battle, piece)


class _ShortCircuit(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        if self.unit not in battle.units:
            return ()
        cue = Cue("pulse", self.unit, style="steam", text="Fzzt!")
        battle.log(RULE, f"{battle.label(self.unit)} gets wet, and short-circuits.", cue=cue)
        return (Destroy(self.unit),)


def perch_by(battle: Battle, droid: str, victim: str) -> Point | None:
    """Where its base goes: touching the victim's, and out of the water."""
    if battle.touching(droid, victim):
        return battle.place(droid)
    it, back = battle.units[victim], battle.bearing(victim, droid)
    turns = sorted(range(-150, 181, 30), key=abs)
    spots = (ahead(it.at, back + turn, 2 * RADIUS + SLACK) for turn in turns)
    dry = (at for at in spots if not in_liquid(battle, at, it.z))
    return next((at for at in dry if fits(battle, droid, at, it.z, RADIUS)), None)


class Implanting(Specialty):
    name = "hed-implantation"
    rule = IMPLANT
    label = "HED Implantation"
    blurb = "Jumps 3″ onto a head, and implants a HED if it holds on for a turn"

    def adjust(self, profile: Profile) -> None:
        if any(mark.trait == GRIP for mark in profile.marks):
            profile.power = profile.rules.civ_kraan.implant.power

    def modes(self, profile: Profile) -> Iterator[Mode]:
        table = profile.rules.civ_kraan.implant
        yield profile.mode(None, replace(JUMP, ur=table.ur, range=table.range))

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        busy = any(mark.trait == GRIP for mark in profile.marks)
        return mode if mode.gear.key == JUMP.key and not busy else None

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if order.travels and mark_of(battle.units[unit], GRIP):
            return Refusal(IMPLANT, "It is clamped to a head, and must let go first.")
        violent = order.name in ("ram", "drop-on", "drive")
        return Refusal(RULE, "It can do nothing but jump on heads.") if violent else None

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        steps: list[Step] = []
        for victim in captives(battle, piece):
            steps += (*implant(battle, piece, victim), Release(piece, victim))
        return steps


class HeadJump(Trait):
    name = "head-jump"
    rule = IMPLANT
    gear = (JUMP.key,)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        droid, victim = strike.attacker, strike.target
        if strike.occasion != "turn":
            return Refusal(IMPLANT, "It jumps only in its own turn.")
        if not isinstance(victim, str) or not battle.profile(victim).human:
            return Refusal(IMPLANT, "Only a living minifig has the right kind of head.")
        if battle.units[droid].army in (battle.units[victim].army, owner_of_hed(battle, victim)):
            return Refusal(IMPLANT, f"{battle.label(victim)} serves its masters already.")
        if battle.carrier(droid) or battle.carrier(victim):
            return Refusal(IMPLANT, "It jumps only from the ground, at one who is on foot.")
        if perch_by(battle, droid, victim) is None:
            return Refusal(IMPLANT, f"There is no dry room beside {battle.label(victim)}.")
        return None

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        """Hit or miss, it has jumped."""
        droid, victim = strike.attacker, str(strike.target)
        at = perch_by(battle, droid, victim)
        if at is None or at == battle.place(droid):
            return usual
        return (*battle.relocate(droid, at, battle.units[victim].z), *usual)

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        return (Seize(strike.attacker, str(strike.target)),)

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        text = "it grips, and implants a HED as its next turn starts"
        yield Fact("If it hits", text, IMPLANT)
