"""The Ker-Pow tables: the engine's rows, each with its effect in a few words."""

from wartable.cards import Card, Table
from wartable.engine.dice_notation import signed
from wartable.games.brikwars.kerpow.rolls import CHARTS, dice_for
from wartable.games.brikwars.strikes import TableName
from wartable.games.brikwars.tables import Rules


def chart_card(rules: Rules, name: TableName) -> Card:
    chart, effects = CHARTS[name], _effects(rules)[name]
    rows = [
        (f"{number}{'+' * (number == chart.last)}", row.title, effects[number])
        for number, row in chart.rows.items()
    ]
    roll = f"{dice_for(rules, name)} + Damage Bonus. All ones is result 1."
    table = Table(("Roll", "Result", "Effect"), tuple(rows))
    return Card(f"Ker-Pow: {chart.title}", roll, table=table)


def _effects(rules: Rules) -> dict[TableName, dict[int, str]]:
    table = rules.ker_pow
    return {
        "vehicle": {
            1: f"The driver gains {table.inspired} in a figure",
            3: f"1d6 turns: {signed(table.smoke.attacks)} to hit it, driver "
            f"{signed(table.smoke.driver)} Skill",
            4: f"The driver has {signed(table.bruised)} Skill",
            5: "No moving or firing for a turn",
            6: "A turn straight on at top speed",
            7: "The driver parks and runs for a tree",
            8: "The driver hunts the attacker",
            9: "An Improvement is lost",
            10: "A weapon falls off: defender's pick",
            11: "A weapon falls off: attacker's pick",
            12: "Half top speed",
            13: "Reverse only, at half speed",
            14: "Its propulsion falls off",
            15: "Top speed; the sides steer in turn",
            16: "A last move at half speed",
            17: "Weapons lost; a last, doubled move",
            18: "All aboard take its Armor as damage",
            19: "Overturned, and the driver dies",
            20: "It explodes for its Armor",
        },
        "subsystem": {
            1: "A small upgrade",
            3: "The component is halved",
            4: "It is disabled",
            5: "It falls off",
            6: "It is destroyed",
        },
        "limb": {
            1: "A small upgrade",
            3: "Clumsy for 1d6 turns",
            4: "Useless for 1d6 turns",
            5: "The enemy works it for a turn",
            6: "Locked, but what it bears works",
            7: "A weapon or device falls off",
            8: "Limp and useless",
            9: "It falls off",
            10: "It explodes, and drops what it bears",
        },
    }
