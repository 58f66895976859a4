"""What an age can build: the limits on a robot's torso (§ RV.1)."""

from collections.abc import Iterator

from wartable.engine import Refusal
from wartable.games.brikwars.designs import Torso
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.robots.formulas import least_size, points
from wartable.games.brikwars.tables import Rules

LIMITS = "brikwars.robot.limits"
ARMOR = "brikwars.robot.armor"
ENGINE_SIZE = "brikwars.robot.engine-size"


def torso_faults(
    rules: Rules, tl: int, torso: Torso, *, one_piece: bool, muscle: bool
) -> Iterator[Refusal]:
    table, armor, age = rules.robot, points(torso.armor), f"TL {tl}"
    if armor < table.armor:
        reason = (
            f"Its Armor of {torso.armor} is worth {armor} points, and the least is {table.armor}."
        )
        yield Refusal(ARMOR, reason)
    if not muscle and torso.size < (least := least_size(rules, tl, torso.power)):
        reason = f"At {age}, an engine of Power {torso.power} needs a Size of {least}"
        yield Refusal(ENGINE_SIZE, f"{reason}, and it has {torso.size}.")
    row = table.limits.get(f"tl{tl}")
    if row is None:
        return
    if not row.size:
        yield Refusal(LIMITS, f"An army of {age} has no vehicles.")
        return
    if row.one_piece and not one_piece:
        yield Refusal(LIMITS, f"An army of {age} has only one-piece vehicles.")
    elif torso.size > row.size:
        yield Refusal(LIMITS, f"Its Size is {torso.size}, and the most at {age} is {row.size}.")
    if armor > (most := points(rating(row.armor))):
        reason = (
            f"Its Armor is worth {armor} points, and the most at {age} is {row.armor}, or {most}."
        )
        yield Refusal(LIMITS, reason)
    if torso.power > row.power:
        yield Refusal(LIMITS, f"Its Power is {torso.power}, and the most at {age} is {row.power}.")
