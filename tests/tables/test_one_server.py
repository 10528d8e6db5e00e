"""Starting a second server on one database, and stopping one that is busy."""

import os
import signal
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from tests.serving import CommandServer
from tests.support import run_trumps
from tests.tables.test_lab_routes import GOALS, children, read_if_there, reports


def test_a_second_trumps_opens_the_one_that_is_running(home, tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o700)
    with CommandServer(home) as server:
        (tmp_path / "alias").symlink_to(home / "tables.sqlite3")
        alias = f"sqlite:///{tmp_path / 'alias'}"
        for arguments in (("--port", server.port), ("--port", 0, "--database", alias)):
            second = run_trumps("serve", *arguments, BROWSER=browser)
            assert second.returncode == 0, second.stderr
            assert f"trumps is already running: {server.owner_url}\n" in second.stdout
            assert opened.read_text().strip() == server.owner_url
            opened.unlink()
        assert stat.S_IMODE((home / "tables.sqlite3.server").stat().st_mode) == 0o600
    assert not (home / "tables.sqlite3.server").exists()


def test_a_killed_server_leaves_nothing_in_the_way(home, device):
    CommandServer(home).kill()
    with CommandServer(home) as server:
        assert device(server).http.get("/healthz").status_code == 200
        assert server.owner_url in run_trumps("serve", "--no-browser", "--port", 0).stdout


def until(condition):
    give_up = time.monotonic() + 90
    while not (found := condition()):
        assert time.monotonic() < give_up
        time.sleep(0.01)
    return found


def has_started(pid):
    return "\0-P\0" in read_if_there(Path(f"/proc/{pid}/cmdline"))


def is_alive(pid):
    status = read_if_there(Path(f"/proc/{pid}/status"))
    return bool(status) and "zombie" not in status


def hold_up(server, pool, request, busy, count):
    """Stops each child process while it is still starting, so that its job cannot finish."""
    asked = pool.submit(request)

    def all_are_held():
        assert not asked.done(), asked.result()
        for child in filter(has_started, set(children(server)) - busy):
            os.kill(child, signal.SIGSTOP)
            busy.add(child)
        return len(busy) == count

    until(all_are_held)
    return asked


def stop(server, signals):
    for each in signals:
        server.process.send_signal(each)
        time.sleep(0.2)
    server.process.wait(30)
    assert server.log.read_text() == ""


@pytest.mark.parametrize("signals", [[signal.SIGTERM], [signal.SIGINT, signal.SIGINT]])
def test_stopping_during_an_estimate_and_a_printout_is_quiet(home, device, tmp_path, signals):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    with CommandServer(home, TMPDIR=scratch) as server, ThreadPoolExecutor() as pool:
        owner = device(server, owner=True)
        busy, printout = set(), partial(owner.http.get, "/api/decks/animals/print")
        estimate = partial(owner.http.post, "/api/decks/animals/length", json={})
        # A printout starts one process to typeset, and another for its previews.
        asked = [hold_up(server, pool, printout, busy, 2), hold_up(server, pool, estimate, busy, 3)]
        stop(server, signals)
        for answer in (each.result() for each in asked):
            assert answer.status_code == 503
            assert answer.json() == {"error": "The server has been stopped."}
    until(lambda: not any(map(is_alive, busy)))
    assert list(scratch.iterdir()) == []


def test_stopping_during_a_search_ends_its_reports(home, device):
    with CommandServer(home) as server:
        http, goals = device(server, owner=True).http, GOALS | {"seconds": 600}
        with http.stream("POST", "/api/decks/animals/balance", json=goals) as response:
            stop(server, [signal.SIGINT])
            assert not any("result" in report for report in reports(response))
