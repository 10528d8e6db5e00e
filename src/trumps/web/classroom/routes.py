"""A class's pages, its commands and its results."""

import asyncio
from contextlib import suppress
from typing import Any, cast

from fastapi import APIRouter, Request, Response
from msgspec import Struct
from msgspec.structs import replace
from starlette.background import BackgroundTask

from trumps.classes import commands as c
from trumps.classes import roll
from trumps.classes.cards import plain
from trumps.classes.classroom import MOST_CATEGORIES, NOTE_LENGTH, TITLE_LENGTH, UNIT_LENGTH, Title
from trumps.classes.errors import DamagedClassError, NoSuchClassError
from trumps.classes.figures import read
from trumps.classes.live import LiveClass
from trumps.classes.workbook import workbook_of
from trumps.core.avatars import AVATARS
from trumps.core.errors import TrumpsError
from trumps.core.language import reader
from trumps.server.threads import CLASSES
from trumps.tables.codes import CLASS_CODE, is_code, tidy_code
from trumps.web.classroom import picture_routes, screen_routes, task_routes
from trumps.web.shared.class_access import class_for, guessing
from trumps.web.shared.links import links_to
from trumps.web.shared.media_types import XLSX
from trumps.web.shared.replies import download, json, json_body, page, redirect, unlisted
from trumps.web.shared.visitor import Anyone, Owner

router = APIRouter()
for routes in (picture_routes, screen_routes, task_routes):
    router.include_router(routes.router)


class NewClass(Struct, forbid_unknown_fields=True):
    name: Title


class ClassPage(Struct):
    code: str
    avatars: tuple[str, ...] = AVATARS
    title_length: int = TITLE_LENGTH
    unit_length: int = UNIT_LENGTH
    note_length: int = NOTE_LENGTH
    most_categories: int = MOST_CATEGORIES
    picture_bytes: int = picture_routes.MAX_BYTES


@router.get("/classes")
async def classes(owner: Owner) -> Response:
    return page("classroom/classes.html", classes=await CLASSES.run(owner.site.classes.store.names))


@router.get("/classes/{code}")
async def teacher_page(owner: Owner, code: str) -> Response:
    live = await class_for(owner, code)
    with suppress(TrumpsError):  # An earlier release, or a crash, may have left its deck behind.
        await owner.site.dispatcher.keep_up(live)
    response = _page("classroom/teacher.html", live)
    response.background = BackgroundTask(picture_routes.get_ready)
    return response


@router.get("/classes/{code}/board")
async def projector_page(owner: Owner, code: str) -> Response:
    return _page("classroom/board.html", await class_for(owner, code))


@router.get("/classes/{code}/slips")
async def slips(request: Request, owner: Owner, code: str) -> Response:
    """The key is in the link's fragment, which reaches no log."""
    classroom = (await class_for(owner, code)).classroom
    pupils = sorted(classroom.pupils, key=lambda pupil: pupil.name.casefold())
    paths = [f"c/{classroom.code}?unlisted#key={pupil.key}" for pupil in pupils]
    links = await asyncio.to_thread(lambda: [links_to(request, owner, path) for path in paths])
    return page(
        "classroom/slips.html", classroom=classroom, slips=[*zip(pupils, links, strict=True)]
    )


@router.get("/c/{code}")
async def pupil_page(request: Request, visitor: Anyone, code: str) -> Response:
    live = await class_for(visitor, code)
    if code != live.classroom.code:
        return redirect(f"c/{live.classroom.code}")
    return unlisted(_page("classroom/pupil.html", live), request)


@router.post("/api/classes")
async def create(request: Request, owner: Owner) -> Response:
    wanted = await json_body(request, NewClass)
    return json({"code": await owner.site.classes.create(wanted.name)}, 201)


@router.post("/api/classes/{code}")
async def command(request: Request, visitor: Anyone, code: str) -> Response:
    """Answers once the change is durable, and names the pupil who has come to the device by it."""
    wanted: c.AnyCommand = await json_body(request, cast(Any, c.AnyCommand))
    live, site = await class_for(visitor, code), visitor.site
    if isinstance(wanted, c.TeacherCommand):
        visitor.must_be_owner()
    else:
        visitor.count_for_device(visitor.commons.pupil_requests)
    if isinstance(wanted, c.Write | c.Correct):
        await _read_ahead(live, wanted)
    if isinstance(wanted, c.SetTask):
        wanted = replace(wanted, task=replace(wanted.task, usual_mark=reader.get().usual_mark))
    if isinstance(wanted, c.ComeBack):
        # With no wait between the check and the count, guesses sent at once all count.
        with guessing(visitor):
            roll.holder_of(live.classroom, wanted.key)
    before = live.classroom
    try:
        await site.dispatcher.carry_out(live, visitor.device, wanted)
    finally:  # The pupils may have gone, though the library could not be brought up to date.
        if isinstance(wanted, c.ClearRoll):
            await site.eraser.erase_pupils(live, before)
    if isinstance(wanted, c.RenamePupil | c.SendBack):
        await site.eraser.follow_pupil(live, before.pupil(wanted.pupil))
    if isinstance(wanted, c.ComeBack):
        return json({"pupil": roll.holder_of(before, wanted.key).id})
    own = live.classroom.pupils_on(visitor.device)
    return json({"pupil": own[-1].id} if own and isinstance(wanted, c.Enrol) else {})


@router.delete("/api/classes/{code}/places")
async def leave(visitor: Anyone, code: str) -> Response:
    live = await class_for(visitor, code)
    await live.change(lambda classroom: roll.signed_out(classroom, only=visitor.device))
    return json({})


@router.delete("/api/classes/{code}")
async def erase(owner: Owner, code: str, keep_decks: bool = False) -> Response:
    if is_code(code := tidy_code(code), CLASS_CODE):
        if keep_decks:
            with suppress(NoSuchClassError, DamagedClassError):
                await owner.site.dispatcher.keep_up(await class_for(owner, code))
        await owner.site.eraser.erase_class(code, with_decks=not keep_decks)
    return json({})


@router.get("/api/classes/{code}/decks")
async def own_decks(owner: Owner, code: str) -> Response:
    """The titles of those that erasing the class would take."""
    decks = await owner.site.eraser.decks_of((await class_for(owner, code)).classroom.code)
    return json(await asyncio.to_thread(lambda: [each.title() for each in decks]))


@router.get("/api/classes/{code}/invitation")
async def invitation(request: Request, owner: Owner, code: str) -> Response:
    live = await class_for(owner, code)
    return json(await asyncio.to_thread(links_to, request, owner, f"c/{live.classroom.code}"))


@router.get("/classes/{code}/results.xlsx")
async def results(owner: Owner, code: str) -> Response:
    classroom = (await class_for(owner, code)).classroom
    data = await asyncio.to_thread(workbook_of, classroom, reader.get())
    return download(data, f"{classroom.name}.xlsx", XLSX)


def _page(template: str, live: LiveClass) -> Response:
    return page(template, name=live.classroom.name, data=ClassPage(live.classroom.code))


async def _read_ahead(live: LiveClass, card: c.Write | c.Correct) -> None:
    """Reading a figure with a unit can take a while, and the tables must not wait for it."""
    if (task := live.classroom.task) is None:
        return
    typed = [(card.figures.get(m.key, ""), m.unit) for m in task.categories]
    if odd := [(plain(text), unit) for text, unit in typed if text and not text.isdecimal()]:
        await asyncio.to_thread(lambda: [read(*each, task.usual_mark) for each in odd])
