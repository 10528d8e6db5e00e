"""Answers as FastAPI's responses, for the routes that only a server has."""

import asyncio
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import ParamSpec

from fastapi import Response
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection

from trumps.core.files import writing
from trumps.web.shared import answers
from trumps.web.shared.answers import Answer
from trumps.web.shared.answers import encoded as encoded
from trumps.web.shared.handlers import body as body
from trumps.web.shared.handlers import json_body as json_body
from trumps.web.shared.pictures import picture_answer

Arguments = ParamSpec("Arguments")

COOKIE_SECONDS = 400 * 86_400  # The longest that browsers allow.


async def write_chunks(path: Path, parts: AsyncIterator[bytes], start: bytes = b"") -> int:
    """Returns the file's size."""
    with writing(path.parent.parent), path.open("wb") as file:
        await asyncio.to_thread(file.write, start)
        async for chunk in parts:
            await asyncio.to_thread(file.write, chunk)
        return file.tell()


def add_cookie(headers: MutableHeaders, asked: HTTPConnection, name: str, value: str) -> None:
    """The value must need no quoting."""
    secure = "; Secure" if asked.url.scheme == "https" else ""
    terms = f"Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
    headers.append("set-cookie", f"{name}={value}; {terms}")


def set_cookie(response: Response, asked: HTTPConnection, name: str, value: str) -> Response:
    add_cookie(response.headers, asked, name, value)
    return response


def unlisted(response: Response, asked: HTTPConnection) -> Response:
    """Chromium neither lists nor suggests a link that led to a 404, whatever the page showed."""
    if "unlisted" in asked.query_params and "text/html" in asked.headers.get("accept", ""):
        response.status_code = 404
    return response


def responding(make: Callable[Arguments, Answer]) -> Callable[Arguments, Response]:
    return lambda *arguments, **named: Response(*make(*arguments, **named))


page = responding(answers.page)
redirect = responding(answers.redirect)
json = responding(answers.json)
download = responding(answers.download)
picture_response = responding(picture_answer)
