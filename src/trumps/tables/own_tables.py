"""The saved tables that a player, or a device, can take up again."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from trumps.core.codec import codec_for
from trumps.core.deck_words import deck_name
from trumps.core.messages import Message, msg, plural
from trumps.store.interface import DAY
from trumps.tables.errors import DamagedTableError, reading_table
from trumps.tables.room import Seat
from trumps.tables.storage import Storage
from trumps.tables.table import Saved, decode_saved

_MOST = 30


def find_own_table(storage: Storage, member: str, suits: Callable[[Saved], bool]) -> str | None:
    """The code of the first that suits. A damaged one never does."""
    for code, (document, _) in storage.tables.of_member(member, _MOST).items():
        with suppress(DamagedTableError), reading_table(code):
            if suits(decode_saved(document)):
                return code
    return None


def own_tables(
    storage: Storage, device: str, player: str, known: Collection[str], keep_days: float
) -> tuple[list[dict[str, Any]], list[str]]:
    """Those that can be resumed, and the codes of those that are damaged.

    They are that player's, and those of the device that belong to none of the players it knows.
    """
    tables, damaged = [], []
    stored = storage.tables.of_member(device, _MOST) | storage.tables.of_member(player, _MOST)
    for code, (document, at) in sorted(stored.items(), key=lambda each: -each[1][1]):
        age = 0.0
        try:
            with reading_table(code):
                age = storage.now() - at
                saved = decode_saved(document)
                people = saved.room.people()
                own = [seat for seat in people if player and seat.player == player]
                here = [seat for seat in people if seat.device == device]
                is_theirs = own or all(seat.player not in known for seat in here)
                if is_theirs and not saved.room.run_by:
                    tables.append(_resumable(storage, own or here, saved) | {"ago": ago(age)})
        except DamagedTableError:
            # Its row is kept for whoever can mend it, but the page does not mention it for ever.
            if age < keep_days * DAY:
                damaged.append(code)
    return tables, damaged


def _resumable(storage: Storage, own: Collection[Seat], saved: Saved) -> dict[str, Any]:
    room, frozen = saved.room, storage.decks
    if not saved.in_lobby:
        codec_for(room.entry.rules).state(bytes(saved.state))  # Raises if it is damaged.
    if is_finished := not (saved.is_playing or saved.in_lobby or saved.plays_on):
        status = msg("Finished")
    elif any(room.seats[seat] in own for seat in saved.asked):
        status = msg("Your turn")
    else:
        status = msg("Waiting for players") if saved.in_lobby else msg("In play")
    return {
        "code": saved.code,
        "title": room.entry.title,
        "deck": deck_name(frozen.deck(room.decks[0])) if len(room.decks) == 1 else "",
        "seats": room.seats,
        "status": status,
        "finished": is_finished,
    }


def ago(seconds: float) -> Message:
    seconds = max(0, seconds)
    if days := int(seconds // DAY):
        return plural("{count} day ago", "{count} days ago", days)
    if hours := int(seconds // 3600):
        return plural("{count} hour ago", "{count} hours ago", hours)
    if minutes := int(seconds // 60):
        return plural("{count} minute ago", "{count} minutes ago", minutes)
    return msg("just now")
