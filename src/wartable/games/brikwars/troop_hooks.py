"""The hooks of `Trait` that only specialists, command and irregulars call."""

from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING, ClassVar

from wartable.engine import Refusal

if TYPE_CHECKING:
    from wartable.engine import Action, Answer, Fact, Step, Steps
    from wartable.forces import Force, Problem, SpecField
    from wartable.games.brikwars.armory import Gear
    from wartable.games.brikwars.army.entries import Entry
    from wartable.games.brikwars.army.outfit import Outfit
    from wartable.games.brikwars.army.roster import Roster
    from wartable.games.brikwars.command import Pending
    from wartable.games.brikwars.field.spots import Fault
    from wartable.games.brikwars.folk.control import Claim
    from wartable.games.brikwars.organization.squads import Drill
    from wartable.games.brikwars.pieces import Target
    from wartable.games.brikwars.rating import Rating
    from wartable.games.brikwars.state import Battle
    from wartable.games.brikwars.strikes import Harm, Salvo
    from wartable.games.brikwars.tables import Rules
    from wartable.games.brikwars.troop_types import TroopType


class TroopHooks:
    def troops(self, rules: "Rules") -> Iterable["TroopType"]:
        """Types of unit. It is asked of every trait, once."""
        return ()

    def wares(self, rules: "Rules") -> Iterable["Gear"]:
        """More gear for minifigs. It is asked of every trait, once."""
        return ()

    # Order of play. These are called on universal traits.

    def before_battle(self, battle: "Battle") -> "Steps":
        """Every army has deployed. It is asked until it has no more steps."""
        return ()

    def begins_round(self, battle: "Battle") -> None:
        """Before any of its upkeep."""

    def begins_turn(self, battle: "Battle") -> None:
        """That of `battle.acting`, before any of its upkeep."""

    def ends_turn(self, battle: "Battle") -> "Steps":
        """Anyone's, after all of its upkeep."""
        return ()

    def rulings(self, battle: "Battle") -> Iterable["Action"]:
        """More things that the players may agree on."""
        return ()

    def ruled(self, battle: "Battle", ruling: "Answer") -> "Steps | None":
        """Carry out a ruling; None if it is not one of its own."""
        return None

    def goes_with(self, battle: "Battle", unit: str) -> Iterable[str]:
        """When units alternate: those whose goes must follow its own."""
        return ()

    def coordinates_under(self, battle: "Battle", unit: str) -> str:
        """Only units for which this is the same may deal Cumulative Damage together."""
        return ""

    def confidants(
        self, battle: "Battle", unit: str, usual: Collection[str] | None
    ) -> Collection[str] | None:
        """Those whose sightings and tags a unit may use. None is its whole team."""
        return usual

    # Activation. These are called on the traits of a unit.

    def activates(self, battle: "Battle", unit: str) -> None:
        """It is being given its first order of the turn."""

    def contests_order(self, battle: "Battle", unit: str, order: "Pending") -> "Step | None":
        """The unit is to take part in an order. The step leads to `order`, or to less of it."""
        return None

    def confines(self, battle: "Battle", unit: str) -> "Fault | None":
        """A judge of the places where its move may end."""
        return None

    def bars_boarding(self, battle: "Battle", unit: str, machine: str) -> Refusal | None:
        return None

    def restrains(self, battle: "Battle", unit: str, target: "Target") -> Refusal | None:
        """Why it may not make an attack that is no strike. `Trait.forbids` judges those."""
        return None

    def sets_upon(self, battle: "Battle", unit: str, target: "Target") -> None:
        """It makes an attack that is no strike. `Trait.declared` hears of those."""

    def left_undone(self, battle: "Battle", unit: str) -> "Steps":
        """Its player is ending the phase, or its go: what it does first, unbidden."""
        return ()

    def ending_facts(self, battle: "Battle", unit: str) -> Iterable["Fact"]:
        """For the preview of that ending."""
        return ()

    # Specialties. These are called on the traits of a unit.

    def armor_against(self, battle: "Battle", harm: "Harm", usual: "Rating") -> "Rating":
        """The dice of its Armor Roll. `Trait.outcome` must give the odds of any change."""
        return usual

    def forbids_salvo(self, battle: "Battle", unit: str, salvo: "Salvo") -> Refusal | None:
        """Why it cannot use these modes together, though it might use each."""
        return None

    def rolled_skill(self, battle: "Battle", unit: str) -> None:
        """It has just rolled its Skill for something other than an attack."""

    def bails_out(self, battle: "Battle", unit: str, machine: str) -> "Steps":
        """Its vehicle is about to be destroyed. If there are steps, they take it clear."""
        return ()

    # The trades.

    outlasts_death: ClassVar[bool] = False
    """A unit that is revived still has its marks of this trait."""

    def bars_patient(self, battle: "Battle", unit: str, corpse: str) -> Refusal | None:
        """On the traits of a healer, and of the type that the corpse was."""
        return None

    def bars_job(self, battle: "Battle", unit: str, machine: str) -> Refusal | None:
        """On the traits of a worker, and of the machine or the wreckage."""
        return None

    def most_tools(self, rules: "Rules", usual: int) -> int:
        """On a worker's traits: how many sets of Tools count."""
        return usual

    def makeshift(self, battle: "Battle", unit: str, machine: str) -> str:
        """On a worker's traits: a thing that it could use up in place of any spare part."""
        return ""

    def salvage_bonus(self, rules: "Rules") -> int:
        """On a worker's traits: what is added to its roll to build from wreckage."""
        return 0

    def nurses(self, battle: "Battle", unit: str) -> bool:
        """On a unit's traits: whether it can safely move a patient out of a SickBed."""
        return False

    def harnesses(self, battle: "Battle", machine: str, trailer: str) -> bool:
        """On a vehicle's traits: whether it can tow this one, though that is no smaller."""
        return False

    def claims(self, battle: "Battle", unit: str) -> Iterable["Claim"]:
        """Of a civilian or a beast: the units that would control it now."""
        return ()

    # Armies. These are asked of every trait.

    def army_settings(self, rules: "Rules") -> Iterable["SpecField"]:
        """More keys for the `spec` of a force. See `Roster.settings`."""
        return ()

    def entry_settings(self, rules: "Rules", line: "TroopType | None") -> Iterable["SpecField"]:
        """More keys for an entry of this type, or for a machine or a building: `Entry.settings`."""
        return ()

    def gear_settings(self, rules: "Rules", gear: "Gear") -> Iterable["SpecField"]:
        """More keys for a purchase. A text becomes the change `("key=text", 1)` of its item."""
        return ()

    def withholds(self, rules: "Rules", gear: "Gear") -> Refusal | None:
        """Why no army may buy some gear under these options."""
        return None

    def judge_purchases(self, rules: "Rules", outfit: "Outfit") -> Iterable[Refusal]:
        """As `judge_outfit`, for a minifig of any type."""
        return ()

    def rebates(self, rules: "Rules", outfit: "Outfit") -> Iterable[tuple[str, int]]:
        """More lines for the price of a minifig, which its purchases earn together."""
        return ()

    def judge_army(self, roster: "Roster") -> Iterable["Problem"]:
        """Each message ends by saying what would make the army legal."""
        return ()

    def ratio_times(self, roster: "Roster", line: "TroopType") -> int:
        """What the troops that this type needs are multiplied by, in this army."""
        return 1

    def waives_pilots(self, roster: "Roster") -> bool:
        """Whether the armed vehicles of this army may start without one."""
        return False

    def waives_ratio(self, roster: "Roster", line: "TroopType") -> bool:
        """Whether Troop Ratios put no limit on this type in this army."""
        return False

    def lifts_budget(self, rules: "Rules") -> bool:
        """Whether Construction Points are ignored, whatever `brikwars.setup.budget` says."""
        return False

    def drills(self, rules: "Rules", usual: "Drill") -> "Drill":
        """Asked only of the Ways that an army follows: how its squads are made up."""
        return usual

    ratio_base: ClassVar[str] = ""
    """The plural of what a Ratio may count, if that is no one type: "Stones or Pants"."""

    def headcount(self, roster: "Roster") -> int:
        """How many of its `ratio_base` an army has."""
        return 0

    def completes(self, rng: Random, rules: "Rules", force: "Force") -> "Force":
        """Make a random army fit for `judge_army`. Entries that are still at fault are dropped."""
        return force

    def buys_under(self, roster: "Roster") -> "Rules | None":
        """Other tables by which to read its entries, for an army with a privilege."""
        return None

    def bargain(self, rules: "Rules", line: "TroopType") -> str | None:
        """For the builder: what such an army pays for this type, and which army that is."""
        return None

    def enlisted(self, battle: "Battle", piece: str, entry: "Entry") -> None:
        """A unit, a machine or a building has just been made from an entry, and has no place."""

    def bars_purchase(
        self, battle: "Battle", seat: int, line: "TroopType | None", gear: Sequence["Gear"]
    ) -> bool:
        """To match budgets: whether an army may not add this minifig, or with None this gear."""
        return False

    def recruited(self, battle: "Battle", unit: str) -> None:
        """It has just been bought to match budgets, so it has no entry."""

    def musters_unseen(self, roster: "Roster", entry: "Entry") -> bool:
        """Whether all that is made from an entry must leave no gap in the ids that enemies see."""
        return False

    def mustered(self, battle: "Battle", seat: int, roster: "Roster") -> None:
        """All of an army has been enlisted."""

    # Armies. These are asked of the traits of a type.

    clannish: ClassVar[bool] = False
    """An army that has some recruits no Troopers."""

    def bars_start(self, battle: "Battle", unit: str) -> Refusal | None:
        """Why it, or a recruit like it, may not start the battle on foot."""
        return None

    def keeps_apart(self, rules: "Rules") -> str:
        """What to call its kind, in the plural, if they share a squad with nobody else."""
        return ""

    def issues(self, rules: "Rules", tl: int, line: "TroopType") -> Iterable[str]:
        """The keys of the gear that comes free with it. None of it starts in hand."""
        return ()

    def judge_outfit(self, rules: "Rules", tl: int, outfit: "Outfit") -> Iterable[Refusal]:
        """Each reason ends by saying what would make the entry legal."""
        return ()

    def starts_with(self, rules: "Rules", tl: int, line: "TroopType") -> Iterable[str]:
        """The keys of gear that it must buy, which the builder and `random` give it unasked."""
        return ()

    def takes_aboard(self, battle: "Battle", unit: str, rider: str) -> None:
        """The entry of a type with `riders` carries this unit."""
