"""Long commands stop when they are told to, and leave nothing behind but the user's work."""

import json
import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

import trumps
from tests.support import TRUMPS, deck_of, environment

PATIENCE = 60


@contextmanager
def running(*arguments, ignoring=(), **variables):
    def as_in_a_shell():
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_IGN if number in ignoring else signal.SIG_DFL)

    with subprocess.Popen(
        [*TRUMPS, *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=environment(**variables),
        start_new_session=True,
        preexec_fn=as_in_a_shell,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def until(condition):
    end = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.02)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("command", "number", "status"),
    [
        ("simulate animals --bots", signal.SIGTERM, 143),
        ("simulate animals --bots", signal.SIGKILL, -9),
        ("ladder --bots", signal.SIGHUP, 129),
    ],
)
def test_workers_end_with_their_command(command, number, status, tmp_path):
    (bot := tmp_path / "busy.py").write_text(
        "import os, pathlib, trumps\n"
        "class Busy(trumps.Bot):\n"
        "    def choose(self, view, moves):\n"
        "        pathlib.Path(__file__).with_name(f'{os.getpid()}.pid').touch()\n"
        "        return moves[0]\n"
    )
    with running(*command.split(), bot, "--games", 10**6, "--workers", 2) as process:
        until(lambda: len(list(tmp_path.glob("*.pid"))) == 2)
        children = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(number)
        assert process.wait(PATIENCE) == status
        until(lambda: all(map(has_ended, children)))
        if status > 0:
            assert b"Traceback" not in process.stderr.read()


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM])
def test_a_watched_game_keeps_its_moves(number, tmp_path):
    record = tmp_path / "game.json"
    rules = ("--rule", "rounds=5000", "--seed", 1, "--bots", ",".join(["random"] * 4))
    with running("play", "--watch", *rules, "--record", record) as game:
        next(line for line in game.stdout if b" wins " in line)
        game.send_signal(number)
        game.send_signal(number)
        assert (game.communicate(timeout=PATIENCE)[1], game.returncode) == (b"", 128 + number)
    assert json.loads(record.read_bytes())["moves"]


def test_nohup_is_respected():
    with running("play", "--seed", 1, ignoring=[signal.SIGHUP]) as game:
        next(line for line in game.stdout if b"Your call!" in line)
        game.send_signal(signal.SIGHUP)
        game.communicate(b"quit\n", PATIENCE)
        assert game.returncode == 0


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_long_print_is_abandoned(number, tmp_path):
    deck, scratch = tmp_path / "deck.json", tmp_path / "scratch"
    trumps.save_deck(deck_of(**{name: range(1400) for name in "ABCDEFGHIJ"}), deck)
    scratch.mkdir()
    with running("deck", "print", deck, "-o", tmp_path / "a.pdf", TMPDIR=scratch) as process:
        until(lambda: any(job.stat().st_size > 1000 for job in scratch.glob("*/job.json")))
        watched = psutil.Process(process.pid)
        begun = watched.cpu_times().user
        until(lambda: watched.cpu_times().user > begun + 0.5)
        process.send_signal(number)
        # Processor time, which other load does not stretch. The whole print needs far more.
        until(lambda: has_ended(watched) or watched.cpu_times().user > begun + 3)
        assert has_ended(watched)
        assert (process.wait(), process.stderr.read()) == (128 + number, b"")
    assert not list(scratch.iterdir())
    assert not (tmp_path / "a.pdf").exists()
