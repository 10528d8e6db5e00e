import gc
import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
gc.set_threshold(20_000, 20, 100)  # As the command does.


def pytest_xdist_auto_num_workers():
    """More than the cores, since a test of a browser or a clock spends much of its time waiting."""
    return 2 * (os.cpu_count() or 1)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's decks or tables."""
    folder = tmp_path / "trumps-home"
    monkeypatch.setenv("TRUMPS_HOME", str(folder))
    monkeypatch.setenv("TRUMPS_PRECOMPILE", "no")
    return folder
