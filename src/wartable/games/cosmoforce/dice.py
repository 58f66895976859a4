"""The book's one way to roll (`cosmoforce.dice.every-roll`), and how a roll is logged."""

from collections import Counter
from collections.abc import Iterable

from wartable.engine import Die, Rolled, Throw
from wartable.games.cosmoforce.tables import Rules

DIE = 8
CASCADE = 1


def throw(seat: int, label: str, rule: str, dice: int) -> Throw:
    """`cosmoforce.dice.cascade`."""
    return Throw(seat, label, rule, (DIE,) * dice, CASCADE)


def effective(rules: Rules, faces: Rolled) -> list[int]:
    """`cosmoforce.dice.effective`."""
    highest = rules.dice.effective
    return [face for face in faces if face <= highest]


def fitted(faces: Iterable[int], mass: float) -> list[int]:
    """The most dice that fit a Mass (`cosmoforce.attack.fit`, `cosmoforce.attack.keep-most`)."""
    kept = sorted(faces)
    while sum(kept) > mass:
        kept.pop()
    return kept


def shown(faces: Rolled, counting: Iterable[int]) -> tuple[Die, ...]:
    """The dice for the log, each in its wave, with those that count marked as hits."""
    left = Counter(counting)
    dice = []
    for number, wave in enumerate(_waves(faces)):
        for face in wave:
            left[face] -= 1
            dice.append(Die(DIE, face, "hit" if left[face] >= 0 else "miss", number))
    return tuple(dice)


def told(faces: Rolled) -> str:
    """`3d8 rolled 1, 4, 7, cascading into 5`."""
    first, *added = _waves(faces)
    cascade = ", then ".join(", ".join(map(str, wave)) for wave in added)
    text = f"{len(first)}d{DIE} rolled {', '.join(map(str, first))}"
    return f"{text}, cascading into {cascade}" if added else text


def _waves(faces: Rolled) -> list[Rolled]:
    """Each 1 added a die, so the other faces number as many as the dice first thrown."""
    waves, size = [], len(faces) - faces.count(CASCADE)
    while faces:
        wave, faces = faces[:size], faces[size:]
        waves.append(wave)
        size = wave.count(CASCADE)
    return waves
