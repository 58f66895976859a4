"""What only a real process shows: signals, pipes and hash seeds."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

import wartable

WARTABLE = [sys.executable, "-m", "wartable"]


def start(command, **settings):
    def hear_ctrl_c():
        # A test run in the background would pass on its deafness to Ctrl-C.
        signal.signal(signal.SIGINT, signal.default_int_handler)

    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE} | settings
    return subprocess.Popen([*WARTABLE, *command.split()], preexec_fn=hear_ctrl_c, **pipes)


def read_until(stream, marker):
    seen = b""
    while marker not in seen:
        seen += (more := os.read(stream.fileno(), 65536))
        assert more, seen


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP])
def test_ctrl_c_or_a_closed_terminal_saves_the_game(stop):
    with start("play sirius --scenario first-game --seats human,human") as child:
        child.stdin.write(b"rotate 180!\n")
        child.stdin.flush()
        read_until(child.stdout, b"Sentry fire")
        child.send_signal(stop)
        try:
            child.wait(15)
        except subprocess.TimeoutExpired:
            # Python does not act on a signal that lands just before it blocks to read a line.
            child.send_signal(stop)
        assert child.wait(60) == 0
        path = child.stderr.read().decode().partition("wartable resume ")[2].strip()
    assert wartable.loads(Path(path).read_text()).record.decisions == 1


def test_ctrl_c_stops_a_simulation_and_its_workers():
    command = "simulate sirius --games 100000 --jobs 2"
    terminal = os.environ | {"FORCE_COLOR": "1", "TERM": "xterm"}
    with start(command, env=terminal, start_new_session=True) as child:
        read_until(child.stderr, b"/100000")
        for _ in range(3):
            read_until(child.stderr, b"/100000")
        os.killpg(child.pid, signal.SIGINT)
        # Every worker holds these pipes, so they close only when all are gone.
        out, err = child.communicate(timeout=60)
    assert (child.returncode, out) == (130, b"")
    assert b"Stopped after" in err
    assert b"Traceback" not in err


@pytest.mark.parametrize("flag", ["", "--json"])
def test_a_closed_pipe_is_quiet(flag):
    reading, writing = os.pipe()
    os.close(reading)
    with start(f"rules sirius {flag}", stdout=writing) as child:
        os.close(writing)
        assert child.communicate(timeout=60)[1] == b""
    assert child.returncode == 141


def test_a_seed_gives_the_same_game_in_any_process():
    for name in "12":
        command = f"play cosmoforce --seats greedy,random --seed 7 --save {name}.json"
        start(command, env=os.environ | {"PYTHONHASHSEED": name}).communicate(timeout=60)
    assert Path("1.json").read_text() == Path("2.json").read_text()


def test_the_version_is_shown_without_loading_the_server():
    command = [sys.executable, "-X", "importtime", "-m", "wartable", "--version"]
    shown = subprocess.run(command, capture_output=True, text=True, check=True)
    assert shown.stdout.startswith("wartable ")
    assert "wartable.server" not in shown.stderr
