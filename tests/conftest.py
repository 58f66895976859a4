import gc
import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """No test, and no process that one starts, touches the user's solved tables."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WARTABLE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that is skipped")
    parser.addoption(
        "--games",
        type=int,
        default=4,
        help="how many `random` games of each title the conformance suite plays",
    )


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since browser tests spend much of their time waiting."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """The collector would otherwise walk every module and test, over and over."""
    gc.freeze()
    gc.set_threshold(10_000)


def _fail_if_skipped(report, config):
    if report.skipped and config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"Skipped, which --no-skips forbids: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _fail_if_skipped((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _fail_if_skipped((yield), collector.config)
