"""A class that is in memory, with its screens."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trumps.classes import roll
from trumps.classes.card_checks import folded, strays, usual_spans
from trumps.classes.classroom import Classroom
from trumps.classes.errors import DamagedClassError, NoSuchClassError
from trumps.classes.figures import with_amounts
from trumps.core.errors import TrumpsError
from trumps.server.threads import CLASSES
from trumps.store.classes import ClassStore, ClassWrite
from trumps.tables.document import Batcher, LiveDocument

TEACHER = "teacher"
"""Among devices, it stands for the teacher's page and the projector."""


class GroupProgress(Struct, frozen=True):
    is_done: bool
    game: int = 0
    moves: int = 0
    points: dict[str, int] = {}
    """In that game so far, for each pupil's seat."""


class _Change(Struct, frozen=True):
    make: Callable[[Classroom], Classroom]
    pictures: Mapping[str, bytes]


class LiveClass(LiveDocument):
    def __init__(self, classroom: Classroom, version: int, store: ClassStore) -> None:
        super().__init__()
        self.classroom = classroom
        self.now = store.now
        """The clock of every time in the class's document."""
        self.is_erased = False
        self.progress: dict[str, GroupProgress] = {}
        """By table."""
        self.screens: dict[asyncio.Event, str] = {}
        """Each one's device. Its event is set whenever it may have something new to show."""
        self.teachers_turn = asyncio.Lock()
        """For a teacher's command of several steps."""
        self._version = version
        self._store = store
        # A whole class acts at once, so all who are waiting share one commit.
        self._changes = Batcher[_Change, None](self._save)

    @property
    def sequence(self) -> int:
        return self._version

    @property
    def is_needed(self) -> bool:
        return bool(self.screens or (self.classroom.running and not self.classroom.paused_at))

    async def change(
        self, make: Callable[[Classroom], Classroom], pictures: Mapping[str, bytes] | None = None
    ) -> None:
        """Returns once it is durable. `make` runs again if another server saves first."""
        await self._changes.add(_Change(make, pictures or {}))

    async def end_lapsed_lesson(self) -> None:
        if roll.lapsed(self.classroom, self.now()) is not self.classroom:
            await self.change(lambda classroom: roll.lapsed(classroom, self.now()))

    def forget(self) -> None:
        self.is_erased = True
        self._publish(Classroom(code=self.classroom.code, name=""), self._version)

    def wake_screens(self, only: Collection[str] | None = None) -> None:
        for screen, device in self.screens.items():
            if only is None or device in only:
                screen.set()

    async def _save(self, batch: Sequence[_Change]) -> list[TrumpsError | None]:
        """Each change's refusal, if any."""
        refusals: list[TrumpsError | None] = []

        def plan() -> Classroom | None:
            if self.is_erased:
                raise NoSuchClassError
            refusals.clear()
            after = self.classroom
            for change in batch:
                try:
                    after = change.make(after)
                    refusals.append(None)
                except TrumpsError as error:
                    refusals.append(error)
            return None if after == self.classroom else after

        async def save(after: Classroom) -> bool:
            before = self.classroom
            offered = {name: data for change in batch for name, data in change.pictures.items()}
            write = ClassWrite(
                after.code,
                self._version + 1,
                after.name,
                msgspec.json.encode(after),
                new_pictures={name: offered[name] for name in after.pictures() - before.pictures()},
                old_pictures=before.pictures() - after.pictures(),
                decks={q.deck for q in after.quizzes} - {q.deck for q in before.quizzes},
            )
            is_saved = await CLASSES.run(self._store.commit, write)
            if is_saved and not self.is_erased:
                self._publish(after, write.version)
            return is_saved

        await self._commit(plan, save)
        return refusals

    async def _reload(self) -> None:
        try:
            classroom, version = await CLASSES.run(read_class, self._store, self.classroom.code)
        except NoSuchClassError:
            self.forget()
        else:
            if version > self._version and not self.is_erased:
                self._publish(classroom, version)

    def _publish(self, classroom: Classroom, version: int) -> None:
        devices = concerned(self.classroom, classroom)
        self.classroom, self._version = classroom, version
        self.stirred.set()
        self.wake_screens(devices)


def read_class(store: ClassStore, code: str) -> tuple[Classroom, int]:
    """With its version. Waits for the database."""
    if (found := store.load(code)) is None:
        raise NoSuchClassError
    try:
        return with_amounts(msgspec.json.decode(found[1], type=Classroom)), found[0]
    except (msgspec.DecodeError, TypeError):
        raise DamagedClassError.coded(
            "class.damaged",
            "What was saved of class {code} is damaged, so it cannot be opened.",
            code=code,
        ) from None


def concerned(before: Classroom, after: Classroom) -> set[str] | None:
    """The devices that a change shows on, so that one card does not redraw sixty. None is all."""
    alike = replace(before, pupils=after.pupils, used_at=after.used_at)
    devices, subjects = set(), set()
    if before.running and after.running and before.running.groups != after.running.groups:
        alike = alike.with_round(groups=after.running.groups)
        changed = [group for group in after.running.groups if group not in before.running.groups]
        devices = {TEACHER, *(p.device for p in after.pupils for g in changed if p.id in g.pupils)}
    if len(before.pupils) != len(after.pupils) or alike != after:
        return None
    for old, new in zip(before.pupils, after.pupils, strict=True):
        if old == new:
            continue
        devices |= {old.device, new.device}
        if replace(old, work=new.work) != new or {old.work.status, new.work.status} != {"draft"}:
            devices.add(TEACHER)
            subjects |= {folded(name) for p in (old, new) for name in (p.work.name, p.subject)}
    subjects.discard("")
    if subjects and (task := after.task) and (was := usual_spans(before)) != usual_spans(after):
        now = usual_spans(after)
        devices |= {p.device for p in after.pupils if strays(task, p, was) != strays(task, p, now)}
    return devices | {pupil.device for pupil in after.pupils if folded(pupil.work.name) in subjects}
