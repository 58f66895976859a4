"""What an answer would cost and achieve, in a player's words."""

from collections.abc import Iterable, Iterator, Sequence

from wartable.engine import Fact, Preview
from wartable.games.sirius.geometry import SIDES, is_corner
from wartable.games.sirius.shots import hit_chance, outcomes
from wartable.games.sirius.state import Duel, tally


def cost(sides: Sequence[str], rule: str) -> Fact:
    return Fact("Cost", tally(sides), rule) if sides else Fact("Cost", "Free", "sirius.ship.paying")


def lanes(duel: Duel, names: Iterable[str]) -> Preview:
    """For the mover: what each lane offers, and what it exposes."""
    facts = []
    own, theirs = duel.ships[duel.mover].power, duel.ships[duel.defender].power
    for name in names:
        source, target = duel.lanes()[name]
        label = f"Your {SIDES[source]} ({own[source]}) → their {SIDES[target]} ({theirs[target]})"
        if theirs[target]:
            facts.append(
                Fact(label, "each weapon hits", "sirius.fire.hits", hit_chance(1, theirs[target]))
            )
        else:
            facts.append(Fact(label, "a kill, unless they react", "sirius.fire.kill"))
        can_shoot = is_corner(duel.location) or theirs[target] >= duel.rules.sentry.square
        if can_shoot and not own[source]:
            risk = "sentry fire down this lane destroys you"
            facts.append(
                Fact(
                    f"Your {SIDES[source]} is unshielded", risk, "sirius.sentry.kill", warning=True
                )
            )
    return tuple(facts)


def reaction(after: Duel, sentry_lanes: Sequence[str]) -> Preview:
    """For the defender, once the reaction is paid for: its shots, then the fire that follows."""
    shots = []
    for name in sentry_lanes:
        side = after.lanes()[name].mover_side
        shield = after.ships[after.mover].power[side]
        label = f"Their {SIDES[side]} ({shield})"
        if not shield:
            return (
                Fact(label, "destroys their ship", "sirius.sentry.kill", 1.0, "sirius.sentry.kill"),
            )
        shots.append(Fact(label, "your shot hits", "sirius.sentry.roll", hit_chance(1, shield)))
    return (*shots, *_incoming(after))


def volley(duel: Duel, lane: str, weapons: int) -> Preview:
    source, target = duel.lanes()[lane]
    shield, price = duel.ships[duel.defender].power[target], duel.rules.fire.cost[weapons - 1]
    results = outcomes(weapons, shield)
    mean = sum(lost * chance for lost, _, chance in results)
    facts = [
        cost([SIDES[source]] * price, "sirius.fire.cost"),
        Fact(
            f"Hit their {SIDES[target]} ({shield})",
            f"for {mean:.2f} on average",
            "sirius.fire.hits",
            hit_chance(weapons, shield),
        ),
    ]
    if stripped := sum(chance for lost, _, chance in results if lost == shield):
        rule = "sirius.fire.no-overflow"
        facts.append(Fact(f"Strip their {SIDES[target]}", "to 0", rule, stripped, rule))
    if repaired := sum(chance for _, points, chance in results if points):
        rule, mean = "sirius.repair.matches", sum(points * chance for _, points, chance in results)
        facts.append(Fact("Repair", f"{mean:.2f} Power on average", rule, repaired, rule))
    if price and price == duel.ships[duel.mover].power[source]:
        risk = "unshielded, unless you repair it"
        facts.append(Fact(f"Your {SIDES[source]}", risk, "sirius.ship.pay-to-zero", warning=True))
    return tuple(facts)


def holding(duel: Duel) -> Preview:
    if duel.shot:
        return ()
    quiet, limit = duel.quiet + 1, duel.rules.end.draw
    if quiet >= limit:
        return (
            Fact(
                "Quiet turn", "the game is drawn", "sirius.end.draw", 1.0, "sirius.end.draw", True
            ),
        )
    return (Fact("Quiet turn", f"{quiet} of {limit} towards a draw", "sirius.end.quiet-count"),)


def repairs(duel: Duel, sides: Sequence[str]) -> Preview:
    power = duel.ships[duel.mover].power
    return tuple(
        Fact(side.capitalize(), f"{now} → {now + sides.count(side)}", "sirius.repair.placing")
        for side, now in zip(SIDES, power, strict=True)
        if side in sides
    )


def _incoming(duel: Duel) -> Iterator[Fact]:
    for name in duel.locks:
        side = duel.lanes()[name].defender_side
        shield = duel.ships[duel.defender].power[side]
        label = f"Your {SIDES[side]} ({shield})"
        if shield:
            yield Fact(
                label,
                "each of their weapons hits",
                "sirius.reaction.lock-follows",
                hit_chance(1, shield),
            )
        else:
            rule = "sirius.fire.kill"
            yield Fact(label, "unshielded and locked: you are destroyed", rule, 1.0, rule, True)
