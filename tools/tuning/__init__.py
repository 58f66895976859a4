"""Fits each game's evaluation by self-play: `python -m tools.tuning.GAME`.

Tuning takes its seeds from `FIRST_SEED` up, and the strength figures take theirs from below it.
"""

FIRST_SEED = 10**15
