"""How long a bot may think about one decision."""

from math import inf
from time import thread_time

from msgspec import Struct


class Budget(Struct, frozen=True):
    """Whichever limit comes first. With only `nodes`, a seeded bot always chooses the same."""

    seconds: float | None = None
    """Of the thinking thread's processor time, so that a busy machine makes no bot weaker."""
    nodes: int | None = None
    """A node is about one answer weighed or played out."""
    patient: bool = False
    """The heuristic's answer is waited for, even if it alone takes more than `seconds`."""


class Spent(Exception):
    """The budget has run out. The search's last answer stands."""


class Allowance:
    """What is left of a budget while a bot thinks."""

    __slots__ = ("_deadline", "_nodes")

    def __init__(self, budget: Budget) -> None:
        self._deadline = inf if budget.seconds is None else thread_time() + budget.seconds
        self._nodes = inf if budget.nodes is None else budget.nodes

    def spend(self, nodes: float = 1) -> None:
        """Call it before each piece of work, every few milliseconds. It raises Spent."""
        self._nodes -= nodes
        if self._nodes < 0 or thread_time() > self._deadline:
            raise Spent
