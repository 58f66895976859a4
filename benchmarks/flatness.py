"""Whether a server's memory stayed flat under load."""

from statistics import linear_regression

WARM_UP = 300
"""Seconds. All the games begin together, and only by then have BrikWars' armies met."""
LEAST_JUDGED = 300
"""Seconds after the warm-up. Over fewer, a slow leak would pass for flat."""
FLAT = 0.03
"""How far memory may rise above what it was at the end of the warm-up."""


def flatness(memory: dict[float, float]) -> tuple[bool, str]:
    """Whether these MB, by the second at which they were read, may pass; and the verdict."""
    judged = {second: size for second, size in memory.items() if second >= WARM_UP}
    if not judged or max(judged) - min(judged) < LEAST_JUDGED:
        return True, f"Memory is not judged in a run of under {WARM_UP + LEAST_JUDGED} s."
    warm, most = judged[min(judged)], max(judged.values())
    slope = linear_regression(list(judged), list(judged.values())).slope * 60
    flat = most <= warm * (1 + FLAT)
    return flat, (
        f"Memory is {'flat' if flat else 'not flat'}: {warm:.0f} MB after a warm-up of "
        f"{min(judged):g} s, then at most {most:.0f} MB ({most / warm - 1:+.1%}, of {FLAT:.0%} "
        f"allowed), with a trend of {slope:+.2f} MB a minute."
    )
