import argparse
import builtins
import os
import sys
from collections import defaultdict
from importlib.machinery import SourceFileLoader
from pathlib import Path
from random import Random

import pytest

from tools.mutation.fates import Fates
from tools.mutation.mutants import SWITCH, described, mutants_in, planted
from tools.mutation.trial import Trial

ROOT = Path(__file__).resolve().parents[2]
GAMES = ROOT / "src/wartable/games"
NOT_RULE_TESTS = "not (greedy or strategy or solver)"


def _plant(mutants):
    numbers, usual = defaultdict(dict), SourceFileLoader.get_code
    for number, mutant in enumerate(mutants):
        numbers[mutant.path][mutant.place] = number

    def get_code(loader, name):
        path = Path(loader.path)
        if path not in numbers:
            return usual(loader, name)
        return compile(planted(path.read_bytes(), numbers[path]), path, "exec")

    SourceFileLoader.get_code = get_code


def _parser():
    parser = argparse.ArgumentParser(prog="python -m tools.mutation")
    parser.add_argument("game", choices=sorted(it.parent.name for it in GAMES.glob("*/rules.md")))
    parser.add_argument("--mutants", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--within", default="", help="only the modules whose path has this text")
    parser.add_argument(
        "--seconds", type=float, default=2, help="a mutant that lasts so much CPU time has survived"
    )
    parser.add_argument(
        "--fates", type=Path, help="save each mutant's fate here, and go on from what is there"
    )
    parser.add_argument(
        "--again", nargs="+", metavar="TESTS", help="try the survivors in --fates against these"
    )
    return parser


def _report(game, fates, possible):
    from wartable.lab import interval  # Only now, since the games must be imported with mutants.

    dead = [fate for fate in fates if fate.killer]
    first, size = sum(not fate.retried for fate in dead), len(fates)
    low, high = interval(first, size)
    print(f"{game}: {first} of {size} mutants died, out of {possible:,} possible.")
    print(f"That is {first / size:.0%} (95% interval {low:.0%} to {high:.0%}).")
    if any(fate.retried for fate in fates):
        print(f"With the survivors tried again, {len(dead)} of {size} died.")


def main():
    parser = _parser()
    asked = parser.parse_args()
    folder = GAMES / asked.game
    sites = [
        each for each in mutants_in(folder) if asked.within in str(each[0].relative_to(folder))
    ]
    if not sites or asked.mutants < 1:
        parser.error("--within and --mutants leave no mutants to try.")
    sample = Random(asked.seed).sample(sites, min(asked.mutants, len(sites)))
    mutants = sorted(described(*each) for each in sample)
    names = [f"{it.path.relative_to(ROOT)}:{it.line}: {it.change}" for it in mutants]
    try:
        fates = Fates(names, asked.fates and asked.fates.resolve())
        if asked.again:
            fates.reopen_survivors()
        fates.save()
    except (OSError, ValueError) as fault:
        parser.error(str(fault))
    trial = Trial(fates, asked.seconds)
    setattr(builtins, SWITCH, trial.switch)
    _plant(mutants)
    os.chdir(ROOT)
    tests = asked.again or [f"tests/{asked.game}"]
    if pytest.main([*tests, "-qq", "--tb=no", "-k", NOT_RULE_TESTS], [trial]):
        sys.exit("The tests could not be run.")
    _report(asked.game, fates.all, len(sites))


if __name__ == "__main__":
    main()
