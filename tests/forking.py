"""Commands that are forked from a process which has imported them, as that is most of a start."""

import multiprocessing
import os
import secrets
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support import environment

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(
    [
        "tests.luck",
        "tests.support",
        "trumps.cli.main",
        "trumps.web.server.listener",
        "alembic.command",
    ]
)


def _run(arguments, variables):
    from tests.luck import tie_to_the_test
    from trumps.cli.main import main
    from trumps.store import servers

    os.environ.clear()
    os.environ.update(variables)
    sys.stdout, sys.stderr = (os.fdopen(each, "w", 1, closefd=False) for each in (1, 2))
    sys.argv = ["trumps", *arguments]
    servers.THIS_SERVER = secrets.token_hex(8)
    tie_to_the_test()
    main()


def _serve(arguments, variables, output, log):
    os.dup2(output.fileno(), 1)
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), 2)
    _run(arguments, variables)


def _between_files(arguments, variables, files):
    for number, file in enumerate(files):
        os.dup2(os.open(file, os.O_RDWR | os.O_CREAT), number)
    sys.stdin = os.fdopen(0)
    _run(arguments, variables)


def fork_trumps(*arguments, typed="", **variables):
    """As `run_trumps`, where it does not matter how Python starts or what it has imported."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("in", "out", "errors")]
        files[0].write_text(typed)
        given = list(map(str, arguments)), environment(**variables), files
        (process := _forks.Process(target=_between_files, args=given, daemon=True)).start()
        process.join()
        said = (file.read_text() for file in files[1:])
        return subprocess.CompletedProcess(arguments, process.exitcode, *said)


class Forked:
    """As much of `subprocess.Popen` as tests ask of a server."""

    def __init__(self, arguments, variables, log):
        ours, theirs = _forks.Pipe(duplex=False)
        with ours, theirs:
            given = arguments, variables, theirs, log
            self._process = _forks.Process(target=_serve, args=given, daemon=True)
            self._process.start()
            self.stdout = os.fdopen(os.dup(ours.fileno()))
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def communicate(self, timeout=None):
        self._process.join(timeout)
        self.stdout.close()
        assert self.poll() is not None, "The server did not stop."
