"""The quick reference: a topic is printed only if the army has a use for it."""

from collections.abc import Iterator

from wartable.cards import Card, Note
from wartable.engine.dice_notation import signed
from wartable.games.brikwars.cards.attacks import is_listed, length
from wartable.games.brikwars.cards.charts import chart_card
from wartable.games.brikwars.cards.parade import Parade
from wartable.games.brikwars.cards.templates import explosions
from wartable.games.brikwars.civilizations.peoples import PEOPLES
from wartable.games.brikwars.civilizations.way import CIVILIZATION, ways_in
from wartable.games.brikwars.powers.pools import pools_of
from wartable.games.brikwars.tables import Rules


def reference(parade: Parade) -> Iterator[Card]:
    battle, ranks, settings = parade.battle, parade.ranks, parade.roster.settings
    modes = [mode for rank in ranks for mode in filter(is_listed, rank.attacks)]
    kinds = {part.kind for mode in modes for part in mode.parts}
    designs = [rank.entry.design for rank in ranks if rank.entry.design]
    nouns = {rank.entry.kind.noun for rank in ranks if rank.entry.kind}
    topics = (
        ("A turn", True, _turn),
        ("Attacking", True, _attacking),
        ("Shooting and throwing", any(mode.delivery != "blow" for mode in modes), _shooting),
        ("Close combat", True, _close_combat),
        ("Stun", True, _stun),
        ("Explosions", bool(explosions(parade)), _explosions),
        ("Fire", "fire" in kinds or "blast" in kinds, _fire),
        ("Stupendous Feats", any(rank.profile.feats for rank in ranks), _feats),
        ("SuperPowers", any(pools_of(battle, unit) for unit in battle.units), _powers),
        ("Machines", bool(designs), _machines),
        ("Flyers", any(each.chassis == "flyer" for each in designs), _flyers),
        ("Buildings", "building" in nouns, _walls),
    )
    for name, used, notes in topics:
        if used:
            yield Card(name, notes=tuple(notes(battle.rules)))
    if ways := ways_in(settings):
        people = PEOPLES.get(str(settings[CIVILIZATION]))
        own = tuple([Note(way.label, way.blurb) for way in ways])
        yield Card(people.name if people else "Your civilization", notes=own)
    if designs:
        yield chart_card(battle.rules, "vehicle")
    if designs or any(mode.post for mode in modes):
        yield chart_card(battle.rules, "subsystem")
    if any(each.torso for each in designs):
        yield chart_card(battle.rules, "limb")


def _turn(rules: Rules) -> Iterator[Note]:
    walls, effort = rules.move.obstacles, rules.move.extra_effort
    order = "Each unit may move up to its Move, and then attack."
    if rules.turn.phases:
        order = "All your units move, and then they attack."
    elif rules.turn.simultaneous:
        order = "Players alternate, each moving and attacking with one unit."
    yield Note("Order", order)
    yield Note(
        "Obstacles",
        f"Up to {walls.hop} Brix are free, and up to {walls.climb} cost {length(walls.cost)}.",
    )
    yield Note(
        "Extra Effort",
        f"+{length(effort.move)} of Move or +{effort.power} Power, at the risk of being Stunned.",
    )
    if rules.dice.criticals:
        yield Note("Criticals", "All ones always fails, and all top faces always succeeds.")


def _attacking(rules: Rules) -> Iterator[Note]:
    skill = rules.skill
    yield Note("To hit", "Roll Skill, with its modifiers, to reach the weapon's UR.")
    yield Note("To kill", "Damage must beat the Armor Roll. Grouped attacks add their hits up.")
    yield Note(
        "Permanent Damage",
        f"Over {rules.damage.permanent} points of armor, half of a turn's grouped damage stays.",
    )
    yield Note("Still target", signed(skill.still_target))
    yield Note(
        "Speed",
        f"−1 for each full {length(skill.fast_target)} that the target moved, and each full "
        f"{length(skill.fast_attacker)} that you did.",
    )


def _shooting(rules: Rules) -> Iterator[Note]:
    missed = rules.ranged.missed_by
    yield Note("Aiming", f"{signed(rules.skill.aim)}, after a full turn of it.")
    yield Note("Hidden target", f"{signed(rules.cover.hidden)}, and the cover's armor comes off.")
    yield Note(
        "Opportunity Fire",
        f"{signed(rules.attack.opportunity)}, at an enemy who moves into the arc of a unit that "
        "did not attack in its turn.",
    )
    if rules.ranged.near_miss:
        yield Note(
            "Near misses",
            f"For each point missed by, the target's player may put it {length(missed.thrown)} "
            f"away if thrown, {length(missed.hand)} if shot and {length(missed.siege)} from a "
            "siege weapon.",
        )


def _close_combat(rules: Rules) -> Iterator[Note]:
    yield Note("Weapons", "Up to two hand weapons at one target within reach.")
    yield Note("Counterattack", "A minifig that survives a blow may strike back.")
    yield Note("Objects", f"{signed(rules.close.modifiers.inanimate)} to hit what is inanimate.")


def _stun(rules: Rules) -> Iterator[Note]:
    yield Note("S, U, †", "Each stunning is a step: Stunned, Unconscious or Disabled, destroyed.")
    yield Note("Stunned", "Half Move and half Power.")
    yield Note("Recovery", f"One step on a 1d6 of {rules.damage.stun_recovery}+, as its turn ends.")


def _explosions(rules: Rules) -> Iterator[Note]:
    blast = rules.blast
    band = length(blast.falloff)
    yield Note("Falloff", f"Full damage within {band}, and a d10 or d20 less each further {band}.")
    yield Note("Knockback", f"{length(blast.knockback)} for each die taken.")
    yield Note("Ignition", f"Each die of {blast.ignition} or more adds a Burn Level.")


def _fire(rules: Rules) -> Iterator[Note]:
    change = rules.fire.level_change
    yield Note("Burning", "1d6 per Burn Level against armor, as each turn starts.")
    yield Note("Level", f"A die up to {change.down} lowers it, and one from {change.up} raises it.")
    yield Note("Putting it out", "A turn of rolling on the ground removes one level.")


def _feats(rules: Rules) -> Iterator[Note]:
    yield Note("Attempt", "Declare it. You and an objector each roll 1d6, and you win a tie.")
    yield Note("Failure", "It has its natural consequence.")


def _powers(rules: Rules) -> Iterator[Note]:
    yield Note("Rating", "The most SP that it spends in a turn; half if Stunned.")
    yield Note("Casting", "Declare the total first, then assign and roll the SP one at a time.")
    yield Note("Reach", "Range and Area are bought by the die, and touch is free.")
    yield Note("Reactions", "SP spent in an enemy's turn come out of the next turn's.")


def _machines(rules: Rules) -> Iterator[Note]:
    drive = rules.drive
    yield Note("Speed", "It changes by at most the Acceleration in a turn.")
    if drive.inertia == "turn-distance":
        step = drive.turn_distance.step
        yield Note("Turning", f"Travel the TurnRate before each turn of up to {step:g}°.")
    elif drive.inertia == "turn-radius":
        yield Note("Turning", "On arcs whose radius is at least the TurnRate.")
    yield Note(
        "Ker-Pow",
        "Damage that beats its Armor is rolled on a table, plus the difference. A result that "
        "cannot apply becomes the next.",
    )
    yield Note("½, ×", "A component that is halved, and one that is out of action.")


def _flyers(rules: Rules) -> Iterator[Note]:
    yield Note("Least speed", f"{length(rules.flyer.minimum_speed)} a turn while airborne.")
    if (altitude := rules.flyer.altitude).tracked:
        yield Note("Altitude", f"A story a turn costs {length(altitude.climb)} of speed to climb.")


def _walls(rules: Rules) -> Iterator[Note]:
    yield Note("Breaches", "An attack picks one piece, and tears it out if it beats the Armor.")
    yield Note("Collapse", "Those on top take the fall and the rubble.")
