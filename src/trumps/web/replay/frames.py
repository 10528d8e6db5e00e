"""A record as the frames that the replay page draws."""

from collections.abc import Awaitable, Callable, Hashable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

import msgspec
from cachetools import LRUCache

from trumps.catalog import find_game
from trumps.core.avatars import AVATARS
from trumps.core.errors import RecordError, TrumpsError
from trumps.core.language import reader
from trumps.core.messages import coded, msg
from trumps.records.record import Record
from trumps.records.seeker import Seeker
from trumps.server.threads import REPLAYING
from trumps.tables.broadcast import GameUpdates
from trumps.tables.entries import Dealt
from trumps.tables.messages import rules_in_words
from trumps.tables.room import resolved
from trumps.web.shared.answers import encoded
from trumps.web.shared.game_info import game_info

MAX_FRAMES = 50_000
PAGE_FRAMES = 50
PAGE_BYTES = 250_000
TOO_LONG = coded(
    "record.too-long", "The browser steps through games of up to {most} moves.", most=MAX_FRAMES
)

_CHECKED_AT_ONCE = 1000
_CARDS_KEPT = 16_000
_LEAST_CARDS = 2_000
"""What a replay counts as, however small its decks are."""


class Replay:
    def __init__(self, record: Record, decks: Sequence[str], deal: Dealt | None = None) -> None:
        """`decks` are digests."""
        if len(record.moves) > MAX_FRAMES:
            raise RecordError(TOO_LONG)
        self._seeker = Seeker(record)
        self.decks = decks
        self.deal = deal
        self.moves = len(record.moves)
        self.cards = sum(len(deck.cards) for deck in record.all_decks)

    @property
    def names(self) -> list[str]:
        """Those that the record leaves out are in the reader's language."""
        named = self._seeker.record.names
        unnamed = range(len(named), self._seeker.rules.seats)
        return [*named, *(msg("Player {number}", number=n + 1).to(reader.get()) for n in unnamed)]

    def outline(self, avatars: Mapping[str, str]) -> dict[str, Any]:
        record = self._seeker.record
        game = find_game(record.game)
        options = resolved(game, record.rules)
        return {
            "game": game_info(game),
            "decks": self.decks,
            "options": options,
            "rules": rules_in_words(game.rules.options_type, options, self.names, record.all_decks),
            "seats": [
                {"name": name, "avatar": avatars.get(name, AVATARS[number])}
                for number, name in enumerate(self.names)
            ],
        }

    def check(self) -> None:
        """Raise at an illegal move. One far into a long record is found when it is reached."""
        next(self._seeker.frames(min(self.moves, _CHECKED_AT_ONCE)))

    async def page(
        self, start: int, seat: int, you: int | None, abandoned: Callable[[], Awaitable[bool]]
    ) -> list[msgspec.Raw]:
        """Some frames from `start` on: at least two, if there are two."""
        if not 0 <= start <= self.moves:
            raise RecordError.coded(
                "record.no-move", "The game has no move {move}.", move=str(start)
            )

        def step() -> list[msgspec.Raw]:
            if not self._seeker.is_near(start):
                self._seeker.advance()
                return []
            frames, size = [], 0
            try:
                for frame in islice(self._frames(start, seat, you), PAGE_FRAMES):
                    frames.append(msgspec.Raw(frame))
                    size += len(frame)
                    if size > PAGE_BYTES and len(frames) > 1:
                        break
            except TrumpsError:
                # The moves before an illegal one can still be seen.
                if len(frames) < 2:
                    raise
            return frames

        # A long way is gone in steps, so that other people's replays get their turn.
        while not (frames := await REPLAYING.run(step)) and not await abandoned():
            pass
        return frames

    def _frames(self, start: int, seat: int, you: int | None) -> Iterator[bytes]:
        if not 0 <= seat < len(self.names):
            raise RecordError.coded(
                "record.no-seat", "The game has no seat {seat}.", seat=str(seat)
            )
        names = self.names
        for position, events in self._seeker.frames(start):
            yield encoded(GameUpdates(position, events, names).update(seat, seat, you))


class Replays:
    """The latest that were looked at. Any other is read again from the database."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._kept: LRUCache[Hashable, Replay] = LRUCache(
            _CARDS_KEPT, lambda replay: min(max(replay.cards, _LEAST_CARDS), _CARDS_KEPT)
        )

    async def find(
        self, key: Hashable, read: Callable[[], Replay], charge: Callable[[], None]
    ) -> Replay:
        """`charge` is called only if there is work to do, and may refuse it."""
        kept = self._kept
        if not (replay := kept.get(key)):
            charge()
            replay = kept[key] = await REPLAYING.run(read)
        return replay
