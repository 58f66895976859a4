"""Sends a server damaged records, forces, scenarios and dice, and looks for a 500 or a hang.

python -m benchmarks.fuzz [--seconds 120] [--seed 1]
"""

import argparse
import json
import re
import sys
import tempfile
import time
import tomllib
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import wartable
from benchmarks.mutations import DICE, TEXTS, Mutator
from benchmarks.rig import TITLES, Client, serving
from wartable.engine import BadInput
from wartable.engine.dice_notation import PATTERN, Dice
from wartable.engine.pieces import plain
from wartable.engine.replay import Diverged, verify
from wartable.forces import force_toml
from wartable.library import title_of

HANG = 10
"""Seconds of the server's CPU time, for an input and all the requests that follow from it."""
KINDS = ("record", "force", "scenario", "dice")

Send = Callable[..., tuple[int, bytes]]
"""Like `Client.send`."""


@cache
def sound(kind: str, game: str) -> list[Any]:
    title = title_of(game)
    if kind == "record":
        return [_played(game, seed) for seed in range(4)]
    if kind == "scenario":
        files = sorted((title.folder / "scenarios").rglob("*.toml"))
        return [tomllib.loads(each.read_text(encoding="utf-8")) for each in files]
    if kind == "dice":
        return [{id: value} for id, value in plain(title.tables.merge()).items()]
    if title.catalogue is None:
        return [{"game": game, "unit": [{"type": "ship"}]}]
    rules = title.tables.resolve()
    drawn = [title.catalogue.random_force(Random(seed), rules) for seed in range(8)]
    forces = [*title.catalogue.ready_made(rules).values(), *drawn]
    return [tomllib.loads(force_toml(each)) for each in forces]


def _played(title: str, seed: int) -> Any:
    game, rng = wartable.new(title, "random" if seed else None, seed), Random(seed)
    for _ in range(12):
        if not game.over:
            game.answer(game.decision.sample(rng))
    return json.loads(game.dumps())


class Fuzzer:
    """Each of KINDS is a method that tries one input, and says whether it was accepted."""

    def __init__(self, send: Send, seed: int) -> None:
        self._send, self._rng = send, Random(seed)
        self._mutators: dict[tuple[str, str], Mutator] = {}
        self.last = b""

    def record(self, game: str) -> bool:
        content = self._file("record", game)
        with suppress(BadInput, Diverged):
            loaded = wartable.loads(content)
            verify(loaded.ruleset, loaded.record)
        if created := self._ask("POST", "/games/import", content):
            created = json.loads(created)
            for token in filter(None, [*created["tokens"], created["watch_token"]]):
                for route in ("", "/frames?count=3", "/record", "/luck", "/room"):
                    self._ask("GET", f"/games/{created['id']}{route}", None, token)
            self._ask("DELETE", f"/games/{created['id']}")
        return bool(created)

    def force(self, game: str) -> bool:
        file = self._text("force", game)
        if judged := self._ask("POST", f"/titles/{game}/forces/check", file):
            self._ask("POST", f"/titles/{game}/forces/export", file)
            self._ask("POST", f"/titles/{game}/forces/blueprint", file)
            self._start(game, forces=[json.loads(judged)["force"]])
        return bool(judged)

    def scenario(self, game: str) -> bool:
        file = self._text("scenario", game)
        if described := self._ask("POST", f"/titles/{game}/scenarios/check", file):
            self._start(game, scenario=file)
        return bool(described)

    def dice(self, game: str) -> bool:
        """The notation by itself, then in house rules among the tables' other values."""
        rng = self._rng
        text = "".join(rng.choices([*DICE, *TEXTS[:10], *"0169dD+-− \n"], k=rng.randint(1, 3)))
        self.last = ascii(text).encode()
        with suppress(BadInput):
            assert Dice.parse(text).count <= 99
            assert re.match(PATTERN, text)
        values = self._ask("POST", f"/titles/{game}/house-rules/check", self._text("dice", game))
        if values:
            self._start(game, house_rules=json.loads(values))
        return bool(values)

    def _start(self, game: str, **choices: Any) -> None:
        wanted = {"game": game, "seats": ["human", "human"], **choices}
        if created := self._ask("POST", "/games", wanted):
            path = f"/games/{json.loads(created)['id']}"
            for token in json.loads(created)["tokens"]:
                self._ask("GET", path, None, token)
                self._ask("POST", f"{path}/screen", {}, token)
            self._ask("DELETE", path)

    def _file(self, kind: str, game: str) -> bytes:
        if (kind, game) not in self._mutators:
            self._mutators[kind, game] = Mutator(sound(kind, game), self._rng)
        self.last = self._mutators[kind, game].file(toml=kind != "record")
        return self.last

    def _text(self, kind: str, game: str) -> dict[str, str]:
        return {"text": self._file(kind, game).decode(errors="replace")}

    def _ask(self, method: str, path: str, *more: Any) -> bytes | None:
        status, content = self._send(method, path, *more)
        assert status < 500, f"{method} {re.sub('[0-9a-f]{16}', 'ID', path)} gave {status}"
        return content if status < 300 else None


def main() -> None:
    import psutil  # Here, because the tests use this module without the extra that has it.

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    asked = parser.parse_args()
    tried, accepted, spent, findings = Counter(), Counter(), Counter(), {}
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        fuzzer, rng = Fuzzer(Client(server.port).send, asked.seed), Random(asked.seed)
        process = psutil.Process(server.process.pid)
        for kind, game in product(asked.kinds, TITLES):
            sound(kind, game)
        while spent.total() < asked.seconds:
            kind = min(asked.kinds, key=spent.__getitem__)
            # BrikWars has more parsing than the other four together.
            game, began = rng.choice([*TITLES, "brikwars"]), time.monotonic()
            limit = process.cpu_times().user + HANG
            try:
                accepted[kind] += getattr(fuzzer, kind)(game)
                assert process.cpu_times().user < limit, f"A {game} {kind} took over {HANG} s"
            except Exception as error:
                findings.setdefault(f"{game} {kind}: {traceback.format_exc(-2)}", fuzzer.last)
                if isinstance(error, OSError):
                    break
            tried[kind] += 1
            spent[kind] += time.monotonic() - began
        server.print_complaints()
        logged = len(server.complaints())
    for finding, content in findings.items():
        with tempfile.NamedTemporaryFile(prefix="wartable-fuzz-", delete=False) as kept:
            kept.write(content)
        print(f"{finding}Its input is in {kept.name}\n", file=sys.stderr)
    for kind in asked.kinds:
        print(f"{kind:9} {tried[kind]:6} tried {accepted[kind]:6} accepted")
    print(f"{len(findings)} findings, {logged} errors logged")
    sys.exit(bool(findings or logged))


if __name__ == "__main__":
    main()
