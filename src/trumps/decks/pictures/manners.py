"""What sites such as Wikimedia ask of a program: say who is calling, and wait when told to."""

import os
import time
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from urllib.parse import quote

import httpx

from trumps import __version__

_USUAL_PAUSE_SECONDS = 5.0
_LONGEST_PAUSE_SECONDS = 3600.0


def user_agent() -> str:
    contact = quote(os.environ.get("TRUMPS_CONTACT", "").strip(), safe="@:/+?=&%")
    about = "; ".join(filter(None, (contact, "card game deck editor")))
    return f"trumps/{__version__} ({about}) httpx/{httpx.__version__}"


def pause_asked(response: httpx.Response) -> float | None:
    """In seconds, if the site wants to be asked again later."""
    asked = response.headers.get("retry-after", "")
    if response.status_code != 429 and not (response.status_code == 503 and asked):
        return None
    seconds = _USUAL_PAUSE_SECONDS
    with suppress(ValueError, OverflowError):
        date = parsedate_tz(asked)
        seconds = mktime_tz(date) - time.time() if date else int(asked)
    return min(max(seconds, 1.0), _LONGEST_PAUSE_SECONDS)
