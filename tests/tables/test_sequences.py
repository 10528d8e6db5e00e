"""Whatever a family does, in whatever order, what SCENARIOS.md says of players and tables holds."""

import asyncio
import json
import random
import secrets
from collections import Counter
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.support import deck_of
from trumps.catalog import find_game
from trumps.core.errors import TrumpsError
from trumps.decks.library import Library
from trumps.progress.players import Roster, called, current
from trumps.progress.seating import Seating
from trumps.server.erasure import TableEraser
from trumps.server.registry import ServerTables
from trumps.server.storage import SqlStorage
from trumps.store.database import Database
from trumps.tables import seats
from trumps.tables.connection import Connection
from trumps.tables.deck_lookup import DeckLookup
from trumps.tables.dispatch import dispatch
from trumps.tables.next_game import change_game
from trumps.tables.person_names import folded
from trumps.tables.room import Room, resolved
from trumps.tables.table import moved, rearranged

DEVICES = ("tablet", "phone", "laptop")
DECK = deck_of(Speed=range(16), Size=range(16))
ONE_BOAT = {"size": 3, "fives": 0, "fours": 0, "threes": 0, "twos": 1}

devices = st.sampled_from(DEVICES)
names = st.sampled_from(["Ann", "ANN", "Ben", "", "Fox", "Bolt", "You", "Wolfeschlegelsteinha"])
faces = st.sampled_from(["fox", "panda", "owl"])
some = st.integers(0, 7)


def nth(things, number):
    return things[number % len(things)] if things else None


class AtOnce:
    async def run(self, work, *arguments):
        return work(*arguments)


class Never:
    """For bots, whose moves the test makes itself."""

    async def run(self, work):
        await asyncio.Event().wait()


class Screen:
    """Remembers who has said that they are holding it, and judges each hand that it is sent."""

    def __init__(self, family, device, holder):
        self.family, self.device, self.holder = family, device, holder
        self.room = self.update = None

    def write(self, data):
        message, family = json.loads(data), self.family
        if message["type"] == "room":
            self.room, self.update = message, None if message["lobby"] else self.update
        elif message["type"] == "update":
            self.update = message
            if message["seat"] is not None:
                player = family.room.seats[message["seat"]].player
                if player != self.holder or self.device in family.handed_round():
                    family.leaks.append((self.device, player, self.holder))


class Family(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.runner = TemporaryDirectory(), asyncio.Runner()
        self.database = Database(f"sqlite:///{self.folder.name}/tables.sqlite3")
        self.screens, self.leaks, self.asked = {}, [], set()
        self.games, self.wins = Counter(), Counter()
        self.credited, self.shared, self.left_behind = 0, set(), set()
        self.boot()

    def boot(self):
        self.storage = storage = SqlStorage(self.database)
        # With no threads, the table has done all that it will once the loop has nothing to run.
        storage.runner = AtOnce()

        async def commit(write):
            return storage.tables.commit([write])[0]

        storage.commit = commit
        self.tables = ServerTables(storage)
        self.tables.bots = Never()

    def teardown(self):
        self.runner.close()
        self.database.close()
        self.folder.cleanup()

    def run(self, work):
        async def to_rest():
            try:
                result = await work
            except TrumpsError:
                result = None
            for _ in range(20):
                await asyncio.sleep(0)
            return result

        return self.runner.run(to_rest())

    @property
    def room(self):
        return self.live.table.room

    def roster(self, device):
        storage = self.storage
        decks = DeckLookup(Library(), storage.decks)
        return Roster(device, False, storage.players, storage.results, decks)

    def seating(self, device):
        return Seating(self.roster(device), self.tables)

    def player(self, device, number):
        return nth([each.id for each in self.roster(device).players()], number)

    def handed_round(self):
        """Devices that someone has left, where nobody has said who they are since."""
        counts = Counter(seat.device for seat in self.room.seats)
        self.left_behind |= {device for device in self.shared if counts[device] == 1}
        self.left_behind &= {device for device in DEVICES if counts[device] == 1}
        self.shared = {device for device in DEVICES if counts[device] > 1}
        return self.left_behind

    def send(self, device, kind, **fields):
        if device not in self.screens:
            self.reload(device)
        command = json.dumps({"type": kind, "id": secrets.token_hex(4), **fields})
        self.run(dispatch(self.live, self.screens[device][1], self.seating(device), command))

    def takes(self, device, player, seats_held):
        """Whoever takes a device's only seat has said who they are."""
        if device not in self.screens:
            self.reload(device)
        if len(self.room.seats_of(device)) == seats_held:
            self.screens[device][0].holder = player
            self.left_behind.discard(device)

    @initialize(shares=st.booleans(), dealt=st.booleans())
    def sit_down(self, shares, dealt):
        game = find_game("trumps")
        room = Room(
            game=game.name,
            decks=(self.storage.decks.freeze(DECK),),
            options=resolved(game, {"rounds": 1}),
            host="tablet",
            turn_seconds=3600,
        )
        self.code = self.run(self.tables.create(room, start=False))
        self.live = self.run(self.tables.find(self.code))
        for device, name in [("tablet", "Ann"), ("phone", "Dad"), ("tablet", "Ben")][: 2 + shares]:
            self.add_a_player(device, name, "fox")
            self.join(device, -1)
        if dealt:
            self.rematch()

    @rule(device=devices, name=names, face=faces)
    def add_a_player(self, device, name, face):
        self.roster(device).add(name, face)

    @rule(device=devices, number=some)
    def pick(self, device, number):
        if player := self.player(device, number):
            self.roster(device).learn(player)

    @rule(device=devices, number=some, name=names, face=faces)
    def rename_at_home(self, device, number, name, face):
        if player := self.player(device, number):
            self.run(self.seating(device).rename(player, name, face))

    @rule(device=devices, number=some, name=names)
    def rename_at_the_table(self, device, number, name):
        if self.room.seats:
            self.send(device, "rename", seat=number % len(self.room.seats), name=name)

    @rule(device=devices, number=some, other=some)
    def let_someone_else_play(self, device, number, other):
        seat, player = nth(self.room.seats_of(device), number), self.player(device, other)
        if seat is not None and player and all(s.player != player for s in self.room.people()):
            self.takes(device, player, 1)
            self.send(device, "rename", seat=seat, name="", player=player)

    @rule(old=devices, new=devices, number=some)
    def move_a_player(self, old, new, number):
        if player := self.player(old, number):
            self.run(self.seating(new).learn(player))

    @rule(new=devices, number=some)
    def move_a_seat(self, new, number):
        if seat := nth([seat for seat in self.room.seats if seat.device], number):
            place, now = self.room.seats.index(seat), self.storage.now()
            room = seats.offer(self.room, seat.device, place, "token", now, lends=False)
            self.run(self.live.change(lambda table: rearranged(table, room=room)))
            self.takes(new, seat.player, 0)
            if seat.device == new:
                self.left_behind.discard(new)
            self.send(new, "claim", token="token")
            assert seat.player in {each.id for each in self.roster(new).players()}

    @rule(device=devices, number=some)
    def erase(self, device, number):
        if player := self.player(device, number):
            self.run(TableEraser(self.tables).erase_player(self.roster(device).player(player)))
            self.storage.players.erase(player)
            del self.games[player], self.wins[player]

    @rule(one=some, other=some)
    def merge(self, one, other):
        everyone = [each.id for each, *_ in self.storage.players.everyone()]
        player, into = nth(everyone, one), nth(everyone, other)
        if player != into:
            played = {
                g.played for who in (player, into) for g in self.storage.results.history(who).games
            }
            holders = [screen for screen, _ in self.screens.values() if screen.holder == player]
            for device in [screen.device for screen in holders]:
                self.drop_the_socket(device)
            self.run(TableEraser(self.tables).merge_player(player, into))
            self.storage.players.merge(player, into)
            who = self.storage.players.find([into])[into]
            self.run(self.seating("owner").rename(into, who.name, who.avatar))
            del self.games[player]
            self.games[into] = len(played)
            self.wins[into] += self.wins.pop(player, 0)

    @rule(device=devices, number=some)
    def join(self, device, number):
        if player := self.player(device, number):
            self.takes(device, player, 0)
            self.send(device, "join", player=player, queue=True)

    @rule(device=devices, number=some, undo=st.booleans())
    def leave(self, device, number, undo):
        if (seat := nth(self.room.seats_of(device), number)) is not None:
            name = self.room.names[seat]
            self.send(device, "leave", name=name)
            if undo:
                self.send(device, "restore", name=name)

    @rule(device=devices)
    def drop_the_socket(self, device):
        if device in self.screens:
            self.live.remove(self.screens.pop(device)[1])
            self.run(asyncio.sleep(0))

    @rule(device=devices)
    def reload(self, device):
        self.drop_the_socket(device)
        holder = current(self.roster(device).players())
        screen = Screen(self, device, holder and holder.id)
        self.screens[device] = screen, (connection := Connection(device, screen))
        self.run(self.seating(device).arrive(self.live, connection))
        self.live.add(connection)
        self.run(asyncio.sleep(0))

    @rule(device=devices, number=some)
    def pass_the_device(self, device, number):
        if (seat := nth(self.room.seats_of(device), number)) is not None:
            self.takes(device, self.room.seats[seat].player, len(self.room.seats_of(device)))
            self.send(device, "look", seat=seat)
            if update := self.screens[device][0].update:
                if prompt := update.get("prompt"):
                    self.asked.add((update["seat"], prompt["number"]))
                self.send(device, "seen", sequence=update["sequence"])

    @precondition(lambda self: self.live.table.saved.is_playing)
    @rule()
    def play_to_the_end(self):
        def any_move(table):
            seat, moves = next(iter(table.position.prompts.items()))
            return moved(table, seat, random.choice(moves))

        while self.live.table.saved.is_playing:
            self.run(self.live.change(any_move))
        winners = self.live.table.position.outcome.winners
        for number, seat in enumerate(self.room.seats):
            if seat.device:
                self.games[seat.player] += 1
                self.wins[seat.player] += winners == (number,)

    @rule()
    def rematch(self):
        if self.room.host and not self.live.table.saved.is_playing:
            waiting, number = self.room.queue, self.live.table.saved.game_number
            self.send(self.room.host, "start", after_game=number)
            if self.live.table.saved.is_playing:
                assert not any(seat.is_free for seat in self.room.seats)
                assert self.room.queue == waiting[len(waiting) - len(self.room.queue) :]

    @rule(name=st.sampled_from(["trumps", "sinking-ships"]), bot=st.booleans())
    def change_game(self, name, bot):
        if host := self.room.host:
            game = find_game(name)
            decks = {self.storage.decks.freeze(DECK): DECK} if game.decks else {}
            self.send(host, "to_lobby", after_game=self.live.table.saved.game_number)
            self.run(self.live.change(lambda table: change_game(table, host, game, decks)))
            small = {"rounds": 1} if game.decks else ONE_BOAT
            self.send(host, "set_rules", rules=small)
            if bot:
                self.send(host, "add_bot", bot="random")

    @rule()
    def restart(self):
        self.runner.close()
        self.runner, self.screens = asyncio.Runner(), {}
        self.boot()
        self.live = self.run(self.tables.find(self.code))

    @invariant()
    def a_game_is_credited_once_to_whom_its_seat_showed(self):
        for player, games, _ in self.storage.players.everyone():
            wins = sum(game.won for game in self.storage.results.history(player.id).games)
            assert (games, wins) == (self.games[player.id], self.wins[player.id])

    @invariant()
    def a_player_has_one_name_one_seat_and_one_score(self):
        people = self.room.people()
        stored = self.storage.players.find([seat.player for seat in people])
        assert [seat.name for seat in people] == [
            called(p.name, p.avatar) for p in (stored[s.player] for s in people)
        ]
        assert len(stored) == len(people) == len({seat.avatar for seat in people})
        assert len(set(map(folded, self.room.names))) == len(self.room.seats)
        for seat in self.room.seats:
            assert not seat.device or seat.wins == self.wins[seat.player]
        for screen, _ in self.screens.values():
            assert [seat["name"] for seat in screen.room["seats"]] == self.room.names

    @invariant()
    def no_hand_is_shown_before_its_holder_has_said_who_they_are(self):
        self.handed_round()
        assert self.leaks == []

    @invariant()
    def no_clock_runs_for_someone_who_has_not_been_shown_the_question(self):
        saved = self.live.table.saved
        for seat, asked in saved.asked.items() if self.live.is_running else ():
            if seat not in saved.unseen and not self.room.seats[seat].is_automatic:
                assert (seat, asked.sequence) in self.asked
                screen, _ = self.screens.get(self.room.seats[seat].device, (None, None))
                assert screen is None or screen.update["seat"] == seat


TestFamily = Family.TestCase
TestFamily.settings = settings(
    max_examples=40,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],  # A live table has no seed, so a failure cannot be shrunk.
    report_multiple_bugs=False,
    suppress_health_check=list(HealthCheck),
)
