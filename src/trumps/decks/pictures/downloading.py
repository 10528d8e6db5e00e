"""Fetching a picture from the public web, and from nowhere else."""

import ipaddress
import socket
import time
from collections.abc import Callable, Sequence
from functools import partial
from urllib.parse import unquote

import httpx

from trumps.core.errors import DeckError
from trumps.decks.importing.report import quoted
from trumps.decks.pictures.gathering import PictureFile
from trumps.decks.pictures.preparing import MAX_PHOTO_BYTES

MAX_REDIRECTS = 5
MAX_SECONDS = 30

_PATIENCE_SECONDS = 10
_HEADERS = {"user-agent": "trumps (card game deck editor)", "accept-encoding": "identity"}
_PUBLIC_IPV6 = ipaddress.ip_network("2000::/3")
_NAT64 = ipaddress.ip_network("64:ff9b::/96")

Resolver = Callable[[str], Sequence[str]]


def _look_up(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


class Downloader:
    def __init__(
        self, resolve: Resolver = _look_up, transport: httpx.BaseTransport | None = None
    ) -> None:
        self._resolve, self._transport = resolve, transport

    def file(self, address: str) -> PictureFile:
        name = unquote(address.partition("?")[0].rstrip("/").rpartition("/")[2])
        return PictureFile(name, partial(self.download, address))

    def download(self, address: str) -> bytes:
        try:
            return self._follow(httpx.URL(address))
        except DeckError as error:
            why = str(error)
        except (httpx.InvalidURL, ValueError):
            why = "it is not a web address"
        except (httpx.HTTPError, OSError):
            why = "the site cannot be reached"
        raise DeckError(f"{quoted(address)} was not downloaded: {why}.")

    def _follow(self, url: httpx.URL) -> bytes:
        deadline = time.monotonic() + MAX_SECONDS
        for _ in range(MAX_REDIRECTS + 1):
            checked, name = self._public_address(url), url.raw_host.decode()
            # The connection goes to the very address that was checked: no second look-up, no
            # proxy, and no connection kept from another name.
            client = httpx.Client(
                transport=self._transport, trust_env=False, timeout=_PATIENCE_SECONDS
            )
            with (
                client,
                client.stream(
                    "GET",
                    url.copy_with(host=checked),
                    headers=_HEADERS | {"host": url.netloc.decode()},
                    extensions={"sni_hostname": name},
                ) as response,
            ):
                if not response.has_redirect_location:
                    return _body(response, deadline)
                url = url.join(response.headers["location"])
        raise DeckError(f"it redirects more than {MAX_REDIRECTS} times")

    def _public_address(self, url: httpx.URL) -> str:
        if url.scheme not in ("http", "https") or not url.host:
            raise DeckError("it is not a web address")
        try:
            found = [ipaddress.ip_address(url.host)]
        except ValueError:
            found = [ipaddress.ip_address(each) for each in self._resolve(url.raw_host.decode())]
        if not found or not all(map(_is_public, found)):
            raise DeckError("it leads to a private address")
        return str(min(found, key=lambda each: each.version))


def _is_public(address: ipaddress.IPv4Address | ipaddress.IPv6Address) -> bool:
    if isinstance(address, ipaddress.IPv6Address):
        if address in _NAT64:
            return _is_public(ipaddress.IPv4Address(address.packed[-4:]))
        if address not in _PUBLIC_IPV6 or address.sixtofour or address.teredo:
            return False
    return address.is_global and not address.is_multicast


def _body(response: httpx.Response, deadline: float) -> bytes:
    if response.status_code != httpx.codes.OK:
        raise DeckError(f"the site answered {response.status_code}")
    if response.headers.get("content-encoding", "identity") != "identity":
        raise DeckError("the site sent it packed")
    received = bytearray()
    for chunk in response.iter_bytes():
        received += chunk
        if len(received) > MAX_PHOTO_BYTES:
            raise DeckError(f"it is over {MAX_PHOTO_BYTES / 1e6:.0f} MB, which is the limit")
        if time.monotonic() > deadline:
            raise DeckError(f"it took over {MAX_SECONDS} seconds")
    return bytes(received)
