"""Rule sets. The book offers more than any one table wants, and expects players to choose."""

from wartable.titles import Preset

_USUAL = ("brikwars.dice.criticals", "brikwars.ranged.near-miss")
_EXTRAS = (
    "brikwars.ranged.small-target",
    "brikwars.object.impact-dice",
    "brikwars.object.precise-mass",
    "brikwars.weapon.stuck",
    "brikwars.equipment.communications.enabled",
    "brikwars.equipment.conversions.enabled",
)


def _switched_on(*options: str) -> dict[str, bool]:
    return {each: each in options for each in (*_USUAL, *_EXTRAS)}


PRESETS = (
    Preset(
        "basic", "Basic", "A quick game: a miss is a miss, and no roll is critical.", _switched_on()
    ),
    Preset(
        "standard",
        "Standard",
        "Critical Rolls, and misses that land somewhere.",
        _switched_on(*_USUAL),
    ),
    Preset(
        "everything",
        "Everything",
        "Also small targets, rolled impacts, exact masses, stuck spears, squad contact and "
        "gun conversions.",
        _switched_on(*_USUAL, *_EXTRAS),
    ),
)
