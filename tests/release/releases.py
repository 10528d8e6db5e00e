"""Each release has a folder here, named by its commit and written by `tests.release.keep`."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from tests.serving import Server

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/surface"))
FIRST = HERE / "b7facdc"
LIMITS = {"TRUMPS_LIMIT_MESSAGES_PER_SECOND": 10_000, "TRUMPS_LIMIT_KEEP_DAYS": 100_000}


def kept(release, name):
    return json.loads((release / "expected" / f"{name}.json").read_text())


def each_kept(name):
    """Test parameters: a release, and the key of each thing of this kind that it kept."""
    return [(release, key) for release in RELEASES for key in kept(release, name)]


@contextmanager
def serving(release, folder):
    """Today's server, on a copy of the library and the database that a release left."""
    home = shutil.copytree(release / "home", folder / "home")
    with closing(sqlite3.connect(home / "tables.sqlite3")) as connection:
        connection.executescript((release / "tables.sql").read_text())
    with Server(home, **LIMITS) as server:
        yield server
