"""A table's finished games, as records."""

from collections.abc import Sequence

from trumps.core.codec import codec_for
from trumps.core.deck import Deck
from trumps.core.position import Opening, Step
from trumps.records.record import Record, record_of
from trumps.store.tables import TableStore
from trumps.tables.entries import Dealt, Moved, decode_entry
from trumps.tables.errors import NotAllowedError
from trumps.tables.table import Saved


def past_game(store: TableStore, saved: Saved, number: int, decks: Sequence[Deck]) -> Record:
    """A record shows every card, so there is none until the game is over."""
    if not 1 <= number <= saved.game_number - saved.is_playing:
        raise NotAllowedError("Only a finished game has a record.")
    entries = [decode_entry(data) for data in store.entries(saved.code, number)]
    start = next(entry for entry in entries if isinstance(entry, Dealt))
    rules = saved.room.entry.set_up(start.options, decks, len(start.names))
    codec = codec_for(type(rules))
    steps = (Step(e.seat, codec.move(e.move), e.draws, ()) for e in entries if isinstance(e, Moved))
    return record_of(rules, Opening(start.deal, start.draws, ()), steps, start.names)
