"""What a keeper does with their whole space: its link, its file, and erasing it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.responses import FileResponse
from starlette.background import BackgroundTask

from trumps.core.child_processes import Allowance, Children
from trumps.core.errors import SetupError
from trumps.server.space_files import bring, pack
from trumps.store.backups import space_scratch
from trumps.store.spaces import Space, size_of
from trumps.web.shared.answers import NO_PAGE, NotFoundError
from trumps.web.shared.handlers import chunks
from trumps.web.shared.job_queue import JobQueue, while_connected
from trumps.web.shared.links import link_to
from trumps.web.shared.open_spaces import Spaces
from trumps.web.shared.replies import json, page, set_cookie, write_chunks
from trumps.web.shared.visitor import Owner, key_cookie

T = TypeVar("T")

_ALLOWANCE = Allowance(900, 2000)


@asynccontextmanager
async def _open_queue(app: FastAPI) -> AsyncIterator[None]:
    app.state.space_files = JobQueue("space files", idle_seconds=0)
    yield
    await app.state.space_files.close()


router = APIRouter(lifespan=_open_queue)


async def _kept(request: Request, _: Owner) -> Space:
    if not isinstance(space := request.state.space, Space):  # The owner's has `trumps backup`.
        raise NotFoundError(NO_PAGE)
    return space


Kept = Annotated[Space, Depends(_kept)]


@router.get("/space")
def space_page(request: Request, keeper: Owner, space: Kept) -> Response:
    link = link_to(request, keeper, f"?key={request.cookies[key_cookie(space.id)]}")
    used, most = size_of(keeper.site.storage.database), keeper.site.limits.space_megabytes
    return page("spaces/space.html", name=space.name, used=used, most=most, data=link)


@router.post("/api/space/link")
async def replace_link(request: Request, keeper: Owner, space: Kept, spaces: Spaces) -> Response:
    key = await asyncio.to_thread(spaces.store.replace_key, space.id)
    await spaces.catch_up()
    answer = json({"key": key, "link": link_to(request, keeper, f"?key={key}")})
    return set_cookie(answer, request, key_cookie(space.id), key)


@router.delete("/api/space")
async def erase(space: Kept, spaces: Spaces) -> Response:
    await spaces.erase(space.id)
    response = json({})
    response.delete_cookie(key_cookie(space.id))
    return response


@router.get("/space.zip")
async def download(request: Request, space: Kept, spaces: Spaces) -> Response:
    scratch = space_scratch()
    file = Path(scratch.name, "space.zip")
    job = partial(pack, spaces.store.database.url, space.id, file)
    try:
        await _in_turn(request, lambda children: children.run(job, _ALLOWANCE))
    except BaseException:
        scratch.cleanup()
        raise
    headers = {"content-encoding": "identity", "cache-control": "no-store"}
    tidy = BackgroundTask(scratch.cleanup)
    return FileResponse(file, headers=headers, filename=f"{space.name}.zip", background=tidy)


@router.put("/api/space")
async def bring_file(
    request: Request, keeper: Owner, space: Kept, spaces: Spaces, filename: str
) -> Response:
    """It is unpacked beside this space, and takes over its name and link only once it is whole."""
    site, store, limits = keeper.site, spaces.store, keeper.site.limits
    guesses = keeper.commons.brought_codes(keeper.address)

    def must_be_empty() -> None:
        library = site.deck_lookup.library
        if library.names() or site.classes.store.names():
            raise SetupError.coded(
                "space.in-use", "A file can only go into a space with no decks or classes."
            )

    def take_in(children: Children) -> str:
        with store.successor(space.id) as new:
            job = partial(bring, store.database.url, new, file, filename, limits, guesses.left())
            for _ in range(children.run(job, _ALLOWANCE)):
                guesses.take()
            must_be_empty()
        return new

    await asyncio.to_thread(must_be_empty)
    with space_scratch() as folder:
        async with site.quota.job():
            file = Path(folder, "space.zip")
            await write_chunks(file, chunks(request, limits.space_megabytes * 1_200_000))
        new = await _in_turn(request, take_in)
    await spaces.erase(space.id)
    answer = set_cookie(json({}), request, keeper.commons.space_cookie, new)
    answer.delete_cookie(key_cookie(space.id))
    return set_cookie(answer, request, key_cookie(new), request.cookies[key_cookie(space.id)])


async def _in_turn(request: Request, work: Callable[[Children], T]) -> T:
    queue: JobQueue = request.app.state.space_files
    async with while_connected(request):
        return await queue.run(work)
