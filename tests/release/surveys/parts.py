"""Every survey, by the name of its file in a release's `surface` folder."""

from tests.release.releases import FIRST, serving
from tests.release.surveys import commands, games, python, routes, socket
from tests.serving import Server
from tests.tables.client import Device


def _games(folder):
    with Server(folder / "home") as server:
        return games.survey(Device(server).http.get("/api/games").json())


def _routes(folder):
    with serving(FIRST, folder) as server:
        return routes.survey(server)


def _socket(folder):
    (folder / "faulty.py").write_text(socket.FAULTY_BOT)
    server = Server(folder / "home", "--bot", folder / "faulty.py")
    try:
        return socket.survey(server)
    finally:
        server.kill()  # Not `with`, which would object to the bot's traceback in the log.


SURVEYS = {
    "python": lambda folder: python.survey(),
    "games": _games,
    "commands": lambda folder: commands.flags(),
    "outputs": commands.outputs,
    "routes": _routes,
    "socket": _socket,
}
