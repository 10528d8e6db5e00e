"""The downloader of pictures and look-ups, which fetches from the public web and nowhere else."""

import ipaddress
import math
import os
import socket
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from functools import cache, partial
from urllib.parse import quote, unquote

import httpx

from trumps import __version__
from trumps.core.errors import DeckError
from trumps.decks.importing.report import quoted
from trumps.decks.pictures.picture_files import PictureFile
from trumps.decks.pictures.preparation import MAX_PHOTO_BYTES

MAX_REDIRECTS = 5
MAX_SECONDS = 30

_PATIENCE_SECONDS = 10
_PUBLIC_IPV6 = ipaddress.ip_network("2000::/3")
_NAT64 = ipaddress.ip_network("64:ff9b::/96")

Resolver = Callable[[str], Sequence[str]]

_USUAL_PAUSE_SECONDS = 5.0
_LONGEST_PAUSE_SECONDS = 3600.0


def _look_up(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


class Downloader:
    def __init__(
        self, resolve: Resolver = _look_up, transport: httpx.BaseTransport | None = None
    ) -> None:
        self._resolve, self._transport = resolve, transport
        self._not_before: dict[str, float] = {}

    def file(self, address: str) -> PictureFile:
        return PictureFile(file_name(address), partial(self.download, address))

    def download(self, address: str, contact: str = "", called: str = "") -> bytes:
        """`contact` stands for `TRUMPS_CONTACT`, and errors give `called` for the address."""
        shown = quoted(called or address)
        try:
            return self._follow(httpx.URL(address), contact, shown)
        except (httpx.InvalidURL, ValueError):
            raise _not_an_address(shown) from None
        except (httpx.HTTPError, OSError):
            raise DeckError.coded(
                "download.unreachable",
                "{address} was not downloaded: the site cannot be reached.",
                address=shown,
            ) from None

    def _follow(self, url: httpx.URL, contact: str, shown: str) -> bytes:
        """`shown` is the address that was asked for, as errors give it."""
        deadline = time.monotonic() + MAX_SECONDS
        headers, redirects = {"user-agent": user_agent(contact), "accept-encoding": "gzip"}, 0
        usual_pause = _USUAL_PAUSE_SECONDS
        while redirects <= MAX_REDIRECTS:
            self._wait_for(url.host, deadline, shown)
            checked, name = self._public_address(url, shown), url.raw_host.decode()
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
                    headers=headers | {"host": url.netloc.decode()},
                    extensions={"sni_hostname": name},
                ) as response,
            ):
                if pause := pause_asked(response, usual_pause):
                    usual_pause *= 2
                    self._not_before[url.host] = time.monotonic() + pause
                elif response.has_redirect_location:
                    url, redirects = url.join(response.headers["location"]), redirects + 1
                else:
                    return _body(response, deadline, shown)
        raise DeckError.coded_plural(
            "download.redirects",
            "{address} was not downloaded: it redirects more than {count} time.",
            "{address} was not downloaded: it redirects more than {count} times.",
            MAX_REDIRECTS,
            address=shown,
        )

    def _wait_for(self, host: str, deadline: float, shown: str) -> None:
        """One picture's Retry-After holds back every picture from that site."""
        while (pause := self._not_before.get(host, 0) - time.monotonic()) > 0:
            if time.monotonic() + pause > deadline:
                raise DeckError.coded_plural(
                    "download.throttled",
                    "{address} was not downloaded: the site asks you to wait {count} second.",
                    "{address} was not downloaded: the site asks you to wait {count} seconds.",
                    math.ceil(pause),
                    address=shown,
                )
            time.sleep(pause)

    def _public_address(self, url: httpx.URL, shown: str) -> str:
        if url.scheme not in ("http", "https") or not url.host:
            raise _not_an_address(shown)
        try:
            found = [ipaddress.ip_address(url.host)]
        except ValueError:
            found = [ipaddress.ip_address(each) for each in self._resolve(url.raw_host.decode())]
        if not found or not all(map(_is_public, found)):
            raise DeckError.coded(
                "download.private",
                "{address} was not downloaded: it leads to a private address.",
                address=shown,
            )
        return str(min(found, key=lambda each: each.version))


@cache
def usual_downloader() -> Downloader:
    """There is one, so that it remembers which sites have asked for a pause."""
    return Downloader()


def _not_an_address(shown: str) -> DeckError:
    return DeckError.coded(
        "download.not-an-address",
        "{address} was not downloaded: it is not a web address.",
        address=shown,
    )


def _is_public(address: ipaddress.IPv4Address | ipaddress.IPv6Address) -> bool:
    if isinstance(address, ipaddress.IPv6Address):
        if address in _NAT64:
            return _is_public(ipaddress.IPv4Address(address.packed[-4:]))
        if address not in _PUBLIC_IPV6 or address.sixtofour or address.teredo:
            return False
    return address.is_global and not address.is_multicast


def _body(response: httpx.Response, deadline: float, shown: str) -> bytes:
    if response.status_code != httpx.codes.OK:
        raise DeckError.coded(
            "download.refused",
            "{address} was not downloaded: the site answered {status}.",
            address=shown,
            status=str(response.status_code),
        )
    if response.headers.get("content-encoding", "identity") not in ("identity", "gzip"):
        raise DeckError.coded(
            "download.packed",
            "{address} was not downloaded: the site sent it packed.",
            address=shown,
        )
    received = bytearray()
    for chunk in response.iter_bytes():
        received += chunk
        if len(received) > MAX_PHOTO_BYTES:
            raise DeckError.coded(
                "download.too-large",
                "{address} was not downloaded: it is over {limit} MB, which is the limit.",
                address=shown,
                limit=round(MAX_PHOTO_BYTES / 1e6),
            )
        if time.monotonic() > deadline:
            raise DeckError.coded_plural(
                "download.too-slow",
                "{address} was not downloaded: it took over {count} second.",
                "{address} was not downloaded: it took over {count} seconds.",
                MAX_SECONDS,
                address=shown,
            )
    return bytes(received)


def file_name(address: str) -> str:
    return unquote(address.partition("?")[0].rstrip("/").rpartition("/")[2])


def user_agent(contact: str = "") -> str:
    contact = quote((contact or os.environ.get("TRUMPS_CONTACT", "")).strip(), safe="@:/+?=&%")
    about = "; ".join(filter(None, (contact, "card game deck editor")))
    return f"trumps/{__version__} ({about}) httpx/{httpx.__version__}"


def pause_asked(response: httpx.Response, seconds: float) -> float | None:
    """In seconds, if the site wants to be asked again later. It need not say when."""
    asked = response.headers.get("retry-after", "")
    if response.status_code != 429 and not (response.status_code == 503 and asked):
        return None
    with suppress(ValueError, OverflowError):
        date = parsedate_tz(asked)
        seconds = mktime_tz(date) - time.time() if date else int(asked)
    return min(max(seconds, 1.0), _LONGEST_PAUSE_SECONDS)
