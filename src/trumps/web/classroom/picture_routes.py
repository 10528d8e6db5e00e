"""The pictures on pupils' cards, and those in a quiz."""

import secrets
from collections.abc import Callable
from contextlib import suppress

from fastapi import APIRouter, HTTPException, Request, Response

from trumps.classes import cards, roll
from trumps.classes.classroom import Classroom
from trumps.classes.handlers import must_be_own
from trumps.classes.live import LiveClass
from trumps.core.errors import DeckError
from trumps.core.language import reader
from trumps.core.look import Crop
from trumps.core.messages import coded, msg
from trumps.server.threads import CLASSES, Threads
from trumps.web.shared.class_access import class_for
from trumps.web.shared.pictures import NO_PICTURE
from trumps.web.shared.replies import body, json, picture_response
from trumps.web.shared.visitor import Anyone, Visitor

router = APIRouter(prefix="/api/classes/{code}")

MAX_BYTES = 12_000_000
_MOST_MEMORY = 175_000_000
"""To open one. It is enough for any phone's JPEG, and a HEIC of 24 megapixels."""
_DEVELOPING = Threads("class pictures", 2)
"""Few, since a whole class sends photos at once and each takes tens of megabytes to open."""


@router.put("/pupils/{pupil}/picture")
async def put(
    request: Request, visitor: Anyone, code: str, pupil: str, whole: bool = False
) -> Response:
    """With `whole`, as for a drawing, the card shows all of it."""
    live = await class_for(visitor, code)
    _pictured(visitor, pupil, "")(live.classroom)  # Refuses before anything is read.
    visitor.count_for_device(visitor.commons.pupil_pictures)
    ending, data, crop = await _DEVELOPING.run(_developed, await body(request, MAX_BYTES))
    await CLASSES.run(visitor.site.quota.must_fit, len(data))
    name = f"{secrets.token_hex(8)}.{ending}"
    await live.change(_pictured(visitor, pupil, name, Crop() if whole else crop), {name: data})
    return await _changed(visitor, live, name)


@router.delete("/pupils/{pupil}/picture")
async def remove(visitor: Anyone, code: str, pupil: str) -> Response:
    live = await class_for(visitor, code)
    await live.change(_pictured(visitor, pupil, ""))
    return await _changed(visitor, live)


@router.get("/pictures/{name}")
async def picture(visitor: Anyone, code: str, name: str) -> Response:
    """For the teacher, and the pupil who sent it."""
    classroom = (await class_for(visitor, code)).classroom
    pupils = classroom.pupils if visitor.is_owner else classroom.pupils_on(visitor.device)
    wanted = [pupil.work.picture for pupil in pupils if pupil.work.picture == name]
    found = await CLASSES.run(visitor.site.classes.store.pictures, classroom.code, wanted)
    if name not in found:
        raise HTTPException(404, NO_PICTURE)
    return picture_response(found[name], lasting=True)


@router.get("/quizzes/{quiz}/pictures/{card}")
async def in_quiz(visitor: Anyone, code: str, quiz: str, card: int) -> Response:
    classroom = (await class_for(visitor, code)).classroom
    latest = classroom.quizzes[-1] if classroom.open_quiz else None
    if latest and latest.asked and latest.deck[:8] == quiz and classroom.pupils_on(visitor.device):
        data = await CLASSES.run(visitor.site.deck_lookup.picture, latest.deck, card, False)
        if data:
            return picture_response(data, lasting=True)
    raise HTTPException(404, NO_PICTURE)


async def get_ready() -> None:
    """Loading the image libraries would hold up the first pictures of a whole class."""
    with suppress(DeckError):
        await _DEVELOPING.run(_developed, b"")


async def _changed(visitor: Visitor, live: LiveClass, name: str | None = None) -> Response:
    if visitor.is_owner:
        await visitor.site.dispatcher.keep_up(live)
    return json({"picture": name})


def _pictured(
    visitor: Visitor, pupil: str, name: str, crop: Crop | None = None
) -> Callable[[Classroom], Classroom]:
    def change(classroom: Classroom) -> Classroom:
        if visitor.is_owner and classroom.pupil(pupil).work.is_in:
            return cards.correct(classroom, pupil, picture=name, crop=crop)
        must_be_own(classroom, visitor.device, pupil)
        classroom = roll.in_use(classroom, visitor.site.classes.store.now())
        return cards.write(classroom, pupil, picture=name, crop=crop)

    return change


def _developed(data: bytes) -> tuple[str, bytes, Crop | None]:
    """Its file's ending, nothing but its pixels, and the part for a card to show."""
    from trumps.decks.pictures.preparation import prepare

    try:
        picture = prepare(msg("Your picture").to(reader.get()), data, most_memory=_MOST_MEMORY)
    except DeckError as error:
        if error.code != "picture.too-many-pixels":
            raise
        cause = coded("class.picture-too-large", "That picture is too large.")
        raise DeckError(cause, hint=msg("Take a photo, or choose a smaller one.")) from None
    return picture.name.rpartition(".")[2], picture.data, picture.crop
