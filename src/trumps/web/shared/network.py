"""Where the server listens, and the addresses at which phones can reach it."""

import errno
import ipaddress
import os
import socket
from collections.abc import Awaitable, Callable, Iterable

import ifaddr

from trumps.core.errors import SetupError
from trumps.web.shared.hosts import is_loopback

DEFAULT_PORT = 8737
_EVERYWHERE = ("0.0.0.0", "::")
_NOT_WIFI = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale"),
    *("bridge", "vmenet", "vnic", "ipsec", "ppp", "tap", "zt", "lxc", "lxd", "podman"),
)
# Windows has numbers of its own for these, which `os.strerror` calls unknown.
_IN_USE, _FORBIDDEN = (errno.EADDRINUSE, 10048), (errno.EACCES, 10013)


def listen(host: str, port: int | None) -> socket.socket:
    """Without a port: the default, or if that is busy, another."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + 20), 0] if port is None else [port]
    for candidate in ports:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            return socket.create_server((host, candidate), family=family, backlog=2048)
        except (OSError, TypeError) as error:
            code = getattr(error, "errno", None) or 0
            cause = os.strerror(code) if 0 < code < 10_000 else str(error)
            if code not in (*_IN_USE, *_FORBIDDEN):
                break
    if code in _IN_USE:
        raise SetupError.coded(
            "network.port-in-use",
            "Cannot listen on {host}, port {port}: it is already in use.",
            host=host,
            port=str(candidate),
        )
    raise SetupError.coded(
        "network.cannot-listen",
        "Cannot listen on {host}, port {port}: {cause}.",
        host=host,
        port=str(candidate),
        cause=str(cause),
    )


def home_addresses(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """This computer's addresses on private networks, the likeliest Wi-Fi first."""
    found = []
    for adapter in ifaddr.get_adapters() if adapters is None else adapters:
        name = adapter.nice_name.lower()
        virtual = name.startswith(_NOT_WIFI) or "virtual" in name
        for text in (entry.ip for entry in adapter.ips if isinstance(entry.ip, str)):
            address = ipaddress.IPv4Address(text)
            if not (address.is_loopback or address.is_link_local or address.is_global):
                found.append((virtual, not text.startswith("192.168."), text))
    return [text for *_, text in sorted(found)]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Network:
    def __init__(
        self,
        host: str,
        port: int,
        serve_on: Callable[[socket.socket], Awaitable[None]],
        find_addresses: Callable[[], list[str]] = home_addresses,
    ) -> None:
        self.host = host
        self.port = port
        self._serve_on = serve_on
        self._find_addresses = find_addresses
        self._opened: set[str] = set()

    @property
    def own_url(self) -> str:
        """For a browser on this computer."""
        loopback = {"0.0.0.0": "127.0.0.1", "::": "::1"}
        return url_of(loopback.get(self.host, self.host), self.port)

    def names(self) -> set[str]:
        computer = socket.gethostname().lower()
        return {"localhost", self.host.lower(), computer, f"{computer.partition('.')[0]}.local"}

    def phone_urls(self) -> list[str]:
        """None until the server listens beyond this computer."""
        if self.host in _EVERYWHERE:
            addresses = self._find_addresses()
        elif is_loopback(self.host):
            # Looked up afresh, because a laptop may have moved to another network since.
            addresses = [each for each in self._find_addresses() if each in self._opened]
        else:
            addresses = [self.host]
        return [url_of(address, self.port) for address in addresses]

    async def open_to_phones(self) -> None:
        if self.phone_urls():
            return
        problem = SetupError.coded(
            "network.none", "This computer is on no home network. Connect it to the phones' Wi-Fi."
        )
        for address in self._find_addresses():
            try:
                listener = listen(address, self.port)
            except SetupError as error:
                problem = error
            else:
                self._opened.add(address)
                await self._serve_on(listener)
        if not self.phone_urls():
            raise problem
