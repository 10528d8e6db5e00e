"""The client of Wikimedia's sites, which keeps their rules and outlives a failure."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from threading import Event, RLock
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

import msgspec
from cachetools import TTLCache

from trumps.core.child_processes import abandoned
from trumps.core.errors import DeckError
from trumps.core.language import Language
from trumps.core.messages import Message, coded
from trumps.decks.pictures.downloader import Downloader, file_name, usual_downloader
from trumps.decks.pictures.picture_files import PictureFile

T = TypeVar("T")
Reply = dict[str, Any]

WIKIDATA = "www.wikidata.org"

_MOST_A_MINUTE = 200
_MOST_JOINED_BYTES = 6000
_MOST_CONTINUATIONS = 50
_LONGEST_WAIT_SECONDS = 70
"""Their limits are by the minute."""
_MOST_STRIKES = 12
_STRIKES = {"download.unreachable": 4, "download.too-slow": 4, "download.throttled": 12}


class _Traffic:
    """What all look-ups through one downloader share."""

    def __init__(self) -> None:
        self.turn = RLock()
        self.sent = deque[float](maxlen=_MOST_A_MINUTE)
        self.answers: TTLCache[tuple[str, str, str], Any] = TTLCache(5000, ttl=900)


@lru_cache(maxsize=1)
def _traffic(_: Downloader) -> _Traffic:
    return _Traffic()


class Client:
    """For one look-up. `failures` says why each thing that went unanswered did."""

    def __init__(
        self, language: Language, contact: str = "", downloader: Downloader | None = None
    ) -> None:
        self.language, self._contact = language, contact
        tag = language.tag.lower()
        self.tags = list(dict.fromkeys([tag, tag.split("-")[0], "mul", "en"]))
        self.wikipedia = f"{tag.split('-')[0]}.wikipedia.org"
        self.failures: dict[str, Message] = {}
        self._downloader = downloader or usual_downloader()
        self._traffic = _traffic(self._downloader)
        self._strikes: Counter[str] = Counter()
        self._last: dict[str, DeckError] = {}

    def each(
        self,
        ask: Callable[["Client", list[str]], Mapping[str, T]],
        keys: Iterable[str],
        size: int = 50,
    ) -> dict[str, T]:
        """The answers, in batches. One that fails is halved, so that a bad key fails alone."""
        kind, tag, known = ask.__name__, self.language.tag, self._traffic.answers
        keys = list(dict.fromkeys(keys))
        with self._traffic.turn:
            found = {key: each for key in keys if (each := known.get((kind, tag, key))) is not None}
            batches = deque(_batches([key for key in keys if key not in found], size))
            while batches:
                batch = batches.popleft()
                try:
                    answers = self._attempt(kind, ask, self, batch)
                except DeckError as error:
                    if half := len(batch) // 2:
                        batches.extendleft([batch[half:], batch[:half]])
                    else:
                        self.failures[batch[0]] = error.message
                else:
                    known.update({(kind, tag, key): each for key, each in answers.items()})
                    found |= answers
        return found

    def ask(self, host: str, **asked: str | int) -> Reply:
        query = urlencode({"format": "json", "formatversion": 2, **asked})
        reply: Reply = msgspec.json.decode(self._fetch(f"https://{host}/w/api.php?{query}", host))
        if "error" in reply:
            cause = str(reply["error"]["code"])[:60]
            said = coded("lookup.refused", "{site} answered: {cause}.", site=host, cause=cause)
            raise DeckError(said)
        return reply

    def pages(self, host: str, **asked: str | int) -> tuple[dict[str, Reply], list[Reply]]:
        """A query's pages by title, put together from its parts, and how titles were changed."""
        pages: dict[str, Reply] = {}
        moves, onward = list[Reply](), Reply()
        for _ in range(_MOST_CONTINUATIONS):
            reply = self.ask(host, action="query", **asked, **onward)
            query, onward = reply.get("query", {}), reply.get("continue", {})
            moves += [*query.get("normalized", ()), *query.get("redirects", ())]
            for page in query.get("pages", ()):
                pages[page["title"]] = page | pages.get(page["title"], {})
            # What is left after these is further results, or a file's older versions.
            if not onward or reply.get("batchcomplete") or "iistart" in onward:
                return pages, moves
        raise ValueError("The reply has no end.")

    def file(self, address: str) -> PictureFile:
        return PictureFile(file_name(address), partial(self._picture, address))

    def _picture(self, address: str) -> bytes:
        with self._traffic.turn:
            return self._attempt("picture", self._fetch, address, file_name(address))

    def _attempt(self, kind: str, work: Callable[..., T], *arguments: object) -> T:
        """What keeps failing is asked no more."""
        if self._strikes[kind] < _MOST_STRIKES:
            try:
                result = work(*arguments)
            except DeckError as error:
                self._last[kind] = error
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                self._last[kind] = DeckError.coded("lookup.garbled", "The answer made no sense.")
            else:
                self._strikes[kind] = 0
                return result
            self._strikes[kind] += _STRIKES.get(self._last[kind].code, 1)
        raise self._last[kind]

    def _fetch(self, address: str, called: str) -> bytes:
        sent = self._traffic.sent
        self._pause(sent[0] + 60 - time.monotonic() if len(sent) == sent.maxlen else 0)
        sent.append(time.monotonic())
        try:
            return self._downloader.download(address, self._contact, called)
        except DeckError as error:
            if error.code != "download.throttled" or (
                error.arguments["count"] > _LONGEST_WAIT_SECONDS
            ):
                raise
            self._pause(error.arguments["count"])
        return self._downloader.download(address, self._contact, called)

    def _pause(self, seconds: float) -> None:
        """No more names are sent once their sender has gone."""
        if (abandoned.get() or Event()).wait(max(seconds, 0)):
            raise DeckError.coded("lookup.stopped", "The look-up was stopped.")


def _batches(keys: list[str], size: int) -> Iterator[list[str]]:
    batch: list[str] = []
    for key in keys:
        if len(batch) == size or len(quote("|".join([*batch, key]))) > _MOST_JOINED_BYTES:
            yield batch
            batch = []
        batch.append(key)
    if batch:
        yield batch
