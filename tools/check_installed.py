"""Checks that the wartable installed for this Python plays every game and serves its client."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

WARTABLE = str(Path(sys.executable).with_name("wartable"))
README = Path(__file__).parent.parent / "README.md"


def command(*arguments: str) -> object:
    return json.loads(subprocess.check_output([WARTABLE, *arguments, "--json"]))


def check_added(game: str) -> None:
    """A game from another package gets bots, saves and simulation."""
    played = command("play", game, "--seats", "search,beginner", "--save", "added.json")
    replayed = command("replay", "added.json", "--verify")
    assert (replayed["verified"], replayed["winners"]) == (True, played["winners"])
    assert command("simulate", game, "--games", "10")["games"] == 10


def check_serving(games: list[str], data: str) -> None:
    serve = [WARTABLE, "serve", "--port", "0", "--no-browser", "--data", data]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        try:
            address = next(
                found.group().decode()
                for line in server.stdout
                if (found := re.search(rb"http://[\w.]+:\d+", line))
            )
            opener = build_opener(ProxyHandler({}))
            page = opener.open(f"{address}/", timeout=30).read().decode()
            script = re.search(r'<script[^>]+src="\.?(/[^"]+)"', page)
            assert script, f"the home page has no script: {page}"
            for path in (script[1], *(f"/api/titles/{game}/art/sprites.svg" for game in games)):
                assert opener.open(address + path, timeout=30).read(), path
        finally:
            server.terminate()


def main() -> None:
    games = [game["id"] for game in command("games")]
    for game in games:
        assert command("rules", game)
        assert command("play", game, "--seats", "greedy,random", "--seed", "1")["decisions"]
    for game in sys.argv[1:]:
        check_added(game)
    example = re.search(r"```python\n(.*?)```", README.read_text(encoding="utf-8"), re.S)[1]
    assert subprocess.check_output([sys.executable, "-c", example])
    with tempfile.TemporaryDirectory() as data:
        check_serving(games, data)
    print(f"An installed copy plays {', '.join(games)} and serves its client.")


if __name__ == "__main__":
    main()
