"""A real server in a process of its own."""

import re
import socket
import subprocess
from types import MappingProxyType

from tests import luck
from tests.forking import Forked
from tests.support import TRUMPS, environment


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Server:
    command = TRUMPS
    forked = False
    usual = MappingProxyType({})

    def __init__(self, home, *arguments, port=0, **variables):
        self.home, self.arguments, self.port, self.variables = home, arguments, port, variables
        self.log = home.parent / f"{home.name}-{id(self)}.log"
        self.starts = 0
        self.start()

    def start(self):
        """Start, or start again on the same port."""
        port = [] if self.port is None else ["--port", str(self.port)]
        self.starts += 1
        variables = {**self.usual, luck.START: self.starts, **self.variables}
        arguments = ["serve", "--no-browser", *port, *map(str, self.arguments)]
        self.process = self.launch(arguments, environment(TRUMPS_HOME=self.home, **variables))
        line = self.process.stdout.readline()
        ready = re.search(r"(https?://[^:/]+(?::(\d+))?\S*?)/\?key=(\S+)", line)
        assert ready, self.log.read_text()
        self.url, self.port, self.key = (
            ready[1],
            int(ready[2] or self.port or self.variables["PORT"]),
            ready[3],
        )
        self.owner_url = f"{self.url}/?key={self.key}"

    def launch(self, arguments, variables):
        with self.log.open("a") as log:
            # Other variables, such as PYTHONPATH, may count only as Python starts.
            if self.forked and all(name.startswith("TRUMPS_") for name in self.variables):
                return Forked(arguments, variables, self.log)
            command = [*self.command, *arguments]
            return subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, text=True, env=variables
            )

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=30)
        assert "Traceback" not in self.log.read_text(), self.log.read_text()


class CommandServer(Server):
    """Started by its command in tests too, for those of starting and stopping."""

    forked = False
