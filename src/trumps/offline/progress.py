"""Players and what they have earned, in the browser's rows. All of them are on its one device."""

import secrets
from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from trumps.offline.rows import Rows
from trumps.store.interface import Earned, History, Player, Players, Results, Tally


class KeptPlayers(Players):
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def everyone(self) -> list[Player]:
        return self._rows.value("players", list[Player], [])

    def of_device(self, device: str) -> list[Player]:
        return self.everyone()

    def find(self, wanted: Collection[str]) -> dict[str, Player]:
        by_id = {each: p for p in self.everyone() for each in (p.id, *self.former_ids(p.id))}
        return {each: by_id[each] for each in wanted if each in by_id}

    def former_ids(self, player: str) -> list[str]:
        return self._rows.value(f"former/{player}", list[str], [])

    def add(
        self, device: str, name: str, avatar: str, *, pick: bool, guest: str = "", player: str = ""
    ) -> str:
        new = Player(player or secrets.token_urlsafe(16), name, avatar, "")
        self._keep([*self.everyone(), new], new.id if pick else "")
        return new.id

    def change(self, player: str, **values: str | float) -> None:
        self._keep([replace(p, **values) if p.id == player else p for p in self.everyone()])

    def pick(self, device: str, player: str, guest: str = "") -> None:
        self._keep(self.everyone(), player)

    def forget(self, device: str, player: str) -> None:
        self._keep([each for each in self.everyone() if each.id != player])
        self._rows.put(f"history/{player}", None)
        self._rows.put(f"former/{player}", None)

    def merge(self, player: str, into: str) -> None:
        ids = [*self.former_ids(into), player, *self.former_ids(player)]
        self._rows.put_value(f"former/{into}", ids)
        self._keep(self.everyone(), into if self.find([player])[player].current else "")
        self.forget("", player)

    def _keep(self, players: list[Player], picked: str = "") -> None:
        current = max(players, key=lambda each: (each.id == picked, each.current), default=None)
        self._rows.put_value("players", [replace(p, current=p is current) for p in players])


class KeptResults(Results):
    def __init__(self, rows: Rows, players: KeptPlayers) -> None:
        self._rows = rows
        self._players = players

    def stars(self, player: str, game: str) -> dict[str, dict[int, int]]:
        stars: dict[str, dict[int, int]] = {}
        for each in sorted(self.history(player).games, key=lambda each: each.stars):
            if each.game == game and each.deck is not None and each.rung is not None:
                stars.setdefault(each.deck, {})[each.rung] = each.stars
        return stars

    def albums(self, player: str) -> dict[str, str]:
        return dict(sorted(self.history(player).albums.items()))

    def cards(self, player: str) -> dict[str, dict[str, float]]:
        return self.history(player).cards

    def add(
        self, player: str, history: History, guest: str = "", *, is_latest: bool = False
    ) -> None:
        if not self._players.find([player]):
            return
        had = self.history(player)
        # Two players who are merged may have met, and then the win stays.
        both = sorted(history.games + had.games, key=lambda each: each.won)
        games = {(each.played, each.ended_at): each for each in both}
        albums = had.albums | history.albums if is_latest else history.albums | had.albums
        cards = {deck: won | had.cards.get(deck, {}) for deck, won in history.cards.items() if won}
        in_order = sorted(games.values(), key=lambda each: each.ended_at)
        self._rows.put_value(f"history/{player}", History(in_order, albums, had.cards | cards))

    def earned(self, player: str, played: str) -> Earned | None:
        for game in (g for g in reversed(self.history(player).games) if g.played == played):
            won = self.cards(player)
            new = {(d, card) for d in won for card, at in won[d].items() if at == game.ended_at}
            return Earned(game.stars, game.rung, new)
        return None

    def circle(self, own: Collection[str]) -> set[str]:
        return set(own)

    def tallies(self, among: Collection[str], *, together: bool) -> list[Tally]:
        tallies = []
        for p in self._players.find(among).values():
            counted = [each for each in self.history(p.id).games if each.people > together]
            games = Counter(each.game for each in counted)
            wins = Counter(each.game for each in counted if each.won)
            tallies += [Tally(p.id, p.name, p.avatar, g, games[g], wins[g]) for g in games]
        return tallies

    def history(self, player: str) -> History:
        return self._rows.value(f"history/{player}", History, History([], {}, {}))
