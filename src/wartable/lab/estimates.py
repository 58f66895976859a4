"""Rates and means, with 95% intervals."""

from math import inf, sqrt
from statistics import NormalDist

from msgspec import Struct

Z95 = NormalDist().inv_cdf(0.975)
_T95 = (12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060)
"""Student's t for 1 to 8 degrees of freedom, where the series below is too rough."""


def interval(successes: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate, which stays sensible near 0 and 1.

    It also serves for a sum of scores from 0 to 1, for which it errs on the wide side.
    """
    if not trials:
        return 0.0, 1.0
    spread = Z95 * sqrt(successes * (trials - successes) / trials + Z95**2 / 4)
    centre, scale = successes + Z95**2 / 2, trials + Z95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


class Mean(Struct):
    """A running mean, in constant memory. For paired games, add each pair's difference."""

    count: int = 0
    mean: float = 0.0
    squares: float = 0.0
    """The sum of squared distances from the mean, kept by Welford's method."""

    def add(self, value: float) -> None:
        self.count += 1
        step = value - self.mean
        self.mean += step / self.count
        self.squares += step * (value - self.mean)

    @property
    def deviation(self) -> float:
        return sqrt(self.squares / (self.count - 1)) if self.count > 1 else 0.0

    @property
    def margin(self) -> float:
        """Half of Student's 95% interval: infinite below two values, and 0 if all are equal."""
        return _t95(self.count - 1) * self.deviation / sqrt(self.count) if self.count > 1 else inf

    @property
    def interval(self) -> tuple[float, float]:
        return self.mean - self.margin, self.mean + self.margin


def _t95(freedom: int) -> float:
    if freedom <= len(_T95):
        return _T95[freedom - 1]
    z = Z95  # The Cornish-Fisher series.
    return (
        z
        + (z**3 + z) / (4 * freedom)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    )
