import signal

import pytest

from wartable.lab import Match, Runner, Tally


def test_ctrl_c_during_the_last_game_still_stops_whatever_would_follow():
    match, total = Match(game="sirius", bots=("random", "random"), seed=1), Tally()
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            Runner(1).run(match, 1, total, progress=lambda _: signal.raise_signal(signal.SIGINT))
    finally:
        signal.signal(signal.SIGINT, usual)
    assert total.games == 1
