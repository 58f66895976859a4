"""Exact fractions from the same code that forecasts in floats.

Every chance begins as a count of throws divided by `whole(throws)`. In play that is a plain
number. Inside `reckoning(fractions=True)` it is an `Exact`, which carries a true rational through
the arithmetic. Meeting a rounded float gives a plain float, so a fraction is right or absent.
"""

import math
import operator
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache, wraps
from typing import Any, Self, TypeVar, cast

from wartable.engine.errors import BadInput

F = TypeVar("F", bound=Callable[..., Any])

MOST_STEPS = 400_000
"""Of arithmetic on fractions in one reckoning: a second or two."""
MOST_DIGITS = 1000
_MOST_BITS = int(MOST_DIGITS * math.log2(10))


@dataclass
class Reckoning:
    """One question about odds, while it is worked out."""

    fractions: bool
    estimates: dict[str, float] = field(default_factory=dict)
    """Why its figures are not exact, and the most by which each cause can change a chance."""
    steps: int = 0
    exhausted: bool = False
    known: dict[object, Any] = field(default_factory=dict)


_current: ContextVar[Reckoning | None] = ContextVar("reckoning", default=None)
_exactly: ContextVar[Reckoning | None] = ContextVar("exactly", default=None)


@contextmanager
def reckoning(*, fractions: bool) -> Iterator[Reckoning]:
    """With fractions, use a copy of the rules: caches that are keyed by them hold floats."""
    work = Reckoning(fractions)
    current, exactly = _current.set(work), _exactly.set(work if fractions else None)
    try:
        yield work
    finally:
        _current.reset(current)
        _exactly.reset(exactly)


def estimated(reason: str, error: float = 0) -> None:
    """A forecast calls this when it takes a short cut. With no `error`, the reason states one."""
    if work := _current.get():
        work.estimates[reason] = max(float(error), work.estimates.get(reason, 0))


def whole(throws: int) -> float:
    """The number of equally likely throws, to divide a count of them by."""
    return Exact(_within_limits(Fraction(throws))) if _exactly.get() else throws


def total(chances: Iterable[float]) -> float:
    """`math.fsum`, which would drop the fractions."""
    return sum(chances) if _exactly.get() else math.fsum(chances)


def fraction_of(value: float) -> Fraction | None:
    """None for a float that may have been rounded. Whole ones are the code's own 0.0 and 1.0."""
    if isinstance(value, Exact):
        return value.fraction
    return Fraction(int(value)) if isinstance(value, int) or value.is_integer() else None


def cached_chances(maxsize: int) -> Callable[[F], F]:
    """`lru_cache` for chances that are not keyed by the rules. Fractions stay out of it."""

    def decorate(function: F) -> F:
        in_floats = lru_cache(maxsize)(function)

        @wraps(function)
        def cached(*arguments: Any) -> Any:
            if (work := _exactly.get()) is None:
                return in_floats(*arguments)
            if (key := (function, arguments)) not in work.known:
                work.known[key] = function(*arguments)
            return work.known[key]

        return cast(F, cached)

    return decorate


def _within_limits(fraction: Fraction) -> Fraction:
    if work := _exactly.get():
        work.steps += 1
        if work.steps > MOST_STEPS or fraction.denominator.bit_length() > _MOST_BITS:
            work.exhausted = True
            limit = f"{MOST_STEPS:,} steps of arithmetic and {MOST_DIGITS:,} digits"
            raise BadInput(
                f"That is too large for fractions, which may take {limit}."
                " Use fewer dice, or ask without fractions."
            )
    return fraction


def _operation(apply: Callable[[Any, Any], Any], *, reflected: bool = False) -> Any:
    def method(self: "Exact", other: object) -> Any:
        if not isinstance(other, int | float):
            return NotImplemented
        theirs = fraction_of(other)
        pair = (float(self), other) if theirs is None else (self.fraction, theirs)
        result = apply(*(pair[::-1] if reflected else pair))
        return Exact(_within_limits(result)) if isinstance(result, Fraction) else result

    return method


class Exact(float):
    """A float that knows the rational which it is nearest to."""

    __slots__ = ("fraction",)
    fraction: Fraction

    def __new__(cls, fraction: Fraction) -> Self:
        try:
            nearest = fraction.numerator / fraction.denominator
        except OverflowError:  # A count of throws, on its way to being a divisor.
            nearest = math.inf
        self = super().__new__(cls, nearest)
        self.fraction = fraction
        return self

    __add__ = __radd__ = _operation(operator.add)
    __mul__ = __rmul__ = _operation(operator.mul)
    __sub__, __rsub__ = _operation(operator.sub), _operation(operator.sub, reflected=True)
    __truediv__ = _operation(operator.truediv)
    __rtruediv__ = _operation(operator.truediv, reflected=True)
    __lt__, __le__ = _operation(operator.lt), _operation(operator.le)
    __gt__, __ge__ = _operation(operator.gt), _operation(operator.ge)
    __eq__, __ne__ = _operation(operator.eq), _operation(operator.ne)

    def __neg__(self) -> float:
        return Exact(-self.fraction)

    def __hash__(self) -> int:
        return float.__hash__(self)
