"""Carries out a class's commands, including those that need the library or new tables."""

import asyncio
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from trumps.catalog import GAMES
from trumps.classes import cards, group_tables, quizzes, roll, rounds, tasks
from trumps.classes import commands as c
from trumps.classes.classroom import Classroom, Group, Published, Round, Work
from trumps.classes.handlers import handle
from trumps.classes.live import LiveClass
from trumps.classes.registry import ClassRegistry
from trumps.core.chance import RandomChance
from trumps.core.deck import Deck
from trumps.core.errors import SetupError
from trumps.core.language import reader
from trumps.core.messages import msg
from trumps.decks.library import Library
from trumps.decks.shown import Projection
from trumps.store.interface import digest_of
from trumps.tables.errors import LimitError
from trumps.tables.next_game import emptied


class Dispatcher:
    def __init__(
        self, classes: ClassRegistry, library: Library, freeze: Callable[[str], str]
    ) -> None:
        """`freeze` gives the digest of any deck that the owner can name."""
        self._classes = classes
        self._library = library
        self._freeze = freeze
        self._frozen = classes.tables.storage.decks

    async def carry_out(self, live: LiveClass, device: str, command: c.AnyCommand) -> None:
        """The caller has made sure that a teacher's command is from the teacher."""
        if isinstance(command, c.Simple):
            simple, before = command, live.classroom
            await live.change(lambda each: handle(each, device, simple, live.now()))
            # A pause must not wait for a deal, and only the teacher changes an approved card.
            if isinstance(command, c.TeacherCommand) and _cards(before) != _cards(live.classroom):
                await self.keep_up(live)
            return
        async with live.teachers_turn:
            match command:
                case c.NewDeck():
                    await self._start_afresh(live)
                case c.TeachDeck(name):
                    digest = await asyncio.to_thread(self._freeze, name)
                    deck = await asyncio.to_thread(self._frozen.deck, digest)
                    task = await asyncio.to_thread(tasks.task_from, deck, reader.get())
                    first = c.SetTask(task, is_first=True)
                    await live.change(lambda each: handle(each, device, first, live.now()))
                case c.ChooseDeck(name):
                    if name:
                        await asyncio.to_thread(self._freeze, name)
                    await live.change(lambda classroom: replace(classroom, chosen_deck=name))
                case c.StartQuiz():
                    await self._start_quiz(live, command)
                case c.Deal():
                    await self._deal(live, command)

    async def keep_up(self, live: LiveClass) -> None:
        """Brings the library's deck and its quiz into line with the approved cards."""
        async with live.teachers_turn:
            await self._keep_up(live)

    async def _keep_up(self, live: LiveClass) -> None:
        classroom, library = live.classroom, self._library
        deck, before = _cards(classroom), classroom.published or Published("", "", "")

        def shelve() -> Published | None:
            if deck is None:
                if before.name and before.file == library.digest(before.name):
                    library.tie(before.name, classroom.code)
                    library.delete(before.name)
                return None
            digest = digest_of(msgspec.json.encode(deck))
            if before.cards == digest and before.name in library:
                return before
            names = [card.picture for card in deck.cards]
            whole = replace(deck, pictures=self._classes.store.pictures(classroom.code, names))
            name = library.renew(before.name, before.file, whole)
            library.tie(name, classroom.code)
            return Published(name, digest, library.digest(name))

        published = await asyncio.to_thread(shelve)
        left = tuple(
            sorted({*classroom.left_decks, before.name} - {"", published and published.name})
        )
        await live.change(lambda each: replace(each, published=published, left_decks=left))
        if quizzes.following(classroom, "", deck.name if deck else ""):
            if published:
                await self._ask_about(
                    live, "", await asyncio.to_thread(self._freeze, published.name)
                )
            else:
                await live.change(lambda each: quizzes.in_step(each, "", None, "", ()))

    async def _ask_about(self, live: LiveClass, source: str, digest: str) -> Projection:
        shown = await asyncio.to_thread(self._frozen.projection, digest)
        await live.change(lambda c: quizzes.in_step(c, source, shown.deck, digest, shown.pictures))
        return shown

    async def _start_afresh(self, live: LiveClass) -> None:
        def cleared(classroom: Classroom) -> Classroom:
            rounds.must_be_between_rounds(classroom)
            if _cards(classroom) != kept:
                raise SetupError.coded("class.deck-changed", "A card has just changed. Try again.")
            pupils = (replace(pupil, work=Work(), subject="") for pupil in classroom.pupils)
            past = (q if q.source else quizzes.shelved(classroom, q) for q in classroom.quizzes)
            blank = replace(classroom, task=None, published=None, left_decks=(), activity="gather")
            return replace(blank, pupils=tuple(pupils), quizzes=tuple(past))

        kept = _cards(live.classroom)
        await self._keep_up(live)
        await live.change(cleared)

    async def _deck(self, live: LiveClass) -> str:
        """Its digest. It comes from the library, so that the teacher's edits count."""
        rounds.must_be_between_rounds(live.classroom)
        if not (name := live.classroom.other_deck):
            await self._keep_up(live)
            if not live.classroom.published:
                raise SetupError.coded(
                    "class.no-deck",
                    "The class has no deck yet.",
                    hint=msg("Approve some cards, or choose a deck."),
                )
            name = live.classroom.published.name
        return await asyncio.to_thread(self._freeze, name)

    async def _start_quiz(self, live: LiveClass, wanted: c.StartQuiz) -> None:
        source, digest = live.classroom.other_deck, await self._deck(live)
        shown = await self._ask_about(live, source, digest)
        quiz = await asyncio.to_thread(
            quizzes.quiz_about, shown.deck, digest, shown.pictures, RandomChance()
        )

        def started(classroom: Classroom) -> Classroom:
            rounds.must_be_between_rounds(classroom)
            classroom = roll.in_use(classroom, live.now()) if wanted.when else classroom
            fresh = replace(quiz, source=source)
            return quizzes.start(classroom, fresh, wanted.when, anew=wanted.fresh)

        await live.change(started)

    async def _deal(self, live: LiveClass, deal: c.Deal) -> None:
        if deal.after_round != len(live.classroom.rounds):
            return
        if deal.after_round >= rounds.MOST_ROUNDS:
            raise LimitError.coded(
                "limit.rounds",
                "This class has played its limit of {most} rounds. Open a new one.",
                most=rounds.MOST_ROUNDS,
            )
        digest = await self._deck(live)
        classroom, tables = live.classroom, self._classes.tables
        game = next(game for game in GAMES.values() if game.group_play)
        seated = rounds.groups_of(classroom, deal.size, live.now(), RandomChance())
        rooms = [group_tables.room_for(classroom, game, digest, pupils, deal) for pupils in seated]
        codes = await asyncio.gather(*(tables.create(room, start=True) for room in rooms))
        groups = tuple(
            Group(code, tuple(pupil.id for pupil in pupils))
            for code, pupils in zip(codes, seated, strict=True)
        )

        def started(classroom: Classroom) -> Classroom:
            if deal.after_round != len(classroom.rounds):
                return classroom
            new = Round(groups, deal.minutes * 60, live.now() + deal.minutes * 60)
            every, used = (*classroom.rounds, new), roll.in_use(classroom, live.now())
            return replace(used, rounds=every, activity="play", paused_at=None)

        await live.change(started)
        if live.classroom.rounds[-1].groups[0].table != codes[0]:  # Another server dealt first.
            for code in codes:
                await (await tables.find(code)).change(emptied)


def _cards(classroom: Classroom) -> Deck | None:
    authors = cards.authors(classroom)
    return cards.deck_of(classroom.task, authors) if classroom.task and authors else None
