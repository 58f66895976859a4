"""A mutation run can be stopped, carried on, and tried again on its survivors."""

import pytest

from tools.mutation.fates import Fates

NAMES = ["fire.py:3: a < b  ->  a <= b", "fire.py:9: 1  ->  2"]


@pytest.fixture
def saved(tmp_path):
    """A run stopped after the first mutant died, with a test still to try on the second."""
    fates = Fates(NAMES, tmp_path / "fates.json")
    dead, waiting = fates.all
    dead.killer, dead.queue, waiting.queue = "test_range", [], ["test_cost"]
    fates.save()
    return fates.path


def test_a_stopped_run_goes_on_from_where_it_was(saved):
    found = [(fate.killer, fate.queue) for fate in Fates(NAMES, saved).all]
    assert found == [("test_range", []), ("", ["test_cost"])]


def test_the_fates_of_another_sample_are_refused(saved):
    with pytest.raises(ValueError, match="another sample"):
        Fates(NAMES[::-1], saved)


def test_only_the_survivors_of_a_finished_run_are_tried_again(saved):
    fates = Fates(NAMES, saved)
    with pytest.raises(ValueError, match="finished run"):
        fates.reopen_survivors()
    fates.all[1].queue = []
    fates.reopen_survivors()
    assert [(fate.queue, fate.retried) for fate in fates.all] == [([], False), (None, True)]
