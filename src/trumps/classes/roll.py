"""The roll of a class: pupils join, come back and leave. No I/O here."""

import math
import secrets
from collections.abc import Collection

from msgspec.structs import replace

from trumps.classes.cards import with_subjects
from trumps.classes.classroom import MOST_PUPILS, Classroom, Pupil
from trumps.classes.errors import WrongKeyError
from trumps.classes.quizzes import without_pupils
from trumps.core.errors import SetupError
from trumps.core.messages import msg
from trumps.tables.codes import CLASS_CODE, new_code, tidy_code
from trumps.tables.errors import NotAllowedError
from trumps.tables.person_names import folded, plain_name
from trumps.tables.room import check_avatar

MOST_SHARING = 2
BEAT_SECONDS = 20
HERE_SECONDS = 45
REST_SECONDS = 3 * 60
BREAK_SECONDS = 90 * 60
"""When nobody has done anything for so long, the lesson is over. It outlasts the longest round."""


def enrol(classroom: Classroom, device: str, name: str, avatar: str, now: float) -> Classroom:
    name = plain_name(name)
    if any(pupil.name == name for pupil in classroom.pupils_on(device)):
        return classroom
    if not classroom.is_open:
        raise NotAllowedError.coded(
            "class.closed", "The door is closed. Ask your teacher to open it."
        )
    if len(classroom.pupils) >= MOST_PUPILS:
        raise SetupError.coded(
            "class.full", "The class is full: the limit is {most} pupils.", most=MOST_PUPILS
        )
    _must_have_room(classroom, device)
    _must_be_free(classroom, name)
    check_avatar(avatar)
    # The last check, so that each wrong guess at a key costs a place on the roll.
    if any(pupil.key == tidy_code(name) for pupil in classroom.pupils):
        raise SetupError.coded("class.key-as-name", "That is a key. Use “I have been here before”.")
    pupil = Pupil(secrets.token_hex(6), name, avatar, device, new_key(classroom), now)
    return with_subjects(replace(classroom, pupils=(*classroom.pupils, pupil)))


def new_key(classroom: Classroom) -> str:
    keys = {pupil.key for pupil in classroom.pupils}
    return next(each for each in iter(lambda: new_code(CLASS_CODE), "") if each not in keys)


def signed_out(classroom: Classroom, only: str | None = None) -> Classroom:
    pupils = (replace(p, device="") if only in (None, p.device) else p for p in classroom.pupils)
    return replace(classroom, pupils=tuple(pupils))


def in_use(classroom: Classroom, now: float) -> Classroom:
    """Not for a teacher's marking or planning, which goes on after the tablets have left."""
    if now - classroom.used_at <= 60:
        return classroom
    has_rested = bool(classroom.pupils) and is_resting(classroom, now)
    return replace(classroom, used_at=now, rests=classroom.rests + has_rested)


def is_resting(classroom: Classroom, now: float) -> bool:
    """The teacher may be talking, or the trolley may be in the next room."""
    ends = (each.ends_at for each in classroom.rounds[-1:])
    return now - max([classroom.used_at, *ends]) > REST_SECONDS


def lapsed(classroom: Classroom, now: float) -> Classroom:
    """Between lessons a tablet may change hands. Release 0.2.0 noted only who was seen."""
    if not any(pupil.device for pupil in classroom.pupils):
        return classroom
    if not classroom.used_at:
        classroom = replace(classroom, used_at=max(pupil.seen_at for pupil in classroom.pupils))
    return signed_out(classroom) if now - classroom.used_at > BREAK_SECONDS else classroom


def holder_of(classroom: Classroom, key: str) -> Pupil:
    typed = tidy_code(key).encode()
    for pupil in classroom.pupils:
        if secrets.compare_digest(pupil.key.encode(), typed):
            return pupil
    raise WrongKeyError.coded(
        "class.wrong-key", "Nobody here has that key. Your teacher can tell you yours."
    )


def come_back(classroom: Classroom, device: str, key: str, now: float) -> Classroom:
    """It works behind a closed door too."""
    pupil = holder_of(classroom, key)
    if pupil.device != device:
        _must_have_room(classroom, device)
    return classroom.with_pupil(pupil.id, device=device, seen_at=now)


def rename(classroom: Classroom, pupil: str, name: str) -> Classroom:
    name = plain_name(name)
    _must_be_free(classroom, name, but_for=pupil)
    return classroom.with_pupil(pupil, name=name)


def remove(classroom: Classroom, pupils: Collection[str]) -> Classroom:
    """Their cards and answers go with them."""
    quizzes = tuple(without_pupils(quiz, pupils) for quiz in classroom.quizzes)
    others = tuple(each for each in classroom.pupils if each.id not in pupils)
    return with_subjects(replace(classroom, pupils=others, quizzes=quizzes))


def next_beat(classroom: Classroom, devices: Collection[str]) -> float:
    """When it is time to note that these devices are still here."""
    times = (pupil.seen_at for pupil in classroom.pupils if pupil.device in devices)
    return min(times, default=math.inf) + BEAT_SECONDS


def seen(classroom: Classroom, devices: Collection[str], now: float) -> Classroom:
    pupils = (replace(p, seen_at=now) if p.device in devices else p for p in classroom.pupils)
    return replace(classroom, pupils=tuple(pupils))


def is_here(pupil: Pupil, now: float, within: float = HERE_SECONDS) -> bool:
    return bool(pupil.device) and now - pupil.seen_at < within


def _must_have_room(classroom: Classroom, device: str) -> None:
    if len(classroom.pupils_on(device)) >= MOST_SHARING:
        raise SetupError.coded("class.device-full", "Only two pupils can share a tablet.")


def _must_be_free(classroom: Classroom, name: str, but_for: str = "") -> None:
    if not name:
        raise SetupError.coded("class.no-name", "Type a first name or a nickname.")
    if any(folded(p.name) == folded(name) and p.id != but_for for p in classroom.pupils):
        raise SetupError.coded(
            "class.name-taken",
            "Someone in the class is called {name} already.",
            name=name,
            hint=None if but_for else msg("Add a letter. If that is you, come back with your key."),
        )
