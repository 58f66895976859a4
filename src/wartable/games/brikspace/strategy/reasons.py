"""Why an order is a good one, in a player's words."""

from wartable.engine import Answer
from wartable.engine.names import a_chance, series
from wartable.games.brikspace.combat import aiming
from wartable.games.brikspace.combat.shots import attack_in
from wartable.games.brikspace.craft import Attack
from wartable.games.brikspace.forecast.attacks import forecast_detonation, forecast_shot
from wartable.games.brikspace.forecast.moves import forecast_move
from wartable.games.brikspace.heuristic.firepower import enemy_ships, nearest
from wartable.games.brikspace.movement.course import plot
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.words import percent

BY_TOPIC = {
    "deploy": "A line abreast keeps the ships within support of each other, and out of one blast.",
    "starting-speed": "It is as fast as every ship can go and still stop in one move.",
    "recover": "Only a fighter with empty magazines gains by docking.",
    "point-defense": "Point defense is free, unless it would set off a blast beside your own ship.",
    "ram": "Striking back costs the ram nothing.",
    "board": "More boarders take a ship sooner, but one party at home stops a capture.",
    "sabotage": "Boarders should wreck the best part, and a crew should give up the worst.",
    "seize": "It denies the enemy the most valuable thing within the boarders' reach.",
    "steal": "These are the best fighters in the bay.",
    "seized": "It is the best use of what the boarders have seized.",
    "hijack": "It is the best use of the console that the boarders hold.",
    "crew": "Every console that is not worked costs the ship a weapon or a system this turn.",
    "unmanned": "It gives up what the ship will miss least.",
}
ON_DECK = "Whoever works the consoles runs the ship, and this order serves that fight."
OTHERWISE = "Nothing else on offer looks better."

_ABILITIES = {
    "shield-generator": "{ship}'s shield should stop more damage next turn than its guns would do.",
    "ecm": "{ship}'s ECM should spoil more of the enemy's fire than its guns would do damage.",
    "stealth-field-generator": "{ship}'s stealth field hides it from the enemy's long guns.",
    "boost": "{ship}'s guns can be spared this turn, and it can use the extra Acceleration.",
    "overcharge": "{ship} gains more by firing its guns twice next turn than once now.",
    "multi-lock": "{ship} gains more by a second missile from each launcher than by its guns.",
    "target-painter": "Painting {target} helps the fleet's aim more than {ship}'s guns would.",
    "boarding-teleporter": "{ship} is near enough to {target} to teleport a boarding party.",
}


def for_attack(battle: Battle, seat: int, answer: Answer) -> str | None:
    match answer["action"]:
        case "fire":
            return _shot(battle, attack_in(answer, seat))
        case "volley":
            return f"Massed fire destroys {battle.craft[answer['target']].name} sooner."
        case "activate":
            names = {
                key: battle.craft[answer[key]].name for key in ("ship", "target") if key in answer
            }
            return _ABILITIES[answer["ability"]].format(**names)
        case "torpedo":
            ship = battle.craft[answer["ship"]].name
            return f"The enemy is near enough for {ship} to launch, which costs its guns nothing."
        case "detonate":
            caught = _caught(battle, seat, answer["craft"])
            return (
                f"The blast catches {caught}, and waiting promises no better." if caught else None
            )
        case "steer":
            return _run(battle, seat, answer)
    return None


def _shot(battle: Battle, attack: Attack) -> str:
    ship, target = battle.craft[attack.ship], battle.craft[attack.target]
    shot, weapon = forecast_shot(battle, attack), f"{ship.name}'s {ship.parts[attack.part].label}"
    if not shot.harms:
        return f"{weapon} has {a_chance(percent(shot.effect))} to take effect on {target.name}."
    harm = shot.harms[0]
    if attack.component is not None:
        part = f"{target.name}'s {target.component_label(attack.component)}"
        chance = percent(1 - harm.chances[0])
        return f"{weapon} has {a_chance(chance)} to damage {part}, a better prize than the hull."
    if aiming.weapon_of(battle, attack).kind == "missile" and not attack.snap:
        return f"{target.name} must leave the arc of {weapon} or take the missile next turn."
    if harm.destroyed >= (1 - harm.chances[0]) / 2:
        return f"{weapon} has {a_chance(percent(harm.destroyed))} to destroy {target.name}."
    chance = percent(1 - harm.chances[0])
    return f"{weapon} does most against {target.name}, with {a_chance(chance)} of damage."


def _caught(battle: Battle, seat: int, torpedo: str) -> str:
    struck = [battle.craft[harm.target] for harm in forecast_detonation(battle, torpedo)]
    names = [each.name for each in struck if each.side != battle.sides[seat]]
    return series(names) if names else ""


def _run(battle: Battle, seat: int, answer: Answer) -> str | None:
    after = forecast_move(battle, plot(battle, answer)).after
    torpedo = after.craft[answer["craft"]]
    if torpedo.armed and (caught := _caught(after, seat, torpedo.id)):
        return f"{torpedo.name} ends its move with {caught} inside its blast."
    for enemy in nearest(torpedo, enemy_ships(battle, seat), 1):
        return f"{torpedo.name} lines up for a run next turn, with {enemy.name} the nearest enemy."
    return None
