"""Runs Schemathesis against the OpenAPI description, with the tokens of real games.

python -m benchmarks.api [--seconds 120] [--seed 1]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import tomli_w

from benchmarks.rig import TITLES, Client, serving

CHECKS = "not_a_server_error,content_type_conformance,response_schema_conformance"
HANG = 10
"""Seconds."""


def described(client: Client) -> dict:
    """With real titles for its ids, since a random one gets no further than a 404."""
    document = client.call("GET", "/openapi.json")
    for path, operations in document["paths"].items():
        for operation in operations.values():
            for parameter in operation.get("parameters", []):
                if path.startswith("/api/titles/") and parameter["name"] == "id":
                    parameter["schema"]["enum"] = list(TITLES)
    new_game = document["components"]["schemas"]["NewGame"]["properties"]
    new_game["game"]["enum"] = list(TITLES)
    new_game["seats"]["items"]["enum"] = ["human"]
    return document


def settings(client: Client, document: dict) -> dict:
    """Each route under a game gets a game of its own, since some routes end one."""
    operations = [
        operation["operationId"]
        for path, methods in document["paths"].items()
        if path.startswith("/api/games/{id}")
        for operation in methods.values()
    ]
    entries = []
    for number, operation in enumerate(operations):
        plan = {"game": TITLES[number % len(TITLES)], "seats": ["human", "human"]}
        if operation in ("take_seat", "free_seat", "set_ready"):
            game = client.call("POST", "/rooms", {"plan": plan, "open": [1]})
        else:
            game = client.call("POST", "/games", plan)
        entries.append(
            {
                "include-operation-id": operation,
                "parameters": {"path.id": game["id"]},
                "headers": {"Authorization": f"Bearer {game['tokens'][0]}"},
            }
        )
    return {"operations": entries}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, serving(Path(name)) as server:
        folder, client = Path(name), Client(server.port)
        document = described(client)
        (folder / "openapi.json").write_text(json.dumps(document))
        (folder / "schemathesis.toml").write_text(tomli_w.dumps(settings(client, document)))
        options = {
            "url": f"http://127.0.0.1:{server.port}",
            "checks": CHECKS,
            "phases": "coverage,fuzzing",
            "max-time": asked.seconds,
            "max-redirects": 0,
            "max-response-time": HANG,
            "request-timeout": 2 * HANG,
            "seed": asked.seed,
            "suppress-health-check": "all",
        }
        command = [sys.executable, "-m", "schemathesis.cli", "run", "openapi.json"]
        command += [f"--{name}={value}" for name, value in options.items()]
        direct = os.environ | {"no_proxy": "127.0.0.1"}
        done = subprocess.run(command, cwd=folder, env=direct, timeout=asked.seconds + 300)
        server.print_complaints()
        print(f"{len(server.complaints())} errors logged")
        sys.exit(done.returncode or bool(server.complaints()))


if __name__ == "__main__":
    main()
