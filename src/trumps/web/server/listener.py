"""Running the application under uvicorn."""

import asyncio
import gc
import re
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from types import FrameType
from urllib.parse import urlsplit

import uvicorn

from trumps.core.errors import SetupError
from trumps.store.claim import Claim
from trumps.store.database import Database
from trumps.tables.limits import Limits
from trumps.web.server.app import create_app
from trumps.web.server.compression import CompressingProtocol
from trumps.web.server.open_requests import Stoppable
from trumps.web.shared.network import Network, home_addresses, listen
from trumps.web.shared.open_spaces import OpenSpaces
from trumps.web.shared.site import Commons

PING_SECONDS = 8
"""A socket that dies silently is noticed within twice this."""


class _Listener(uvicorn.Server):
    """A further address for the same application. The main server handles Ctrl-C for all."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Server(uvicorn.Server):
    def __init__(
        self,
        listener: socket.socket,
        host: str,
        database: Database,
        limits: Limits,
        public_url: str | None = None,
        find_addresses: Callable[[], list[str]] = home_addresses,
    ) -> None:
        network = Network(host, listener.getsockname()[1], self._serve_on, find_addresses)
        self.commons = Commons(database, network, limits, public_url)
        self.on_ready: Callable[[], None] = lambda: None
        self.on_stopping: Callable[[], None] = lambda: None
        self._app = Stoppable(create_app(OpenSpaces(self.commons, database)))
        self._others: list[tuple[_Listener, asyncio.Task[None]]] = []
        super().__init__(self._configured(lifespan=True))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.on_ready()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Closing the terminal stops it in order too, unless it was started under nohup."""
        with super().capture_signals(), ExitStack() as restore:
            is_main = threading.current_thread() is threading.main_thread()
            hang_up = getattr(signal, "SIGHUP", None)
            if is_main and hang_up and signal.getsignal(hang_up) != signal.SIG_IGN:
                restore.callback(signal.signal, hang_up, signal.signal(hang_up, self.handle_exit))
            yield

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        # Stopping takes a second, and a second Ctrl-C would skip ending the child processes.
        self.force_exit = False

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.on_stopping()
        self._app.stop()
        for other, _ in self._others:
            other.should_exit = True
        await asyncio.gather(*(task for _, task in self._others))
        await super().shutdown(sockets)

    async def _serve_on(self, listener: socket.socket) -> None:
        other = _Listener(self._configured(lifespan=False))
        self._others.append((other, asyncio.create_task(other.serve([listener]))))

    def _configured(self, *, lifespan: bool) -> uvicorn.Config:
        return uvicorn.Config(
            self._app,
            lifespan="on" if lifespan else "off",
            log_level="warning",
            access_log=False,
            server_header=False,
            ws=CompressingProtocol,
            ws_max_size=self.commons.limits.message_bytes,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PING_SECONDS,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )


def run(
    *, host: str, port: int | None, database: str | None, public_url: str | None, open_browser: bool
) -> None:
    public_url = public_url and _public_url(public_url)
    limits = Limits.from_environment()
    _allow_open_files(limits.sockets + 1000)
    with ExitStack() as held:
        claim = Claim(database)
        held.callback(claim.release)
        if link := claim.take():
            _hand_over(link, open_browser)
            return
        listener = held.enter_context(listen(host, port))
        store = held.enter_context(closing(Database(database)))
        server = Server(listener, host, store, limits, public_url)
        # A collection pauses every table, so none walks the modules and the usual ones are small.
        # The threshold counts net growth, and a move frees about as much as it makes.
        gc.freeze()
        gc.set_threshold(200, 1, 10_000)
        server.on_ready = lambda: _welcome(server.commons, claim, open_browser)
        server.on_stopping = claim.withdraw
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _hand_over(link: str, open_browser: bool) -> None:
    print(f"trumps is already running: {link}")
    print("To start it with other settings, stop that one first or choose another --database.")
    if open_browser:
        webbrowser.open(link)


def _welcome(commons: Commons, claim: Claim, open_browser: bool) -> None:
    link = f"{commons.public_url or commons.network.own_url}/?key={commons.owner_key}"
    claim.announce(link)
    lines = [f"trumps is ready: {link}", "That link is the owner's, so keep it to yourself."]
    if not commons.public_url:
        lines += [f"Phones on this network: {url}" for url in commons.network.phone_urls()]
    print(*lines, "Press Ctrl-C to stop. Every game is saved.", sep="\n", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()


def _public_url(url: str) -> str:
    """With its origin as a browser would send it, and no slash at the end."""
    with suppress(ValueError):
        parts = urlsplit(url)
        path, host = parts.path.rstrip("/"), parts.netloc.lower()
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        is_plain = re.fullmatch(r"(/[\w~-][\w.~-]*)*", path)
        bare = is_plain and not (parts.query or parts.fragment or parts.username)
        if usual_port and parts.hostname and bare and parts.port != 0 and url.isascii():
            return f"{parts.scheme}://{host.removesuffix(f':{usual_port}')}{path}"
    raise SetupError.coded(
        "network.bad-public-url",
        "The public URL must be like https://cards.example.org, not {url}.",
        url=repr(url),
    )


def _allow_open_files(count: int) -> None:
    """Each socket is an open file, and the usual allowance is only a few hundred."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
