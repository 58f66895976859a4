"""A candidate answer as one row of numbers."""

from collections.abc import Iterator, Mapping, Sequence
from math import dist
from statistics import fmean
from typing import Any, NamedTuple

from wartable.encoding.candidates import params_of
from wartable.encoding.layout import Field, Row, code, coded
from wartable.engine import Answer, Decision, Distance, Heading
from wartable.tabletop import Point, direction


class Named(NamedTuple):
    """A piece that an answer may name."""

    row: int
    """From 1, or 0 if the observation has no room for it."""
    at: Point
    mine: bool


def candidate_fields(span: float, pieces: int) -> tuple[Field, ...]:
    return (
        Field("present", "This action is legal"),
        coded("verb", "Its action, with the order if it gives one"),
        coded("details", "Every value that no other field holds, such as `weapon=1`"),
        Field("actors", "How many of the seat's own pieces it names", 32),
        Field("actor", "The first one's row in `pieces`, from 1", pieces),
        Field("actor_at", "Their mean x and y", span, 2, signed=True),
        Field("target", "The row of the other piece that it names, from 1", pieces),
        Field("aimed", "It names such a piece or a place"),
        Field("aim", "The x and y of that place, or else of that piece", span, 2, signed=True),
        Field("range", "Inches from the actors to there", span),
        Field("heading", "The cosine and sine of the heading that it gives", 1, 2, signed=True),
        Field("distance", "The inches that it gives", span, signed=True),
        Field("number", "The first other number that it gives", 360, signed=True),
    )


def described(
    decision: Decision, answer: Answer, pieces: Mapping[str, Named], verbs: Sequence[str]
) -> Row:
    params = {param.name: param for param in params_of(decision, answer)}
    row: dict[str, Any] = {"present": 1}
    actors: list[Named] = []
    places: list[Point] = []
    details: list[str] = []
    target = None
    for key, value in _leaves({k: v for k, v in answer.items() if k not in verbs}):
        param, piece = params.get(key), pieces.get(value) if isinstance(value, str) else None
        is_number = type(value) in (int, float)
        if piece and piece.mine and (not actors or isinstance(answer.get(key), list)):
            details += [f"{key}={value}"] if actors else []
            actors.append(piece)
        elif piece and not target:
            target = piece
        elif isinstance(value, tuple):
            details += [f"{key}={value}"] if places else []
            places.append(value)
        elif is_number and "heading" not in row and (isinstance(param, Heading) or key == "facing"):
            row["heading"] = direction(value)
        elif is_number and "distance" not in row and isinstance(param, Distance):
            row["distance"] = value
        else:
            details.append(f"{key}={value}")
            if is_number:
                row.setdefault("number", value)
    row["verb"] = code(" ".join([str(answer[key]) for key in verbs if key in answer]))
    row["details"] = code(*details)
    if actors:
        where = _middle([each.at for each in actors])
        row |= {"actors": len(actors), "actor": actors[0].row, "actor_at": where}
    if target:
        row |= {"target": target.row, "aimed": 1, "aim": target.at}
    if places:
        row |= {"aimed": 1, "aim": _middle(places)}
    if actors and "aim" in row:
        row["range"] = dist(row["actor_at"], row["aim"])
    return row


def _leaves(given: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each single value with its key. A place is one value, and comes as a tuple."""
    for key, value in given.items():
        if isinstance(value, dict):
            yield from _leaves(value)
        elif not isinstance(value, list):
            yield key, value
        elif len(value) == 2 and all(type(each) is float for each in value):
            yield key, tuple(value)
        else:
            for each in value:
                yield from _leaves({key: each})


def _middle(points: Sequence[Point]) -> Point:
    return fmean([x for x, _ in points]), fmean([y for _, y in points])
