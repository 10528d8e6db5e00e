"""The players that one device remembers."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from trumps.core.avatars import nickname
from trumps.core.language import reader
from trumps.store.interface import Player, Players, Results
from trumps.tables.deck_lookup import DeckLookup
from trumps.tables.errors import NotAllowedError
from trumps.tables.person_names import folded, plain_name, unique
from trumps.tables.room import check_avatar, free_face


class Roster(Struct, frozen=True):
    """One device's players, with their results and its decks. Using it may wait for the disk."""

    device: str
    is_owner: bool
    store: Players
    results: Results
    decks: DeckLookup
    guest: str = ""
    """Who is charged for what it stores, if anyone."""
    must_have_room: Callable[[bool], None] = lambda is_new: None
    """Raises if the device may not learn another player."""

    def players(self) -> list[Player]:
        return self.store.of_device(self.device)

    def player(self, wanted: str) -> Player:
        for player in self.players():
            if player.id == wanted:
                return player
        raise NotAllowedError.coded("player.unknown", "This device does not know that player.")

    def likely(self, name: str, avatar: str, *, pick: bool) -> Player | None:
        """Who someone that introduces themselves may be already. Only they can say."""
        known, wanted = self.players(), folded(called(plain_name(name), _checked(avatar)))
        namesakes = (each for each in known if folded(called(each.name, each.avatar)) == wanted)
        # Someone who is added beside the current player is not that player.
        nameless = (each for each in known if each.current and pick and not each.name)
        return next(namesakes, None) or next(nameless, None)

    def add(self, name: str, avatar: str, *, pick: bool = True, player: str = "") -> str:
        """Someone new, whose name nobody else on the device has."""
        self.must_have_room(True)
        known, name = self.players(), plain_name(name)
        if not (name and avatar and player):
            avatar = free_face(
                avatar, [each.avatar for each in known if not (avatar and each.name)]
            )
        name = unique_name(name, _checked(avatar), [called(p.name, p.avatar) for p in known])
        return self.store.add(self.device, name, avatar, pick=pick, guest=self.guest, player=player)

    def learn(self, player: str) -> None:
        """They become its current player."""
        is_new = all(each.id != player for each in self.players())
        if is_new:
            self.must_have_room(False)
        self.store.pick(self.device, player, self.guest if is_new else "")


def current(players: Sequence[Player]) -> Player | None:
    return next((each for each in players if each.current), None)


def called(name: str, avatar: str) -> str:
    """As at a table, someone who gave no name is called after their face."""
    return name or nickname(avatar, reader.get())


def unique_name(name: str, avatar: str, taken: Sequence[str]) -> str:
    """It stays empty if they can be called after their face."""
    marked = unique(called(name, avatar), taken)
    return name if marked == called(name, avatar) else marked


def _checked(avatar: str) -> str:
    if avatar:
        check_avatar(avatar)
    return avatar
