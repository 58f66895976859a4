"""Small jobs that misbehave to order. Workers import them from here."""

import os
import signal
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from wartable.lab import Mean


def value(number):
    return Random(number).random() * 10 ** (number % 7)


@dataclass(frozen=True)
class Numbers:
    faults: dict[int, str] = field(default_factory=dict)
    marker: str = ""
    """A file that is made by the one worker that a "kill once" kills."""
    pause: float = 0

    def item(self, number):
        time.sleep(self.pause * (number % 3))
        match self.faults.get(number):
            case "raise":
                raise ValueError("no such luck")
            case "spin":
                while True:
                    pass
            case "sleep":
                time.sleep(60)
            case "kill":
                os.kill(os.getpid(), signal.SIGKILL)
            case "kill once" if not Path(self.marker).exists():
                Path(self.marker).touch()
                os.kill(os.getpid(), signal.SIGKILL)
        return number, value(number)

    def failed(self, number, error):
        return number, error


@dataclass
class Sum:
    order: list[int] = field(default_factory=list)
    mean: Mean = field(default_factory=Mean)
    errors: dict[int, str] = field(default_factory=dict)

    def add(self, item):
        number, result = item
        self.order.append(number)
        if isinstance(result, str):
            self.errors[number] = result
        else:
            self.mean.add(result)


def plain_sum(count):
    total = Sum()
    for number in range(count):
        total.add((number, value(number)))
    return total
