"""The registry of classes: it opens them, brings them into memory, and erases them."""

import msgspec

from trumps.classes.cards import plain
from trumps.classes.classroom import Classroom
from trumps.classes.conductor import Conductor
from trumps.classes.errors import NoSuchClassError
from trumps.classes.live import LiveClass, read_class
from trumps.core.errors import SetupError
from trumps.core.quota import quota
from trumps.server.erasure import TableEraser
from trumps.server.registry import ServerTables
from trumps.server.threads import CLASSES
from trumps.store.classes import ClassStore, ClassWrite
from trumps.store.servers import sequences
from trumps.tables.codes import CLASS_CODE, is_code
from trumps.tables.document import Registry


class ClassRegistry(Registry[LiveClass]):
    def __init__(self, tables: ServerTables) -> None:
        super().__init__(tables.limits.idle_seconds)
        self.tables = tables
        self.store = ClassStore(tables.storage.database, tables.storage.now)
        self.eraser = TableEraser(tables)

    async def create(self, name: str) -> str:
        """The new class's code."""
        if not (name := plain(name)):
            raise SetupError.coded("class.unnamed", "Give the class a name.")
        quota.get().must_allow("classes", len(await CLASSES.run(self.store.names)) + 1)
        while True:
            code = await CLASSES.run(self.tables.storage.new_code, CLASS_CODE)
            document = msgspec.json.encode(Classroom(code=code, name=name))
            if await CLASSES.run(self.store.commit, ClassWrite(code, 1, name, document)):
                return code

    async def find(self, code: str) -> LiveClass:
        """As it is now, whichever server changed it last."""
        live, database = await super().find(code), self.store.database
        if database.is_postgres:
            await live.catch_up((await CLASSES.run(sequences, database, [code])).get(code))
        else:
            await live.catch_up(live.sequence)
        if live.is_erased:
            raise NoSuchClassError
        await live.end_lapsed_lesson()
        return live

    async def erase(self, code: str) -> None:
        """A damaged class can be erased too."""
        tables = await CLASSES.run(self.store.tables_of, Classroom(code=code, name="").host)
        for table in tables:
            await self.eraser.empty(table)
        await CLASSES.run(self.eraser.store.erase_class, code, tables)
        if live := self.live.get(code):
            live.forget()

    async def _load(self, code: str) -> LiveClass:
        if not is_code(code, CLASS_CODE):
            raise NoSuchClassError
        return LiveClass(*await CLASSES.run(read_class, self.store, code), self.store)

    async def _run(self, live: LiveClass) -> None:
        await Conductor(live, self.tables).run()
