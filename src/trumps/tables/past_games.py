"""A table's finished games, as records."""

from msgspec import Struct

from trumps.catalog import find_game
from trumps.core.codec import codec_for
from trumps.core.position import Opening, Step
from trumps.records.record import Record, record_of
from trumps.tables.entries import Dealt, Moved, decode_entry
from trumps.tables.errors import NotAllowedError
from trumps.tables.storage import Storage
from trumps.tables.table import Saved


class PastGame(Struct, frozen=True):
    record: Record
    decks: tuple[str, ...]
    """Digests."""


def past_game(storage: Storage, saved: Saved, number: int, *, pictures: bool = False) -> PastGame:
    """A record shows every card, so there is none until the game is over. Waits for the disk."""
    if not 1 <= number <= saved.game_number - saved.is_playing:
        raise NotAllowedError("Only a finished game has a record.")
    entries = [decode_entry(data) for data in storage.tables.entries(saved.code, number)]
    start = next(entry for entry in entries if isinstance(entry, Dealt))
    decks = [(storage.decks.whole if pictures else storage.decks.deck)(d) for d in start.decks]
    rules = find_game(start.game).set_up(start.options, decks, len(start.names))
    codec = codec_for(type(rules))
    steps = (Step(e.seat, codec.move(e.move), e.draws, ()) for e in entries if isinstance(e, Moved))
    opening = Opening(start.deal, start.draws, ())
    return PastGame(record_of(rules, opening, steps, start.names), start.decks)
