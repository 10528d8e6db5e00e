"""Servers that are forked from a process which has imported them, since that is most of a start."""

import multiprocessing
import os
import secrets
import sys

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(
    ["tests.luck", "trumps.cli.main", "trumps.web.server.listener", "alembic.command"]
)


def _run(arguments, variables, output, log):
    from tests.luck import tie_to_the_test
    from trumps.cli.main import main
    from trumps.store import servers

    os.environ.clear()
    os.environ.update(variables)
    os.dup2(output.fileno(), 1)
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), 2)
    sys.stdout, sys.stderr = (os.fdopen(each, "w", 1, closefd=False) for each in (1, 2))
    sys.argv = ["trumps", *arguments]
    servers.THIS_SERVER = secrets.token_hex(8)
    tie_to_the_test()
    main()


class Forked:
    """As much of `subprocess.Popen` as tests ask of a server."""

    def __init__(self, arguments, variables, log):
        ours, theirs = _forks.Pipe(duplex=False)
        with ours, theirs:
            given = arguments, variables, theirs, log
            self._process = _forks.Process(target=_run, args=given, daemon=True)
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
