"""Compiled code is kept between runs, is never stale, and never needs its cache."""

import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from tests.support import ROOT, environment

FILES = {
    "__init__": "",
    "limits": "MOST = 10",
    "shapes": "from collections import namedtuple\nPair = namedtuple('Pair', 'left right')",
    "inner": "from trumps.core.jit import routine\n@routine\ndef one(): return 1",
    "outer": """
from trumps.core.jit import step
from sums import inner
from sums.limits import MOST
@step
def part(): return inner.one() + MOST
""",
    "__main__": "import sums.whole",
    "whole": """
from trumps.core.jit import announced, entry
from sums.outer import part
from sums.shapes import Pair
@entry
def whole(pair: Pair): return part() + pair.left
with announced(lambda: print("compiling")): print(whole(Pair(left=100, right=200)))
""",
}
COMPILED, LOADED = ["compiling", "111"], ["111"]


@pytest.fixture
def package(tmp_path):
    (folder := tmp_path / "sums").mkdir()
    for name, text in FILES.items():
        (folder / f"{name}.py").write_text(text)
    return folder


def run(package, *arguments):
    home = package.parent
    variables = environment(HOME=home / "cache", XDG_CACHE_HOME=home / "cache")
    variables.pop("NUMBA_CACHE_DIR", None)
    # Python's own cache would miss an edit of the same length within a second.
    command = [sys.executable, "-B", *(arguments or ("-m", "sums"))]
    return subprocess.check_output(command, cwd=home, env=variables, text=True).split()


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def test_an_edit_to_a_function_a_constant_or_a_type_is_noticed_and_no_other(package):
    assert run(package) == COMPILED
    edit(package / "limits.py", "MOST", "UNUSED = 1\nMOST")
    assert run(package) == LOADED
    edit(package / "inner.py", "return 1", "return 2")
    assert run(package) == ["compiling", "112"]
    edit(package / "limits.py", "10", "20")
    assert run(package) == ["compiling", "122"]
    edit(package / "shapes.py", "left right", "right left")
    assert run(package) == ["compiling", "122"]


def test_a_wait_is_announced_unasked_and_asking_whether_there_is_one_compiles_nothing(package):
    cut = "with announced"
    edit(package / "whole.py", cut, "def call(): whole(Pair(1, 2))\nif False:\n  " + cut)
    script = """if True:
        import sys
        from sums.whole import call
        from trumps.core.jit import is_compiled
        sys.stderr = sys.stdout
        print(is_compiled(call), is_compiled(call), call(), is_compiled(call))
    """
    said = run(package, "-c", script)
    assert (said[0], said[-4:]) == ("Compiling,", ["False", "False", "None", "True"])


def test_a_read_only_install_uses_the_users_cache_or_none(package):
    # A file in a folder's place stops even root from writing there.
    (package / "__pycache__").touch()
    (users := package.parent / "cache").touch()
    assert run(package) == COMPILED
    users.unlink()
    assert (run(package), run(package)) == (COMPILED, LOADED)


def test_a_damaged_cache_is_replaced_and_an_unreadable_one_is_passed_by(package):
    run(package)
    for ending, kept in (("nbi", 0), ("nbc", 100)):
        (file,) = package.glob(f"__pycache__/*.{ending}")
        file.write_bytes(file.read_bytes()[:kept])
        assert run(package) == COMPILED
    assert run(package) == LOADED
    (index,) = package.glob("__pycache__/*.nbi")
    index.unlink()
    index.mkdir()
    assert run(package) == COMPILED


def test_a_cache_with_no_room_does_not_stop_a_run(package):
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))"
    assert run(package, "-c", f"{no_room}; import sums.__main__") == COMPILED
    assert list(package.glob("__pycache__/*")) == []


def test_nothing_else_compiles():
    compiles = re.compile(r"(?<!core\.)\b(n?jit|register_jitable|vectorize|cfunc)\b")
    sources = (ROOT / "src/trumps").rglob("*.py")
    assert {path.parent.name for path in sources if compiles.search(path.read_text("utf-8"))} == {
        "jit"
    }


def test_no_numba_is_allowed_past_the_minor_version_that_is_tested():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    everywhere = (each for each in map(Requirement, listed) if not each.marker)
    (allowed,) = (each.specifier for each in everywhere if each.name == "numba")
    tested = max(
        map(Version, re.findall(r"numba==(\S+)", (ROOT / "requirements/run.txt").read_text()))
    )
    assert tested in allowed
    assert f"{tested.major}.{tested.minor + 1}" not in allowed
