"""The main paths in the other two engines. Each test leaves screenshots in its `tmp_path`."""

import msgspec
import pytest

from tests.browser import engines
from tests.browser.window import Window
from tests.decks.photos import sideways_photo
from tests.games.kit import kit_for
from tests.support import deck_of
from trumps.catalog import GAMES


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def window(request, server, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as send:
        window = Window(send, server.url)
        window.go(f"/?key={server.key}")
        window.run("localStorage['trumps.pace'] = JSON.stringify('fast')")
        yield window


@pytest.fixture
def look(window, tmp_path):
    def look(name):
        (tmp_path / f"{name}.png").write_bytes(window.screenshot())
        assert window.value("complaints") == []
        assert window.value("document.documentElement.scrollWidth <= innerWidth")
        assert window.value("document.querySelector('.too-old').offsetHeight") == 0

    return look


def start_table(window, game, **wanted):
    bots = ["random"] * (game.rules.players[0] - 1)
    table = window.post("/api/tables", {"game": game.name, "bots": bots, **wanted})
    window.go(f"/t/{table['code']}")


def loaded(selector):
    return f"document.querySelector('{selector}')?.naturalWidth"


def play_trumps(window, look):
    game = GAMES["trumps"]
    start_table(window, game, rules={"cards": 8, "rounds": 4})
    window.wait_for("Boolean(document.querySelector('button.figure'))")
    look("trumps")
    ended = "Boolean(document.querySelector('dialog.ending'))"
    window.repeat(lambda: kit_for(game).press_on(window), until=ended)
    assert window.value("moves") > 0
    look("result")


def test_a_whole_game_of_trumps_and_one_move_of_every_other(window, look):
    """One test, so that each worker of a parallel run need not start each browser."""
    window.go("/")
    window.wait_for(loaded("#decks img"))
    look("home")
    play_trumps(window, look)
    for game in GAMES.values():
        if game.name != "trumps":
            start_table(window, game)
            window.repeat(lambda game=game: kit_for(game).press_on(window), until="moves")
            look(game.name)


def test_a_photo_is_put_on_a_card_and_printed(window, look, tmp_path):
    photo = tmp_path / "Card 1.jpg"
    photo.write_bytes(sideways_photo())
    deck = msgspec.to_builtins(deck_of(Speed=[1, 2], Age=[4, 3]))
    key = window.post("/api/decks?filename=deck.json", deck)["deck"]["key"]
    window.go(f"/decks/{key}/edit#pictures")
    window.choose_file("Choose photos", photo)
    window.wait_for("document.body.innerText.includes('Pictures are on 1 of 2 cards.')")
    window.wait_for(loaded(".photo-tile img"))
    window.wait_for("document.querySelector('#saving').textContent === 'Saved'")
    look("editor")

    window.go(f"/decks/{key}/print")
    window.wait_for(loaded("#proof img"))
    assert "2 cards on 1 sheet" in window.value("document.querySelector('#verdict').textContent")
    look("print")
