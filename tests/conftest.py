import gc
import os
import random
import sys

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from tests import luck
from tests.browser import chromium
from tests.serving import Server
from tests.support import ROOT, environment

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Hypothesis would draw on the constants of whichever modules earlier tests happened to import.
providers._get_local_constants = lambda: providers._local_constants
gc.set_threshold(20_000, 20, 100)  # As the command does.


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test of a browser or a clock spends some time waiting."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items):
    """The site's tests are the longest, and would leave a core idle if they came last."""
    items.sort(key=lambda item: item.path.parent.name != "offline")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if "browser" not in item.fixturenames:
        chromium.close_if_idle()


def pytest_unconfigure():
    chromium.close_if_idle()


@pytest.fixture(scope="session", autouse=True)
def note(tmp_path_factory):
    """Servers take their luck from this file, and let a fast computer play as fast as it can."""
    (note := tmp_path_factory.mktemp("luck") / "test").touch()
    Server.command = [sys.executable, "-m", "tests.luck"]
    Server.forked = True
    Server.usual = {
        luck.NOTE: note,
        "PYTHONPATH": os.pathsep.join([environment()["PYTHONPATH"], str(ROOT)]),
        "TRUMPS_LIMIT_MESSAGES_PER_SECOND": 10_000,
    }
    return note


@pytest.fixture(autouse=True)
def own_luck(request, note):
    seed = f"{request.node.nodeid!a} {os.environ.get('TRUMPS_TEST_LUCK', '')}"
    note.write_text(seed)
    random.seed(seed)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's decks or tables."""
    folder = tmp_path / "trumps-home"
    monkeypatch.setenv("TRUMPS_HOME", str(folder))
    monkeypatch.setenv("TRUMPS_PRECOMPILE", "no")
    return folder
